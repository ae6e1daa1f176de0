import { analyze, isAlphaEquivalent, renameAnonymous, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";

const options = { language: "python" } as const;
const anonymous = (code: string) => renameAnonymous(code, options).code;

describe("what the grammar accepts and Python does not", () => {
  test.each([
    ["def f():\nreturn 1\n", 2, 1, "expected an indented block"],
    ["def f():\n", 1, 9, "expected an indented block"],
    ["if a:\n    # nothing\nb\n", 3, 1, "expected an indented block"],
    ["def f():\n    a\n  b\n", 3, 3, "dedent"],
    ["if a:\n  b\n else:\n  c\n", 3, 2, "dedent"],
    ["a\n  b\n", 2, 3, "unexpected indent"],
    ["    a\nb\n", 2, 1, "dedent"],
    ["a =\nb\n", 2, 1, "unfinished"],
    ["a = (1,\n", 1, 5, "never closed"],
    ["a = 'b\n", 1, 5, "never closed"],
    ["a = 1)\n", 1, 6, "unmatched"],
    ["def f(a, a): pass", 1, 10, "duplicate parameter"],
    ["lambda a=1, b: 0", 1, 13, "without a default"],
    ["def f(**a, b): pass", 1, 12, "follows **"],
    ["def f(*a, *b): pass", 1, 12, "only once"],
    ["def f(*): pass", 1, 7, "bare *"],
    ["def f(/, a): pass", 1, 7, "/"],
    ["f(a=1, a=2)", 1, 8, "repeated"],
    ["f(a=1, 2)", 1, 8, "positional argument"],
    ["f(a for a in b, 1)", 1, 2, "parentheses"],
    ["try: a\nb", 1, 1, "except"],
    ["try: a\nexcept: b\nexcept C: d", 2, 1, "must be the last"],
    ["return 1", 1, 1, "outside a function"],
    ["class A:\n    yield 1", 2, 5, "outside a function"],
    ["while a:\n    def f(): break", 2, 14, "outside a loop"],
    ["def f():\n    nonlocal a", 2, 14, "no binding"],
    ["nonlocal a", 1, 10, "module level"],
    ["def f(a):\n    global a", 2, 12, "parameter and global"],
    ["def f():\n    a = 1\n    global a", 3, 12, "assigned before"],
    ["del f()", 1, 5, "cannot delete"],
    ["a, b += 1", 1, 1, "illegal target"],
    ["a = b += 1", 1, 5, "assignment"],
    ["a := 1", 1, 1, "parentheses"],
    ["a = b as c", 1, 5, '"as"'],
    ["with a as 1: pass", 1, 11, "cannot assign"],
    ["*a, *b = c", 1, 5, "starred"],
    ["*a = b", 1, 1, "starred"],
    ["a = *b.c", 1, 5, "starred"],
    ["[*a for a in b]", 1, 2, "starred"],
    ["def f(): await a", 1, 10, "async function"],
    ["async def f(): lambda: await a", 1, 24, "async function"],
    ["def f():\n    async with a: pass", 2, 5, "async function"],
    ["a = 1_", 1, 5, "number"],
    ["a = 1_.5", 1, 5, "number"],
    ["a = 089", 1, 5, "number"],
    ["[a := 1 for a in b]", 1, 2, "comprehension"],
  ])("%j", (code, line, column, cause) => {
    const expected = { code: "syntax", line, column, message: expect.stringContaining(cause) };
    expect(() => analyze(code, options)).toThrow(expect.objectContaining(expected));
  });
});

test.each([
  "a = *b.c, *d",
  "*a, b",
  "a[*b]",
  "for a in *b, c: print(*a or b)",
  "def f(*a: *b): return *a, 1",
  "def f(): return (await a for a in b)",
  "await a",
  "a = 0x_f_f, 1_0.0_1e1_0, 0o_7, 09.5, 09j, 0_0",
])("%j is accepted", (code) => expect(verify(code, anonymous(code), options).ok).toBe(true));

test.each([
  ["operators", `a${" + a".repeat(1000)}`],
  ["brackets", `${"[".repeat(1000)}a${"]".repeat(1000)}`],
  ["subscripts", `a${"[0]".repeat(1000)}`],
  ["negations", `${"not ".repeat(1000)}a`],
])("values are followed through 1,000 levels of %s", (_name, deep) => {
  expect(anonymous(`class A: pass\na = A()\n${deep}`)).toContain("var0 = Class0()");
});

test.each([
  ['# comment\n\ntotal = """a\nb"""\nprice int = 0\n', 5],
  ["a = 'b\0c'", 1],
])("an error in %j has its place in the whole text", (code, line) => {
  expect(() => analyze(code, options)).toThrow(expect.objectContaining({ code: "syntax", line }));
});

test("the fields of a template string are renamed", () => {
  expect(anonymous('name = 1\nt"{name} name"')).toBe('var0 = 1\nt"{var0} name"');
});

test("comments are no part of the structure, wherever they stand", () => {
  expect(isAlphaEquivalent("a = [1,  # one\n  2]  # two\n# three\nb = a", "c = [1, 2]\nd = c", options)).toBe(true);
  expect(isAlphaEquivalent("a = 'one'", "a = 'two'", options)).toBe(false);
});

test("a text longer than the draft's first buffer keeps its offsets", () => {
  const line = (name) => `${name} = "text"  # comment\n`;
  expect(anonymous(line("value").repeat(7000))).toBe(line("var0").repeat(7000));
});

describe("Python 2", () => {
  test.each([
    ["def f(a):\n    print >>a, a,\n", "def func0(var0):\n    print >>var0, var0,\n"],
    ["def f(a): return `a` + '`a`'", "def func0(var0): return `var0` + '`a`'"],
    ["try: pass\nexcept E, e: raise E, e", "try: pass\nexcept E, var0: raise E, var0"],
    ["def f(a, (b, c)=d): return a <> b + c", "def func0(var0, (var1, var2)=d): return var0 <> var1 + var2"],
    ["def f(a):\n    [b for b in a]\n    print b", "def func0(var0):\n    [var1 for var1 in var0]\n    print var1"],
    ["def f(a):\n    [b for b in a]\n    return b", "def func0(var0):\n    [b for b in var0]\n    return b"],
    ["def f(a, b):\n    exec 'a'\n    return 0777L", "def func0(a, var0):\n    exec 'a'\n    return 0777L"],
    ["def f(a):\n    exec a.b\ndef g(): c = 1", "def f(a):\n    exec a.b\ndef g(): var0 = 1"],
  ])("%j", (code, expected) => expect(anonymous(code)).toBe(expected));

  test("backticks are not parentheses", () => expect(isAlphaEquivalent("a = `1`", "a = (1)", options)).toBe(false));
});

describe("Python 3.12 and 3.13", () => {
  test.each([
    [
      "def f[T: int, *U, **V](a: T) -> T: pass",
      "def func0[Class0: int, *Class1, **Class2](var0: Class0) -> Class0: pass",
    ],
    ["class A[T = int](list[T]): pass", "class Class0[Class1 = int](list[Class1]): pass"],
    ["type A[T] = list[A[T]]", "type Class0[Class1] = list[Class0[Class1]]"],
    ["type A = int\nprint(A)", "type A = int\nprint(A)"],
    ['a = {}\nf"{a["a"]:{f"{a}"}}"', 'var0 = {}\nf"{var0["a"]:{f"{var0}"}}"'],
    ["a = 1\nf'{a # it\\'s\n}'", "var0 = 1\nf'{var0 # it\\'s\n}'"],
    [
      "B = 1\nclass A:\n    B = 2\n    def __f__[T](self, a: B): pass",
      "B = 1\nclass Class0:\n    B = 2\n    def __f__[Class1](self, var0: B): pass",
    ],
  ])("%j", (code, expected) => expect(anonymous(code)).toBe(expected));
});

describe("files as people save them", () => {
  const code = "def f(a):\n    if a:\n        return (a +\\\n 1)\n    return a\n";
  test.each([
    ["BOM", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["tabs", (text) => text.replaceAll("    ", "\t")],
    ["tabs among spaces", (text) => text.replace("        ", "    \t")],
    ["no last line break", (text) => text.trimEnd()],
  ])("%s", (_name, saved) => {
    expect(anonymous(saved(code))).toBe(saved(anonymous(code)));
    expect(verify(saved(code), anonymous(saved(code)), options).ok).toBe(true);
  });

  test.each(["", "\n", "# only a comment", "\ufeff"])("%j has nothing to rename", (text) => {
    expect(anonymous(text)).toBe(text);
  });
});
