import { entry } from "../../collections";
import { wordsOf } from "../../rename/spelling";
import type { MaskedModel, Reading } from "./masked-model";
import type { NameInContext } from "./suggester";

/** How much code the model sees around the first occurrence of a name, in characters. */
const BEFORE = 60;
const AFTER = 160;
/** The last words of a longer name are masked, and the others stay. */
const MOST_MASKS = 3;
const CANDIDATES = 12;
const TOKENS_CONSIDERED = 60;

export interface MaskedName {
  /** A window of the code in which each occurrence is masked, a mask for each word. */
  readonly text: string;
  readonly words: readonly string[];
  readonly masks: number;
}

export function maskName(code: string, { name, occurrences }: NameInContext, mask: string): MaskedName {
  const words = wordsOf(name);
  const masks = Math.min(Math.max(words.length, 1), MOST_MASKS);
  const masked = [...words.slice(0, -masks), ...Array<string>(masks).fill(mask)].join(name.includes("_") ? "_" : "");
  // Runs of white space cost tokens and say little; a mask that the code itself spells would be miscounted.
  const context = (start: number, end: number) => code.slice(start, end).replace(/\s+/g, " ").replaceAll(mask, "");

  const first = entry(occurrences, 0);
  const limit = first.end + AFTER;
  let [text, copied] = ["", Math.max(first.start - BEFORE, 0)];
  for (const { start, end } of occurrences) {
    if (start >= limit) break;
    text += context(copied, start) + masked;
    copied = end;
  }
  return { text: text + context(copied, limit), words, masks };
}

/** Names that differ from the masked one in one word, which is among the model's best guesses for that place. */
export function candidatesFrom(
  { ids, scoresAt }: Reading,
  { words, masks }: MaskedName,
  model: MaskedModel,
): string[][] {
  const positions = [...ids.keys()].filter((position) => ids[position] === model.maskId);
  const candidates: string[][] = [];
  for (let slot = 0; slot < masks; slot++) {
    const at = Math.max(words.length - masks, 0) + slot;
    // Adding scores multiplies probabilities: a guess must suit every occurrence.
    const scores = sum(positions.filter((_, nth) => nth % masks === slot).map(scoresAt));
    const guesses = new Set(best(scores, TOKENS_CONSIDERED).map((id) => model.decode(id).trim().toLowerCase()));
    const usable = [...guesses].filter((guess) => /^[a-z]+$/.test(guess) && !words.includes(guess));
    for (const guess of usable.slice(0, CANDIDATES / masks)) candidates.push(words.toSpliced(at, 1, guess));
  }
  return candidates;
}

export function sum(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let index = 0; index < total.length; index++) (total[index] as number) += vector[index] as number;
  }
  return total;
}

/** The indexes of the highest scores, highest first. */
function best(scores: Float32Array, count: number): number[] {
  const leaders: { index: number; score: number }[] = [];
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] as number;
    if (leaders.length === count && score <= entry(leaders, count - 1).score) continue;
    leaders.splice(leaders.findLastIndex((leader) => leader.score >= score) + 1, 0, { index, score });
    leaders.length = Math.min(leaders.length, count);
  }
  return leaders.map(({ index }) => index);
}
