import { wordSet } from "../../collections";
import { NAMESPACE, TYPE } from "../../program/types";
import { babelStructure } from "../../syntax/babel-structure";
import { babelSurface } from "../../syntax/babel-surface";
import type { LanguageDefinition, NamingRules } from "../definition";
import { bindProgram } from "../javascript/bind";
import { naming as shared } from "../javascript/naming";
import type { Tree } from "../javascript/parse";
import { TypeScriptDialect } from "./declarations";
import { parseTypeScript } from "./parse";
import { SIGNS } from "./signs";

const TYPE_KEYWORDS = wordSet(`
  abstract any as asserts bigint boolean infer intrinsic is keyof never number object out readonly string symbol
  undefined unique unknown`);

/** Legal names of values that are read as keywords in some places, such as `type as T` or `asserts is T`. */
const CONTEXTUAL = wordSet("abstract as asserts declare global is namespace readonly satisfies using");

const naming: NamingRules = {
  ...shared,
  forbids: (name, wearer) =>
    wearer.spaces & (TYPE | NAMESPACE) && wearer.role === "class" && TYPE_KEYWORDS.has(name)
      ? `"${name}" is a keyword in types`
      : shared.forbids(name, wearer),
  avoids: (name, wearer) =>
    CONTEXTUAL.has(name) || ((wearer.spaces & TYPE) !== 0 && TYPE_KEYWORDS.has(name)) || shared.avoids(name, wearer),
};

export const typescript: LanguageDefinition<Tree> = {
  name: "typescript",
  extensions: [".ts", ".mts", ".cts", ".tsx"],
  naming,
  signs: SIGNS,
  supersetOf: "javascript",
  parse: parseTypeScript,
  bind: (trees, names) => bindProgram(trees, names, (binder) => new TypeScriptDialect(binder)),
  structure: babelStructure,
  surface: babelSurface,
};
