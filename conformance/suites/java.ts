import { javaRunner } from "../../test/support/runners/java";
import { behaviourCheck } from "../behaviour";
import type { Check } from "../check";
import { codeSearchNetCheck } from "../codesearchnet";
import { jdkCheck } from "./java/jdk";

export const checks: Check[] = [
  behaviourCheck({
    name: "HumanEval-X Java",
    language: "java",
    file: "humaneval_java.jsonl.gz",
    runner: javaRunner,
    toCase: (row) => ({
      id: row.task_id,
      code: row.prompt + row.canonical_solution,
      companions: [row.test],
      subject: [...row.declaration.matchAll(/(\w+) ?\([^()]*\)[\w ]*\{\s*$/g)].at(-1)[1],
    }),
    passing: 164,
    leastShare: 0.98,
    leastSubjects: 0.98,
  }),
  codeSearchNetCheck("java"),
  jdkCheck("java.base", ["java.util"], 10_000),
];
