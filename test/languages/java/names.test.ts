import { analyze, canRename, renameAnonymous, renameConfusing, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { LIBRARY_TYPES } from "../../../src/languages/java/library-types";
import { reasonsIn } from "../../support/language-suite";
import { javaRunner } from "../../support/runners/java";
import { describeWith } from "../../support/toolchain";

const java = { language: "java" };
const anonymous = (code, options = {}) => renameAnonymous(code, { ...java, ...options }).code;

describe("fragments", () => {
  test.each([
    ["", ""],
    ["int n = 1; print(n);", "int var0 = 1; print(var0);"],
    [
      "  public int f(int n) { return this.f(n) + f(n) + f(n, 2) + other.f(n) + super.f(n); }",
      "  public int func0(int var0) { return this.func0(var0) + func0(var0) + f(var0, 2) + other.f(var0) + super.f(var0); }",
    ],
    ["int f() { return this.func0(); }", "int func1() { return this.func0(); }"],
    ["public Till(int n) { this(n, new Till()); }", "public func0(int var0) { this(var0, new func0()); }"],
    ["@Inject\nTill(Bank bank) { super(bank); }", "@Inject\nfunc0(Bank var0) { super(var0); }"],
    ["int count; <T> void add(T item) { count++; }", "int count; <Class0> void func0(Class0 var0) { count++; }"],
    ["void f(int @Tag ... n) { f(1, 2); }", "void func0(int @Tag ... var0) { func0(1, 2); }"],
    ["int €rate = 1; use(€rate);", "int var0 = 1; use(var0);"],
    ["void f(@Tag Till this, int n) { f(n); }", "void func0(@Tag Till this, int var0) { func0(var0); }"],
  ])("%j", (code, expected) => expect(anonymous(code)).toBe(expected));

  test("a byte order mark and every kind of line end stay", () => {
    expect(anonymous("\uFEFFTill(int n) {\r\n\t// n\r\tuse(n);\r\n}")).toBe(
      "\uFEFFfunc0(int var0) {\r\n\t// n\r\tuse(var0);\r\n}",
    );
  });
});

test.each([
  ['"/*"', '"*/"'],
  ["'\"'", '"\\"// \\\\"'],
  ['"""\n  "/* \\""" // """', "'/'"],
  ["/**/ 1 /*/ n */", "/***/ 2 // n /*\r\n"],
])("beside Javadoc, %j and %j hide no name", (before, after) => {
  const code = (f, n) => `/** Uses n. */ int ${f}(int ${n}) { return g(${before}, ${n}, ${after}, ${n}); } // n`;
  expect(anonymous(code("f", "n"))).toBe(code("func0", "var0"));
});

test("an escape can end Javadoc, and stripping removes the whole of it", () => {
  expect(anonymous("/** a \\u002a/ int n; /** n */")).toBe("/** a \\u002a/ int var0; /** n */");
  expect(anonymous("int n; /\\u002a n */ \\u002f/ n")).toBe("int var0; /\\u002a n */ \\u002f/ n");
  expect(anonymous("/** The sum. */\nint n = 1; // of all\n", { comments: "strip" })).toBe("int var0 = 1;\n");
});

test("roles", () => {
  const { bindings } = analyze("class A<T> { int f(int p) { for (int v : g(q -> q)) { } } }", java);
  expect(bindings.map(({ name, role }) => `${name} ${role}`).join()).toBe(
    "A class,T class,f function,p parameter,v variable,q parameter",
  );
});

test("Java 21 patterns", () => {
  expect(
    anonymous(
      "int f(Object o) { return switch (o) { case P(int a, Q(var b)) when b instanceof R c -> g(a, c); case S a -> a; case null, default -> b; }; }",
    ),
  ).toBe(
    "int func0(Object var0) { return switch (var0) { case P(int var1, Q(var var2)) when var2 instanceof R var3 -> g(var1, var3); case S var1 -> var1; case null, default -> b; }; }",
  );
});

test.each([
  ["case Shape.Circle(var r) -> r;", "case Class0.Class1(var var1) -> var1;"],
  ["case Box(Shape.Circle(final int r), _) -> r;", "case Box(Class0.Class1(final int var1), _) -> var1;"],
  ["case final Shape s when Math.abs(1) > 0 -> s;", "case final Class0 var1 when Math.abs(1) > 0 -> var1;"],
  ["case Shape _, Shape.Circle _, int[] _ -> o;", "case Class0 _, Class0.Class1 _, int[] _ -> var0;"],
  ["case Box(Shape _), List<? extends Shape> _: yield o;", "case Box(Class0 _), List<? extends Class0> _: yield var0;"],
  ["case Shape.Circle(_) when o != null -> 1;", "case Class0.Class1(_) when var0 != null -> 1;"],
  ["case Shape() -> 1;", "case Class0() -> 1;"],
  [
    "default -> g(o instanceof Shape.Circle(var r), o.h(o instanceof Shape, o.i()));",
    "default -> g(var0 instanceof Class0.Class1(var var1), var0.h(var0 instanceof Class0, var0.i()));",
  ],
  ["default -> // case\n o.g(_ -> 1); case A _, B _ -> 1;", "default -> // case\n var0.g(_ -> 1); case A _, B _ -> 1;"],
])("the pattern in %j, which the grammar lacks", (rule, expected) => {
  const code = `class Shape { class Circle { } int f(Object o) { return switch (o) { ${rule} }; } }`;
  const result = renameAnonymous(code, java);
  expect(result.code).toBe(
    `class Class0 { class Class1 { } int func0(Object var0) { return switch (var0) { ${expected} }; } }`,
  );
  expect(verify(code, result, java).ok).toBe(true);
});

test.each([
  [
    "class A { A(int n) { int m = n; super(m); } }",
    "class Class0 { Class0(int var0) { int var1 = var0; super(var1); } }",
  ],
  [
    "A(String s) { if (s == null) { fail(); } this(s, 1); }",
    "func0(String var0) { if (var0 == null) { fail(); } this(var0, 1); }",
  ],
  ["import module java.sql; class sql { }", "import module java.sql; class Class0 { }"],
])("Java 25: %s", (code, expected) => expect(anonymous(code)).toBe(expected));

test("a bound that mentions its own type parameter", () => {
  expect(anonymous("class A<S extends A<S>.B> { class B { } void f(S s) { s.g(); } }")).toBe(
    "class Class0<Class1 extends Class0<Class1>.Class2> { class Class2 { } void func0(Class1 var0) { var0.g(); } }",
  );
});

test.each([
  ["import a.B; class C { int d; enum E { F } }", { B: "import", d: "field", F: "field" }],
  [
    "class A { static class B { public static void main(String[] s) { } } }",
    { A: "entry-point", B: "entry-point", main: "entry-point" },
  ],
  ["class A { @Test void b() { } void c() { } }", { A: "test", b: "test" }],
  ["public void testSum() { }", { testSum: "test" }],
  ['class A { @MethodSource("c") void b() { } void c() { } void d() { } }', { b: "reflection", c: "reflection" }],
  ["@Override int f() { return 1; }", { f: "override" }],
  ["String toString() { return null; }", { toString: "protocol" }],
  ["class A { native int b(); }", { A: "external", b: "external" }],
  [
    "class A { void m() { } void n() { } } interface I { void m(); } class B extends A implements I { } class C { void m() { } }",
    { m: "override" },
  ],
  [
    "class A { void run() { } void b() { } } class B extends A { } class C extends B implements Runnable { }",
    { run: "override" },
  ],
  ["class A { void b() { } private void c() { } } class D extends A implements Unseen { }", { b: "unseen-base" }],
  ["class A extends B { void c() { } } class B extends A { }", { c: "unseen-base" }],
  ["class A extends Unseen { private void b() { } }", { b: "unseen-base" }],
  ["void f(int a, int b) { new Unseen(b) { { use(a); } }; }", { a: "unseen-base" }],
  ["import other.Runnable; class A implements Runnable { void b() { } }", { Runnable: "import", b: "unseen-base" }],
  ["class A { void b() { Unseen.get(this).b(); } void c() { } }", { b: "ambiguous" }],
  ['void f(@PathVariable long id, @PathVariable("k") long key) { }', { id: "reflection" }],
  [
    "import com.fasterxml.jackson.databind.*; class A { int getB() { return 1; } void c() { } }",
    { getB: "reflection" },
  ],
])("what stays in %j", (code, reasons) => expect(reasonsIn(code, java)).toEqual(reasons));

test("a public class stays only when the file is known to bear its name", () => {
  expect(anonymous("public class Till { }")).toBe("public class Class0 { }");
  expect(reasonsIn("public class Till { }", { filename: "shop/Till.java" })).toEqual({ Till: "external" });
});

test("the module boundary keeps what other files can name", () => {
  const code = `class A { void b(int c) { } private void d() { }
    private class E { void f() { } } private class G { void h() { } } class I extends G { } }`;
  expect(reasonsIn(code, { ...java, boundary: "module" })).toEqual({
    A: "public",
    b: "public",
    h: "public",
    I: "public",
  });
});

test.each([
  ["void f(int a) { { int b; } }", "b", "a", false],
  ["void f() { { int b; } int a; }", "b", "a", true],
  ["void f(int a) { g(b -> 1); }", "b", "a", false],
  ["class A { int a; Object c = b -> 1; }", "b", "a", true],
  ["void f(int b) { Math.abs(1); }", "b", "Math", false],
  ["class A { static int c; void f(int b) { A.c++; } }", "b", "A", false],
  ["class A { class B { } }", "B", "A", false],
  ["class A { void f(int x) { } void g(long x) { } }", "g", "f", false],
  ["class A extends Thread { void f() { } }", "f", "start", false],
  ["class A { void f() { } }", "f", "notify", false],
  ["class A { }", "A", "record", false],
  ["boolean f(Object o) { return o instanceof A a || o instanceof B b; }", "b", "a", false],
  ["package p; import static p.B.*; class A { }", "A", "B", false],
  ["package p; class A { p.B b; }", "A", "B", false],
  ["package p; class A { p.C c; } class B { class C { } }", "A", "C", false],
  ["class A extends Unseen { class B { } } class C { A.Entry e; }", "B", "Entry", false],
  ["class A { class B { } } class C extends A { int d = C.e; }", "B", "e", false],
  ["class A { static int e; class B { } int d = A.e; }", "B", "e", true],
])("in %j, whether %s can become %s", (code, from, to, ok) => {
  const program = analyze(code, java);
  const binding = program.bindings.find(({ name }) => name === from);
  expect(binding.eligible).toBe(true);
  expect(canRename(program, binding, to).ok).toBe(ok);
});

test.each([
  ["void f() {\n  int a = ;\n}", 2, 9],
  ["void f(int a,\n int a) { }", 2, 6],
  ["void f() { a + 1; }", 1, 12],
  ["void f() { int goto; }", 1, 16],
  ["void f() { if (a) int b; }", 1, 19],
  ["class A { f() { } }", 1, 11],
])("%j is a syntax error", (code, line, column) => {
  expect(() => analyze(code, java)).toThrow(expect.objectContaining({ code: "syntax", line, column }));
});

describeWith(javaRunner.needs, "the table of library types", () => {
  test("has every member that the installed JDK lets a subtype inherit", async () => {
    const membersOf = (name) => {
      const [, bases, members] = LIBRARY_TYPES[name];
      return [members, ...bases.split(" ").filter(Boolean).map(membersOf)].join(" ").replace(/\s+/g, " ");
    };
    const checks = Object.entries(LIBRARY_TYPES).map(
      ([name, [home]]) => `check(${home}.${name === "Entry" ? "Map.Entry" : name}.class, " ${membersOf(name)} ");`,
    );
    const code = `import java.lang.reflect.*;
      class Main {
        static void expect(String members, int modifiers, String name) {
          if ((Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers)) && !members.contains(" " + name + " ")) System.out.println(name);
        }
        static void check(Class<?> type, String members) {
          if (type == null || type == Object.class) return;
          for (Method method : type.getDeclaredMethods()) {
            boolean inherited = !(type.isInterface() && Modifier.isStatic(method.getModifiers()));
            if (inherited) expect(members + "toString equals hashCode clone finalize ", method.getModifiers(), method.getName());
          }
          for (Field field : type.getDeclaredFields()) expect(members, field.getModifiers(), "." + field.getName());
          for (Class<?> member : type.getDeclaredClasses()) expect(members, member.getModifiers(), "+" + member.getSimpleName());
          check(type.getSuperclass(), members);
          for (Class<?> base : type.getInterfaces()) check(base, members);
        }
        public static void main(String[] args) { ${checks.join("\n")} System.out.print("complete"); }
      }`;
    expect(await javaRunner.run([{ code }])).toMatchObject([{ ok: true, stdout: "complete" }]);
  });
});

test.each(["record", "open", "module", "with", "sealed", "yield"])("a resource may be called %s", (name) => {
  expect(renameAnonymous(`void f(G ${name}) { try (${name}) {} }`, java).code).toBe(
    "void func0(G var0) { try (var0) {} }",
  );
});

test("a constant cannot take the name of a case label", () => {
  const code = "void f(int low) { final int cut = 1; switch (g()) { case low: } }";
  expect(renameConfusing(code, "void h(int other) { int low; }", java).code).not.toContain("int low");
});

test("a field obscures the class of its name in the middle of a dotted name", () => {
  const code =
    "class Outer { static Far Deep; static class Deep { static class Leaf { } } int n = Outer.Deep.Leaf.count; }";
  expect(anonymous(code)).toContain("Class0.Deep.Leaf.count");
});

test("a value that is declared nowhere is not the class of its name", () => {
  const code = "class Outer { class Inner { } Object made = Outer.new Inner(); }";
  expect(reasonsIn(code, java)).toMatchObject({ Inner: "ambiguous" });
});

test("no variable obscures the class before ::new", () => {
  const code = "class A { static class B { static class C { } } void f(int A) { g(A.B.C::new); } }";
  expect(anonymous(code)).toContain("g(Class0.Class1.Class2::new)");
});

test("a class of the text is not the JDK's container of its name", () => {
  const code = "class TreeSet<T> { int rank() { } Set<TreeSet> all = new TreeSet<>(item -> item.rank()); }";
  expect(reasonsIn(code, java)).toMatchObject({ rank: "ambiguous" });
});
