import { sum } from "./candidates";
import type { MaskedModel, Reading } from "./masked-model";

/** Scores over the whole vocabulary are folded into this many numbers, which keeps cosines to within about 0.02. */
const DIMENSIONS = 2048;
const MOST_REMEMBERED = 20_000;

/**
 * The model's representations of short phrases. An exported fill-mask model shows its last hidden layer only through
 * its output scores, a linear image of that layer, so a phrase is the mean of those over its tokens.
 */
export class Representations {
  private readonly known = new Map<string, Float32Array>();

  constructor(private readonly model: MaskedModel) {}

  async of(phrases: readonly string[]): Promise<Map<string, Float32Array>> {
    const found = new Map<string, Float32Array>();
    const missing: string[] = [];
    for (const phrase of new Set(phrases)) {
      const vector = this.known.get(phrase);
      if (vector) found.set(phrase, vector);
      else missing.push(phrase);
    }
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    // The leading space makes the first word the same token as it is in running text.
    const texts = missing.map((phrase) => ` ${phrase}`);
    await this.model.read(texts, (reading, index) => {
      const vector = unitVectorOf(reading);
      for (const map of [found, this.known]) map.set(missing[index] as string, vector);
    });
    return found;
  }
}

export function cosine(one: Float32Array, other: Float32Array): number {
  return one.reduce((total, value, index) => total + value * (other[index] as number), 0);
}

function unitVectorOf({ ids, scoresAt }: Reading): Float32Array {
  // The first and last tokens are the model's own marks.
  const scores = sum([...ids.keys()].slice(1, -1).map(scoresAt));
  const mean = scores.reduce((total, score) => total + score, 0) / scores.length;
  const folded = new Float32Array(DIMENSIONS);
  for (let index = 0; index < scores.length; index++) {
    const sign = Math.imul(index, 0x9e3779b1) < 0 ? -1 : 1;
    (folded[index % DIMENSIONS] as number) += sign * ((scores[index] as number) - mean);
  }
  const length = Math.sqrt(cosine(folded, folded)) || 1;
  return folded.map((value) => value / length);
}
