import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { exec, inFolder, onAllCores, type Runner } from "../runner";

/** Starts Ruby once and forks for each program. It defines nothing that a program could see. */
const FORKING_DRIVER = `
ARGV.slice!(0..).each do |path|
  child = fork do
    $stdout.reopen("#{path}.out", "w")
    $stderr.reopen("#{path}.err", "w")
    Process.setrlimit(:CPU, 60)
    $0 = path
    load path
  end
  puts Process.wait2(child).last.success? ? 1 : 0
  $stdout.flush
end
`;

export const rubyRunner: Runner = {
  needs: ["ruby"],
  run(submissions) {
    const files = Object.fromEntries(submissions.map(({ code }, index) => [`${index}.rb`, code]));
    const paths = Object.keys(files);
    const size = Math.ceil(paths.length / availableParallelism());
    const batches = Array.from({ length: availableParallelism() }, (_, at) => paths.slice(at * size, (at + 1) * size));
    return inFolder(files, async (cwd) => {
      const outcomes = await onAllCores(batches, async (batch) => {
        const driver = await exec("ruby", ["-EUTF-8", "-e", FORKING_DRIVER, ...batch], { cwd, timeout: 600_000 });
        if (!driver.ok) throw new Error(driver.stderr);
        const statuses = driver.stdout.split("\n");
        const read = (path: string) => readFile(join(cwd, path), "utf8");
        return onAllCores(batch, async (path, at) => ({
          ok: statuses[at] === "1",
          stdout: await read(`${path}.out`),
          stderr: await read(`${path}.err`),
        }));
      });
      return outcomes.flat();
    });
  },
};
