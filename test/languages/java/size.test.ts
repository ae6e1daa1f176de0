import { renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const skippedIn = (code) => renameAnonymous(code, { language: "java" }).skipped.map(({ name }) => name);

test("a method is overridden thousands of classes further down", () => {
  const line = lines(5000, (index) => `class C${index + 1} extends C${index} { void m${index}() { } }`);
  expect(skippedIn(`class C0 { void f() { } } ${line} class Last extends C5000 { void f() { } }`)).toEqual(["f"]);
});

test("methods of thousands of siblings do not override each other", () => {
  const base = `class Base { ${lines(3000, (index) => `void m${index}() { }`)} }`;
  const heirs = lines(3000, (index) => `class C${index} extends Base { void f() { } }`);
  expect(skippedIn(`${base} ${heirs} class Last extends Base { void m7() { } }`)).toEqual(["m7"]);
});
