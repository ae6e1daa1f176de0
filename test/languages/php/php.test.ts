import { analyze, canRename, isAlphaEquivalent, rename, renameAnonymous, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { KEYWORDS } from "../../../src/languages/php/naming";
import { errorOf } from "../../support/errors";
import { reasonsIn } from "../../support/language-suite";
import { faultIn } from "../../support/mutations";

const php = { language: "php" } as const;
const anonymous = (code, options = {}) => renameAnonymous(code, { ...php, ...options }).code;
const reasons = (code, options = {}) => reasonsIn(code, { ...php, ...options });

test("roles", () => {
  const code = "<?php namespace N; const K = 1; enum E {} function f($p) { $v = 1; } class C { function m() {} }";
  expect(analyze(code, php).bindings.map(({ name, role }) => `${role} ${name}`)).toEqual([
    "class N",
    "variable K",
    "class E",
    "function f",
    "parameter p",
    "variable v",
    "class C",
    "function m",
  ]);
});

test.each([
  ["use A\\B; new B;", { B: "import" }],
  [
    "class C { public $p; const K = 1; function __construct(public $q) {} }",
    { p: "field", K: "field", q: "field", __construct: "protocol" },
  ],
  ["function main() {}", { main: "entry-point" }],
  ["function curl_init() {}", { curl_init: "external" }],
  ["function f($a, $b) { return compact('a'); }", { a: "observed" }],
  ["function f($a) { require $a; } function g($b) {}", { a: "dynamic-scope" }],
  ["require __DIR__ . '/vendor/autoload.php'; $a = 1;", {}],
  ["function f() {} array_map('F', []);", { f: "reflection" }],
  ["function f() {} echo 'f', ['f' => 1]['f'];", {}],
  ["function f($a) {} f(...$_GET);", { a: "keyword" }],
  ["class C extends B { function m() {} }", { m: "unseen-base" }],
  ["class C { function m() {} private function p() {} } send(new C);", { m: "escapes" }],
  ["interface I { function m(); } class C implements I { function m() {} }", { m: "override" }],
  ["class C { function m() {} } function f($any) { $any->m(); }", { m: "ambiguous" }],
  ["class C { function m() {} } function f(C $typed) { $typed->m(); }", {}],
  ["class SumTest extends TestCase { function testSum() {} }", { SumTest: "test", testSum: "test" }],
  ["namespace App; new Sibling;", { App: "external" }],
])("what stays in %s", (code, expected) => expect(reasons(`<?php ${code}`)).toEqual(expected));

describe("fragments", () => {
  test.each([
    ["function f($a) { return f($a); }", "function func0($var0) { return func0($var0); }"],
    ["$a = $given; echo $a; // end", "$var0 = $given; echo $var0; // end"],
    [
      "  /** Doc. */\n  public static function m($a) { return self::m(a: 1) + $a->m() + parent::m() + m(); }",
      "  /** Doc. */\n  public static function func0($var0) { return self::func0(var0: 1) + $var0->m() + parent::m() + m(); }",
    ],
    ["function count() { return count($this->count()); }", "function func0() { return count($this->func0()); }"],
    ["private function m() { $this->func0(); }", "private function func1() { $this->func0(); }"],
    ["function __construct($a) { new self(a: 1); }", "function __construct($var0) { new self(var0: 1); }"],
    ["function f() { return '<?php $a'; }", "function func0() { return '<?php $a'; }"],
    ["Dear <?php $a = 1 ?> $a <?= $a ?>", "Dear <?php $var0 = 1 ?> $a <?= $var0 ?>"],
    ['<?xml version="1.0"?><a><?= $a = 1 ?></a>', '<?xml version="1.0"?><a><?= $var0 = 1 ?></a>'],
    ["function f($s) { return $s{0}; }", "function func0($var0) { return $var0{0}; }"],
    ["public int $p { set { $old = $value; } }", "public int $p { set { $var0 = $value; } }"],
  ])("%s", (code, expected) => expect(anonymous(code)).toBe(expected));

  test.each([
    ["#[\\Override]\npublic function m() {}", { m: "override" }],
    ["/** @test */ public function sums() {}", { sums: "test" }],
    ["public function m() { return [$this, 'm']; }", { m: "reflection" }],
  ])("a bare method stays: %s", (code, expected) => expect(reasons(code)).toEqual(expected));
});

describe("companions", () => {
  const companionsOf = (code, ...companions) => renameAnonymous(code, { ...php, companions }).companions;

  test("follow with or without an open tag, and keep their own names", () => {
    expect(companionsOf("<?php function f($a) {}", "$x = F(a: 1);", "<?php function func0() { f(1); }")).toEqual([
      "$x = func1(var0: 1);",
      "<?php function func0() { func1(1); }",
    ]);
  });

  test("continue the namespace unless they are a file", () => {
    expect(companionsOf("<?php namespace N; function f() {}", "f();", "<?php f(); N\\f();")).toEqual([
      "func0();",
      "<?php f(); Class0\\func0();",
    ]);
  });

  test("may be a PHPUnit test", () => {
    const testOf = (class_, method) =>
      `class T extends TestCase { private $unit; function setUp(): void { $this->unit = new ${class_}; }
        function testIt() { $this->assertSame(1, $this->unit->${method}()); } }`;
    expect(companionsOf("<?php class Solution { function solve() {} }", testOf("Solution", "solve"))).toEqual([
      testOf("Class0", "func0"),
    ]);
  });
});

test("the module boundary keeps what other files can see", () => {
  const template = (hidden, argument, local, item) => `<?php namespace N; $top = 1; const K = 2;
    class C { function m($p) { return $this->${hidden}($p); } protected function q($r) { return fn($given) => 1; }
      private function ${hidden}($${argument}) { $${local} = array_map(fn($${item}) => $${item}, $${argument}); } }`;
  expect(anonymous(template("h", "a", "l", "i"), { boundary: "module" })).toBe(
    template("func0", "var0", "var1", "var2"),
  );
});

test("renameImports writes out an alias", () => {
  expect(anonymous("<?php use A\\B; use function C\\d as e; new B(e(), B\\F::G);", { renameImports: true })).toBe(
    "<?php use A\\B as Class0; use function C\\d as func0; new Class0(func0(), Class0\\F::G);",
  );
});

describe("new names", () => {
  const allows = (code, from, to) => {
    const program = analyze(`<?php ${code}`, php);
    return canRename(
      program,
      program.bindings.find(({ name }) => name === from),
      to,
    ).ok;
  };

  test.each([
    ["function f() {}", "f", "STRLEN", false],
    ["function f() {}", "f", "mysqli_connect", false],
    ["function f() {}", "f", "list", false],
    ["function f() {} function g() {}", "f", "G", false],
    ["function f() {} class G {}", "f", "G", true],
    ["namespace N; function f() {}", "f", "strlen", true],
    ["namespace N; function f() { strlen(''); }", "f", "strlen", false],
    ["class C {}", "C", "exception", false],
    ["class C {}", "C", "Mixed", false],
    ["use A\\B; class C {}", "C", "B", false],
    ["const K = 1;", "K", "PHP_EOL", false],
    ["$a = 1;", "a", "this", false],
    ["$a = 1;", "a", "argv", false],
    ["function f($a) {}", "a", "argv", true],
    ["function f($a) {}", "a", "_GET", false],
    ["function f($a) { return fn($b) => $a; }", "b", "a", false],
    ["function f($a) { return function ($b) {}; }", "b", "a", true],
    ["class C { function m() {} }", "m", "__get", false],
    ["class C { public $p; function m() {} }", "m", "p", true],
  ])("in %s, %s to %s: %s", (code, from, to, ok) => expect(allows(code, from, to)).toBe(ok));

  test("a variable, parameter or method may be any keyword", () => {
    const code = '<?php class C { function m($p) { return "${p} ${p[0]} $p[0] {$this->m(p: $p)}" . self::m($p); } }';
    for (const word of [...KEYWORDS, "self", "null", "true", "int", "enum"].filter((word) => !word.startsWith("__"))) {
      expect(verify(code, rename(code, { m: word, p: word }, php), php), word).toMatchObject({ ok: true });
    }
  });
});

describe("input", () => {
  test.each([
    ["<?php\n$a = 1;\n$b = ;", 3],
    ["function f() {\n  return 1 +;\n}", 2],
    ["<?php\nfunction f($a,\n  $a) {}", 3],
    ["public function m() {\n  if (\n}", 2],
  ])("a syntax error has its place: %j", (code, line) => {
    expect(() => analyze(code, php)).toThrow(
      expect.objectContaining({ code: "syntax", line, column: expect.any(Number) }),
    );
  });

  test.each([
    "<?php $a = 1 ?>//<?= $a ?>/path\n",
    "<?php $a = 1; // end ?>\n# <?= $a ?> /* <?= $a ?> */ < // <?= $a ?> </<?= $a ?>> <# <?= $a ?>\n",
    "<?php $a = 1 ?> a < // b\n",
    "/* style */ <?php $a = 1 ?>/* <?= $a ?> */",
    "#!/usr/bin/env php\n<?php $a = 1;",
  ])("markup that looks like a comment is markup: %j", (code) => {
    expect(anonymous(code)).toBe(code.replaceAll("$a", "$var0"));
    expect(anonymous(code, { comments: "strip" }).replace(/\s/g, "")).toBe(
      anonymous(code).replace("// end", "").replace(/\s/g, ""),
    );
  });

  test.each(["\ud800", "\udc00", "\u00a0", "\u200b", "\ufeff"])("%j is a letter", (letter) => {
    const code = `<?php $a${letter} = 1; $${letter} = $a${letter}; echo "$${letter}";`;
    const result = renameAnonymous(code, php);
    expect(result.code).toBe('<?php $var0 = 1; $var1 = $var0; echo "$var1";');
    expect(verify(code, result).ok).toBe(true);
  });

  test.each(["", "<?php", "<?php ?>\n"])("%j has no names", (code) => expect(anonymous(code)).toBe(code));

  test.each(["<?php\n", "#!/usr/bin/env php\n<?php\n", "", "public "])("BOM, CRLF and tabs stay after %j", (start) => {
    const code = `${start}function f($a) {\n\treturn <<<T\n\t$a\n\tT;\n}`;
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(anonymous(code)).toContain("\t$var0\n");
    expect(anonymous(saved(code))).toBe(saved(anonymous(code)));
  });

  test.each([
    ["<p>a b</p><?php f();", "<p>a  b</p><?php f();"],
    ["<?php __halt_compiler(); a", "<?php __halt_compiler(); b"],
  ])("text outside the code counts: %s", (one, other) => expect(isAlphaEquivalent(one, other, php)).toBe(false));
});

test.each([
  ["an else-if ladder", `if ($a) {}${" else if ($a) {}".repeat(1000)}`],
  ["an operator chain", `$a${" + $a".repeat(1000)};`],
  ["a concatenation", `$a${" . $a".repeat(1000)};`],
])("values are followed through %s of 1,000 steps", (_, code) => {
  const program = `<?php class Box { function fit() {} } $a = new Box; ${code}`;
  expect(anonymous(program)).toBe(
    program
      .replaceAll("Box", "Class0")
      .replace("fit", "func0")
      .replaceAll("$a", () => "$var0"),
  );
});

describe("heredocs", () => {
  test("a file may have thousands", () => {
    const withHeredocs = (name) => `<?php $${name} = 1;\n${`echo <<<TEXT\n$${name}\nTEXT;\n`.repeat(3000)}`;
    expect(anonymous(withHeredocs("count"))).toBe(withHeredocs("var0"));
  });

  test("a bare method may have one, with any line breaks", () => {
    const method = (name, parameter) =>
      `public function ${name}($${parameter}) {\r\n  return <<<A\r\n  "$${parameter}"\r\n  A;\r\n}`;
    expect(anonymous(method("quote", "word"))).toBe(method("func0", "var0"));
  });

  test.each(["echo <<<A\nx\nAB;", "echo <<<A x\nA;", "echo <<<A \nx\nA;", "echo <<<'A\"\nx\nA;"])(
    "%j is refused",
    (code) => {
      expect(() => anonymous(`<?php ${code}`)).toThrow(/Syntax error/);
    },
  );

  test("their label, quotes and content are part of the program", () => {
    const echo = (opener, content) => `<?php echo <<<${opener}\n ${content}\n A;`;
    expect(isAlphaEquivalent(echo("A", '"'), `${echo("A", '"')}\n`, php)).toBe(true);
    expect(isAlphaEquivalent(echo("A", '"'), echo("A", " "), php)).toBe(false);
    expect(isAlphaEquivalent(echo("A", "x"), echo("A", " x"), php)).toBe(false);
    expect(isAlphaEquivalent(echo("A", "\\n"), echo("'A'", "\\n"), php)).toBe(false);
  });
});

test("a class may have 500 bases above it, and no more", () => {
  const heirs = (count) => Array.from({ length: count }, (_, index) => `class C${index + 1} extends C${index} {}`);
  const line = (count) =>
    `<?php class C0 { function top() {} } ${heirs(count).join("")} $count = (new C${count})->top();`;
  expect(anonymous(line(500))).not.toContain("count");
  expect(errorOf(() => anonymous(line(501))).code).toBe("too-deep");
});

test("thousands of members that are each inherited through hundreds of classes are refused", () => {
  const all = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
  const code = `<?php class C0 { function top() {} } ${all(500, (index) => `class C${index + 1} extends C${index} {}`)}
    $last = new C500; ${all(2100, (index) => `$last->p${index};`)}`;
  expect(errorOf(() => anonymous(code)).code).toBe("too-large");
});

test.each([
  ["start", ""],
  ["bind", ""],
  ["bind", "$peek = fn() => $this->engine;"],
])("no new name changes whether closures are rebound: %s %s", (name, closure) => {
  const code = `<?php class Engine { function ${name}() {} } ${closure}
    class Car extends Far { function __construct(private $engine = new Engine) { $this->engine->${name}(); $this->spare->${name}(); } }`;
  expect(faultIn(code, "<?php function bind() {}", "php")).toBeUndefined();
});

test("only the global $argv comes from outside", () => {
  expect(reasons("<?php class A { function m() {} } array_map(fn($argv) => $argv->m(), [new A]);")).toEqual({});
  for (const use of ["$argv[1]();", "function run() { global $argv; $argv[1](); } run();"]) {
    expect(reasons(`<?php function task() {} ${use}`)).toMatchObject({ task: "reflection" });
  }
});
