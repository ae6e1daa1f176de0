import { FaceoffError, LANGUAGES, renameConfusing } from "../dist/index.js";
import { hazardsOf } from "../test/support/hazards";
import { printTable } from "./timing";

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
