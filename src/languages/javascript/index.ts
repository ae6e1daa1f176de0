import type { ParserPlugin } from "@babel/parser";
import { babelStructure } from "../../syntax/babel-structure";
import { babelSurface } from "../../syntax/babel-surface";
import type { Unit } from "../../syntax/unit";
import type { LanguageDefinition } from "../definition";
import { bindProgram } from "./bind";
import { naming } from "./naming";
import { mayHaveJsx, parseProgram, type Tree } from "./parse";
import { SIGNS } from "./signs";

/** A tag where an expression usually starts. Looking behind from the bracket is the quicker way to find one. */
const LIKELY_TAG = /<[A-Za-z>](?<=(?:return|=>|[(=])\s*..)/;

/** JSX takes nothing away from the language, but slows the parser down, and most tags in plain code are in strings. */
function plugins({ text }: Unit): ParserPlugin[][] {
  if (!mayHaveJsx(text)) return [[]];
  return LIKELY_TAG.test(text) ? [["jsx"]] : [[], ["jsx"]];
}

export const javascript: LanguageDefinition<Tree> = {
  name: "javascript",
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  naming,
  signs: SIGNS,
  parse: (unit) => parseProgram(unit, plugins),
  bind: (trees, names) => bindProgram(trees, names),
  structure: babelStructure,
  surface: babelSurface,
};
