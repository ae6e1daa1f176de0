// npm run build && npx tsx bench/dataset.ts [data folder] [--rows 108000] [--jobs 1 --jobs 2] [--naming confusing]
// Times the built command on the six CodeSearchNet files, repeated to the wanted size, from its start to its exit.
import { createWriteStream, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { execa } from "execa";
import { inFolder } from "../test/support/runner";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "108000" },
    jobs: { type: "string", multiple: true, default: ["1", "2"] },
    naming: { type: "string", default: "confusing" },
  },
});
const [data = "../shared/data"] = positionals;
const rows = Number(values.rows);

const lines = ["python", "java", "javascript", "go", "ruby", "php"].flatMap((language) =>
  `${gunzipSync(readFileSync(join(data, `codesearchnet_${language}.jsonl.gz`)))}`.trim().split("\n"),
);

function* repeated() {
  for (let done = 0; done < rows; done += lines.length) yield `${lines.slice(0, rows - done).join("\n")}\n`;
}

/** The command reports its own resources, which cover all its threads and their WASM memory. */
const REPORT = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}.`);
await inFolder({ "report.mjs": REPORT }, async (folder) => {
  const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.jsonl")];
  await pipeline(repeated, createWriteStream(input));
  for (const jobs of values.jobs) {
    const command = ["dist/faceoff.js", "dataset", input, "-n", values.naming, "-j", jobs, "-o", output, "--json"];
    const { stdout, stderr, durationMs } = await execa("node", ["--import", join(folder, "report.mjs"), ...command]);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
    const figures = [
      `${JSON.parse(stdout).rowsOut} of ${rows} rows in ${(durationMs / 1000).toFixed(1)} s`,
      `${Math.round((1000 * rows) / durationMs)} rows/s`,
      `${Math.round((userCPUTime + systemCPUTime) / rows)} µs of CPU a row`,
      `peak ${Math.round((maxRSS * 1024) / 1e6)} MB`,
    ];
    console.log(`--jobs ${jobs}: ${figures.join(", ")}`);
  }
});
