import { cRunner } from "../../test/support/runners/c";
import { behaviourCheck } from "../behaviour";
import { pojCheck } from "./c/poj";
import { zlibCheck } from "./c/zlib";

export const checks = [
  behaviourCheck({
    name: "McEval C",
    language: "c",
    file: "mceval_c.jsonl",
    runner: cRunner,
    toCase: (row) => ({
      id: row.task_id,
      code: `${row.prompt}\n${row.canonical_solution}`,
      companions: [row.test],
      subject: /(\w+)\s*\(/.exec(row.signature)[1],
    }),
    passing: 50,
    leastShare: 0.99,
    leastSubjects: 0.98,
  }),
  pojCheck("c", 333),
  zlibCheck,
];
