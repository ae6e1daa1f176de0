import { mapOffsets, renameAnonymous, renameDescription, renameWith, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { errorOf } from "../support/errors";

const strip = async (code, language) =>
  (await renameWith(code, { naming: "original", comments: "strip", language })).code;

describe("stripping comments", () => {
  test.each([
    [
      "python",
      '# top\ndef f(a):\n    """Doc."""\n    s = "# kept"  # gone\n    "aside"\n    return s\n',
      'def f(a):\n    s = "# kept"\n    return s\n',
    ],
    ["python", 'class A:\r\n    """Only this."""\r\n', "class A:\r\n    pass\r\n"],
    ["python", "#!/usr/bin/env python\nx = [\n  1,  # one\n]\n", "#!/usr/bin/env python\nx = [\n  1,\n]\n"],
    [
      "javascript",
      "/** Doc. */\nfunction f(a /* x */, b) { // why\n  return/**/a;\n}",
      "function f(a , b) {\n  return a;\n}",
    ],
    ["javascript", "let a = 1 /* ends\nit */ let b = /\\/*/", "let a = 1\nlet b = /\\/*/"],
    ["typescript", "/* a */ /* b */\n// @ts-ignore\nlet a: number = 1; // c", "// @ts-ignore\nlet a: number = 1;"],
    [
      "java",
      "class A {\n  /** Doc. */\n  int f() { return 1; } // one\n}\n",
      "class A {\n  int f() { return 1; }\n}\n",
    ],
    ["go", "//go:build linux\n\n// Package a.\npackage a\n", "//go:build linux\n\npackage a\n"],
    [
      "ruby",
      '# frozen_string_literal: true\n=begin\nDoc\n=end\nx = "#{1}" # one\n',
      '# frozen_string_literal: true\nx = "#{1}"\n',
    ],
    ["php", "<?php\n# a\n$x = 1; // b ?>\n// html\n", "<?php\n$x = 1; ?>\n// html\n"],
    ["c", "#define N 1 /* two\nlines */ + 2 // sum\nint x; /* y */\n", "#define N 1 + 2\nint x;\n"],
  ])("%s: %j", async (language, code, stripped) => {
    expect(await strip(code, language)).toBe(stripped);
  });

  test("the result verifies under the same option", () => {
    const [code, options] = ["def f(a):\n    'Doc.'\n    return a  # it\n", { comments: "strip" }];
    expect(verify(code, renameAnonymous(code, options), options).ok).toBe(true);
  });
});

describe("offsets", () => {
  test.each([{}, { comments: "strip" }])("follow renames and shorthands under %j", (options) => {
    const code = "/* Doc. */\nconst total = 1;\nconsole.log({ total }, total + 2);";
    const result = renameAnonymous(code, options);
    const at = mapOffsets(code, JSON.parse(JSON.stringify(result)), options);
    const between = (from, to) => result.code.slice(at(code.indexOf(from)), at(code.indexOf(to)));
    expect(between("total", " = 1")).toBe("var0");
    expect(between("{", " + 2")).toBe("{ total: var0 }, var0");
    expect(at(code.length)).toBe(result.code.length);
  });

  test("a result of other code is refused", () => {
    const other = renameAnonymous("let a = 1 + 2;");
    expect(errorOf(() => mapOffsets("let a = 1;", other)).code).toBe("invalid-input");
  });
});

test("a description follows the subject's name, as a whole word, and nothing else", () => {
  const result = renameAnonymous("def sort(items):\n    return items\n");
  expect(renameDescription("sort(items) will sort items; Sort, sorted and re_sort stay.", result)).toBe(
    "func0(items) will func0 items; Sort, sorted and re_sort stay.",
  );
  expect(renameDescription("See valid? and valid.", renameAnonymous("def valid?(a)\n  a\nend\n"))).toBe(
    "See func0? and valid.",
  );
  expect(renameDescription("𠮷sort sort𠮷 $sort 😀sort😀", result)).toBe("𠮷sort sort𠮷 $sort 😀func0😀");
});
