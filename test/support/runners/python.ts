import { fileURLToPath } from "node:url";
import { exec, onAllCores, type Runner } from "../runner";

const FORKS = fileURLToPath(new URL("python-forks.py", import.meta.url));
const BATCH = 60;

export const pythonRunner: Runner = {
  needs: ["python3"],
  async run(submissions) {
    const batches = Array.from({ length: Math.ceil(submissions.length / BATCH) }, (_, index) =>
      submissions.slice(index * BATCH, (index + 1) * BATCH).map(({ code }) => ({ code })),
    );
    const env = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1" };
    const outcomes = await onAllCores(batches, async (batch) => {
      const options = { stdin: "pipe", input: JSON.stringify(batch), env, timeout: 900_000 };
      const { ok, stdout, stderr } = await exec("python3", [FORKS], options);
      if (!ok) throw new Error(stderr);
      return JSON.parse(stdout);
    });
    return outcomes.flat();
  },
};
