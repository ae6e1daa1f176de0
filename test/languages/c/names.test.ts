import { analyze, canRename, isAlphaEquivalent, rename, renameAnonymous, renameConfusing } from "faceoff-rename";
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
    ["void f(void) { av_unused my_type my_spare; }", { my_type: "macro" }],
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
  ["#include <stdio.h\nint x;", 1, 10],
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
  ["forceinline int f(int), g(int);\nint f(int a) {}", "forceinline int func0(int), g(int);\nint func0(int var0) {}"],
  ["void f(void) { int av_unused my_n; my_n++; }", "void func0(void) { int av_unused var0; var0++; }"],
  ["void f(void) { int my_n av_unused = 0; my_n++; }", "void func0(void) { int var0 av_unused = 0; var0++; }"],
  ["forceinline Action pop(void *p) { return p; }", "forceinline Action func0(void *var0) { return var0; }"],
  ["int f(int argc UNUSED, char **argv UNUSED) {}", "int func0(int var0 UNUSED, char **var1 UNUSED) {}"],
  ["static DWORD WINAPI run(void *p) {}", "static DWORD WINAPI func0(void *var0) {}"],
  ["void CALLBACK done(int code) {}", "void CALLBACK func0(int var0) {}"],
  ['int size; Type kind = { HEAD(0) "name", &size };', 'int var0; Type var1 = { HEAD(0) "name", &var0 };'],
  ["SUM(a) int a; { return a; }", "func0(var0) int var0; { return var0; }"],
  ["static int f(char far *p, char far *q) {}", "static int func0(char far *var0, char far *var1) {}"],
  ["void f(int size) { size = xnew(char *, 3); }", "void func0(int var0) { var0 = xnew(char *, 3); }"],
  ["void f(void) { constexpr size_t most = 3; }", "void func0(void) { constexpr size_t var0 = 3; }"],
  [
    "typedef int word; struct { word : 2; int : 1; } bits;",
    "typedef int Class0; struct { Class0 : 2; int : 1; } var0;",
  ],
  ["struct item {}; void f(STACK_OF(item) *all) {}", "struct item {}; void func0(STACK_OF(item) *var0) {}"],
  [
    "void f(int in, int n) { __asm { mov eax, in }\n__asm inc in\nn++; }",
    "void func0(int in, int var0) { __asm { mov eax, in }\n__asm inc in\nvar0++; }",
  ],
])("the macros in %j cost no other name", (code, expected) => {
  expect(anonymous(code)).toBe(expected);
});

test.each([
  ["int f(int a) { return -a + g(+a, 1 - a); }", "int func0(int var0) { return -var0 + g(+var0, 1 - var0); }"],
  ["void f(int a, int b) { a * b; }", "void func0(int var0, int var1) { var0 * var1; }"],
  ["void f(void) { T *b; b[0] = 1; }", "void func0(void) { T *var0; var0[0] = 1; }"],
  [
    "typedef int T; void f(void) { T(x); x = (T)-1; }",
    "typedef int Class0; void func0(void) { Class0(var0); var0 = (Class0)-1; }",
  ],
  [
    "typedef int T; void f(int x) { DECLARE(T *); g(x); }",
    "typedef int T; void func0(int var0) { DECLARE(T *); g(var0); }",
  ],
])("a hint to the grammar does not change what %j means", (code, expected) => {
  expect(anonymous(code)).toBe(expected);
});

const times = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join("");

test.each([
  ["pastes", "too-large", `#define P(x) x##x\n#define D(x) P(x)\nint ${"D(".repeat(60)}a${")".repeat(60)};`],
  ["quotes", "too-large", `#define Q(x) #x #x\n#define S(x) Q(x)\nchar *s = ${"S(".repeat(60)}a${")".repeat(60)};`],
  ["repeats", "too-large", `#define W(x) ${"x ".repeat(20_000)}\nint a = W(${"1+".repeat(20_000)}) 0;`],
  ["nests", "too-deep", `${times(3000, (index) => `#define M${index + 1} M${index}\n`)}int a = M3000;`],
])("a macro that %s without bound is %s", (_, code, text) => {
  expect(() => anonymous(text)).toThrow(expect.objectContaining({ code }));
});

test("a definition of a macro that no pass comes to keeps the names in it", () => {
  const rivals = times(20, (index) => `#elif V == ${index}\n#define PICK ${index === 19 ? "last" : index}\n`);
  const code = `#if 0\n${rivals}#endif\nint f(int last, int other) { return PICK; }`;
  expect(reasonsIn(code, { language })).toEqual({ PICK: "macro", last: "unparsed" });
});

test.each([
  ["((void)0)", "(total += x)", "int total = 0; STEP(1);", [2, 1]],
  ["", "int total;", "STEP(1); total++;", [3]],
])("the rival definitions %j and %j are both followed", (first, second, body, counts) => {
  const definitions = `#if A\n#define STEP(x) ${first}\n#else\n#define STEP(x) ${second}\n#endif`;
  const code = `${definitions}\nint total;\nvoid f(void) { ${body} }`;
  const totals = analyze(code, { language }).bindings.filter(({ name }) => name === "total");
  expect(totals.map(({ occurrences }) => occurrences.length)).toEqual(counts);
});

test("a tag cannot take the name of an unseen one that a function mentions", () => {
  const code = "struct point { int x; }; void f(void) { struct slot *first; }";
  expect([allows(code, "point", "slot"), allows(code, "point", "spot")]).toEqual([false, true]);
});
