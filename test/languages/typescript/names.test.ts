import { analyze, canRename, renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const language = "typescript";

test.each([
  ["let a = <T>b, c = /</;", undefined, "let var0 = <T>b, var1 = /</;"],
  ["let a = <T>b; // </i>", undefined, "let var0 = <T>b; // </i>"],
  ["const A = <T,>(b: T) => <A<T> />;", undefined, "const Func0 = <Class0,>(var0: Class0) => <Func0<Class0> />;"],
  ["const a = <T,>(b: T) => b;", "x.tsx", "const func0 = <Class0,>(var0: Class0) => var0;"],
  [
    "private async f<T>(a?: T): T { return this.f(a); }",
    undefined,
    "private async func0<Class0>(var0?: Class0): Class0 { return this.func0(var0); }",
  ],
  [
    "class A { constructor(@Inject(b) /* b */ b: B) {} }",
    undefined,
    "class Class0 { constructor(@Inject(b) /* b */ var0: B) {} }",
  ],
  ["export @dec class A<T> {}", undefined, "export @dec class A<Class0> {}"],
  ["function f(a: number): void;", undefined, "function func0(var0: number): void;"],
  ["interface A { m(a: 1): void } const b: A;", "x.d.ts", "interface A { m(var0: 1): void } const b: A;"],
])("renames %s", (code, filename, expected) => {
  expect(renameAnonymous(code, { language, filename }).code).toBe(expected);
});

test.each([
  ["declare const a: 1; declare class B { m(): void }", { a: "external", B: "external", m: "external" }],
  ["enum A { B } namespace C { export type D = 1; type E = 2; }", { B: "field", D: "export" }],
  ["interface Window { a: 1 } interface Mine {}", { Window: "external" }],
  ["class A { constructor(private b: 1) {} }", { b: "field" }],
  ["class A implements B { m() {} }", { m: "unseen-base" }],
  ['import type { A } from "x"; import b = require("y");', { A: "import", b: "import" }],
])("gives reasons in %s", (code, expected) => expect(reasonsIn(code, { language })).toEqual(expected));

test.each([
  "const a: Far = new A();",
  "const a = new A() satisfies Far;",
  "function f(a: Far[]) {} f([new A()]);",
  "function f(): Promise<Far> { return Promise.resolve(new A()); }",
  "function f<T extends Far>(a: T) {} f(new A());",
  "type Near = { far: Far }; const a: Near = { far: new A() };",
  "interface Near extends Far {} class C { a?: Near; } new C().a = new A();",
  "const a = new Map<string, Far>(); a.set('', new A());",
  "const a: new () => Far = A;",
  "const a: import('x').Far = new A();",
])("keeps the methods that may fit a class to a type from elsewhere in %s", (use) => {
  const code = `class A { m() {} } class B { n() {} } const b: B[] = [new B()]; ${use}`;
  const { a: _field, ...reasons } = reasonsIn(code, { language });
  expect(reasons).toEqual({ m: "unseen-base" });
});

test.each([
  ["type A = 1; const b = 1;", "A", "b", true],
  ["type A = 1; class B {}", "A", "B", false],
  ["type A = 1;", "A", "string", false],
  ["let a = 1;", "a", "string", true],
  ["const a = 1; enum E { B, C = a }", "a", "B", false],
  ["const a = 1; class C { f = a; constructor(b: 1) {} }", "b", "a", false],
])("in %s, %s to %s is allowed: %s", (code, from, to, ok) => {
  expect(canRename(analyze(code, { language }), from, to).ok).toBe(ok);
});

test.each([
  ["namespace export {", 11],
  ["a; namespace export const b = 1;", 14],
  ["function f() { a; module typeof b; }", 26],
])("a keyword cannot name a namespace in %s", (code, column) => {
  expect(() => analyze(code, { language })).toThrow(expect.objectContaining({ code: "syntax", line: 1, column }));
});

test("a comment may have a keyword after the word namespace", () => {
  expect(renameAnonymous("let [, a] = b; // namespace for a", { language }).code).toBe(
    "let [, var0] = b; // namespace for a",
  );
});

test("a syntax error has its place", () => {
  expect(() => analyze("let a: 1;\ntype B = ;", { language })).toThrow(
    expect.objectContaining({ code: "syntax", line: 2, column: 10 }),
  );
});

test.each([
  "export interface Box<T> { item: T }",
  "export class Box<T> { constructor(item: T) {} }",
  "export default class Box<T> {}",
  "interface Box<T> {} export type { Box as Crate };",
  "export namespace Store { export interface Box<T> {} }",
  "interface Box<T> {}",
])("under the module boundary, other files can merge with %s", (exported) => {
  const code = `${exported} function pack() { interface Inner<U> {} } type Alias<V> = V;`;
  const { T, U, V } = reasonsIn(code, { language, boundary: "module" });
  expect([T, U, V]).toEqual(["public", undefined, undefined]);
  expect(reasonsIn(code, { language }).T).toBeUndefined();
});

test("the type parameters of an interface that its module keeps to itself are renamed", () => {
  expect(reasonsIn("interface Box<T> {} export {};", { language, boundary: "module" })).toEqual({});
});

test("a type parameter may be called as its modifier is", () => {
  expect(renameAnonymous("interface Pipe<in out out> { go(): out }", { language }).code).toBe(
    "interface Class0<in out Class1> { go(): Class1 }",
  );
});
