import { checkOptions } from "../analyze/options";
import type { Source } from "../program/types";
import type { Verdict } from "../rename/rename";
import { type Renamed, type Verification, verify } from "../verify/verify";
import { COMPILE_RULES, type CompileOptions, checkCompiles, describe } from "./check";

export interface CompiledVerification extends Verification {
  checks: Verification["checks"] & {
    /** False for a fragment, say, of which the compiler can tell nothing. */
    originalCompiles: Verdict;
    renamedCompiles: Verdict;
  };
}

/** `verify`, and the compile check of both sides. `ok` needs all six checks to pass. */
export async function verifyCompiled(
  original: Source,
  renamed: Renamed,
  options: CompileOptions = {},
): Promise<CompiledVerification> {
  checkOptions(options, COMPILE_RULES);
  const { compiler, compilerFlags, ...analysis } = options;
  const { ok, checks } = verify(original, renamed, analysis);
  const [originalCompiles, renamedCompiles] = checks.parses.ok
    ? await compileBoth(original, renamed, analysis, { compiler, compilerFlags })
    : [UNCHECKED, UNCHECKED];
  return {
    ok: ok && originalCompiles.ok && renamedCompiles.ok,
    checks: { ...checks, originalCompiles, renamedCompiles },
  };
}

const UNCHECKED: Verdict = { ok: false, reason: "not checked, since a side does not parse" };

/** As in `verify`, companions count only when each side brings its own. */
function compileBoth(original: Source, renamed: Renamed, analysis: CompileOptions, toolchain: CompileOptions) {
  const after: Exclude<Renamed, string> = typeof renamed === "string" ? { code: renamed, companions: [] } : renamed;
  const before = describe(original, { ...analysis, language: analysis.language ?? after.language });
  const paired = before.companions.length > 0 && after.companions.length > 0;
  const alike = { ...toolchain, language: before.language, filename: before.filename };
  const check = ({ code, companions }: typeof after) =>
    checkCompiles(code, { ...alike, companions: paired ? companions : [] });
  return Promise.all([check(before), check(after)]);
}
