import { renameAnonymous } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../support/errors";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const renamed = (code) => renameAnonymous(code, { language: "ruby" }).code;

describe.each([
  [
    "a line of heirs",
    (count) => `class C0; def top = 1; end
${lines(count, (index) => `class C${index + 1} < C${index}; def initialize(size) = super; end`)}
count = C${count}.new(1).top`,
  ],
  [
    "the mixins of a class",
    (count) => `${lines(count, (index) => `module M${index}; end`)}
module M0; def top = 1; end
class Host\n${lines(count, (index) => `include M${index}`)}\nend
count = Host.new.top`,
  ],
])("%s", (_shape, program) => {
  test("may have 500 bases", () => expect(renamed(program(500))).not.toContain("count"));
  test("is refused past that", () => expect(errorOf(() => renamed(program(501))).code).toBe("too-deep"));
});

test("a base that is stated again counts once", () => {
  const functions = lines(1000, (index) => `def m${index} = 1; module_function :m${index}`);
  expect(renamed(`module Tools\n${functions}\nend\nTools.m7`)).toMatch(/Class0.func7$/);
});
