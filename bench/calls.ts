import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import * as faceoff from "../dist/index.js";
import { flat, printTable, race } from "./timing";

/** Every public function on small Python functions, from text. */
export async function everyCall({ inputsOf }) {
  const language = "python";
  const suggester = faceoff.lexiconSuggester();
  const rows = (await inputsOf(language)).small.map((code, index, all) => ({
    code,
    donor: all[(index + 1) % all.length],
    result: faceoff.renameAnonymous(code, { language }),
  }));
  const calls = {
    analyze: ({ code }) => faceoff.analyze(code, { language }),
    "analyze, detecting the language": ({ code }) => faceoff.analyze(code),
    "analyze, stripping comments": ({ code }) => faceoff.analyze(code, { language, comments: "strip" }),
    renameAnonymous: ({ code }) => flat(faceoff.renameAnonymous(code, { language }).code),
    renameShuffled: ({ code }) => flat(faceoff.renameShuffled(code, { language }).code),
    renameConfusing: ({ code, donor }) => flat(faceoff.renameConfusing(code, donor, { language }).code),
    "renameConfusing, two arguments": ({ code, donor }) => flat(faceoff.renameConfusing(code, donor).code),
    "renamePerturbative, lexicon": ({ code }) => faceoff.renamePerturbative(code, { language, suggester }),
    renameOne: ({ code, result }) => result.renames.length > 0 && faceoff.renameOne(code, { language }),
    verify: ({ code, result }) => faceoff.verify(code, result, { language }),
    "isAlphaEquivalent, other layout": ({ code, result }) =>
      faceoff.isAlphaEquivalent(code, `${result.code}\n`, { language }),
    mapOffsets: ({ code, result }) => faceoff.mapOffsets(code, result),
    renameExternal: ({ code }) => faceoff.renameExternal(code, { language, naming: "anonymous" }),
    shuffleTokens: ({ code }) => faceoff.shuffleTokens(code, { language }),
    makeCompletion: ({ code, result }) =>
      result.subject && faceoff.makeCompletion(code, { language, naming: "anonymous" }),
    makeTypeItems: ({ code }) => faceoff.makeTypeItems(code, { language, naming: "anonymous" }),
  };
  const times = await race(
    rows,
    Object.entries(calls).map(([name, run]) => ({ name, run })),
  );
  const table = Object.entries(times).map(([name, time]) => [name, ((time * 1000) / rows.length).toFixed(0)]);
  printTable(`Each call, on ${rows.length} small Python functions`, ["Call", "µs a function"], table);
}

const RUNS = 25;

/** Whole processes, from start to exit. */
export function startUp() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const importing = (code) => [
    "--input-type=module",
    "-e",
    `import { renameAnonymous } from "./dist/index.js"; renameAnonymous(${code})`,
  ];
  const command = (...args) => ["dist/faceoff.js", ...args];
  const [file, donor] = ["examples/snippets/binary_search.py", "examples/snippets/invoice.py"];
  const commands = [
    ["node -e 0", ["-e", "0"]],
    ["Import and first Python rename", importing('"def f(a): return a", { language: "python" }'), 80],
    ["Import and first JavaScript rename", importing('"let a = 1", { language: "javascript" }')],
    ["faceoff rename", command("rename", file, "-n", "confusing", "-d", donor), 120],
    ["faceoff check", command("check", file)],
    ["faceoff verify", command("verify", file, file)],
  ];
  const times = commands.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [, args]] of commands.entries())
      times[index].push(execaSync(process.execPath, args, { cwd: root }).durationMs);
  }
  const medians = times.map((all) => all.sort((one, other) => one - other)[RUNS >> 1]);
  const rows = commands.map(([name, , target], index) => {
    const more = medians[index] - medians[0];
    return [name, medians[index].toFixed(0), `${more.toFixed(0)}${more > target ? " (missed)" : ""}`, target ?? ""];
  });
  printTable("Start-up", ["Process", "Median, ms", "More than bare Node, ms", "Target"], rows);
}
