// npm run fuzz -- [data folder] [--seconds <for each language>] [--language <name>] [--seed <value>]
import { parseArgs } from "node:util";
import { LANGUAGES } from "faceoff-rename";
import { Random } from "../src/random";
import { hazardsOf } from "../test/support/hazards";
import { faultIn, mutate } from "../test/support/mutations";
import { smallInputs } from "./tuning-inputs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "120" },
    language: { type: "string", multiple: true, default: [...LANGUAGES] },
    seed: { type: "string", default: "0" },
  },
});
const [data = "../shared/data"] = positionals;
const MOST_SHOWN = 3;

/** Drops lines for as long as the fault stays. */
function shrunk(code: string, isFaulty: (code: string) => boolean): string {
  let lines = code.split("\n");
  for (let at = lines.length - 1; at >= 0; at--) {
    if (isFaulty(lines.toSpliced(at, 1).join("\n"))) lines = lines.toSpliced(at, 1);
  }
  return lines.join("\n");
}

for (const language of values.language) {
  const pools = [smallInputs(language, data), hazardsOf(language).map(({ code }) => code)];
  const random = new Random(values.seed, language);
  const counts = { tried: 0, renamed: 0, faults: 0 };
  for (const end = Date.now() + Number(values.seconds) * 1000; Date.now() < end; counts.tried++) {
    const donor = random.pick(random.pick(pools));
    const code = mutate(random.pick(random.pick(pools)), donor, random);
    const fault = faultIn(code, donor, language);
    if (fault === undefined) counts.renamed++;
    if (fault === undefined || fault === "refused" || counts.faults++ >= MOST_SHOWN) continue;
    const small = shrunk(code, (text) => (faultIn(text, donor, language) ?? "refused") !== "refused");
    console.log(`--- ${language}: ${faultIn(small, donor, language)}\n${small}`);
  }
  console.log(`${language}: ${counts.tried} mutants, ${counts.renamed} renamed and verified, ${counts.faults} faults`);
  if (counts.faults > 0) process.exitCode = 1;
}
