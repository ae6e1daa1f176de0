import { toProgram } from "../analyze/analyze";
import { withinStack } from "../analyze/limits";
import { checkOptions, OPTION_RULES, type Options, oneOf, SHARE } from "../analyze/options";
import { entry } from "../collections";
import { surfaceOf } from "../languages/table";
import { applyEdits } from "../program/edits";
import type { Edit, Source } from "../program/types";
import { Random } from "../random";
import type { Result } from "../rename/result";
import type { Token } from "../syntax/surface";

export const SHUFFLED_TOKENS = ["identifiers", "tokens"] as const;

export interface ShuffleOptions extends Options {
  /** Every occurrence of an identifier, or every token. Default: "identifiers". */
  of?: (typeof SHUFFLED_TOKENS)[number] | undefined;
  /** The share of them that changes place. Default: 1. */
  share?: number | undefined;
}

const RULES = { ...OPTION_RULES, of: oneOf(SHUFFLED_TOKENS), share: SHARE };

/** Moves a share of the tokens among their places. The same tokens remain, but hardly ever a working program. */
export function shuffleTokens(source: Source, options: ShuffleOptions = {}): Result {
  checkOptions(options, RULES);
  const { of = "identifiers", share = 1, seed = 0 } = options;
  const { code, language, companions, settings, edits: earlier = [] } = toProgram(source, options);
  const tokens = withinStack(() => surfaceOf(code, language, settings.filename).tokens());

  const pool = new Random(seed).shuffled(tokens.filter(({ kind }) => of === "tokens" || kind === "identifier"));
  const moved = pool.slice(0, Math.round(pool.length * share));
  // Each takes the place of the next in a random order, so that all of the share moves.
  const newcomers = new Map(moved.map((token, index) => [token, entry(moved, (index + 1) % moved.length)]));

  const textAt = (place: Token) => {
    const { start, end } = newcomers.get(place) ?? place;
    return code.slice(start, end);
  };
  const edits = tokens.flatMap((place, index): Edit[] => {
    if (!newcomers.has(place)) return [];
    // Tokens that come to touch could be read as one.
    const [previous, next] = of === "tokens" ? [tokens[index - 1], tokens[index + 1]] : [];
    const before = previous?.end === place.start && !newcomers.has(previous) ? " " : "";
    const after = next?.start === place.end ? " " : "";
    return [{ start: place.start, end: place.end, text: before + textAt(place) + after }];
  });

  return {
    code: applyEdits(code, edits),
    language,
    renames: [],
    skipped: [],
    companions: [...companions],
    preservesBehaviour: false,
    edits: [...earlier, edits],
  };
}

/** The tokens of a text, without its comments. */
export function tokenize(source: Source, options: Options = {}): string[] {
  checkOptions(options);
  const { code, language, settings } = toProgram(source, options);
  const tokens = withinStack(() => surfaceOf(code, language, settings.filename).tokens());
  return tokens.map(({ start, end }) => code.slice(start, end));
}
