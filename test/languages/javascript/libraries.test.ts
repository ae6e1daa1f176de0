import { analyze, renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const language = "javascript";

test.each([
  ["export class A { m() {} } class B { n() {} }", { A: "export", m: "escapes" }],
  ["class A { m() {} } class B extends A {} export { B as C };", { m: "escapes" }],
  ["class A { m() {} } export default A;", { m: "escapes" }],
  ["export default class { m() {} }", { m: "escapes" }],
  ["class A { m() {} } module.exports = { A };", { m: "escapes" }],
  ["class A { m() {} } exports.A = A;", { m: "escapes" }],
  ['class A { m() {} } export { A } from "x";', {}],
  ['import x from "x"; class A extends x.Y {} class B extends A { m() {} }', { x: "import", m: "unseen-base" }],
  ["class A extends Error { m() {} }", {}],
])("tells the methods that outside code can call in %s", (code, expected) => {
  expect(reasonsIn(code, { language })).toEqual(expected);
});

test("the calls of an exported class's method follow it when it is the forced subject", () => {
  const code = "export class A { walk() { this.walk(); } }";
  expect(renameAnonymous(code, { language, forceSubject: true }).code).toBe(
    "export class A { func0() { this.func0(); } }",
  );
});

test("a binding's occurrences do not depend on whether values are followed", () => {
  const occurrences = (callee) =>
    analyze(`export class A { m() { this.m(); } } function ${callee}() {} ${callee}(${callee});`, {
      language,
    }).bindings.map((binding) => binding.occurrences);
  expect(occurrences("format")).toEqual(occurrences("layout"));
});

test.each([
  ['export class A { m(a) {} n() { return "(" + this.m; } }', "a"],
  ['export function f(a) { return a + ""; } f((b) => b);', "b"],
  ["export function f(a) { return /x/.exec(a); } f((b) => b);", "b"],
  ['export class A { m(a) {} n() { const g = this.m; return "" + g; } }', "a"],
  ['export class A { #m(a) {} n() { return "" + this.#m; } }', "a"],
  ['const o = { f(a) {} }, g = () => "" + o.f;', "a"],
  ['const o = {}; o.f = (a) => a; const g = () => "" + o.f;', "a"],
  ['function f(a) {} function g() { const h = f; return "" + h; }', "a"],
  ['function f(a) {} const g = () => ["(", f, ")"].join("");', "a"],
  ['const g = () => "(" + function (a) {} + ")()";', "a"],
  ["function f(b) {} export const g = (a) => a + f;", "b"],
  ["export function f(a) { try { a.go(); } catch (e) { return e.message; } } f({});", "a"],
  [
    "export const f = (a) => a.go(), g = () => f({}); export function h() { try { g(); } catch (e) { return e.message; } }",
    "a",
  ],
  [
    "class A { f(a) { a.go(); } } export function g(b) { new A().f(b); try { new A().f({}); } catch (e) { return e.message; } }",
    "a",
  ],
  ["export const f = (a) => a.go(); f({}); try { g(); } catch (e) { console.log(e.message); }", "a"],
  ["export const add = (a, c) => a + c; process.stdout.write(add(1, (b) => b));", "b"],
  ['export const show = (a, f) => a + f, text = String(show("", (b) => b));', "b"],
  ["export const has = (a, f) => a.test(f), ok = has(/b/, (b) => b.toString());", "b"],
  [
    "export function run(a) { a(); } export function attempt(f) { try { f(null); } catch (e) { return e.message; } } attempt(run);",
    "a",
  ],
])("a library sees a name in %s", (code, name) => expect(reasonsIn(code, { language })[name]).toBe("observed"));
