import { analyze, canRename, isAlphaEquivalent, rename, renameAnonymous, renameConfusing } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { reasonsIn } from "../../support/language-suite";
import { faultIn } from "../../support/mutations";

const ruby = { language: "ruby" };
const anonymous = (code, options = {}) => renameAnonymous(code, { ...ruby, ...options }).code;

describe("new names", () => {
  test("each role has its own", () => {
    expect(anonymous("MAX = 1\nclass Box\n  def fit(size)\n    $seen = room = MAX - size\n  end\nend\n")).toBe(
      "Var0 = 1\nclass Class0\n  def func0(var1)\n    $var2 = var3 = Var0 - var1\n  end\nend\n",
    );
  });

  test("keep a method's suffix and take none from the donor", () => {
    const code = "def ready?(a) = a\ndef save!(a) = a\ndef plain(a) = a\n";
    const donor = "def one(b) = b\ndef two?(b) = b\ndef three!(b) = b\n";
    expect(renameConfusing(code, donor, ruby).code).toBe("def one?(b) = b\ndef two!(b) = b\ndef three(b) = b\n");
  });

  test("a shorthand that is written out stays apart from the keyword after it", () => {
    expect(anonymous("def f(x)\n p x:end\n")).toBe("def func0(var0)\n p x: var0 end\n");
  });

  test("a shorthand is written out, unless its key is renamed with it", () => {
    expect(anonymous("def f(size:) = {size:}\nsize = 1\nf(size:)\n")).toBe(
      "def func0(var0:) = {size: var0}\nvar0 = 1\nfunc0(var0:)\n",
    );
  });

  test.each([
    ["a = 1", "a", "end"],
    ["a = 1", "a", "Big"],
    ["a = 1", "a", "ok?"],
    ["a = 1", "a", "_1"],
    ["a = 1; puts -a", "a", "puts"],
    ["a = 1; 2.times { b = 2 }", "b", "a"],
    ["A = 1", "A", "String"],
    ["$a = 1", "a", "stdout"],
    ["def a = 1", "a", "initialize"],
    ["def a = 1\nclass B; def b = a; end", "a", "b"],
    ["class B; def a = 1; def c(b) = a + b; end", "a", "b"],
  ])("in %j, %s cannot become %s", (code, from, to) => {
    const program = analyze(code, ruby);
    const binding = program.bindings.find(({ name }) => name === from);
    expect(binding.eligible).toBe(true);
    expect(canRename(program, binding, to).ok).toBe(false);
  });

  test("a block's parameter may shadow, and a method sees no outer variable", () => {
    expect(rename("a = 1; 2.times { |b| b }; def f(c) = c", { b: "a", c: "a" }, ruby).code).toBe(
      "a = 1; 2.times { |a| a }; def f(a) = a",
    );
  });
});

describe("names that stay", () => {
  test.each([
    ["class A; attr_reader :b; def initialize = @b = 1; end", { b: "field", initialize: "protocol", "@b": "field" }],
    ["class A; def f = 1; end; class B < A; def f = 2; end", { f: "override" }],
    ["class A < Rails::Base; def f = 1; end", { A: "unseen-base", f: "unseen-base" }],
    ["class A; def f = 1; end; Lib.take(A.new)", { A: "escapes", f: "escapes" }],
    ["class A; def f = 1; end; def g(x) = x.f", { f: "ambiguous" }],
    ["class T < Minitest::Test; def test_a = check; def check = 1; end", { T: "test", test_a: "test" }],
    ["class String; end", { String: "external" }],
    ["def main = 1", { main: "entry-point" }],
    ["def f = 1; def g = 2; send(:f)", { f: "reflection" }],
    ['def on_a = 1; def f(x) = send("on_#{x}")', { on_a: "reflection" }],
    ["def f = __method__", { f: "observed" }],
    ["def f(a:) = a; f(**ARGV)", { a: "keyword" }],
    ["Lib.each { |row:| row }", { row: "keyword" }],
    ["def f(a) = local_variables; def g(b) = b", { a: "dynamic-scope" }],
    ["/(?<year>\\d+)/ =~ gets", { year: "observed" }],
  ])("%s", (code, reasons) => {
    expect(reasonsIn(code, ruby)).toEqual(reasons);
  });

  test("under the module boundary, only locals and positional parameters change", () => {
    const code = "LIMIT = 1\nclass Box\n  def fit(size, pad: 0) = (room = size + pad)\nend\nbox = Box.new\n";
    expect(anonymous(code, { boundary: "module" })).toBe(
      "LIMIT = 1\nclass Box\n  def fit(var0, pad: 0) = (var1 = var0 + pad)\nend\nvar2 = Box.new\n",
    );
  });
});

describe("fragments and companions", () => {
  test("a bare method takes its own calls along, and leaves those on other receivers", () => {
    const code = "  def self.walk(node)\n    super\n    node.walk\n    self.walk(walk(node))\n  end";
    expect(anonymous(code)).toBe(
      "  def self.func0(var0)\n    super\n    var0.walk\n    self.func0(func0(var0))\n  end",
    );
  });

  test("a bare method's keywords are renamed, whatever it calls", () => {
    expect(anonymous("def log(name: nil) = emit(:log, name: name)")).toBe(
      "def func0(var0: nil) = emit(:log, name: var0)",
    );
  });

  test("a companion follows the code and keeps its own names", () => {
    const companions = ["answer = Solution.new.solve(limit: 2)\nraise unless answer == 2"];
    const result = renameAnonymous("class Solution\n  def solve(limit:) = limit\nend", { ...ruby, companions });
    expect(result.code).toBe("class Class0\n  def func0(var0:) = var0\nend");
    expect(result.companions).toEqual(["answer = Class0.new.func0(var0: 2)\nraise unless answer == 2"]);
  });
});

describe("input", () => {
  test.each([
    ["a = 1\nb = (a +\n", 2],
    ["def f(a, a)\nend", 1],
    ["puts 1\nend\n", 2],
    ["def f\n  LIMIT = 1\nend", 2],
    ["def f\n  class A; end\nend", 2],
    ["a = 1\nputs <<~TEXT\n  open\n", 2],
    ["puts <<A\n#{<<B}\nB\nA\nputs 1\n", 1],
    ["proc { _1 = 2 }", 1],
    ["def :name; end", 1],
  ])("%j is a syntax error on line %i", (code, line) => {
    expect(() => anonymous(code)).toThrow(
      expect.objectContaining({ code: "syntax", line, column: expect.any(Number) }),
    );
  });

  test("a BOM, CRLF and a data section change nothing", () => {
    const code = "größe = 1\nputs <<~A\n\t#{größe /2}\nA\n=begin\ngröße\n=end\n__END__\ngröße";
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(anonymous(code)).toBe(code.replace("größe", "var0").replace("größe", "var0"));
    expect(anonymous(saved(code))).toBe(saved(anonymous(code)));
  });

  test("a heredoc that the grammar gives up on does not spoil the next call", () => {
    expect(() => anonymous(`puts <<'${"a".repeat(300)}'\n`)).toThrow(expect.objectContaining({ code: "syntax" }));
    expect(anonymous("a = 1")).toBe("var0 = 1");
  });

  test("a percent sign may delimit a literal", () => {
    expect(anonymous("a = 1; p %r%a/(a)%i, a%(a)")).toBe("var0 = 1; p %r%a/(a)%i, var0%(var0)");
  });

  test.each([
    ["arrays", `${"[".repeat(1450)}a${"]".repeat(1450)}`],
    ["calls", `a${".again".repeat(1450)}`],
  ])("deeply nested %s are followed", (_, deep) => {
    const code = `class Box; def again = self; end; a = Box.new; ${deep}`;
    expect(anonymous(code)).not.toMatch(/\b(?:a|again)\b/);
  });

  test("a bare method cannot take a name that it calls on self", () => {
    const program = analyze("def get(key)\n  found = self.found(key)\nend", ruby);
    expect(canRename(program, program.bindings[0], "found").ok).toBe(false);
    expect(canRename(program, program.bindings[0], "key").ok).toBe(true);
  });

  test("empty input gives empty output", () => {
    expect(anonymous("")).toBe("");
  });

  test("spaces around an operator are layout only after a local variable", () => {
    expect(isAlphaEquivalent("a = 1; a -1; a%(2)", "b = 1; b - 1; b % (2)", ruby)).toBe(true);
    expect(isAlphaEquivalent("a -1", "a - 1", ruby)).toBe(false);
  });
});

test.each([
  ["an elsif ladder", `if a\n${"elsif a\n".repeat(1000)}end`],
  ["a chain of conditionals", `${"a ? 1 : ".repeat(1000)}a`],
  ["an operator chain", `a${" + a".repeat(1000)}`],
])("values are followed through %s of 1,000 steps", (_, code) => {
  const program = `class Box; end\na = Box.new.hash\n${code}`;
  expect(anonymous(program)).toBe(program.replaceAll("Box", "Class0").replace(/\ba\b/g, "var0"));
});

test.each([
  "module Loud; def shout = voice; end\nmodule Pet\n  include Loud\n  def voice = 1\n  class Loud; end\nend",
  "module Billing\n  class Plan; end\n  class Billing::Plan; end\n  Billing = Plan.new\nend",
  "class Lock\n  def open(width:) = width\n  Lock.new.open\nrescue NameError => open\nend",
  "class << self\n  attr_reader :members\n  def attr_reader = members\nend",
  "class Report; def all = heading; end\nclass Sales < Report; def heading = 1; end\ndef json_create(data) = data",
  "class Ice\n  def melt = 1\n  private :x\n  Ice.new.melt\nrescue => e\n  puts e.message\nend",
  "class Guest; def greet = 1; end\nclass Book; def self.last = Guest.new; end\nBook.last.greet\n[Book, far].first.greet",
  "module Loud; def say(times: 1) = 1; end\nclass Voice; prepend Loud; def prepend = 1; end\nVoice.new.say(times: 2)",
  "class Base; def rate = 1; end\nFloat::Base.new.rate",
  "def ruby2_keywords(all) = all\ndef draw(width:) = width\nruby2_keywords(draw(width: 2))",
  "class Voice; def say(times: 1) = times; end\nVoice.new.say(times: 2)",
])("%j is read alike under any names", (code) => {
  expect(faultIn(code, "def json_create(data) = data", "ruby")).toBeUndefined();
});

test.each(["def _1 = 1", "def half(n) = size %n", "def half(n) = 1 + n.size %n"])(
  "%j is refused, as by Ruby",
  (code) => {
    expect(() => anonymous(code)).toThrow(/Syntax error/);
  },
);

test("a modulo with a space only before it follows any other operand", () => {
  expect(anonymous("n = 2; p n %n, 5 %n, n.abs() %n, [n][0] %n")).not.toMatch(/\bn\b/);
});
