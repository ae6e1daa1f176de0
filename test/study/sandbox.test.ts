import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runSandboxed } from "../../src/study/sandbox";
import { inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";
import { withServer } from "./support";

const run = (program) => runSandboxed(program, 60);
const failure = (reason) => ({ passed: false, reason: expect.stringMatching(reason) });

describeWith(["bwrap"], "the sandbox", () => {
  test("runs a program, which may print a lot and use a scratch file", async () => {
    expect(await run("print('é' * 10**6)\nopen('a', 'w').write('a')")).toEqual({ passed: true, reason: "" });
    expect(await run("assert 1 == 2")).toEqual(failure("AssertionError"));
  });

  test("does not pass a program that exits before its tests", async () => {
    expect(await run("raise SystemExit(0)\nassert False")).toEqual(failure("exited early"));
  });

  test("can neither read nor change the user's file", () =>
    inFolder({ "private.txt": "mine" }, async (folder) => {
      const path = join(folder, "private.txt");
      expect(await run(`open(${JSON.stringify(path)}).read()`)).toEqual(failure("FileNotFoundError"));
      expect(await run(`open(${JSON.stringify(path)}, "w").write("x")`)).toEqual(failure("FileNotFoundError"));
      expect(await readFile(path, "utf8")).toBe("mine");
    }));

  test("cannot reach a server on loopback", () =>
    withServer(
      () => "hello",
      async (url, requests) => {
        await fetch(url);
        expect(await run(`import urllib.request\nurllib.request.urlopen("${url}")`)).toEqual(failure("URLError"));
        expect(requests).toHaveLength(1);
      },
    ));

  test("does not see the environment", async () => {
    vi.stubEnv("FACEOFF_TEST_VALUE", "mine");
    const execution = await run("import os\nos.environ['FACEOFF_TEST_VALUE']").finally(vi.unstubAllEnvs);
    expect(execution).toEqual(failure("KeyError"));
  });

  test("limits time, memory and scratch space", async () => {
    expect(await runSandboxed("while True: pass", 1)).toEqual(failure("timed out"));
    expect(await run("bytearray(2 * 2**30)")).toEqual(failure("MemoryError"));
    expect(await run("open('a', 'wb').write(bytes(80 * 2**20))")).toEqual(failure("No space left"));
  });
});
