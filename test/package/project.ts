import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import { DESCRIBED, PROBLEMS, toLines } from "../study/support";
import { ROOT } from "./install";

const SEARCH = "def find(items, wanted):\n    return items.index(wanted)\n";
const INVOICE = "def charge(price, rate):\n    return price * rate\n";

/** The files that examples name. */
const FILES = {
  "search.py": SEARCH,
  "renamed.py": "def charge(price, rate):\n    return price.index(rate)\n",
  "invoice.py": INVOICE,
  "add.py": "def add(left, right):\n    total = left + right\n    return abs(total)\n",
  "my-project/search.py": SEARCH,
  "test.jsonl": toLines([SEARCH, INVOICE].map((code) => ({ code, language: "python" }))),
  "HumanEval.jsonl.gz": gzipSync(toLines(PROBLEMS)),
  "codesearchnet_python.jsonl.gz": gzipSync(toLines(DESCRIBED)),
  "poj104.jsonl.gz": gzipSync(toLines(DESCRIBED.map(({ code }, index) => ({ code, index, label: index % 3 })))),
};

/** Makes a project with dist/ installed and those files in it. Gives a function that runs commands there. */
export async function newProject({ onTestFinished }) {
  const cwd = await mkdtemp(join(tmpdir(), "faceoff-docs-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  await mkdir(join(cwd, "node_modules/.bin"), { recursive: true });
  await mkdir(join(cwd, "my-project"));
  await symlink(ROOT, join(cwd, "node_modules/faceoff-rename"));
  await symlink(join(ROOT, "dist/faceoff.js"), join(cwd, "node_modules/.bin/faceoff"));
  await cp(join(ROOT, "examples/snippets"), join(cwd, "examples/snippets"), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(cwd, name), text);
  return execa({ cwd, preferLocal: true });
}
