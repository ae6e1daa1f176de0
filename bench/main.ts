// npm run bench -- [--only <pattern>] [--language <name>] [--tuning <data folder>]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { LANGUAGES } from "../dist/index.js";
import { everyCall, startUp } from "./calls";
import { growth } from "./growth";
import { heldOutInputs } from "./held-out-inputs";
import { memory } from "./memory";
import { againstParsing, againstPeers, analysedOnce } from "./ratios";
import { tuningInputs } from "./tuning-inputs";

const { only, language, tuning } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    language: { type: "string", multiple: true, default: [...LANGUAGES] },
    tuning: { type: "string" },
  },
}).values;

const loaded = {};
function inputsOf(name: string) {
  loaded[name] ??= tuning ? tuningInputs(name, tuning) : heldOutInputs(name);
  return loaded[name];
}

const SECTIONS = {
  startUp,
  memory,
  peers: againstPeers,
  parsing: againstParsing,
  again: analysedOnce,
  calls: everyCall,
  growth,
};

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}.`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (new RegExp(only, "i").test(name)) await run({ languages: language, inputsOf });
}
