import { goRunner } from "../../test/support/runners/go";
import { behaviourCheck } from "../behaviour";
import { codeSearchNetCheck } from "../codesearchnet";
import { standardLibraryCheck } from "./go/standard-library";

const IMPLIED_IMPORTS = "math strings fmt strconv time bytes regexp sort math/rand crypto/md5".split(" ");
/** Its solution depends on the random order of a map, and so fails now and then as it is. */
const ATTEMPTS = { "Go/95": 30 };

function humanEvalCase(row) {
  const imports = IMPLIED_IMPORTS.filter(
    (path) => !row.test_setup.includes(`"${path}"`) && row.canonical_solution.includes(`${path.split("/").at(-1)}.`),
  );
  const header = [row.test_setup, ...imports.map((path) => `import "${path}"`)].join("\n");
  return {
    id: row.task_id,
    code: `${header}\n${row.prompt.replace(row.import, "")}${row.canonical_solution}`,
    companions: [row.test],
    assemble: (code, [test]) => ({ code: `${code}\n${test}`, attempts: ATTEMPTS[row.task_id] }),
    subject: [...row.declaration.matchAll(/func (\w+)/g)].at(-1)[1],
  };
}

export const checks = [
  behaviourCheck({
    name: "HumanEval-X Go",
    language: "go",
    file: "humaneval_go.jsonl.gz",
    runner: goRunner,
    toCase: humanEvalCase,
    passing: 164,
    leastShare: 0.99,
    leastSubjects: 0.98,
  }),
  codeSearchNetCheck("go"),
  standardLibraryCheck,
];
