import { analyze, canRename, renameAnonymous, renameConfusing, renameShuffled, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const GO = { language: "go" } as const;
const anonymous = (code, options = {}) => renameAnonymous(code, { ...GO, ...options }).code;
const reasons = (code, options = {}) => reasonsIn(code, { ...GO, ...options });

describe("names", () => {
  test("have roles", () => {
    const { bindings } = analyze("type T[P any] int\nfunc (r T[Q]) m(p int) (n int) { const c = 1; return }", GO);
    expect(bindings.map(({ name, role }) => `${name} ${role}`).join()).toBe(
      "T class,P class,r parameter,Q class,m function,p parameter,n variable,c variable",
    );
  });

  test("keep the exported capital where Go reads it", () => {
    expect(anonymous("type t int\nvar Limit int\nfunc (t) Get(N int) {}\nfunc put() {}")).toBe(
      "type class0 int\nvar Var0 int\nfunc (class0) Func0(var1 int) {}\nfunc func1() {}",
    );
  });

  test.each([
    ["helper", "init", false],
    ["helper", "main", false],
    ["helper", "Helper", false],
    ["helper", "fmt", false],
    ["inner", "init", true],
    ["inner", "range", false],
    ["inner", "result", false],
    ["inner", "len", true],
  ])("%s may become %s: %s", (from, to, ok) => {
    const program = analyze(
      "func helper() (result int) { if inner := fmt.Sprint(); inner > `` { return }; return 1 }",
      GO,
    );
    const binding = program.bindings.find(({ name }) => name === from);
    expect(canRename(program, binding, to).ok).toBe(ok);
  });

  test("cannot take that of a key which only its own variable shows to be a field", () => {
    const program = analyze("func f(n int, keys []int) { if n > 0 { use(Unseen{keys: 1}) } }", GO);
    expect(renameShuffled(program).code).toMatch(/^func \w+\((?!keys )/);
    expect(verify(program, renameShuffled(program)).ok).toBe(true);
  });

  test("do not turn a method into a protocol or a function into a test", () => {
    const { code } = renameConfusing(
      "type T int\nfunc (T) Show() string { return `` }\nfunc Run() {}",
      "func String() {}\nfunc Other() {}\nfunc TestIt(n int) {}",
      GO,
    );
    expect(code).not.toMatch(/\) String\(|TestIt/);
  });
});

describe("reasons", () => {
  test.each([
    ["func init() {}\nfunc main() {}", { init: "entry-point", main: "entry-point" }],
    [
      "func TestA(t *testing.T) {}\nfunc FuzzA(f *testing.F) {}\nfunc TestPrime(n int) {}",
      { TestA: "test", FuzzA: "test" },
    ],
    ["func Sum() {}\nfunc ExampleSum() {}", { Sum: "test", ExampleSum: "test" }],
    ['import "C"\n//export add\nfunc add(a C.int) { b := a }', { add: "export", a: "export" }],
    ["func f() { runtime.MemProfile(nil, true); runtime.FuncForPC(0) }\nfunc g() {}", { f: "observed", g: "observed" }],
    ["func f() { runtime.Caller(0) }", {}],
    ["func assembled(n int)", { assembled: "external", n: "external" }],
    ['import str "strings"', { str: "import" }],
    ['import . "math"\nfunc Half() {}\nfunc half() {}', { Half: "ambiguous" }],
    ["type a int\ntype b struct{ a; c int }", { a: "embedded", c: "field" }],
    ["type i interface{ m() }\ntype t int\nfunc (t) m() {}", { m: "override" }],
    [
      'import "example.com/orm"\ntype t int\nfunc (t) Hook() {}\nfunc f() { orm.Save(t(1)) }',
      { t: "escapes", Hook: "escapes" },
    ],
    ["type t int\nfunc (t) String() string { return `` }\nfunc f() { println(t(1).String()) }", {}],
    ['import "image"\nfunc f(X int) { use(image.Point{X: X}) }', {}],
    ['import "image"\nfunc image(X int) { use(image.Point{X: X}) }', { X: "ambiguous" }],
    ['import "net/url"\nfunc f(Key string) { use(url.Values{Key: nil}) }', { Key: "ambiguous" }],
    ["func f(key string) { use(Unseen{key: 1}) }", { key: "ambiguous" }],
    ["func f(key string) { use(Unseen{key: 1, `b`: 2}) }", {}],
    ["func f(keys []string, n int) { use(Unseen{keys: keys, n: n}) }", {}],
    ["func (t T) String() string { return `` }", { String: "protocol" }],
    ["package p\nfunc (t T) run() {}", { run: "unseen-base" }],
  ])("%s", (code, expected) => expect(reasons(code)).toEqual(expected));
});

describe("texts", () => {
  test("a bare method's recursive calls follow it, and no others", () => {
    expect(anonymous("\tfunc (n *Node) Walk() { n.Walk(); n.left.Walk() }")).toBe(
      "\tfunc (var0 *Node) Func0() { var0.Func0(); var0.left.Walk() }",
    );
  });

  test("bare statements", () => expect(anonymous("x := 1\nprintln(x)")).toBe("var0 := 1\nprintln(var0)"));

  test.each([
    ["var (a T)", "var (var0 T)"],
    ["func f() { var (a T); g(new(a + 1)) }", "func func0() { var (var0 T); g(new(var0 + 1)) }"],
  ])("a group of one short spec: %s", (code, expected) => expect(anonymous(code)).toBe(expected));

  test("new takes an expression", () => {
    expect(anonymous("func f(n int) { _, _ = new(n + 1), make([]int, n) }")).toBe(
      "func func0(var0 int) { _, _ = new(var0 + 1), make([]int, var0) }",
    );
  });

  test("a companion may be a file of its own", () => {
    const companion = (type, method) =>
      `package p\nimport "testing"\nfunc TestIt(t *testing.T) { s := &${type}{}; t.Log(s.${method}()) }`;
    const code = "package p\ntype Solution struct{}\nfunc (*Solution) Solve() int { return 1 }";
    const result = renameAnonymous(code, { ...GO, companions: [companion("Solution", "Solve")] });
    expect(result.companions).toEqual([companion("Class0", "Func0")]);
  });

  test("the module boundary keeps top-level names and methods", () => {
    expect(anonymous("package p\ntype t int\nfunc (r t) m(a int) { b := other }", { boundary: "module" })).toBe(
      "package p\ntype t int\nfunc (var0 t) m(var1 int) { var2 := other }",
    );
  });

  test("the module boundary keeps a local type that other files can print", () => {
    const code = "package p\nfunc F() any { type sent int; type kept int; var k kept; return sent(k) }";
    expect(reasons(code, { boundary: "module" })).toEqual({ F: "public", sent: "escapes" });
  });

  test("a byte order mark, CRLF and a missing last newline change nothing", () => {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const code = "package p\n//export f\nfunc f() {}\nfunc g(a int) {\n\tb := a\n}\nvar c = 1";
    expect(anonymous(saved(code))).toBe(saved(anonymous(code)));
  });

  test("stripping comments keeps those that the toolchain reads", () => {
    const kept = ["//go:build linux", "// int one() { return 1; }", "// Output:", "// shown"];
    const code = `${kept[0]}\n\n// prose\npackage p\n${kept[1]}\nimport "C"\nfunc Example() {\n// prose\nf()\n${kept[2]}\n${kept[3]}\n}`;
    expect(anonymous(code, { comments: "strip" }).match(/\/\/.*/g)).toEqual(kept);
  });

  test("an interface's method is not the subject", () => {
    const { bindings, subject } = analyze("type shape interface{ area() }\nfunc solve() {}", GO);
    expect(bindings[subject].name).toBe("solve");
  });

  test("empty input", () => expect(anonymous("")).toBe(""));

  test.each([
    ["func f() {\n  x := := 1\n}", 2],
    ["func f(a, a int) {}", 1],
    ["func f() {\n  a.b := 1\n}", 2],
    ["func f()\n{\n}", 2],
    ["package p\nx := 1", 2],
    ["\nvar (a = 1 b = 2)", 2],
    ["func f() {\n a() b()\n}", 2],
    ["func f(a int, []int) {}", 1],
    ["func () m() {}", 1],
    ["func f(make func()) {\n  make(map[int]int)\n}", 2],
    ["func new() {}\nvar a = new(*[]int)", 2],
  ])("refuses %j", (code, line) => {
    expect(() => anonymous(code)).toThrow(
      expect.objectContaining({ code: "syntax", line, column: expect.any(Number) }),
    );
  });
});

test("a result verifies when the value that showed a literal to be a struct is renamed and another is kept", () => {
  const code = "func g(key []byte, f F) { _ = &Op{f: f, key: key} }";
  const result = renameAnonymous(code, { ...GO, keep: ["f"] });
  expect(result.code).toBe("func func0(var0 []byte, f F) { _ = &Op{f: f, key: var0} }");
  expect(verify(code, result).ok).toBe(true);
});

test("a variable whose small initial shows a foreign literal to be a map keeps one", () => {
  const code = "func g(key string) { _ = other.Values{key: 1} }";
  const result = renameConfusing(code, "func h(Size int) {}", GO);
  expect(result.code).toBe("func h(size string) { _ = other.Values{size: 1} }");
  expect(verify(code, result).ok).toBe(true);
});
