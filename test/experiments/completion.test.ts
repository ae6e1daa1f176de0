import { lexiconSuggester, makeCompletion, NAMINGS } from "faceoff-rename";
import { expect, test } from "vitest";

const CODE = `def helper(a):
    return a

def total(items):
    """Adds them up."""
    result = 0
    for item in items:
        result += helper(item)
    return result
`;
const options = { subject: "total", companions: ["assert total([1]) == 1"] };

test("holds out the second half of the body, without the description", async () => {
  expect(await makeCompletion(CODE, { ...options, naming: "anonymous" })).toMatchObject({
    prefix: "def func0(var0):\n    return var0\n\ndef func1(var1):\n    var2 = 0\n    for var3 in var1:\n",
    rest: "        var2 += func0(var3)\n    return var2\n",
    entryPoint: "func1",
    companions: ["assert func1([1]) == 1"],
  });
});

test.each(NAMINGS)("cuts at the same place under %s naming", async (naming) => {
  const { rest } = await makeCompletion(CODE, {
    ...options,
    naming,
    donor: "x = 1",
    suggester: lexiconSuggester(),
    share: 1,
  });
  expect(rest).toMatch(/^ {4}return \w+\n$/);
});

test.each([
  ["javascript", "const f = (a) => {\n  a++;\n  return a;\n};", "  return var0;\n};"],
  ["javascript", "const f = (a) => a + 1;", "var0 + 1;"],
  ["java", "class A {\n  int f(int a) {\n    a++;\n    return a;\n  }\n}", "    return var0;\n  }\n}"],
  ["go", "func f(a int) int {\n\ta++\n\treturn a\n}", "\treturn var0\n}"],
  ["ruby", "def f(a)\n  a += 1\n  a\nend", "  var0\nend"],
  ["php", "function f($a) {\n  $a++;\n  return $a;\n}", "  return $var0;\n}"],
  ["c", "int *f(int *a);\nint *f(int *a) {\n  a++;\n  return a;\n}", "  return var0;\n}"],
])("finds the body in %s", async (language, code, rest) => {
  expect((await makeCompletion(code, { language, naming: "anonymous" })).rest).toBe(rest);
});

test("code without a function is refused", async () => {
  await expect(makeCompletion("x = 1", { language: "python", naming: "original" })).rejects.toThrow(/named function/);
});
