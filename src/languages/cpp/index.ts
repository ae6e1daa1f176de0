import { dialect } from "../c/dialect";
import type { Lexed } from "../c/text/conditionals";
import type { LanguageDefinition } from "../definition";
import { signs } from "./signs";

export const cpp: LanguageDefinition<Lexed> = {
  ...dialect("cpp"),
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx"],
  supersetOf: "c",
  signs,
};
