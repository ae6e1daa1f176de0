/* The renamed text is read as the original was, however its names are spelled and whichever of them are equal. */
import { analyze, canRename, renameAnonymous, renameConfusing, renameShuffled, verify } from "faceoff-rename";
import { expect, test } from "vitest";

const TELLING_NAMES = "VOID OF P final override emit signals func z_const each my_x count BAR_X".split(" ");

function expectStable(code: string, language) {
  const program = analyze(code, { language });
  const donors = TELLING_NAMES.map(
    (name) => `struct ${name} {}; int ${name}(int ${name}, int x) { int y, z, u, v, w, s; }`,
  );
  const results = [
    renameAnonymous(program),
    ...Array.from({ length: 30 }, (_, seed) => renameShuffled(program, { seed })),
    ...donors.map((donor) => renameConfusing(program, donor)),
  ];
  for (const result of results) expect(verify(program, result), result.code).toMatchObject({ ok: true });
}

test.each([
  "int my_total, other;\nvoid f(void) { cache_aligned word spare; }",
  "#if A\nint mix(int seed) { return seed + seed factor + 1; }\n#endif\nvoid g(void) { long factor; }",
  "#if A\nint mix(int seed) { return seed + seed factor + 1; }\n#endif\nstruct pair {}; void g(void) { long factor; }",
  "int f(int offsetof, int y) { return y + offsetof(struct point, y); }",
  "int va_arg(int first, int second) { return second; }",
  "int LIMIT, spare;\nbump(start, step) { return start + step; }",
  "twice(number) { return number * 2; }",
  "typedef int LONG_T, word; int SIZE;\nword total UNUSED;\nstatic EXPORTED word other(word a) { return a; }",
  '#include "a.h"\nint SIZE, spare;\nstruct { int x; } corner;',
  "int visit(int FIRST(*)(int count), int); int is_even(int n) { return n; }",
  '#include "a.h"\nvoid reserve(int bytes) {}\nbytes void release(void) {}\nint main(void) {}',
  '#include "a.h"\nint depth of = 40, spare;',
  '#include "a.h"\nvoid f(int other) { int av_unused count; }',
  "struct item {}; int g(int value) { return value; } void f(int value) { value = MAKE(value, char *); }",
  "is_odd int is_even(int n), is_odd(int n);\nis_odd int is_even(int left) { return is_odd(left - 1); }",
  "int main(void) { struct point { int x; }; int main(void) { struct point *handle = &point; } }",
  "struct node {}; node visit; int main(void) { int node, other; }",
  "#ifdef WIDE\nint scale(long input) {\n#endif\ninput *\n#if A\nelse\n#endif\n}\nint input;",
  "struct pair {};\n#define GET(name) name\nint main(void) { GET(0, name); }",
  "typedef f T; f() {}",
  "void CALLBACK {}",
  "int other, cache_aligned; void f(void) { cache_aligned word spare; }",
  "void f(void) { int spare, in;\n#pragma acc data copy(spare)\n}",
])("C %j", (code) => expectStable(code, "c"));

test.each([
  "namespace audio { level level = 3; level clamp_to(level input); } class Vault {}; level level() { namespace sound = audio; }",
  "struct Base {}; struct Frame : Base { Frame(int id, int padding) : area(this->padding) {} };",
  "namespace outer { inline namespace version { int depth; } } int f(int hidden) { return outer::hidden; }",
  "template <class T> struct Traits {}; struct Holder { template <fetch U> int fetch(U); }; int f(int fetch) {}",
  "area::Frame() {} Frame::area() {}",
  "struct chain {}; void f() { struct chain first = {}, second; struct chain third{}; }",
  "struct typeid A {};",
  '#include "a.h"\ntemplate <class T> Row T unit_of = T(1); int f() { Row<int> row; return 1 + unit_of<int>; }',
  "f f() {}",
  "template <int N, class N> complex() {}",
  "int f(char far far *) {}",
  "va_arg(, ) {}",
])("C++ %j", (code) => expectStable(code, "cpp"));

test.each([
  ["c", "int square(int n) { return n * n; }\n#define AREA(side) square(side)\nint a = AREA(2);", "square", "side"],
  ["c", "int scale;\n#define UNUSED_YET(x) (scale * x)", "scale", "x"],
  ["c", "int total; void f(void) { number_t (*row)[3]; }", "row", "total"],
  ["c", "typedef int word; int twice(number) { return number; }", "number", "word"],
  ["cpp", "namespace n { class Mode {}; } void f() { int depth; { using namespace n; } }", "depth", "Mode"],
])("in %s %j, %s cannot become %s", (language, code, from, to) => {
  const program = analyze(code, { language });
  const binding = program.bindings.find(({ name }) => name === from);
  expect([canRename(program, binding, to).ok, canRename(program, binding, "fresh").ok]).toEqual([false, true]);
});
