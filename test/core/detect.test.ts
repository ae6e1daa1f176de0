import { analyze, LANGUAGES, renameConfusing } from "faceoff-rename";
import { expect, test } from "vitest";
import { errorOf } from "../support/errors";
import { hazardsOf } from "../support/hazards";

const KIN = { typescript: "javascript", cpp: "c" };

test.each(LANGUAGES)("every %s hazard is detected", (language) => {
  for (const { code, id } of hazardsOf(language))
    expect([language, KIN[language]], id).toContain(analyze(code).language);
});

test.each([
  ["python", "def f(a): return a"],
  ["python", "x = 1\nprint(x)"],
  ["python", "total = 0\nfor i in range(3): total += i"],
  ["python", "square = lambda n: n * n"],
  ["python", 'def f(a):\n    """function g() { const b = 1; console.log(b); }"""\n    return a // 2'],
  ["python", "def f(\n    a,\n    b,\n):\n    return a"],
  ["python", "class A: pass"],
  ["python", "evens = [n for n in data if n % 2 == 0]"],
  ["javascript", "const f = a => a;"],
  ["javascript", "function f(a) { return a }"],
  ["javascript", "function (a) { return a }"],
  ["javascript", "function f($el) { return $el.find('a'); }"],
  ["javascript", "class A { size(a) { return a; } }"],
  ["javascript", "size(a) { return this.count + a; }"],
  ["javascript", "const el = <b>{title}</b>;"],
  ["javascript", "for (let i = 0; i < 3; i++) total += i;"],
  ["typescript", "function f(a: Foo): Bar { return a }"],
  ["typescript", "interface A { size: number }"],
  ["typescript", "let a = <T,>(b: T) => b;"],
  ["java", "public int f(int a) { return a; }"],
  ["java", "class A { int f(int[] a) { return a.length; } }"],
  ["java", "static int f(List<Integer> xs) { int s = 0; for (int x : xs) s += x; return s; }"],
  ["java", "void f() { var names = new ArrayList<String>(); }"],
  ["java", "void free(State s) {\n  if (s.next != null) s.next.clearAll();\n}"],
  ["javascript", "function f(a) { return a ? g(a) : void 0; }"],
  ["go", "func f(a int) int { return a }"],
  ["ruby", "def f(a)\n  a\nend"],
  ["ruby", "def f(a) = a * 2"],
  ["ruby", "def f(a); a; end"],
  ["ruby", "[1].each { |n| puts n }"],
  ["php", "function f($a) { return $a; }"],
  ["php", "$a = 1; echo $a;"],
  ["php", "function f(int $a): int { return $a; }"],
  ["c", "int f(int a) { return a; }"],
  ["c", 'main() { int a; scanf("%d", &a); }'],
  ["cpp", "int f(int &a) { auto b = a; return b; }"],
  ["cpp", "class A { public: int f(int a) { return a; } };"],
  ["cpp", "string f(string a) { return a; }"],
])("%s: %j", (language, code) => {
  expect(analyze(code).bindings).toEqual(analyze(code, { language }).bindings);
  expect([language, KIN[language]]).toContain(analyze(code).language);
});

test("a tie between different results names the candidates", () => {
  // JavaScript would leave `x`, since it is a global that the text does not declare.
  expect(errorOf(() => analyze("x = 1"))).toMatchObject({
    code: "ambiguous-language",
    message: expect.stringMatching(/could be python or .*"language"/),
  });
});

test.each([
  ["python", "def f(a):\n    return (a\n", 2],
  ["javascript", "function f(a) {\n  const b = ;\n}", 2],
  ["java", "public int f(int a) {\n  return a +;\n}", 2],
])("broken %s is not passed off as another language", (language, code, line) => {
  expect(errorOf(() => analyze(code))).toMatchObject({
    code: "syntax",
    line,
    message: expect.stringContaining(language),
  });
});

test("a file name decides, and the donor is read in the code's language first", () => {
  expect(analyze("x = 1", { filename: "a/b.RB" }).language).toBe("ruby");
  const java = "public int f(int a) { return a; }";
  expect(renameConfusing(java, "int sum_up(int one_value) { return 1; }").code).toContain("sum_up(int one_value)");
});

test("a donor that the code's grammar only stumbles through is read in its own language", () => {
  const donor = "function readAll(path) { const lineCount = 1; }";
  expect(renameConfusing("def sum(xs)\n  t = 0\nend", donor).code).toBe("def read_all(path)\n  line_count = 0\nend");
});

test.each([
  ["Rust", 'fn main() { let x: i32 = 1; println!("{}", x); }'],
  ["C#", "using System;\nclass P { static void Main(string[] args) { int total = 1; } }"],
  ["Kotlin", 'fun main() {\n val x = 1\n println("$x")\n}'],
  ["Perl", "sub f { my $x = shift; return $x + 1; }"],
  ["Lua", "function f(a)\n return a + 1\nend"],
  ["R", "f <- function(x) { x + 1 }"],
])("%s is refused, although one of the grammars gets through it", (name, code) => {
  expect(errorOf(() => analyze(code))).toMatchObject({
    code: "not-supported",
    message: expect.stringContaining(`like ${name},`),
  });
});

test("a file of another language is refused, unless the caller names the language", () => {
  expect(errorOf(() => analyze("class A {}", { filename: "A.cs" })).code).toBe("not-supported");
  expect(analyze("class A {}", { filename: "A.cs", language: "java" }).bindings).toHaveLength(1);
  expect(analyze("def f(a): Total = 1").language).toBe("python");
  expect(analyze("function f(a)\n{\n  return g(a)\n}").language).toBe("javascript");
});
