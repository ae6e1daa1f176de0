import { analyze } from "faceoff-rename";
import { expect, test } from "vitest";
import { LogicalLines } from "../../../src/languages/python/lines";
import { parsePython } from "../../../src/languages/python/parse";
import { Repeats } from "../../../src/languages/python/repeats";
import { parseTree } from "../../../src/syntax/parse-tree";
import { outline } from "../../support/trees";

test.each([
  ["statements", "a.b = c(1)  # one\nlonger.name  =  other(1)\nx\nd.e = f(1)\n"],
  [
    "the start, the end and all of a block",
    "a = b\nif c:\n  d = e\n  f()\n  g = h\nelif i:\n  j = k\nelse:\n  l()\nm\n",
  ],
  ["an else after an emptied block", "a()\nif b:\n  if c:\n    d()\nelse:\n  e()\n"],
  ["statements with clauses", "try:\n  a\nexcept B:\n  a\nfinally: c\n".repeat(2)],
  ["decorated definitions", "@a\n@b(c)\nasync def d(e, *f): pass\n".repeat(3)],
  ["repeats within repeats", `a += 1\n${"while b:\n  c += 1\n  for d in e:\n    f += 1\n".repeat(2)}`],
  [
    "headers",
    "def a(b: C = 1) -> D:\n  def ee(f: G = 1) -> H:\n    if not i:\n      j\n    if not k:\n      l()\n    else:\n      m\n",
  ],
  ["cases", "match a:\n  case [b]:\n    c\n  case [d]:\n    e\nmatch f.g:\n  case [h]:\n    i\n"],
  ["lines beside semicolons", "a\nb; c\nd\ne; f\ng;\nh;\ni\n"],
  ["strings", 'def a():\r\n\t"""One."""\r\n\tf"{b=}"\r\n\r\ndef c(d):\r\n\t"""Two\r\n\tlines."""\r\n\tf"{b=}"\r\n'],
])("copied trees are those that the grammar gives: %s", (_, text) => {
  const unit = { text, offset: 5 };
  expect(new Repeats(new LogicalLines(unit, false)).byLine.some(Boolean)).toBe(true);
  const whole = parseTree("python", unit, { draft: () => new LogicalLines(unit, false).draft.finish() });
  expect(outline(parsePython(unit))).toEqual(outline(whole));
});

test.each([
  "a\nif b:\n  c()\nd\nelse:\n  e\n",
  "a\nif b:\n  c\n@d\ne\ndef f(): pass\n",
  "a\nmatch b:\n  case 1: pass\n  c\n",
  "match a:\n  case 1: pass\nif b:\n  case 1: pass\n",
  "a = b +\nc = d +\ne\n",
])("leaving out a repeat does not mend %j", (code) => {
  expect(() => analyze(code, { language: "python" })).toThrow(expect.objectContaining({ code: "syntax" }));
});

test("a header of any length may repeat", () => {
  const header = `def f(${Array.from({ length: 20_000 }, (_, index) => `a${index}`)}):\n`;
  expect(analyze(`${header}  1\n${header}  2\n`, { language: "python" }).bindings).toHaveLength(40_001);
});
