import type { Language } from "../program/types";
import { c } from "./c";
import { cpp } from "./cpp";
import type { LanguageDefinition } from "./definition";
import { go } from "./go";
import { java } from "./java";
import { javascript } from "./javascript";
import { php } from "./php";
import { python } from "./python";
import { ruby } from "./ruby";
import { typescript } from "./typescript";

export const DEFINITIONS: Readonly<Record<Language, LanguageDefinition>> = {
  python,
  javascript,
  typescript,
  java,
  go,
  ruby,
  php,
  c,
  cpp,
};

export function languageOfFile(filename: string): Language | undefined {
  const lowerCased = filename.toLowerCase();
  return Object.values(DEFINITIONS).find(({ extensions }) => extensions.some((end) => lowerCased.endsWith(end)))?.name;
}
