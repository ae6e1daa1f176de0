import { runner } from "../../test/support/runners/javascript";
import { behaviourCheck } from "../behaviour";
import { codeSearchNetCheck } from "../codesearchnet";
import { compilerCheck, lodashCheck } from "./javascript/real-code";

export const checks = [
  behaviourCheck({
    name: "HumanEval-X",
    language: "javascript",
    file: "humaneval_js.jsonl.gz",
    runner,
    toCase: (row) => ({
      id: row.task_id,
      code: row.prompt + row.canonical_solution,
      companions: [row.test],
      subject: [...row.declaration.matchAll(/(?:const|function) (\w+)/g)].at(-1)[1],
    }),
    passing: 162,
    leastShare: 0.98,
    leastSubjects: 0.98,
  }),
  codeSearchNetCheck("javascript"),
  lodashCheck,
  compilerCheck,
];
