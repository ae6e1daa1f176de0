import { getOrCreate, isFirstTime } from "../../collections";
import type { Class } from "./facts";

/** Up to the ancestors of a class, or down to its descendants. */
type Way = "bases" | "heirs";
type Seen = Set<Class | readonly Class[]>;

/** Some classes and all that inheritance leads to from them, less what is `seen`, which grows by the same. */
export function relatives(starts: readonly Class[], way: Way, seen: Seen = new Set()): Class[] {
  const found: Class[] = [];
  const pending = isFirstTime(seen, starts) ? starts.toReversed() : [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (!isFirstTime(seen, next)) continue;
    found.push(next);
    for (const relative of next[way].toReversed()) pending.push(relative);
  }
  return found;
}

/** Gives each class at most once for each purpose. Many uses of a large hierarchy would otherwise take quadratic time. */
export class Sweeps {
  private readonly seen = new Map<string, Seen>();

  down(purpose: string, starts: readonly Class[]): Class[] {
    return relatives(starts, "heirs", this.seenFor(`down ${purpose}`));
  }

  up(purpose: string, starts: readonly Class[]): Class[] {
    return relatives(starts, "bases", this.seenFor(`up ${purpose}`));
  }

  private seenFor(purpose: string): Seen {
    return getOrCreate(this.seen, purpose, (): Seen => new Set());
  }
}
