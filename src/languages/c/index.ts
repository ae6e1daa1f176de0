import type { LanguageDefinition } from "../definition";
import { dialect } from "./dialect";
import { signs } from "./signs";
import type { Lexed } from "./text/conditionals";

export const c: LanguageDefinition<Lexed> = { ...dialect("c"), extensions: [".c", ".h"], signs };
