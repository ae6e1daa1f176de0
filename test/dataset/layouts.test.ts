import { analyzeRow, viewRow } from "faceoff-rename/dataset";
import { describe, expect, test } from "vitest";
import { renamed } from "./support";

async function anonymous(row: object, options = {}) {
  const { rows, summary } = await renamed([row], options);
  const { faceoff, ...fields } = rows[0];
  expect(Object.keys(rows[0])).toEqual([...Object.keys(row), "faceoff"]);
  return { fields, faceoff, summary };
}

const PROMPT = 'def add(left, right):\n    """Please add two numbers.\n    >>> add(1, right=2)\n    3\n    """\n';
const NEW_PROMPT = 'def func0(var0, var1):\n    """Please add two numbers.\n    >>> func0(1, var1=2)\n    3\n    """\n';
const HUMAN_EVAL = {
  task_id: "HumanEval/0",
  prompt: PROMPT,
  entry_point: "add",
  canonical_solution: "    total = left + right\n    return total\n",
  test: "def check(candidate):\n    assert candidate(1, 2) == add(2, 1)\n",
};

describe("prompts with solutions", () => {
  test("HumanEval: calls in the docstring follow, and its English does not", async () => {
    const { fields, summary } = await anonymous(HUMAN_EVAL);
    expect(fields).toEqual({
      task_id: "HumanEval/0",
      prompt: NEW_PROMPT,
      entry_point: "func0",
      canonical_solution: "    var2 = var0 + var1\n    return var2\n",
      test: "def check(candidate):\n    assert candidate(1, 2) == func0(2, 1)\n",
    });
    expect(summary).toMatchObject({ layouts: { HumanEval: 1 }, outputs: [{ descriptionsRewritten: 1 }] });
  });

  test("a stripped prompt still meets its solution", async () => {
    const { fields } = await anonymous(HUMAN_EVAL, { comments: "strip" });
    expect(fields.prompt).toBe("def func0(var0, var1):\n");
    expect(fields.canonical_solution).toBe("    var2 = var0 + var1\n    return var2\n");
  });

  test("HumanEval-X: the parameter named after the subject follows, and so do broken examples", async () => {
    const { fields } = await anonymous({
      task_id: "Python/0",
      prompt: PROMPT,
      canonical_solution: "    return left + right\n",
      test: "def check(add):\n    assert add(1, 2) == 3\ncheck(add)",
      text: "Please add two numbers.\n>>> add(1, 2)",
      declaration: "def add(left,right):\n",
      example_test: "assert add(1, 2 == 3",
    });
    expect(fields).toMatchObject({
      test: "def check(func0):\n    assert func0(1, 2) == 3\ncheck(func0)",
      text: "Please add two numbers.\n>>> func0(1, 2)",
      declaration: "def func0(var0,var1):\n",
      example_test: "assert func0(1, 2 == 3",
    });
  });

  test("McEval: the signature and the instruction follow", async () => {
    const { fields } = await anonymous({
      task_id: "PHP/1",
      prompt: "<?php\n/** @param int $size\n * doubleIt(2) is 4 */\nfunction doubleIt($size)",
      canonical_solution: "{ return 2 * $size; }",
      test: "assert(doubleIt(2) === 4);",
      entry_point: "doubleIt",
      signature: "function doubleIt($size)",
      docstring: "doubleIt doubles a size.",
      instruction: "Write `function doubleIt($size)`:\ndoubleIt doubles a size.",
    });
    expect(fields).toMatchObject({
      prompt: "<?php\n/** @param int $var0\n * func0(2) is 4 */\nfunction func0($var0)",
      canonical_solution: "{ return 2 * $var0; }",
      test: "assert(func0(2) === 4);",
      signature: "function func0($var0)",
      instruction: "Write `function func0($var0)`:\nfunc0 doubles a size.",
    });
  });

  test("a C comment changes once", async () => {
    const prompt = (name, n) => `/* >>> ${name}(1) */\nint ${name}(int ${n})`;
    const row = { task_id: "C/1", canonical_solution: "{ return 0; }", test: "", signature: "int none(int n)" };
    expect((await anonymous({ ...row, prompt: prompt("none", "n") })).fields.prompt).toBe(prompt("func0", "var0"));
  });

  test("MBXP: a Ruby prompt has no last line break", async () => {
    const row = { prompt: "def twice(n)", canonical_solution: "n * 2\nend", test: "twice(1)", entry_point: "twice" };
    const { fields } = await anonymous({ ...row, description: "Double n.", language: "ruby" });
    expect(fields).toMatchObject({ prompt: "def func0(var0)", canonical_solution: "var0 * 2\nend", test: "func0(1)" });
  });
});

test("CRUXEval: the input follows, and f stays for the harness", async () => {
  const row = { code: "base = [1]\ndef f(items):\n    return items", input: "base[:]", output: "[1]", id: "sample_0" };
  const { fields, faceoff } = await anonymous(row);
  expect(fields).toEqual({ ...row, code: "var0 = [1]\ndef f(var1):\n    return var1", input: "var0[:]" });
  expect(faceoff.skipped).toEqual([{ name: "f", role: "function", reason: "kept" }]);
});

test("ClassEval: every copy follows", async () => {
  const rowWith = ([Stack, push, item]: string[]) => {
    const tests = `class Tests(unittest.TestCase):\n    def test_it(self):\n        ${Stack}().${push}(1)`;
    const doc = `"""\n        Will push an item.\n        :param ${item}: any\n        >>> ${Stack}().${push}(1)\n        """`;
    return {
      task_id: "ClassEval_0",
      skeleton: `class ${Stack}:\n    def ${push}(self, ${item}: int):\n        ${doc}`,
      test: `import unittest\n${tests}`,
      solution_code: `class ${Stack}:\n    def ${push}(self, ${item}):\n        return [${item}]`,
      class_name: Stack,
      methods_info: [
        {
          method_name: push,
          method_description: `def ${push}(self, ${item}: int):\n        ${doc}`,
          test_code: tests,
          solution_code: `def ${push}(self, ${item}):\n    return [${item}]`,
          dependencies: { Standalone: true, method_dependencies: [push] },
        },
      ],
    };
  };
  expect((await anonymous(rowWith(["Stack", "push", "item"]))).fields).toEqual(rowWith(["Class0", "func0", "var0"]));
});

describe("CodeSearchNet", () => {
  const code = 'def greet(self, name):\n    """Will greet."""\n    # politely\n    return f"hi {name}" + self.name';
  const tokens = (greet, name) => `def|${greet}|(|self|,|${name}|)|:|return|f"hi {${name}}"|+|self|.|name`.split("|");
  const row = {
    repo: "a/b",
    func_name: "Host.greet",
    original_string: code,
    language: "python",
    code,
    code_tokens: tokens("greet", "name").toSpliced(8, 0, "# politely"),
    docstring: "Will greet.",
    docstring_tokens: ["Will", "greet", "."],
    url: "u",
  };

  test("the code is stripped, and its copies and the description follow", async () => {
    const stripped = 'def func0(self, var0):\n    return f"hi {var0}" + self.name';
    expect((await anonymous(row)).fields).toEqual({
      ...row,
      func_name: "Host.func0",
      original_string: stripped,
      code: stripped,
      code_tokens: tokens("func0", "var0"),
      docstring: "Will func0.",
      docstring_tokens: ["Will", "func0", "."],
    });
  });

  test("original naming strips too", async () => {
    const { fields } = await anonymous(row, { naming: "original" });
    expect(JSON.stringify([fields.code, fields.original_string])).not.toMatch(/Will|politely/);
    expect(fields).toMatchObject({ code_tokens: tokens("greet", "name"), docstring: "Will greet." });
  });

  test("a token list keeps its own way with strings", async () => {
    const go = { language: "go", code: 'func f(name string) { g("name", name) }' };
    const split = (f, name) => `func ${f} ( ${name} string ) { g ( " " , ${name} ) }`.split(" ");
    expect((await anonymous({ ...go, code_tokens: split("f", "name") })).fields.code_tokens).toEqual(
      split("func0", "var0"),
    );
  });

  test("a token list that does not fit the code is made anew", async () => {
    const { fields } = await anonymous({ ...row, code_tokens: ["greet", "name"] });
    expect(fields.code_tokens).toEqual(tokens("func0", "var0"));
  });

  test("naming the code's field does not hide the layout", async () => {
    expect((await anonymous(row, { codeField: "code" })).fields).toEqual((await anonymous(row)).fields);
  });

  test("the hub's field names", async () => {
    const { fields } = await anonymous({ whole_func_string: code, func_code_string: code, language: "python" });
    expect(fields.whole_func_string).toMatch(/^def func0/);
  });

  test("the view", () => {
    const view = viewRow(row);
    expect(view).toMatchObject({ id: "u", code, subject: "greet", description: "Will greet.", project: "a/b" });
    expect(analyzeRow(view).code).not.toContain("Will");
  });
});

test("options name the fields of any other layout, and a copy of the code follows wherever it is", async () => {
  const rowWith = (name, parameter) => {
    const source = `function ${name}(${parameter}) { return ${parameter} }`;
    return { source, lang: "JS", about: `${name} echoes`, check: `${name}(1)`, chat: [{ text: `See: ${source}!` }] };
  };
  const options = { codeField: "source", languageField: "lang", textField: "about", testField: "check" };
  expect((await anonymous(rowWith("echo", "value"), options)).fields).toEqual(rowWith("func0", "var0"));
});

test("a list of tests follows without an option", async () => {
  const rowWith = (name) => ({ code: `def ${name}():\n    pass`, test_list: [`${name}()`, `assert not ${name}()`] });
  expect((await anonymous(rowWith("idle"), { language: "python" })).fields).toEqual(rowWith("func0"));
});
