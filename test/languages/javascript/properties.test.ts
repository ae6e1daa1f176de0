import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "@babel/parser";
import { analyze, renameAnonymous } from "faceoff-rename";
import fc from "fast-check";
import { expect, test } from "vitest";
import { testProperties } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";
import { programs } from "./programs";

const require = createRequire(import.meta.url);
const { default: traverse } = require("@babel/traverse");
const { default: generate } = require("@babel/generator");
const language = "javascript";

testProperties(language, runner, programs(false));

/** The offsets of each variable's occurrences, as Babel resolves them. */
function babelBindings(code) {
  const groups = new Map();
  traverse(parse(code), {
    Identifier(path) {
      const isVariable = path.isReferencedIdentifier() || path.isBindingIdentifier();
      if (!isVariable || path.key === "label") return;
      const declaresFunction = path.key === "id" && path.parentPath.isDeclaration();
      const binding = (declaresFunction ? path.parentPath.parentPath : path).scope.getBinding(path.node.name);
      if (binding) groups.set(binding.identifier, (groups.get(binding.identifier) ?? new Set()).add(path.node.start));
    },
  });
  return [...groups.values()].map((starts) => [...starts].sort((a, b) => a - b).join()).sort();
}

// Babel knows nothing of functions that hoist out of blocks, so the generated programs are made strict.
const strictPrograms = fc.sample(programs(false), { seed: 1, numRuns: 60 }).map((code) => `"use strict";${code}`);
const lodash = readFileSync(require.resolve("lodash/core.js"), "utf8");

test("variables resolve as they do for @babel/traverse", () => {
  for (const code of [...strictPrograms, lodash]) {
    const variables = analyze(code, { language }).bindings.filter(({ spaces }) => spaces & 1);
    const ours = variables.map(({ occurrences }) => occurrences.map(({ start }) => start).join());
    expect(ours.sort(), code.slice(0, 2000)).toEqual(babelBindings(code));
  }
});

test("a result equals its original once Babel has renamed and printed both", () => {
  const canonical = (code) => {
    const tree = parse(code);
    const scopes = new Set();
    traverse(tree, { Scopable: ({ scope }) => void scopes.add(scope) });
    let count = 0;
    for (const scope of scopes) for (const name of Object.keys(scope.bindings)) scope.rename(name, `_${count++}`);
    return generate(tree, { comments: false }).code;
  };
  expect(canonical(renameAnonymous(lodash, { language }).code)).toBe(canonical(lodash));
}, 60_000);
