import type { Language } from "../program/types";
import type { Surface } from "../syntax/surface";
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

export function surfaceOf(text: string, language: Language, filename?: string): Surface {
  const definition = DEFINITIONS[language];
  return definition.surface(definition.parse({ text, offset: 0, filename }));
}

export function languageOfFile(filename: string): Language | undefined {
  const lowerCased = filename.toLowerCase();
  return Object.values(DEFINITIONS).find(({ extensions }) => extensions.some((end) => lowerCased.endsWith(end)))?.name;
}
