import { lexiconSuggester, mapOffsets, NAMINGS, renameExternal } from "faceoff-rename";
import { expect, test } from "vitest";
import { runner as javascriptRunner } from "../support/runners/javascript";
import { pythonRunner } from "../support/runners/python";
import { runner as typescriptRunner } from "../support/runners/typescript";
import { describeWith } from "../support/toolchain";

const CODE = "import math\ndef area(sizes):\n    return math.pi * len(sizes)\n";
const BLOCK = 'import math\nvar0 = math\nvar1 = "pi"\nfunc0 = len\n';

test("aliases external functions, variables and attributes, and leaves the program's own names", async () => {
  const result = await renameExternal(CODE, { naming: "anonymous" });
  expect(result.code).toBe(`${BLOCK}def area(sizes):\n    return getattr(var0, var1) * func0(sizes)\n`);
  expect(result.code.slice(mapOffsets(CODE, result)(CODE.indexOf(" * ")))).toBe(" * func0(sizes)\n");
});

test("the control has the same block and the old body", async () => {
  const { code } = await renameExternal(CODE, { naming: "anonymous", control: true });
  expect(code).toBe(CODE.replace("import math\n", BLOCK));
});

test("a bare JavaScript method gets the block in its body", async () => {
  const { code } = await renameExternal("size(a) {\n  return Math.abs(a);\n}", {
    language: "javascript",
    naming: "original",
  });
  expect(code).toBe('size(a) {\n  const Math_ = Math;\n  const abs_ = "abs";\n  return Math_[abs_](a);\n}');
});

test("other languages are not supported", async () => {
  await expect(renameExternal("func f() {}", { naming: "anonymous" })).rejects.toMatchObject({ code: "not-supported" });
});

const TRAPS = [
  [
    "python",
    pythonRunner,
    `"""Doc."""
from __future__ import annotations
import os, sys; import collections
class Base:
    def hello(self): return type(self).__name__
class Box(Base):
    def hello(self):
        self.size, (self.a, self.b) = 1, (2, 3)
        return super().hello() + str(self.size)
def never(): return unicode(missing)
def main(rows: list[int]) -> None:
    len_ = 3
    sys.stdout = sys.stdout
    print(*collections.Counter("aab").items(), f"{len(rows)=} {rows.count(1)}", len_, Box().hello())
    match rows:
        case list([first, *_]): print(first, os.path.basename("a/b"), sorted(locals()))
main([1, 2])
import json
print(json.dumps(1))
`,
  ],
  [
    "javascript",
    javascriptRunner,
    `"use strict";
const path = require("path");
globalThis.late = 1;
function never() { return missing(absent.x); }
const box = { size: 1, Math, grow() { return ++this.size; } };
const list = [3, 1]; list.length--; [list.first] = [2];
console.log(typeof nothing, box.grow(), list?.at(0), list.none?.(), 1..toFixed(1), path.sep, late, Object.keys(box), [1]
  .map(String));
`,
  ],
  [
    "typescript",
    typescriptRunner,
    `enum Kind { A = Math.floor(1.5) }
const seen: Map<string, Date> = new Map<string, Date>();
console.log(Kind.A, (seen as Map<string, Date>).size, Array.isArray(seen) satisfies boolean);
`,
  ],
];

for (const [language, runner, code] of TRAPS) {
  describeWith(runner.needs, `external identifiers in ${language}`, () => {
    test("keep behaviour under every condition", async () => {
      const donor = "def getattr(len, print, undefined): NameError = Math = 1";
      const results = await Promise.all(
        NAMINGS.flatMap((naming) =>
          [{}, { ownNames: true }, { control: true }].map((variant) =>
            renameExternal(code, { language, naming, donor, suggester: lexiconSuggester(), ...variant }),
          ),
        ),
      );
      const [original, ...outcomes] = await runner.run([{ code }, ...results.map(({ code }) => ({ code }))]);
      expect(original.ok, original.stderr).toBe(true);
      expect(results[6].renames.length).toBeGreaterThan(4);
      for (const [at, outcome] of outcomes.entries()) {
        expect(outcome, results[at].code + outcome.stderr).toMatchObject({ ok: true, stdout: original.stdout });
      }
    });
  });
}
