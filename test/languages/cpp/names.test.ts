import { analyze, rename, renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { errorOf } from "../../support/errors";
import { reasonsIn } from "../../support/language-suite";

const language = "cpp";
const anonymous = (code: string) => renameAnonymous(code, { language }).code;

test("roles", () => {
  const code =
    "namespace n { template <class T, int N> struct Box { T get_at(int at) { return at; } }; using B = int; }";
  expect(renameAnonymous(code, { language }).renames.map(({ from, role }) => `${role} ${from}`)).toEqual([
    "class n",
    "class T",
    "parameter N",
    "class Box",
    "function get_at",
    "parameter at",
    "class B",
  ]);
});

test.each([
  ["struct A { virtual void f() {} virtual void g() {} }; struct B : A { void f() {} };", { f: "override" }],
  ["int limit; struct A : Unseen { int f(int x) { return limit + x; } };", { limit: "unseen-base", f: "unseen-base" }],
  ["struct A { int *begin() { return 0; } using value_type = int; };", { begin: "protocol", value_type: "protocol" }],
  ["struct A { int size() { return 0; } }; template <class T> int f(T x) { return x.size(); }", { size: "ambiguous" }],
  ["struct A { int size() { return 0; } }; int f(A a, std::string s) { return a.size() + s.size(); }", {}],
  ["struct A { int size() { return 0; } }; int f(std::queue<A> q) { return q.front().size() + q.size(); }", {}],
  ["struct A { int size() { return 0; } }; int f(map<int, string> m) { return m[0].substr(1).size(); }", {}],
  ["struct A { int size() { return 0; } }; void f(map<int, string> m) { for (auto [k, v] : m) v.size(); }", {}],
  ["struct A { int size() { return 0; } }; int f(map<int, A> m) { return m[0].size(); }", { size: "ambiguous" }],
  ["void sort(vector<int>& a, int i, int j) {} void f(vector<int> a) { sort(a, 0, a.size()); }", {}],
  ["void sort(vector<int>& a, int i) {} void f(vector<int> a) { sort(a.begin(), a.end()); }", { sort: "external" }],
  ["struct A {}; int size(A* a) { return size(a); } int pow(int a, int b, long c) { return pow(a, b, 1); }", {}],
  ["struct A { ~A() { puts(__func__); } };", { A: "observed" }],
  ["struct A {}; void f() { const std::type_info& info = typeid(A); puts(info.name()); }", { A: "observed" }],
  ["struct A {}; int abs(A) { return 1; } int f(A a) { using std::abs; return abs(a); }", { abs: "external" }],
  ["void f(int a, int b) { g(a < b, b > a); } void h() { {} }", {}],
  ["struct A { void f(); };", { f: "external" }],
  ["int f(int); int f(double x) { return 0; }", { f: "external" }],
  ['#include "a.h"\nvoid A::f(int x) {}', { f: "external" }],
  ['extern "C" int entry(int x) { return x; }', { entry: "export" }],
  ["int max(int a, int b) { return a; } int f() { return max(1, 2); }", {}],
  ["int max(int a, int b) { return a; } double f() { return max(1.5, 2.5); }", { max: "external" }],
  ["struct A {}; bool f() { return typeid(A) == typeid(int); }", {}],
  ["struct A {}; auto f() { return typeid(A).name(); }", { A: "observed" }],
])("reasons in %j", (code, reasons) => {
  expect(reasonsIn(code, { language })).toEqual(reasons);
});

test.each([
  [
    "int Tree::depth(int n) const { return depth(n) + this->depth(size_) + other.depth(n); }",
    "int Tree::func0(int var0) const { return func0(var0) + this->func0(size_) + other.depth(var0); }",
  ],
  [
    "template <class T> void a::Stack<T>::grow(T by) {}",
    "template <class Class0> void a::Stack<Class0>::func0(Class0 var0) {}",
  ],
  ["Tree::Tree(int size) : size(size) {}", "Tree::Tree(int var0) : size(var0) {}"],
  [
    "public:\n  int depth(Node* n) { return this->depth(n->left); }",
    "public:\n  int func0(Node* var0) { return this->func0(var0->left); }",
  ],
  ["  int size(int x) const override { return x; }", "  int size(int var0) const override { return var0; }"],
  ["class API Tree { public: int depth() { return 0; } };", "class API Class0 { public: int func0() { return 0; } };"],
  ["void A::run(int n) const LOCKS(mutex) HOT { n++; }", "void A::func0(int var0) const LOCKS(mutex) HOT { var0++; }"],
  ["TEST(Suite, Case) { int n = 1; EXPECT_EQ(n, 1); }", "TEST(Suite, Case) { int var0 = 1; EXPECT_EQ(var0, 1); }"],
  [
    "template <bool B> struct A { explicit(B) A() {} };",
    "template <bool var0> struct Class0 { explicit(var0) Class0() {} };",
  ],
])("fragment %j", (code, expected) => {
  expect(anonymous(code)).toBe(expected);
});

test("the subject is the first function or method", () => {
  const { bindings, subject } = analyze("#define N 1\nclass Solution { public: int solve() { return N; } };", {
    language,
  });
  expect(bindings[subject].name).toBe("solve");
});

test("the module boundary keeps all but what is static or in an unnamed namespace", () => {
  const code = "namespace { int a; } static int b; int c; struct S { int m(int x) { return x; } };";
  expect(reasonsIn(code, { language, boundary: "module" })).toEqual({ c: "public", S: "public", m: "public" });
});

test.each([
  ["int f(int) { return 1; } int g(double) { return 2; }", { g: "f" }],
  ["namespace n { struct A {}; void f(A) {} } void g(int) {}", { g: "f" }],
  ["#include <algorithm>\nusing namespace std;\nint total;", { total: "count" }],
  ["namespace n { int a; } using namespace n; int b; int c = b;", { b: "a" }],
  ["template <class T> void f() { int x; }", { x: "T" }],
  ["void f() { for (int i = 0;;) { int j; } }", { j: "i" }],
  ["struct A { void f() {} };", { f: "A" }],
  ["struct A {}; int A::add() { return 0; }", { A: "add" }],
  ["namespace n { int f() { return 0; } } int x = n::unseen;", { f: "unseen" }],
  ["struct A : std::true_type {}; template <class T> int f() { return T::value; }", { A: "value" }],
])("%j cannot take %j", (code, mapping) => {
  expect(() => rename(code, mapping, { language })).toThrow(expect.objectContaining({ code: "conflict" }));
});

test.each([
  ["class A {\n  int f() { return 1; }\n}", 3, 1],
  ["void f() { namespace a { int b; } }", 1, 12],
  ["using namespace std\nint main() {}", 2, 1],
  ["template <class T> T f(T a) { return a + ; }", 1, 42],
  ["public class A { int f() { return 1; } }", 1, 8],
])("%j is a syntax error", (code, line, column) => {
  expect(() => anonymous(code)).toThrow(expect.objectContaining({ code: "syntax", line, column }));
});

test("a long namespace is read in parts, and a macro in one of them is mended", () => {
  const text = (name: (stem: string, index: number) => string) => {
    const functions = Array.from({ length: 60 }, (_, index) => {
      const [self, previous, parameter] = [
        name("func", index),
        name("func", Math.max(index - 1, 0)),
        name("var", index),
      ];
      const macro = index === 40 ? "SECTION(0) static " : "";
      return `${macro}int ${self}(int ${parameter}) { return ${previous}(${parameter}); }\n`;
    });
    return `namespace ${name("Class", 0)} {\n${functions.join("")}}\nint main() { ${name("Class", 0)}::${name("func", 59)}(1); }`;
  };
  expect(anonymous(text((stem, index) => `my${stem}${index}`))).toBe(text((stem, index) => stem + index));
});

test.each([
  [
    "void f(int a) { emit changed(a); Q_EMIT to->done(a); }",
    "void func0(int var0) { emit changed(var0); Q_EMIT to->done(var0); }",
  ],
  ["void f(int a) { if !consteval { a++; } }", "void func0(int var0) { if !consteval { var0++; } }"],
  ["struct A { virtual int run(int a) & = 0; };", "struct Class0 { virtual int func0(int var0) & = 0; };"],
  ["void f(int a) { Point P((a)); }", "void func0(int var0) { Point var1((var0)); }"],
  ["void f(char **p) { delete[] *p; }", "void func0(char **var0) { delete[] *var0; }"],
  ["auto f(int a) -> decltype(&a, B{});\nint c;", "auto f(int var0) -> decltype(&var0, B{});\nint var1;"],
  ["struct A { API INLINE static T get_it() {} };", "struct Class0 { API INLINE static T func0() {} };"],
  [
    "void f(int a) { if (g<int>(a)) for (; a < 3;) h(a); }",
    "void func0(int var0) { if (g<int>(var0)) for (; var0 < 3;) h(var0); }",
  ],
  ["struct alignas(8) { Other(int); } a;", "struct alignas(8) { Other(int); } var0;"],
])("%j is read", (code, expected) => {
  expect(anonymous(code)).toBe(expected);
});

test("templates that are nested beyond the grammar cost only their statement", () => {
  const code = "void f(int a) { if (peek<any<is<','>, is<'{'>, is<';'> > >()) { a++; } }";
  expect(anonymous(code)).toBe("void func0(int var0) { if (peek<any<is<','>, is<'{'>, is<';'> > >()) { var0++; } }");
});

test.each([
  "int area(int width) { return this->width * width; }",
  "int Frame::area(int width) { return this->width * width; }",
  "Frame::Frame(int width) : width(width) {} int Frame::area() { return 0; }",
])("the method in %j cannot take the name of a member that it does not show", (code) => {
  expect(() => rename(analyze(code, { language }), { area: "width" })).toThrow(
    expect.objectContaining({ code: "conflict" }),
  );
});

test("a constructor inside a function is a syntax error", () => {
  expect(() => anonymous("void f(int id) { Base(int id) : id(id) {} }")).toThrow(/constructor cannot be inside/);
});

test("an override is found through a class that does not repeat it", () => {
  const code =
    "struct A { virtual void f() {} }; struct B : A { void f() {} }; struct C : B {}; struct D : C { void f() {} };";
  const methods = analyze(code, { language }).bindings.filter(({ name }) => name === "f");
  expect(methods.map(({ reason }) => reason)).toEqual(["override", "override", "override"]);
});

test("a local cannot take a name that a directive in its block opens", () => {
  const program = analyze("namespace n { int a, b, c; } void f() { using namespace n; int x; }", { language });
  expect(() => rename(program, { x: "b" })).toThrow(expect.objectContaining({ code: "conflict" }));
});

test("a class called std stays, and a variable of that name does not", () => {
  expect(reasonsIn("namespace lib { class std {}; }", { language })).toEqual({ std: "external" });
  expect(anonymous("void f(double std) { std += 1; }")).toBe("void func0(double var0) { var0 += 1; }");
});

test.each([
  [
    "int f; namespace n { void f(Item) {} void f(Item); }",
    "int var0; namespace Class0 { void func0(Item) {} void func0(Item); }",
  ],
  [
    "template <class T, class P = const T*> class V {};",
    "template <class Class0, class Class1 = const Class0*> class Class2 {};",
  ],
  [
    "int &at(int k) {} void f(int i) { at(i) = 0; switch (i) { case 1: at(i) = 5; } at(i) = i; }",
    "int &func0(int var0) {} void func1(int var1) { func0(var1) = 0; switch (var1) { case 1: func0(var1) = 5; } func0(var1) = var1; }",
  ],
  ["struct S {}; struct S final = {};", "struct Class0 {}; struct Class0 var0 = {};"],
])("%j is read as the compiler reads it", (code, expected) => {
  expect(anonymous(code)).toBe(expected);
});

test("the specialisations of a template that is only declared share the names of their members", () => {
  const code =
    "template <class T> struct S; template <> struct S<int> { void go() {} }; template <> struct S<char> { void go() {} };";
  const methods = analyze(code, { language }).bindings.filter(({ name }) => name === "go");
  expect(methods.map(({ occurrences }) => occurrences.length)).toEqual([2]);
});

test("a macro that takes a declaration keeps only its arguments", () => {
  const code = "void f(int used, int other) { ASSIGN_OR_RETURN(auto made, make(used)); other++; }";
  expect(reasonsIn(code, { language })).toEqual({ used: "macro" });
});

test("a class may have 500 bases above it, and no more", () => {
  const line = (count: number) => {
    const heirs = Array.from({ length: count }, (_, index) => `struct C${index + 1} : C${index} {};`);
    return `struct C0 { int tally() { return 1; } }; ${heirs.join("\n")} int f() { return C${count}().tally(); }`;
  };
  expect(anonymous(line(500))).not.toContain("tally");
  expect(errorOf(() => anonymous(line(501))).code).toBe("too-deep");
});
