import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { renameDataset } from "faceoff-rename/dataset";
import { inFolder, type Runner, type Submission } from "../../test/support/runner";
import { cRunner, gccRunner, including } from "../../test/support/runners/c";
import { goRunner } from "../../test/support/runners/go";
import { javaRunner } from "../../test/support/runners/java";
import { runner as javascriptRunner } from "../../test/support/runners/javascript";
import { phpRunner } from "../../test/support/runners/php";
import { pythonRunner } from "../../test/support/runners/python";
import { rubyRunner } from "../../test/support/runners/ruby";
import { runner as typescriptRunner } from "../../test/support/runners/typescript";
import { type Check, readRows } from "../check";
import { staleNames } from "./dataset/stale";

interface Harness {
  runner: Runner;
  /** The program, put together as the data set's own harness does it. */
  assemble(row): string;
  /** How many rows are run under each naming. DATASET_SAMPLE=1000 runs them all. */
  sample: number;
}

const NAMINGS = ["original", "anonymous", "confusing"] as const;
const MOST_REJECTED = 0.01;
const REACH_THE_NETWORK = ["ClassEval_48", "ClassEval_52"];

const adjoined = (row) => `${row.prompt}${row.canonical_solution}\n${row.test}`;
const lineApart = (row) => `${row.prompt}\n${row.canonical_solution}\n${row.test}`;
const cppRunner = gccRunner({
  compiler: "g++",
  language: "c++",
  flags: ["-std=c++11"],
  libraries: ["-lcrypto"],
  prelude: including("stdlib.h algorithm math.h stdio.h vector string climits cstring iostream"),
});

function goProgram(row): string {
  const imports = "math strings fmt strconv time bytes regexp sort math/rand crypto/md5"
    .split(" ")
    .filter((path) => !row.test_setup.includes(`"${path}"`))
    .filter((path) => row.canonical_solution.includes(`${path.split("/").at(-1)}.`));
  const header = [row.test_setup, ...imports.map((path) => `import "${path}"`)].join("\n");
  return `${header}\n${row.prompt.replace(row.import, "")}${row.canonical_solution}\n${row.test}`;
}

function classEvalProgram(row): string {
  const run = "import unittest\nrun = unittest.main(exit=False).result\nassert run.testsRun and run.wasSuccessful()";
  return [...row.import_statement, row.solution_code, row.test, run].join("\n");
}

const by = (runner: Runner, assemble: Harness["assemble"], sample: number): Harness => ({ runner, assemble, sample });

const SETS: [file: string, layout: string, harness?: Harness][] = [
  ["HumanEval.jsonl.gz", "HumanEval", by(pythonRunner, (row) => `${adjoined(row)}\ncheck(${row.entry_point})`, 40)],
  ["humaneval_python.jsonl.gz", "HumanEval-X", by(pythonRunner, adjoined, 40)],
  ["humaneval_java.jsonl.gz", "HumanEval-X", by(javaRunner, adjoined, 8)],
  ["humaneval_js.jsonl.gz", "HumanEval-X", by(javascriptRunner, adjoined, 8)],
  ["humaneval_go.jsonl.gz", "HumanEval-X", by(goRunner, goProgram, 8)],
  ["humaneval_cpp.jsonl.gz", "HumanEval-X", by(cppRunner, adjoined, 3)],
  ["mbrbp.jsonl.gz", "MBXP", by(rubyRunner, lineApart, 8)],
  ["mbphp.jsonl.gz", "MBXP", by(phpRunner, adjoined, 8)],
  ["mbtsp.jsonl.gz", "MBXP", by(typescriptRunner, adjoined, 8)],
  ["mceval_ruby.jsonl", "McEval", by(rubyRunner, lineApart, 8)],
  ["mceval_php.jsonl", "McEval", by(phpRunner, lineApart, 8)],
  ["mceval_typescript.jsonl", "McEval", by(typescriptRunner, lineApart, 8)],
  ["mceval_c.jsonl", "McEval", by(cRunner, lineApart, 8)],
  [
    "cruxeval.jsonl",
    "CRUXEval",
    by(pythonRunner, (row) => `${row.code}\nassert f(${row.input}) == ${row.output}`, 100),
  ],
  ["ClassEval_data.json.gz", "ClassEval", by(pythonRunner, classEvalProgram, 12)],
  ...["python", "java", "javascript", "go", "ruby", "php"].map((language): [string, string] => [
    `codesearchnet_${language}.jsonl.gz`,
    "CodeSearchNet",
  ]),
  ["poj104.jsonl.gz", "POJ-104"],
];

/** Runs evenly spaced rows. A row that fails counts unless it fails unrenamed too. */
async function runSample({ runner, assemble, sample }: Harness, inputs, outputs) {
  const step = Math.ceil(inputs.length / Number(process.env.DATASET_SAMPLE ?? sample));
  const chosen = [...inputs.keys()].filter((at) => at % step === 0 && !REACH_THE_NETWORK.includes(inputs[at].task_id));
  const trials = chosen.flatMap((at) => ["anonymous", "confusing"].map((naming) => ({ at, naming })));
  const run = (rows) => (rows.length > 0 ? runner.run(rows.map((row): Submission => ({ code: assemble(row) }))) : []);
  const outcomes = await run(trials.map(({ at, naming }) => outputs[naming][at]));
  const failed = trials.map((trial, index) => ({ ...trial, ...outcomes[index] })).filter(({ ok }) => !ok);
  const originals = await run(failed.map(({ at }) => inputs[at]));
  const broken = failed.filter((_, index) => originals[index].ok);
  const faults = broken.map(({ at, naming, stderr }) => `row ${at + 1}, ${naming}: ${stderr.slice(0, 400)}`);
  if (failed.length > trials.length / 3) faults.push(`too few pass: ${failed[0].stderr.slice(0, 400)}`);
  return { faults, passed: trials.length - failed.length };
}

function checkOf([file, layout, harness]: (typeof SETS)[number]): Check {
  return {
    name: file,
    needs: harness?.runner.needs,
    run: (context) =>
      inFolder({}, async (data) => {
        const options = { naming: NAMINGS, output: join(data, "out"), format: "jsonl", jobs: 1 } as const;
        const summary = await renameDataset(join(context.data, file), options);
        const outputs = Object.fromEntries(
          NAMINGS.map((naming) => [naming, readRows({ data }, `out/${naming}.jsonl`)]),
        );
        const rejected = existsSync(join(data, "out.rejected.jsonl")) ? readRows({ data }, "out.rejected.jsonl") : [];
        const all = readRows(context, file);
        const inputs = all.filter((_, index) => !rejected.some(({ line }) => line === index + 1));

        const faults: string[] = [];
        const expect = (holds: boolean, fault: string) => holds || faults.push(fault);
        expect(summary.layouts[layout] === summary.rowsOut, `layouts: ${JSON.stringify(summary.layouts)}`);
        expect(rejected.length <= MOST_REJECTED * all.length, `rejected: ${rejected[0]?.cause}`);
        for (const rows of Object.values(outputs))
          expect(rows.length + rejected.length === all.length, "rows are lost");
        for (const [at, input] of inputs.entries()) {
          const { faceoff, ...original } = outputs.original[at];
          const isIntact = layout === "CodeSearchNet" || JSON.stringify(original) === JSON.stringify(input);
          expect(isIntact, `row ${at + 1} changed under original naming`);
          faults.push(...staleNames(outputs.anonymous[at]).map((fault) => `row ${at + 1}: ${fault}`));
        }
        const ran = harness && (await runSample(harness, inputs, outputs));
        faults.push(...(ran?.faults ?? []));
        const counts = `${all.length} rows in, ${summary.rowsOut} out, ${rejected.length} rejected`;
        return {
          ok: faults.length === 0,
          summary: `${layout}; ${counts}; ${faults.length} faults${ran ? `; ${ran.passed} renamed programs pass` : ""}`,
          details: faults,
        };
      }),
  };
}

const everyFile: Check = {
  name: "every file has a check",
  async run({ data }) {
    const unchecked = readdirSync(data).filter((name) => /\.json/.test(name) && !SETS.some(([file]) => file === name));
    return { ok: unchecked.length === 0, summary: `${SETS.length} files`, details: unchecked };
  },
};

export const checks = [everyFile, ...SETS.map(checkOf)];
