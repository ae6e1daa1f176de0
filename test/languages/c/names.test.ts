import {
  analyze,
  canRename,
  isAlphaEquivalent,
  rename,
  renameAnonymous,
  renameConfusing,
  renameShuffled,
  verify,
} from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const language = "c";
const anonymous = (code: string, options = {}) => renameAnonymous(code, { language, ...options }).code;
const allows = (code: string, from: string, to: string) => {
  const program = analyze(code, { language });
  const binding = program.bindings.find(({ name }) => name === from);
  return canRename(program, binding, to).ok;
};

test("roles", () => {
  const code = "typedef struct node { int next; } link;\nint total;\nint add(int step) { link *at; return step; }";
  expect(renameAnonymous(code, { language }).renames.map(({ from, role }) => `${role} ${from}`)).toEqual([
    "class node",
    "class link",
    "variable total",
    "function add",
    "parameter step",
    "variable at",
  ]);
});

test.each([
  ["struct s { int x; }; enum { RED }; int main(void) {}", { x: "field", RED: "field", main: "entry-point" }],
  ["int abs(int); extern int optind; struct opaque;", { abs: "external", optind: "external", opaque: "external" }],
  ["void *malloc(unsigned long size) { return 0; }", { malloc: "protocol" }],
  ['__attribute__((visibility("default"))) int api(int a) { return a; }', { api: "export" }],
  ["#define SHOW(x) puts(#x)\nvoid f(int a, int b) { SHOW(a); }", { SHOW: "macro", a: "observed" }],
  ["#define AT(x) x##_at\nint f(int row_at, int b) { return AT(row); }", { AT: "macro", row_at: "macro" }],
  ["void f(void) { puts(__func__); } void g(void) {}", { f: "observed" }],
  ['int hook(void) { return 0; } void *g(void) { return dlsym(0, "hook"); }', { hook: "reflection" }],
  [
    "#ifndef HAVE_STRDUP\nchar *strdup(char *s) { return s; }\n#endif\nchar *f(void) { return strdup(0); }",
    { strdup: "external" },
  ],
  ['#include "list.h"\nstruct node { int x; };', { node: "external", x: "field" }],
  ['void f(int a) {\n#include "body.inc"\n}', { f: "external", a: "external" }],
])("reasons in %j", (code, reasons) => {
  expect(reasonsIn(code, { language })).toEqual(reasons);
});

describe("macros from unseen headers", () => {
  test.each([
    [
      "static av_cold int init(Context *c) { return FFMAX(c->a, 1); }",
      "static av_cold int func0(Context *var0) { return FFMAX(var0->a, 1); }",
    ],
    [
      "static int FAR *get OF((int at)); static int FAR *get(at) int at; { return 0; }",
      "static int FAR *func0 OF((int var0)); static int FAR *func0(var0) int var0; { return 0; }",
    ],
    [
      "void f(int n) { int sum; list_for_each(p, head) { sum += n; } }",
      "void func0(int var0) { int var1; list_for_each(p, head) { var1 += var0; } }",
    ],
    ["void f(int n) {\n  BEGIN_THREADS\n  n = 1;\n}", "void func0(int n) {\n  BEGIN_THREADS\n  n = 1;\n}"],
    ["PHP_FUNCTION(count) { int n; }", "PHP_FUNCTION(count) { int var0; }"],
    ['void f(long n) { printf("%" PRId64, n); }', 'void func0(long var0) { printf("%" PRId64, var0); }'],
  ])("leave the rest to be renamed in %j", (code, expected) => {
    expect(anonymous(code)).toBe(expected);
  });

  test.each([
    ["void f(int shown, int other) { SHOW(shown); }", { shown: "macro" }],
    ['#include "bits.h"\nvoid f(int held) { NEED(3); } void g(int other) { ASSERT(other); }', { held: "macro" }],
    ["void f(int state) { NEXT_BYTE(); } void g(int other) {}", { state: "macro" }],
    ["void f(int lost, int other) { int kept = 1; lost = WEIRD lost LIMIT 3 + ; other = kept; }", { lost: "unparsed" }],
  ])("pin only what they reach in %j", (code, reasons) => {
    expect(reasonsIn(code, { language })).toEqual(reasons);
  });
});

test("a tag is followed where C++ would let `struct` be left out", () => {
  expect(anonymous("struct node { int x; }; node *p;")).toBe("struct Class0 { int x; }; Class0 *var0;");
});

test("a macro is not expanded in a branch that excludes its definition", () => {
  const code = "#ifdef OFF\n#define trace(x) 0\n#else\nint trace(int depth) { return depth; }\n#endif";
  expect(anonymous(code)).toBe(code.replace("(x)", "(var0)").replaceAll("depth", "var1"));
});

test("the module boundary keeps what has external linkage, and all of a header", () => {
  const code = "typedef int unit; static int a; int b; static int f(int x) { return x; } int g(void) { return f(a); }";
  expect(reasonsIn(code, { language, boundary: "module" })).toEqual({ b: "public", g: "public" });
  const header = reasonsIn(code, { language, boundary: "module", filename: "unit.h" });
  expect(Object.keys(header)).toEqual(["unit", "a", "b", "f", "g"]);
});

test("companions follow the code and keep their own names", () => {
  const companions = ["int twice(int);\nint main(void) { int var0 = 1; return twice(var0); }"];
  expect(renameAnonymous("int twice(int n) { return 2 * n; }", { language, companions })).toMatchObject({
    code: "int func0(int var0) { return 2 * var0; }",
    companions: ["int func0(int);\nint main(void) { int var0 = 1; return func0(var0); }"],
  });
});

describe("new names", () => {
  const code = "#define LIMIT 3\nint total;\nint add(int step) { return step + total; }";

  test.each(["y1", "index", "time", "size_t", "main", "errno", "EOF", "while", "LIMIT"])(
    "a global cannot be %s",
    (name) => {
      expect(allows(code, "total", name)).toBe(false);
    },
  );

  test("a local can hide what a header declares, but cannot be a macro", () => {
    expect(["y1", "index", "errno", "unix"].map((name) => allows(code, "step", name))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([code, `#include <complex.h>\n${code}`].map((text) => allows(text, "step", "I"))).toEqual([true, false]);
  });

  test("cannot capture what a macro mentions", () => {
    const text = "int total;\n#define BUMP total++\nvoid f(int step) { BUMP; }";
    expect(() => rename(text, { step: "total" }, { language })).toThrow(/clash/);
  });

  test("are no keywords of C++", () => {
    const { renames } = renameConfusing("void f(int a) {}", "void g(int new, int class, int fine) {}", { language });
    expect(renames.map(({ to }) => to)).toEqual(["g", "fine"]);
  });
});

test.each([
  ["int f(int a) {\n  int b = a\n  return b;\n}", 3, 3],
  ["int f(int a) {\n  return a + ;\n}", 2, 14],
  ["int f(int a) {\n  foo(a)\n  bar(a);\n}", 3, 3],
  ["int f(int a) {\n  int my_var\n  bar(a);\n}", 3, 3],
  ["int f(int a) {\n  if (a) {\n}", 1, 14],
  ["int x;\n/* open", 2, 1],
  ["#if A\nint x;", 1, 1],
  ["# a comment\nx = 1", 1, 1],
  ["def f(x):\n    return x", 1, 9],
  ["function f(a, b) { return a + b; }", 1, 1],
  ["x = 1;", 1, 1],
  ["long f(a, b c) int b, c; { }", 1, 6],
])("%j is a syntax error", (code, line, column) => {
  expect(() => anonymous(code)).toThrow(expect.objectContaining({ code: "syntax", line, column }));
});

test("macros that expand without bound are refused", () => {
  const levels = Array.from(
    { length: 40 },
    (_, level) => `#define M${level + 1} M${level} M${level} M${level} M${level}`,
  );
  expect(() => anonymous(`#define M0\n${levels.join("\n")}\nM40`)).toThrow(
    expect.objectContaining({ code: "too-large" }),
  );
});

test("a BOM, CRLF and continued lines stay as they are", () => {
  const code = "\uFEFF#define ADD(x) \\\r\n\t(x + total) // total\r\nint total;\r\nint f(int é) { return ADD(é); }";
  expect(anonymous(code)).toBe(
    "\uFEFF#define ADD(var0) \\\r\n\t(var0 + var1) // total\r\nint var1;\r\nint func0(int var2) { return ADD(var2); }",
  );
  expect(anonymous("")).toBe("");
});

test("equivalence ignores layout and comments, but not the space that makes a macro object-like", () => {
  expect(isAlphaEquivalent("int f(int a){return a;}", "int g(int b) {\n  return b; // same\n}", { language })).toBe(
    true,
  );
  expect(isAlphaEquivalent("#define A() 1", "#define A () 1", { language })).toBe(false);
});

test("comments are stripped from macros too", () => {
  const code = "// one\n#define TWO 1 /* and */ + 1 // two\nint a = TWO; /* three */\n";
  expect(anonymous(code, { comments: "strip" })).toBe("#define TWO 1 + 1\nint var0 = TWO;\n");
});

test("a K&R definition is read whole in each pass over the branches", () => {
  const code =
    "int f(a, b) int a; int b; { return\n#if A\na\n#else\nb\n#endif\n; }\nint g(a, b) int a; int b; { return b; }";
  expect(reasonsIn(code, { language })).toEqual({});
});

test("a function cannot take the name of an undeclared one that is called above it", () => {
  expect(allows("int f(void) { return unseen(); } int g(void) { return 0; }", "g", "unseen")).toBe(false);
});

test.each([
  "int my_total, other;\nvoid f(void) { cache_aligned word spare; }",
  "#if A\nint mix(int seed) { return seed + seed factor + 1; }\n#endif\nvoid g(void) { long factor; }",
  "int f(int offsetof, int y) { return y + offsetof(struct point, y); }",
  "int LIMIT, spare;\nbump(start, step) { return start + step; }",
  "typedef int LONG_T, word; int SIZE;\nword total UNUSED;\nstatic EXPORTED word other(word a) { return a; }",
  '#include "a.h"\nint SIZE, spare;\nstruct { int x; } corner;',
])("no name in %j comes to pass for a macro", (code) => {
  for (let seed = 0; seed < 20; seed++) {
    expect(verify(code, renameShuffled(code, { language, seed }), { language })).toMatchObject({ ok: true });
  }
});
