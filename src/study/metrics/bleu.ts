import { addTo, type Metric, type Tally } from "./metric";

const ORDERS = [1, 2, 3, 4];
const ENTITIES = { "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Corpus BLEU-4 with sacreBLEU's defaults: mixed case, "13a" tokens, exponential smoothing. */
export const BLEU: Metric = {
  name: "BLEU",
  of(totals) {
    const [referenceLength = 0, unigramsMatched = 0, length = 0] = [totals[0], totals[1], totals[2]];
    if (unigramsMatched === 0) return 0;
    let logSum = 0;
    let stopgap = 1;
    for (const order of ORDERS) {
      const [matched = 0, count = 0] = [totals[2 * order - 1], totals[2 * order]];
      if (count === 0) return 0;
      if (matched === 0) stopgap /= 2;
      logSum += Math.log((matched || stopgap) / count);
    }
    return Math.exp(Math.min(1 - referenceLength / length, 0) + logSum / ORDERS.length);
  },
};

/** The reference's length, then for each order the n-grams that match and all n-grams. */
export function bleuTally(candidate: string, reference: string): Tally {
  const [ours, theirs] = [tokensOf(candidate), tokensOf(reference)];
  const counts = ORDERS.flatMap((order) => {
    const unused = gramsOf(theirs, order);
    const grams = gramsOf(ours, order);
    const matched = grams.filter((gram) => unused.includes(gram) && unused.splice(unused.indexOf(gram), 1));
    return [matched.length, grams.length];
  });
  return [theirs.length, ...counts];
}

/** BLEU of a set of texts, from 0 to 1. */
export function bleu(pairs: readonly (readonly [candidate: string, reference: string])[]): number {
  const totals: number[] = [];
  for (const pair of pairs) addTo(totals, bleuTally(...pair));
  return BLEU.of(totals);
}

function gramsOf(tokens: readonly string[], order: number): string[] {
  return tokens.slice(order - 1).map((_, start) => tokens.slice(start, start + order).join(" "));
}

/** The rules of NIST's mteval-v13a: signs stand apart, but for apostrophes, hyphens in words and marks in numbers. */
function tokensOf(text: string): string[] {
  let plain = text.trimEnd().replaceAll("<skipped>", "").replaceAll("-\n", "");
  for (const [entity, sign] of Object.entries(ENTITIES)) plain = plain.replaceAll(entity, sign);
  const spaced = ` ${plain} `
    .replace(/[!"#$%&()*+/:;<=>?@[\\\]^_`{|}~]/g, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");
  return spaced.match(/\S+/g) ?? [];
}
