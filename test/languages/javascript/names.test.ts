import { analyze, canRename, isAlphaEquivalent, renameAnonymous, renameConfusing } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const language = "javascript";
const anonymous = (code, options = {}) => renameAnonymous(code, { language, ...options }).code;
const reasons = (code, options = {}) => reasonsIn(code, { language, ...options });
const allows = (code, from, to) => canRename(analyze(code, { language }), from, to).ok;

test("roles follow what a name holds", () => {
  expect(anonymous("const f = (a) => a, K = class {}, n = 1; function g({ b }, ...c) {} class L { m() {} }")).toBe(
    "const func0 = (var0) => var0, Class0 = class {}, var1 = 1; function func1({ b: var2 }, ...var3) {} class Class1 { func2() {} }",
  );
});

test.each([
  [
    'import a, { b } from "x"; const { c } = require("y"), d = require("z").d;',
    { a: "import", b: "import", c: "import", d: "import" },
  ],
  ["export const a = 1; const b = 2, c = 3; export { b, c as d };", { a: "export", b: "export" }],
  ["class A { b = 1; #c; get d() {} toString() {} }", { b: "field", c: "field", d: "field", toString: "protocol" }],
  [
    "function f(a) { return eval(a); } function g(b) {}",
    { f: "dynamic-scope", a: "dynamic-scope", g: "dynamic-scope" },
  ],
  ["var a, b; window.a;", { a: "reflection" }],
  ["class A extends B { c() {} }", { c: "unseen-base" }],
  ["class A { c() {} } send(new A());", { c: "escapes" }],
  ["const React = {}, a = <b />;", { React: "protocol" }],
])("gives reasons in %s", (code, expected) => expect(reasons(code)).toEqual(expected));

test("renameImports expands a shorthand import", () => {
  expect(anonymous('import a, { b, c as d } from "x"; const { e } = require("y");', { renameImports: true })).toBe(
    'import var0, { b as var1, c as var2 } from "x"; const { e: var3 } = require("y");',
  );
});

describe("the module boundary", () => {
  const boundary = "module";
  test("keeps a script's top level", () => {
    expect(anonymous("const a = 1; function f(b) { let c; } { var d; let e; }", { boundary })).toBe(
      "const a = 1; function f(var0) { let var1; } { var d; let var2; }",
    );
  });
  test("keeps a module's exports and the methods that they lead to", () => {
    const code =
      "class A { m() {} } class B { n() {} } new B().n(); export default function make() { return new A(); }";
    expect(reasons(code, { boundary })).toEqual({ m: "escapes", make: "public" });
  });
  test.each([
    "module.exports = class Root {};",
    "module.exports = exports = function Root() {};",
    "exports.tree = { first: class Root {} };",
    "exports.install = (host) => { class Root {} class Inner {} new Inner(); host.define(Root); };",
    "(function (out) { function Root() {} Root.prototype.depth = 0; function inner() {} out.Root = Root; })(exports);",
    "class Root {} export { Root as Tree };",
  ])("keeps the name that other files can read in %s", (code) => {
    expect(reasons(code, { boundary })).toEqual({ Root: "public" });
    expect(reasons(code)).toEqual({});
  });
});

test.each([
  ["// doc\nfunction (a) { return a; }", "// doc\nfunction (var0) { return var0; }"],
  ["async function* (a) {};", "async function* (var0) {};"],
  ["  walk(a) {\n this.walk(a.walk); }", "  func0(var0) {\n this.func0(var0.walk); }"],
  ["walk(a)\n{ const me = this; me.walk(this.#x); }", "func0(var0)\n{ const var1 = this; var1.func0(this.#x); }"],
  ["@log() static async walk(a = f()) {}", "@log() static async walk(var0 = f()) {}"],
  ["walk(a) { super.walk(a); }", "walk(var0) { super.walk(var0); }"],
  ["constructor(a) { super(a); }", "constructor(var0) { super(var0); }"],
  ["walk: function (a) { this.walk(); },", "func0: function (var0) { this.func0(); },"],
  ["const a = await b; return a;", "const var0 = await b; return var0;"],
  ["walk(a) { each(this.walk); return a.name; }", "func0(var0) { each(this.func0); return var0.name; }"],
  [
    'import a from "x" assert { type: "json" }; using b = a;',
    'import a from "x" assert { type: "json" }; using var0 = a;',
  ],
  ["let a = [\n<b />];", "let var0 = [\n<b />];"],
  ["class A { accessor b; } export @c class D {}", "class Class0 { accessor b; } export @c class D {}"],
  ["let a;export{a as b}", "let var0;export{var0 as b}"],
  ["var await = 1;", "var var0 = 1;"],
  ["\uFEFF#!/usr/bin/env node\r\nlet a;\r\n\ta", "\uFEFF#!/usr/bin/env node\r\nlet var0;\r\n\tvar0"],
  ["", ""],
])("renames %j", (code, expected) => expect(anonymous(code)).toBe(expected));

test("a companion follows the code and keeps its own names", () => {
  const result = renameAnonymous("function f(a) {}", { language, companions: ["const func0 = { f }; f(func0);"] });
  expect([result.code, ...result.companions]).toEqual([
    "function func1(var0) {}",
    "const func0 = { f: func1 }; func1(func0);",
  ]);
});

test.each([
  ["let a;\nlet a;", 2, 5],
  ["\uFEFFf(1,\r\n  +);", 2, 4],
  ["function (a) { a b }", 1, 17],
  ["walk(a) {\n a b }", 2, 3],
  ["let a: number;", 1, 6],
])("reports where %j goes wrong", (code, line, column) => {
  expect(() => anonymous(code)).toThrow(expect.objectContaining({ code: "syntax", line, column }));
});

test("a fragment cannot close its own wrapper", () => {
  expect(() => anonymous("a() {} }); ({")).toThrow(expect.objectContaining({ code: "syntax" }));
});

test.each([
  ["let a;", "a", "yield", false],
  ["let a;", "a", "require", false],
  ["function f(a) {}", "a", "require", true],
  ["function f(a) { let b; }", "b", "a", false],
  ["let b; function f(a = b) { var c; }", "c", "b", true],
  ["try {} catch (a) { let b; }", "b", "a", false],
  ["function f() { var a; { let b; } }", "b", "a", true],
  ["function f() { { let b; { var a; } } }", "b", "a", false],
  ["let a; for (a of b);", "a", "async", false],
  ["const A = 1; <A />", "A", "b", false],
  ["const A = 1; <A />", "A", "A𠮷", false],
  ["const a = 1; <a.B />", "a", "𠮷", false],
  ["const a = 1; <b c={a} />", "a", "𠮷", true],
  ["class A { m() {} }", "m", "delete", true],
  ["get(a) { return this.found(a); }", "get", "found", false],
  ["class A { m() {} }", "m", "then", false],
])("in %s, %s to %s is allowed: %s", (code, from, to, ok) => expect(allows(code, from, to)).toBe(ok));

test("a script's top level is not given the name of a browser's global", () => {
  const { code } = renameConfusing("var a; function f(b) {}", "var name, size; function g() {}", { language });
  expect(code).toMatch(/^var size;/);
});

test("alpha-equivalence ignores layout, comments and parentheses, but not literals", () => {
  expect(isAlphaEquivalent("let a = (1 + 2) // c", "let  b = 1+2;", { language })).toBe(true);
  expect(isAlphaEquivalent("let a = 'x';", "let b = 'y';", { language })).toBe(false);
});

test("a long text is treated as a short one is", () => {
  const code = `class A { m() {} } function f() {} function g() {} g(f); new A().m(); x.name;
    const n = 1; try { n(); } catch (e) { console.log(e.message); }`;
  expect(reasons(code)).toEqual({ n: "observed" });
  expect(reasons(code + "x;".repeat(10_000))).toEqual({ n: "observed" });
});

test.each([
  ["for (i = 0; i < 2; i++) f(i); f();", {}],
  ["function f() { for (i = 0; i < 2; i++); }", { i: "external" }],
  ["a = a || {}; b += 1; c = 1; f(a, b);", { a: "external", b: "external", c: "external" }],
  ['"use strict"; a = 1; f(a);', { a: "external" }],
  ["name = 1; onload = 2; f(name, onload);", { name: "external", onload: "external" }],
  ["a = 1; f(a, globalThis.a);", { a: "reflection" }],
  ["a = 1; f(a); function g(b) { with (b) a; }", { a: "dynamic-scope" }],
])("tells whose an undeclared variable is in %s", (code, expected) => expect(reasons(code)).toEqual(expected));

test("an undeclared variable follows into the tests of a function, and stays under the module boundary", () => {
  const code = "function f() { for (i = 0; i < 2; i++); }";
  expect(renameAnonymous(code, { language, companions: ["f(); i;"] }).companions).toEqual(["func0(); var0;"]);
  expect(reasons(`${code} f();`, { boundary: "module" })).toEqual({ f: "public", i: "public" });
});

test.each([
  ["walk: function step(a) { this.walk(step); }", "func0: function func1(var0) { this.func0(func1); }"],
  ["default: (a) => a", "func0: (var0) => var0"],
  ["walk: async (a) => a", "func0: async (var0) => var0"],
])("the key of %s is a bare method, not a label", (code, renamed) => {
  expect(anonymous(code)).toBe(renamed);
  expect(isAlphaEquivalent(code, renamed, { language })).toBe(true);
});
