import { analyze, canRename, rename, renameAnonymous, renameConfusing, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";

const python = { language: "python" } as const;

function anonymous(code: string, options = {}) {
  const result = renameAnonymous(code, { ...python, ...options });
  expect(verify(code, result, { ...python, ...options })).toMatchObject({ ok: true });
  return result;
}

test("roles", () => {
  const code = "class A:\n    def m(self, p):\n        v = lambda q: [w for w in q]\n";
  const roles = analyze(code, python).bindings.map(({ name, role }) => `${name} ${role}`);
  expect(roles).toEqual([
    "A class",
    "m function",
    "self parameter",
    "p parameter",
    "v variable",
    "q parameter",
    "w variable",
  ]);
});

test.each([
  ["import os\nfrom a import b as c", { os: "import", c: "import" }],
  ["class A:\n    x = 1\n    def __len__(self): pass", { x: "field", __len__: "protocol", self: "receiver" }],
  [
    "def f(s): pass\ndef g(s): pass\ndef h(s): pass\nt.agg([f])\nt.agg({'a': [g]})\nt.agg(h)",
    { f: "observed", g: "observed" },
  ],
  ["def f(s): pass\nplan = {'a': [f]}\nt.agg(plan)", { f: "observed" }],
  ["def f(): pass\napp.add_url_rule('/', view_func=f)", { f: "observed" }],
  ["__all__ = ['f']\ndef f(): pass\ndef g(): pass", { __all__: "protocol", f: "export" }],
  ["def main(): pass\nfor _ in (): pass", { main: "entry-point", _: "blank" }],
  ["def test_it(tmp_path): pass", { test_it: "test", tmp_path: "test" }],
  ["@pytest.fixture\ndef db(request): pass", { db: "test", request: "test" }],
  ["table = table.dropna()", { table: "external" }],
  ["a, b = 1, 2\nf'{a=}'", { a: "observed" }],
  ["def f(a): return locals()", { a: "reflection" }],
  [
    "def f(a): return eval(a)\ndef g(b): pass",
    { f: "dynamic-scope", a: "dynamic-scope", g: "dynamic-scope", b: "keyword" },
  ],
  ["def f(a): pass\nf(**options)", { a: "keyword" }],
  ["class A: pass\ndef f(a: 'A', b: 'the a'): pass", { A: "reflection" }],
  [
    "class A(models.Model):\n    def m(self, a): pass",
    { A: "unseen-base", m: "unseen-base", self: "receiver", a: "keyword" },
  ],
  ["class A:\n    def m(self): pass\nclass B(A):\n    def m(self): pass", { m: "override", self: "receiver" }],
  ["class A:\n    def m(self): pass\nregister(A())", { m: "escapes", self: "receiver" }],
  ["app = Flask()\n@app.route('/')\ndef home(a): pass", { home: "escapes", a: "keyword" }],
])("reasons in %j", (code, reasons) => expect(reasonsIn(code, python)).toEqual(reasons));

describe("fragments", () => {
  test.each([
    [
      "    def walk(self, n):\n        return self.walk(n=n), n.walk(), super().walk(), walk()\n",
      "    def func0(self, var0):\n        return self.func0(var0=var0), var0.walk(), super().walk(), walk()\n",
    ],
    ["def open(self):\n        return open(self.path)", "def func0(self):\n        return open(self.path)"],
    ["def open(self):\n    return open(self.path)", "def open(self):\n    return open(self.path)"],
    ["def walk(cls):\n    return walk(cls.base)", "def func0(cls):\n    return func0(cls.base)"],
    ["    def __init__(self, a): pass", "    def __init__(self, var0): pass"],
    ["    @override\n    def run(self): pass", "    @override\n    def run(self): pass"],
    ["@app.get('/<a>')\ndef show(a, b): pass", "@app.get('/<a>')\ndef func0(a, var0): pass"],
    [
      '\tdef f(a):\n\t\tb = """\nx"""\n# c\n\t\treturn b',
      '\tdef func0(var0):\n\t\tvar1 = """\nx"""\n# c\n\t\treturn var1',
    ],
    ["    a = b\n    return a", "    var0 = b\n    return var0"],
    ["    def f():\n        nonlocal a\n        a = 1", "    def func0():\n        nonlocal a\n        a = 1"],
    ["def f():\n    global a\n    a += 1", "def func0():\n    global a\n    a += 1"],
  ])("%j", (code, expected) => expect(anonymous(code).code).toBe(expected));

  test("a bare method stays when a companion may call it", () => {
    const options = { ...python, companions: ["Solution().walk(a=1)"] };
    expect(reasonsIn("    def walk(self, a, b=2): pass", options)).toEqual({
      walk: "ambiguous",
      self: "receiver",
      a: "keyword",
    });
  });

  test.each(["    def walk(self):\n        return self.step()", "def walk(self):\n    return self.step()"])(
    "a bare method does not take the name of another member: %j",
    (code) => expect(() => rename(code, { walk: "step" }, python)).toThrow(/clash/),
  );
});

test("companions follow, also through a parameter, and keep their own names", () => {
  const companions = ["def check(candidate):\n    var0 = candidate(x=1)\ncheck(f)"];
  expect(anonymous("def f(x): return x", { companions })).toMatchObject({
    code: "def func0(var0): return var0",
    companions: ["def check(candidate):\n    var0 = candidate(var0=1)\ncheck(func0)"],
  });
});

test("the methods of class Solution follow into its tests", () => {
  const code = "class Solution:\n    def add(self, a): return a";
  const { companions } = anonymous(code, { companions: ["assert Solution().add(a=1)\nset().add(1)"] });
  expect(companions).toEqual(["assert Class0().func0(var0=1)\nset().add(1)"]);
});

test("the module boundary keeps what other files can see", () => {
  const code = `
def f(a, /, b, *c, d, **e):
    def hidden(g): pass
    def given(h): pass
    class Made:
        def m(self, i): pass
    return hidden(g=1), given, Made()
_j = lambda k: k`;
  const { renames } = anonymous(code, { boundary: "module" });
  expect(renames.map(({ from }) => from)).toEqual(["a", "c", "e", "hidden", "g", "given"]);
});

test("renameReceivers", () => {
  const code = "class A:\n    def m(self): return self.m()";
  expect(anonymous(code, { renameReceivers: true }).code).toBe(
    "class Class0:\n    def func0(var0): return var0.func0()",
  );
});

test("renameImports", () => {
  const code = "from __future__ import division\nimport a, b.c, d as e\nfrom f import (g, h as i)\na, b, e, g, i";
  expect(anonymous(code, { renameImports: true }).code).toBe(
    "from __future__ import division\nimport a as var0, b.c, d as var1\nfrom f import (g as var2, h as var3)\nvar0, b, var1, var2, var3",
  );
});

describe("new names", () => {
  test.each([
    ["a = 1", "class", false],
    ["a = 1", "__a__", false],
    ["lambda a: a", "__a__", true],
    ["lambda a: a", "__class__", false],
    ["a = 1", "__b", false],
    ["a = 1", "match", true],
    ["a = 1\nlen(a)", "ｌen", false],
    ["a = 1\nprint 2", "exec", false],
    ["def f(a, **b): pass\nf(1, c=2)", "c", false],
  ])("in %j, a may become %s: %s", (code, name, ok) => {
    const program = analyze(code, python);
    const binding = program.bindings.find((candidate) => candidate.name === "a");
    expect(canRename(program, binding, name).ok).toBe(ok);
  });

  test("a private name stays private", () => {
    expect(anonymous("class A:\n    def __m(self): self.__m()").code).toContain("def __func0(self): self.__func0()");
  });

  test("a donor's builtin name goes to a local only", () => {
    const { code } = renameConfusing("a = 1\ndef f():\n    b = 2", "def g():\n    sum = max = c = 0", python);
    expect(code).toMatch(/^c = 1\ndef g\(\):\n {4}(sum|max) = 2$/);
  });
});

test("a variable named like an observer does not change what is bound", () => {
  const code = "class A:\n    def m(self):\n        a = self.m()\n";
  const options = { ...python, boundary: "module" } as const;
  expect(verify(code, rename(code, { a: "help" }, options), options).ok).toBe(true);
});

test("stripping removes docstrings and comments, and leaves every body a statement", () => {
  const code = '#!/usr/bin/python\n"""a"""\ndef f():\n    "b"\ndef g(): "c"; return (1 + # d\n2)\n';
  expect(renameAnonymous(code, { ...python, comments: "strip" }).code).toBe(
    "#!/usr/bin/python\ndef func0():\n    pass\ndef func1(): return (1 +\n2)\n",
  );
});

test.each(["f(1, size=2)", "g = f\ng(1, size=2)", "[f][0](1, size=2)"])(
  "the wrong keyword in %j stays wrong",
  (call) => {
    const program = analyze(`def f(a): pass\n${call}`, python);
    expect(() => rename(program, { a: "size" })).toThrow(/clash/);
    expect(rename(program, { a: "other" }).code).toContain("def f(other)");
  },
);

test("the wrong keyword in a bare method's call of itself stays wrong", () => {
  const program = analyze("    def walk(self, node):\n        self.walk(depth=node)\n", python);
  expect(() => rename(program, { node: "depth" })).toThrow(/clash/);
});

test.each([
  ["type match[T] = list[match[T]]", "type Class0[Class1] = list[Class0[Class1]]"],
  ["type type = int", "type Class0 = int"],
  ["def f():\n  __main__ = 1", "def func0():\n  var0 = 1"],
  ["def f():\n  __all__ = ['f']", "def func0():\n  var0 = ['f']"],
  ["def f():\n  global __all__\n  __all__ = ['f']", "def f():\n  global __all__\n  __all__ = ['f']"],
  [
    "class A:\n  def __new__(super):\n    return super().__new__(super)",
    "class Class0:\n  def __new__(var0):\n    return var0().__new__(var0)",
  ],
  ["def exec(a):\n  exec a.b", "def exec(var0):\n  exec var0.b"],
])("a word that is special only in some places is a plain name in others: %j", (code, expected) => {
  expect(anonymous(code).code).toBe(expected);
});

test("no method is given the name of a frame's attribute", () => {
  const code = "class A:\n  def m(self): pass\nA().m()";
  const result = renameConfusing(code, "def f_globals(): pass\ndef co_name(): pass\ndef other(): pass", python);
  expect(result.renames).toContainEqual(expect.objectContaining({ from: "m", to: "other" }));
  expect(verify(code, result, python).ok).toBe(true);
});
