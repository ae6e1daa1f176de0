import { FaceoffError } from "../errors";

/** Finding a member takes a step for each base above its type, so only a limit on those keeps analysis linear. */
const MOST_BASES = 500;

export function checkBaseCount(count: number): void {
  if (count > MOST_BASES) {
    throw new FaceoffError("too-deep", `A type inherits from, mixes in or embeds more than ${MOST_BASES} others`);
  }
}

/** A type and all above it, nearest first. A base counts toward the limit once for each type that names it. */
export function ancestryOf<Type>(heir: Type, basesOf: (type: Type) => readonly Type[]): Type[] {
  const found = new Set([heir]);
  let count = 0;
  for (const type of found) {
    for (const base of basesOf(type)) {
      checkBaseCount(++count);
      found.add(base);
    }
  }
  return [...found];
}

export function checkAncestry<Type>(heir: Type, basesOf: (type: Type) => readonly Type[]): void {
  if (basesOf(heir).length > 0) ancestryOf(heir, basesOf);
}
