import { entry } from "../collections";

/** The search for one item's place gives up after this many questions, so that huge programs stay linear. */
const MOST_QUESTIONS = 4096;

/**
 * A permutation of 0..count-1 with few fixed points: `result[i]` is the item whose name item i takes.
 * Each item still in place joins the shortest chain of trades that `allowed` permits, trying its predecessors first.
 * Without restrictions that builds one cycle through all items.
 */
export function derange(count: number, allowed: (taker: number, owner: number) => boolean): number[] {
  const worn = Array.from({ length: count }, (_, item) => item);
  const mayTakeFrom = (taker: number, giver: number) => worn[giver] !== taker && allowed(taker, entry(worn, giver));

  const move = (start: number): void => {
    /** For each item reached, the one that would take what it now wears. */
    const takenBy = new Map([[start, start]]);
    let questions = 0;
    for (const taker of takenBy.keys()) {
      for (let step = 1; step < count; step++) {
        if (++questions > MOST_QUESTIONS) return;
        const giver = (taker - step + count) % count;
        if (takenBy.has(giver) || !mayTakeFrom(taker, giver)) continue;
        takenBy.set(giver, taker);
        if (!mayTakeFrom(giver, start)) continue;
        for (let item = giver, name = start; ; item = takenBy.get(item) as number) {
          [worn[item], name] = [name, entry(worn, item)];
          if (item === start) return;
        }
      }
    }
  };

  for (let item = 0; item < count; item++) if (worn[item] === item) move(item);
  return worn;
}
