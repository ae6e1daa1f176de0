import { analyze, renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { errorOf } from "../../support/errors";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const skippedIn = (code) => renameAnonymous(code, { language: "java" }).skipped.map(({ name }) => name);

const heirs = (count) => lines(count, (index) => `class C${index + 1} extends C${index} { void m${index}() { } }`);

test("a method is overridden 500 classes further down", () => {
  expect(skippedIn(`class C0 { void f() { } } ${heirs(499)} class Last extends C499 { void f() { } }`)).toEqual(["f"]);
});

test("a class with more than 500 bases above it is refused", () => {
  expect(errorOf(() => skippedIn(`class C0 { } ${heirs(501)}`)).code).toBe("too-deep");
});

test("thousands of pattern variables outlive their statements in one scope", () => {
  const guards = lines(3000, (index) => `if (!(o instanceof String s${index})) return; s${index}.trim();`);
  const { scopes, bindings } = analyze(`void f(Object o) { ${guards} }`, { language: "java" });
  const depthOf = ({ parent }) => (scopes[parent] ? 1 + depthOf(scopes[parent]) : 0);
  expect(Math.max(...scopes.map(depthOf))).toBeLessThan(10);
  expect(bindings.filter(({ occurrences }) => occurrences.length === 2)).toHaveLength(3000);
});

test("methods of thousands of siblings do not override each other", () => {
  const base = `class Base { ${lines(3000, (index) => `void m${index}() { }`)} }`;
  const siblings = lines(3000, (index) => `class C${index} extends Base { void f() { } }`);
  expect(skippedIn(`${base} ${siblings} class Last extends Base { void m7() { } }`)).toEqual(["m7"]);
});
