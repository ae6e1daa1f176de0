import { renameAnonymous } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../support/errors";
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

describe.each([
  [
    "in a line",
    (count) => `${lines(count, (index) => `type T${index + 1} struct{ T${index} }`)}\ntype Last = T${count}`,
  ],
  [
    "side by side",
    (count) =>
      `${lines(count, (index) => `type T${index + 1} int`)}\ntype Last struct{\n${lines(count, (index) => `T${index}`)}\n}`,
  ],
])("embeddings %s", (_shape, types) => {
  const renamed = (count) =>
    renameAnonymous(`type T0 int\nfunc (T0) Get() {}\n${types(count)}\nfunc f(t Last) { t.Get() }`, GO).code;

  test("promote a method through 500", () => expect(renamed(500)).not.toContain("Get"));
  test("are refused past that", () => expect(errorOf(() => renamed(501)).code).toBe("too-deep"));
});
