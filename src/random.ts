import { entry } from "./collections";

export type Seed = number | string;

/** Seeded choices in 32-bit integer arithmetic, so that a seed gives the same bytes on every engine and release. */
export class Random {
  private state = 0x811c9dc5;

  /** Several parts make one seed: `new Random(seed, rowId)`. */
  constructor(...seed: Seed[]) {
    const text = seed.join("\0");
    for (let index = 0; index < text.length; index++) {
      this.state = Math.imul(this.state ^ text.charCodeAt(index), 0x01000193);
    }
  }

  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    items.forEach((item, index) => {
      const place = this.below(index + 1);
      result.push(entry(result, place));
      result[place] = item;
    });
    return result;
  }
}
