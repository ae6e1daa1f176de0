import { gccRunner, including } from "../../test/support/runners/c";
import { behaviourCheck } from "../behaviour";
import { pojCheck } from "./c/poj";

export const checks = [
  behaviourCheck({
    name: "HumanEval-X C++",
    language: "cpp",
    file: "humaneval_cpp.jsonl.gz",
    runner: gccRunner({
      compiler: "g++",
      language: "c++",
      flags: ["-std=c++11"],
      libraries: ["-lcrypto"],
      prelude: including("stdlib.h algorithm math.h stdio.h vector string climits cstring iostream"),
    }),
    toCase: (row) => ({
      id: row.task_id,
      code: row.prompt + row.canonical_solution,
      companions: [row.test],
      subject: [...row.declaration.matchAll(/^\w.*?(\w+) ?\(.*\)\s*\{/gm)].at(-1)[1],
    }),
    passing: 164,
    leastShare: 0.99,
    leastSubjects: 0.98,
  }),
  pojCheck("cpp", 132),
];
