import { phpRunner } from "../../test/support/runners/php";
import { behaviourCheck } from "../behaviour";
import { codeSearchNetCheck } from "../codesearchnet";
import { librariesCheck } from "./php/libraries";

const common = { language: "php", runner: phpRunner } as const;

const caseOf = (separator: string) => (row) => ({
  id: row.task_id,
  code: row.prompt + separator + row.canonical_solution,
  companions: [row.test],
  subject: row.entry_point,
});

export const checks = [
  behaviourCheck({
    ...common,
    name: "MBXP",
    file: "mbphp.jsonl.gz",
    toCase: caseOf(""),
    passing: 300,
    leastShare: 0.98,
    leastSubjects: 0.98,
  }),
  behaviourCheck({
    ...common,
    name: "McEval",
    file: "mceval_php.jsonl",
    toCase: caseOf("\n"),
    passing: 50,
    leastShare: 0.98,
  }),
  codeSearchNetCheck("php"),
  librariesCheck,
];
