/** The cosine of two vectors of length 1. */
export function dot(one: Float32Array, other: Float32Array): number {
  const product = (at: number) => (one[at] as number) * (other[at] as number);
  let sum = 0;
  let at = 0;
  // Search spends most of its time here. In pairs, one addition need not wait for the one before.
  for (const end = one.length - 3; at < end; at += 4) {
    sum += product(at) + product(at + 1) + (product(at + 2) + product(at + 3));
  }
  for (; at < one.length; at++) sum += product(at);
  return sum;
}

/** The place of the right candidate, from 1. A tie counts against it, so a model that says nothing ranks it last. */
export function rankOf(similarity: number, others: readonly number[]): number {
  return others.reduce((rank, other) => rank + Number(other >= similarity), 1);
}

/** Average precision over the first R candidates, where R of all are relevant (Musgrave et al., 2020). */
export function averagePrecisionAtR(candidates: readonly { similarity: number; relevant: boolean }[]): number {
  const count = candidates.filter(({ relevant }) => relevant).length;
  const ranked = candidates.toSorted(
    (one, other) => other.similarity - one.similarity || +one.relevant - +other.relevant,
  );
  let found = 0;
  let sum = 0;
  for (const [at, { relevant }] of ranked.slice(0, count).entries()) if (relevant) sum += ++found / (at + 1);
  return count === 0 ? 0 : sum / count;
}
