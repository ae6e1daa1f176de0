// The other renamers, each asked for no more than renaming.
import { fileURLToPath } from "node:url";
import babelGenerator from "@babel/generator";
import babelParser from "@babel/parser";
import babelTraverse from "@babel/traverse";
import { execaSync } from "execa";
import { minifySync } from "oxc-minify";
import { minify_sync } from "terser";
import { babelParse } from "./parsers";

const generate = babelGenerator.default ?? babelGenerator;
const traverse = babelTraverse.default ?? babelTraverse;

export function babelRename(language: string, code: string): string {
  const tree = babelParse(language, code, babelParser);
  const renamed = new Set();
  traverse(tree, {
    Scopable({ scope }) {
      for (const [name, binding] of Object.entries(scope.bindings)) {
        if (!renamed.has(binding)) scope.rename(name, `var${renamed.add(binding).size}_`);
      }
    },
  });
  return generate(tree).code;
}

export function terserMangle(code: string): string {
  return minify_sync(code, { compress: false, mangle: { toplevel: true } }).code;
}

export function oxcMangle(code: string): string {
  return minifySync("input.js", code, { compress: false, mangle: { toplevel: true } }).code;
}

/** Milliseconds by peer, and the `programs` that both accept. Python's start-up is not counted. */
export function timePythonPeers(programs: string[]) {
  const path = (file: string) => fileURLToPath(new URL(file, import.meta.url));
  return JSON.parse(
    execaSync(path(".venv/bin/python"), [path("peers.py")], { input: JSON.stringify(programs) }).stdout,
  );
}
