import { NO_OPTIONS, toProgram } from "../analyze/analyze";
import { checkOptions, isProgram, type Options } from "../analyze/options";
import { blaming, FaceoffError, orError } from "../errors";
import type { Language, Program, Source } from "../program/types";
import type { Verdict } from "../rename/rename";
import { changedPin, compareText, occurrenceDifference, structureDifference } from "./compare";

/** Renamed code, alone or with its companions, as in a `Result` or a `Program`. */
export type Renamed =
  string | { readonly code: string; readonly companions: readonly string[]; readonly language?: Language };

export interface Verification {
  ok: boolean;
  checks: {
    /** Both sides parse. */
    parses: Verdict;
    /** Each binding has the same occurrences. */
    occurrences: Verdict;
    /** The two differ only in eligible names, layout and comments. */
    alphaEquivalent: Verdict;
    /** Nothing but identifiers changed. */
    onlyIdentifiers: Verdict;
  };
}

/** Checks that `renamed` is a sound renaming of `original`. Given a whole `Result`, it checks the companions too. */
export function verify(original: Source, renamed: Renamed, options: Options = NO_OPTIONS): Verification {
  checkOptions(options);
  const programs = orError(() => analyzeBoth(original, renamed, options), "syntax");
  if (programs instanceof FaceoffError) {
    const unchecked = "not checked, since a side does not parse";
    return conclude(programs.message, unchecked, unchecked, unchecked);
  }
  const [before, after] = programs;
  const occurrences = occurrenceDifference(before, after);
  const { difference, onlyBindingsChanged } = compareText(before, after);
  const alpha =
    occurrences ?? changedPin(before, after) ?? (onlyBindingsChanged ? undefined : structureDifference(before, after));
  return conclude(undefined, occurrences, alpha, difference);
}

/** Whether two programs are the same but for eligible names, layout and comments. */
export function isAlphaEquivalent(a: Source, b: Source, options: Options = NO_OPTIONS): boolean {
  checkOptions(options);
  const [one, other] = analyzeBoth(a, b, options);
  if (occurrenceDifference(one, other) ?? changedPin(one, other) ?? changedPin(other, one)) return false;
  return compareText(one, other).onlyBindingsChanged || structureDifference(one, other) === undefined;
}

/** Analyses both sides alike. Companions count only when each side brings its own. */
function analyzeBoth(original: Source, renamed: Renamed, options: Options): [Program, Program] {
  const brought = typeof renamed === "string" ? [] : (renamed?.companions ?? []);
  const hasCompanions = (options.companions ?? (isProgram(original) ? original.companions : [])).length > 0;
  const paired = hasCompanions && brought.length > 0;
  const language = options.language ?? (typeof renamed === "string" ? undefined : renamed?.language);

  const before = blaming("original", () =>
    toProgram(original, { ...options, language, companions: paired ? options.companions : [] }),
  );
  const source = typeof renamed === "string" || isProgram(renamed) ? renamed : renamed?.code;
  const alike = {
    ...before.settings,
    subject: undefined,
    comments: undefined,
    language: before.language,
    companions: paired ? brought : [],
  };
  return [before, blaming("renamed code", () => toProgram(source, alike))];
}

function conclude(...faults: [parses: Fault, occurrences: Fault, alpha: Fault, text: Fault]): Verification {
  const [parses, occurrences, alphaEquivalent, onlyIdentifiers] = faults.map(
    (reason): Verdict => (reason === undefined ? { ok: true } : { ok: false, reason }),
  ) as [Verdict, Verdict, Verdict, Verdict];
  const ok = faults.every((fault) => fault === undefined);
  return { ok, checks: { parses, occurrences, alphaEquivalent, onlyIdentifiers } };
}

type Fault = string | undefined;
