import { analyze, renameAnonymous } from "faceoff-rename";
import { pythonRunner as runner } from "../../test/support/runners/python";
import { behaviourCheck } from "../behaviour";
import { type Check, readRows } from "../check";
import { codeSearchNetCheck } from "../codesearchnet";
import { Shares } from "../shares";
import { standardLibraryCheck } from "./python/standard-library";

const language = "python";
const CLASS_EVAL = "ClassEval_data.json.gz";
const REACH_THE_NETWORK = ["ClassEval_48", "ClassEval_52"];
const LEAST_METHODS = 0.8;

function classEvalCase({ task_id, import_statement, solution_code, test }) {
  if (REACH_THE_NETWORK.includes(task_id)) return undefined;
  return {
    id: task_id,
    code: [...import_statement, solution_code].join("\n"),
    companions: [test],
    // A program that has lost its tests must not pass.
    assemble: (code, companions) => ({
      code: `${[code, ...companions].join("\n")}\nimport unittest\nrun = unittest.main(exit=False).result\nassert run.testsRun and run.wasSuccessful()`,
    }),
  };
}

const classEvalMethods: Check = {
  name: "ClassEval methods",
  async run(context) {
    const shares = new Shares();
    for (const row of readRows(context, CLASS_EVAL)) {
      const { code, companions } = classEvalCase(row) ?? {};
      if (!code) continue;
      const methods = new Set(row.methods_info.map(({ method_name }) => method_name));
      const program = analyze(code, { language, companions });
      const isMethod = ({ name, role }) => role === "function" && methods.has(name) && !/^__.*__$/.test(name);
      shares.add(program, renameAnonymous(program), isMethod);
    }
    return { ok: shares.share >= LEAST_METHODS, summary: `non-dunder methods renamed: ${shares}` };
  },
};

export const checks: Check[] = [
  behaviourCheck({
    name: "HumanEval",
    language,
    runner,
    file: "HumanEval.jsonl.gz",
    toCase: ({ task_id, prompt, canonical_solution, test, entry_point }) => ({
      id: task_id,
      code: prompt + canonical_solution,
      companions: [`${test}\ncheck(${entry_point})`],
      subject: entry_point,
    }),
    passing: 164,
    leastShare: 0.99,
    leastSubjects: 0.98,
  }),
  behaviourCheck({
    name: "CRUXEval",
    language,
    runner,
    file: "cruxeval.jsonl",
    toCase: ({ id, code, input, output }) => ({
      id,
      code,
      companions: [`assert f(${input}) == ${output}`],
      subject: "f",
    }),
    passing: 800,
    leastShare: 0.98,
    leastSubjects: 0.98,
  }),
  behaviourCheck({ name: "ClassEval", language, runner, file: CLASS_EVAL, toCase: classEvalCase, passing: 80 }),
  classEvalMethods,
  codeSearchNetCheck(language),
  standardLibraryCheck,
];
