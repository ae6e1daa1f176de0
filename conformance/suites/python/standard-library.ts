import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder, onAllCores } from "../../../test/support/runner";
import type { Check } from "../../check";

/**
 * Written in Python, not built into the interpreter, and with quick tests that use no network. Not `contextlib` or
 * `string`, whose tests compare a traceback's source lines and the name of a positional-only parameter in an error.
 */
const MODULES = `base64 bisect calendar cmd colorsys configparser copy csv dataclasses difflib filecmp fileinput
  fnmatch fractions getopt gettext glob graphlib heapq ipaddress netrc numbers optparse plistlib pprint quopri reprlib
  shlex sched stringprep textwrap timeit wave`.split(/\s+/);
const TESTS = { numbers: "abstract_numbers" };
const LEAST_MODULES = 30;
const LEAST_RENAMED = 1000;

/** Imports each module afresh from the current folder, proves that it came from there, and runs CPython's tests of it. */
const DRIVER = `
import importlib, os, sys, unittest
name, test = sys.argv[1:]
sys.modules.pop(name, None)
sys.path.insert(0, os.getcwd())
module = importlib.import_module(name)
assert os.path.samefile(module.__file__, name + ".py"), module.__file__
tests = importlib.import_module("test.test_" + test)
result = unittest.TextTestRunner().run(unittest.defaultTestLoader.loadTestsFromModule(tests))
assert result.testsRun > 0 and result.wasSuccessful()
print(result.testsRun)
`;

function runTests(name: string, code: string) {
  return inFolder({ [`${name}.py`]: code }, (cwd) =>
    exec("python3", ["-I", "-c", DRIVER, name, TESTS[name] ?? name], { cwd, timeout: 300_000 }),
  );
}

export function checkModules(modules: string[], conditions = Object.keys(CONDITIONS)): Check {
  return {
    name: "standard library",
    needs: ["python3"],
    async run() {
      const folder = (
        await exec("python3", ["-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"])
      ).stdout.trim();
      const options = { language: "python", boundary: "module" } as const;
      const programs = modules.map((name) => analyze(readFileSync(join(folder, `${name}.py`), "utf8"), options));
      const donor = analyze(readFileSync(join(folder, "argparse.py"), "utf8"), { language: "python" });
      const details: string[] = [];
      let [sound, renamed, tests] = [0, 0, 0];

      await onAllCores(modules, async (name, index) => {
        const program = programs[index];
        for (const condition of conditions) {
          const result = CONDITIONS[condition](program, donor, { seed: index });
          if (!verify(program, result).ok) details.push(`${name} ${condition} does not verify`);
          const { ok, stdout, stderr } = await runTests(name, result.code);
          if (!ok) {
            const isOurs = (await runTests(name, program.code)).ok;
            if (isOurs) details.push(`${name} ${condition}: ${stderr.slice(-1200)}`);
            return;
          }
          if (condition !== conditions[0]) continue;
          renamed += result.renames.length;
          tests += Number(stdout.trim().split("\n").at(-1));
        }
        sound++;
      });
      return {
        ok: details.length === 0 && sound >= LEAST_MODULES && renamed >= LEAST_RENAMED,
        summary: `${sound} of ${modules.length} modules pass their ${tests} tests, ${details.length} broken; ${renamed} names renamed`,
        details,
      };
    },
  };
}

export const standardLibraryCheck = checkModules(MODULES);
