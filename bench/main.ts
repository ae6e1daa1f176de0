// npm run bench -- [data folder] [--only <pattern>] [--language <name>]
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { everyCall, startUp } from "./calls";
import { growth, memory } from "./growth";
import { againstParsing, againstPeers, analysedOnce } from "./ratios";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, language: { type: "string", multiple: true } },
});
const [data = "../shared/data"] = positionals;

const SECTIONS = {
  startUp,
  memory,
  peers: () => againstPeers(data),
  parsing: () => againstParsing(data, values.language),
  again: () => analysedOnce(data),
  calls: () => everyCall(data),
  growth,
};

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}.`);
if (!existsSync(data)) console.log(`There is no folder ${data}, so the small inputs are the test programs.`);
for (const [name, run] of Object.entries(SECTIONS)) if (new RegExp(values.only, "i").test(name)) await run();
