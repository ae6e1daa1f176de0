import type { ParserPlugin } from "@babel/parser";
import { babelStructure } from "../../syntax/babel-structure";
import type { LanguageDefinition } from "../definition";
import { bindProgram } from "./bind";
import { naming } from "./naming";
import { DIRECTIVES, mayHaveJsx, parseProgram, type Syntax, type Tree } from "./parse";
import { SIGNS } from "./signs";

const PLAIN: ParserPlugin[][] = [[]];
const WITH_JSX: ParserPlugin[][] = [["jsx"]];

// JSX takes nothing away from the language, but its plugin slows the parser down.
const syntax: Syntax = ({ text }) => (mayHaveJsx(text) ? WITH_JSX : PLAIN);

export const javascript: LanguageDefinition<Tree> = {
  name: "javascript",
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  naming,
  signs: SIGNS,
  parse: (unit) => parseProgram(unit, syntax),
  bind: (trees, names) => bindProgram(trees, names),
  structure: babelStructure,
  directives: DIRECTIVES,
};
