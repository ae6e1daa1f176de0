import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../test/support/conditions";
import { exec, inFolder, onAllCores } from "../../test/support/runner";
import { rubyRunner } from "../../test/support/runners/ruby";
import { behaviourCheck } from "../behaviour";
import type { Check } from "../check";
import { codeSearchNetCheck } from "../codesearchnet";

const language = "ruby";
/** Both come with Debian's Ruby. RSS brings its tests, and reads and writes its feeds through REXML. */
const GEMS = ["rss", "rexml"];
const LEAST_RENAMED = 2500;
const LEAST_TESTS = 300;

/** Prints, after the tests, how many files of the two gems were loaded from the copy and how many from elsewhere. */
const RUN_TESTS = `
at_exit do
  loaded = $LOADED_FEATURES.grep(%r{/lib/(rss|rexml)[/.]}).partition { |path| path.start_with?(Dir.pwd) }
  puts "loaded #{loaded[0].size} copies, #{loaded[1].size} originals"
end
require "test-unit"
require "./test/rss-testcase"
Dir["./test/test_*.rb"].each { |path| require path }
`;

function toCase({ task_id, prompt, canonical_solution, test, entry_point }) {
  return { id: task_id, code: `${prompt}\n${canonical_solution}`, companions: [test], subject: entry_point };
}

/** The files in one folder of a gem, by their paths in the gem. */
async function filesOf(gem: string, folder: string): Promise<[string, string][]> {
  const { stdout: root } = await exec("ruby", ["-e", "print Gem::Specification.find_by_name(ARGV[0]).gem_dir", gem]);
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return paths
    .filter((path) => /\.(?:rb|png)$/.test(path))
    .map((path) => [join(folder, path), readFileSync(join(root, folder, path), "utf8")]);
}

async function runTests(files: [string, string][]) {
  const { ok, stdout, stderr } = await inFolder(Object.fromEntries(files), (cwd) =>
    exec("ruby", ["-EUTF-8", "-Ilib", "-e", RUN_TESTS], { cwd }),
  );
  const report = stdout.match(/^(?:\d+ tests, .*|loaded .*)$/gm)?.join("; ");
  return { ok, report, output: stdout.slice(-1500) + stderr.slice(-500) };
}

const libraries: Check = {
  name: "RSS and REXML, module boundary",
  needs: ["ruby"],
  async run() {
    const sources = (await Promise.all(GEMS.map((gem) => filesOf(gem, "lib")))).flat();
    const tests = await filesOf("rss", "test");
    const programs = sources.map(([, code]) => analyze(code, { language, boundary: "module" }));
    const donors = programs.filter(({ bindings }) => bindings.some(({ eligible }) => eligible));
    const details: string[] = [];
    const renamedCounts: number[] = [];

    const copies = Object.entries(CONDITIONS).map(([condition, apply]) => {
      let renamed = 0;
      const files = programs.map((program, index): [string, string] => {
        const result = apply(program, donors[index % donors.length], { seed: index });
        if (!verify(program, result).ok) details.push(`${sources[index][0]} does not verify under ${condition}`);
        const changed = new Set(result.renames.map(({ from }) => from));
        renamed += program.bindings.filter(({ name, eligible }) => eligible && changed.has(name)).length;
        return [sources[index][0], result.code];
      });
      renamedCounts.push(renamed);
      return files;
    });

    const [original, ...outcomes] = await onAllCores([sources, ...copies], (files) => runTests([...files, ...tests]));
    for (const { ok, report, output } of [original, ...outcomes]) {
      if (!ok || report !== original.report) details.push(output);
    }
    const ranCopies = /loaded [1-9]\d+ copies, 0 originals/.test(original.report);
    const renamed = Math.min(...renamedCounts);
    return {
      ok:
        details.length === 0 &&
        ranCopies &&
        Number.parseInt(original.report, 10) >= LEAST_TESTS &&
        renamed >= LEAST_RENAMED,
      summary: `${sources.length} files, at least ${renamed} names renamed under each condition; ${original.report}`,
      details,
    };
  },
};

export const checks: Check[] = [
  behaviourCheck({
    name: "MBXP",
    language,
    file: "mbrbp.jsonl.gz",
    runner: rubyRunner,
    toCase,
    passing: 300,
    leastSubjects: 0.98,
  }),
  behaviourCheck({ name: "McEval", language, file: "mceval_ruby.jsonl", runner: rubyRunner, toCase, passing: 50 }),
  codeSearchNetCheck(language),
  libraries,
];
