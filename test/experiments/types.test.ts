import { findTypeTargets, makeTypeItems, TYPE_LABELS, verify } from "faceoff-rename";
import { expect, test } from "vitest";
import { errorOf } from "../support/errors";

const labelsIn = (body) => {
  const code = `def f(p):\n${body.replace(/^/gm, "    ")}\n`;
  return Object.fromEntries(
    findTypeTargets(code, { language: "python" }).map(({ binding, type }) => [binding.name, type]),
  );
};

test("each of the 15 labels can be given", () => {
  const values = [
    "1",
    "1.0",
    "1j",
    "not p",
    "f'{p}'",
    "b''",
    "bytearray()",
    "[]",
    "1, 2",
    "{1}",
    "frozenset()",
    "{}",
    "range(p)",
    "(i for i in p)",
    "None",
  ];
  expect(Object.values(labelsIn(values.map((value, at) => `v${at} = ${value}`).join("\n")))).toEqual(TYPE_LABELS);
});

test("types follow operations and local flow", () => {
  const body =
    "n = 0\nfor i, x in enumerate(p):\n    n += i * 2\nmean = n / 2\nwords = str(p).split()\nrest = words[1:]\nbig = mean > n";
  expect(labelsIn(body)).toEqual({ n: "int", i: "int", mean: "float", words: "list", rest: "list", big: "bool" });
});

test.each([
  ["two types", "x = 0\nx += 0.5"],
  ["an unknown operand", "x = 0\nx += p"],
  ["a comparison that an array would overload", "x = p > 1"],
  ["a power", "x = 2 ** -1"],
  ["a shadowed builtin", "len = p\nx = len(p)"],
  ["a nested function that assigns it", "x = 0\ndef g():\n    nonlocal x\n    x = 's'"],
  ["another way to bind", "x = 0\nwith p as x: pass"],
  ["a starred target", "*x, y = 1, 2, 3"],
  ["an annotation, which gives it away", "x: int = 0"],
])("no label after %s", (_, body) => {
  expect(labelsIn(body)).toEqual({});
});

test("an item renames its target alone", async () => {
  const code = "def f(text):\n    count = len(text)\n    return count\ndef g(count): pass\n";
  const [item, ...others] = await makeTypeItems(code, { naming: "confusing", donor: "def d():\n    names = []" });
  expect(others).toEqual([]);
  expect(item).toMatchObject({ type: "int", target: { from: "count", to: "names", line: 2, column: 5 } });
  expect(item.code).toBe("def f(text):\n    names = len(text)\n    return names\ndef g(count): pass\n");
  expect(verify(code, item).ok).toBe(true);
});

test("other languages are not supported", () => {
  expect(errorOf(() => findTypeTargets("const a = 1;")).code).toBe("not-supported");
});
