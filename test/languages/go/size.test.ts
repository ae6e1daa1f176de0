import { renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const GO = { language: "go" } as const;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

test("a type is followed through thousands of variables", () => {
  const steps = lines(10_000, (index) => `v${index + 1} := v${index}`);
  const { code } = renameAnonymous(`type T int\nfunc (T) Get() {}\nfunc f(v0 T) {\n${steps}\nv10000.Get()\n}`, GO);
  expect(code).toContain("var10000.Func0()");
});

test("a format that doubles with each constant is not spelled out", () => {
  const constants = lines(40, (index) => `const c${index + 1} = c${index} + c${index}`);
  const code = `type T int\nconst c0 = "%s"\n${constants}\nfunc f(t T) { fmt.Printf(c40, t) }`;
  expect(reasonsIn(code, GO)).toEqual({ T: "observed" });
});

test("a method is promoted through thousands of embeddings", () => {
  const types = lines(
    3000,
    (index) => `type T${index + 1} struct{ T${index} }\nfunc f${index}(t T${index}) { t.Get() }`,
  );
  const { code } = renameAnonymous(`type T0 int\nfunc (T0) Get() {}\n${types}`, GO);
  expect(code).not.toContain("Get");
});
