import { analyze, FaceoffError, type Language, verify } from "faceoff-rename";
import { CONDITIONS } from "../test/support/conditions";
import { donorFor } from "./behaviour";
import { type Check, percent, readRows } from "./check";
import { Shares } from "./shares";

const LEAST_ACCEPTED = 0.995;
const LEAST_SHARE = 0.95;

/** Bare functions from real projects: nearly all must be accepted, nearly all names renamed, and every result verify. */
export function codeSearchNetCheck(language: Language): Check {
  return {
    name: `CodeSearchNet ${language}`,
    async run(context) {
      const rows = readRows(context, `codesearchnet_${language}.jsonl.gz`);
      const shares = { anonymous: new Shares(), confusing: new Shares() };
      const refused: string[] = [];
      const unverified: string[] = [];
      for (const [index, { code }] of rows.entries()) {
        try {
          const program = analyze(code, { language });
          const donor = donorFor(rows, index, language);
          for (const [condition, apply] of Object.entries(CONDITIONS)) {
            const result = apply(program, donor, { seed: index });
            shares[condition]?.add(program, result);
            const { ok, checks } = verify(program, result);
            if (!ok) unverified.push(`row ${index} ${condition}: ${JSON.stringify(checks)}`);
          }
        } catch (error) {
          if (!(error instanceof FaceoffError)) throw error;
          refused.push(`row ${index}: ${error.message}`);
        }
      }
      const accepted = 1 - refused.length / rows.length;
      const share = Math.min(shares.anonymous.share, shares.confusing.share);
      return {
        ok: accepted >= LEAST_ACCEPTED && share >= LEAST_SHARE && unverified.length === 0,
        summary: `accepted ${percent(accepted)} of ${rows.length}; ${unverified.length} unverified; renamed: anonymous ${shares.anonymous}, confusing ${percent(shares.confusing.share)}`,
        details: [...refused, ...unverified],
      };
    },
  };
}
