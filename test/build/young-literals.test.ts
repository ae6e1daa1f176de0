import { execa } from "execa";
import { expect, test } from "vitest";
import { withYoungLiterals } from "../../build/young-literals";

test.each([
  "[]",
  "[5]",
  "[[a], { a }, (0, 1),].concat(a)",
  "{ a, class: a ? 1 : 2, b /* no */ : (0, { c: [] }), }",
  "typeof{a}+typeof[a]",
  "{ b: log.push(1), a: log.push(2), log }",
])("%s is rewritten, and gives the same", (expression) => {
  const code = `const a = 1, log = []; const make = () => (${expression});`;
  const run = (text: string) => new Function(`${text} return make();`)();
  expect(withYoungLiterals(code)).not.toBe(code);
  expect(run(withYoungLiterals(code))).toStrictEqual(run(code));
});

test.each([
  "[, a]",
  "[...log]",
  "{}",
  "{ ...log }",
  "{ [a]: a }",
  '{ "a-b": a }',
  "{ __proto__: null }",
  "{ toString: a }",
  "{ f: () => a }",
  "{ get f() { return a; } }",
])("%s stays", (expression) => {
  const code = `() => (${expression});`;
  expect(withYoungLiterals(code)).toBe(code);
});

test("a file keeps its first line and its directives", () => {
  const start = '#!/usr/bin/env node\n"use strict";\n';
  expect(withYoungLiterals(`${start}() => [];`).startsWith(start)).toBe(true);
});

test("a rewritten literal makes young objects, however many of them have survived", async () => {
  const code = `
    const make = (index) => ({ index });
    const kept = [];
    for (let index = 0; index < 3e6; index++) kept.push(make(index));`;
  // With the young generation at its largest from the start, V8 decides at the first collection.
  const flags = ["--allow-natives-syntax", "--min-semi-space-size=1", "--max-semi-space-size=1", "--single-threaded"];
  const { stdout } = await execa("node", [
    ...flags,
    "-p",
    `${withYoungLiterals(code)} %InYoungGeneration(kept.at(-1))`,
  ]);
  expect(stdout).toBe("true");
});
