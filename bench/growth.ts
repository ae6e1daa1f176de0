import { FaceoffError, LANGUAGES, renameConfusing, renameShuffled, verify } from "../dist/index.js";
import { hazardsOf } from "../test/support/hazards";
import { shapesOf } from "../test/support/shapes";
import { printTable } from "./timing";

/** The usual size of each shape. It is also run at 10 and 100 times that. */
const USUAL = {
  "sibling scopes": 100,
  "bindings in one scope": 500,
  "one line": 500,
  "operator chain": 10,
  "else-if ladder": 10,
  "nested calls": 4,
};

function bestTime(work: () => unknown): number {
  const times = [0, 1, 2].map(() => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

/** Confusing naming from a donor with one name, shuffled naming and verification, as the input grows. */
export function growth() {
  const rows = LANGUAGES.map((language) => {
    const cells = Object.entries(USUAL).map(([shape, usual]) => {
      const timeAt = (factor) => {
        const code = shapesOf(language)[shape](usual * factor);
        return bestTime(() => {
          renameShuffled(code, { language });
          if (!verify(code, renameConfusing(code, "def x(): pass", { language })).ok) throw new Error("Not verified");
        });
      };
      try {
        const [, tenfold, hundredfold] = [1, 10, 100].map(timeAt);
        return (hundredfold / tenfold).toFixed(1);
      } catch (error) {
        return error.code ?? error.message;
      }
    });
    return [language, ...cells];
  });
  const header = ["Language", ...Object.entries(USUAL).map(([shape, usual]) => `${shape} (${usual * 100})`)];
  printTable("Time at 100 times the usual size over time at 10 times; 10 is linear", header, rows);
}

const CALLS = 100_000;

/** Resident memory, which includes WASM's, over many calls of which a quarter are given a broken text. */
export function memory() {
  const cases = LANGUAGES.flatMap((language) => hazardsOf(language).map(({ code }) => ({ code, language })));
  const rows = [];
  let failures = 0;
  for (let call = 1; call <= CALLS; call++) {
    const { code, language } = cases[call % cases.length];
    try {
      renameConfusing(call % 4 === 0 ? `${code.slice(0, 200)} )( ${call}` : code, `def name${call}(): pass`, {
        language,
      });
    } catch (error) {
      if (!(error instanceof FaceoffError)) throw error;
      failures++;
    }
    if (call % (CALLS / 5) === 0) rows.push([call, failures, Math.round(process.memoryUsage.rss() / 1e6)]);
  }
  printTable("Memory in one process", ["Calls", "Failed", "Resident, MB"], rows);
}
