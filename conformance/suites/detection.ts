import { isDeepStrictEqual } from "node:util";
import { FaceoffError, type Language, renameConfusing } from "faceoff-rename";
import { donorFor } from "../behaviour";
import { type Check, percent, readRows } from "../check";

const LEAST_EQUAL = 0.99;

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaceoffError) return error;
    throw error;
  }
}

/** The two-argument call gives what the call with `language` gives, or says that it cannot tell; never anything else. */
function detectionCheck(language: Language, file: string, codeOf = (row) => row.code): Check {
  return {
    name: file.replace(/\..*/, ""),
    async run(context) {
      const rows = readRows(context, file).map((row) => ({ code: codeOf(row) }));
      const ambiguous: string[] = [];
      const wrong: string[] = [];
      for (const [index, { code }] of rows.entries()) {
        const donor = donorFor(rows, index, language).code;
        const told = attempt(() => renameConfusing(code, donor, { language }));
        const detected = attempt(() => renameConfusing(code, donor));
        if (told instanceof Error ? detected instanceof Error : isDeepStrictEqual(told, detected)) continue;
        (detected.code === "ambiguous-language" ? ambiguous : wrong).push(
          `row ${index}: ${detected.message ?? detected.language}`,
        );
      }
      const equal = 1 - (ambiguous.length + wrong.length) / rows.length;
      return {
        ok: equal >= LEAST_EQUAL && wrong.length === 0,
        summary: `${percent(equal)} of ${rows.length} equal, ${ambiguous.length} ambiguous, ${wrong.length} different`,
        details: [...wrong, ...ambiguous],
      };
    },
  };
}

const solution = (row) => `${row.prompt}\n${row.canonical_solution}`;

export const checks = [
  ...(["python", "javascript", "java", "go", "ruby", "php"] as const).map((language) =>
    detectionCheck(language, `codesearchnet_${language}.jsonl.gz`),
  ),
  detectionCheck("python", "cruxeval.jsonl"),
  detectionCheck("javascript", "humaneval_js.jsonl.gz", solution),
  detectionCheck("typescript", "mbtsp.jsonl.gz", solution),
  detectionCheck("ruby", "mbrbp.jsonl.gz", solution),
  detectionCheck("c", "mceval_c.jsonl", solution),
  detectionCheck("cpp", "humaneval_cpp.jsonl.gz", solution),
];
