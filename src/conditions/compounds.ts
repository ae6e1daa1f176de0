import { entry } from "../collections";
import { wordsOf } from "../rename/spelling";

/**
 * An endless supply of new word sequences made of the words of some names: all pairs, then all triples, then the
 * pairs again with a number, which keeps names short even when there is one word to make thousands from.
 */
export function* compoundsOf(names: readonly string[]): Generator<string[], never> {
  const usable = [...new Set(names.flatMap(wordsOf))].filter((word) => /^\p{L}/u.test(word));
  // A donor whose names are all signs, such as `$`, has no words of its own.
  const words = usable.length > 0 ? usable : ["name"];
  const wordAt = (index: number) => entry(words, index % words.length);

  // Going by distance, not by first word, spreads the words evenly over the first names.
  function* pairs(): Generator<[string, string]> {
    for (let distance = 1; distance < Math.max(words.length, 2); distance++) {
      for (let first = 0; first < words.length; first++) yield [wordAt(first), wordAt(first + distance)];
    }
  }

  yield* pairs();
  for (const last of words) for (const pair of pairs()) yield [...pair, last];
  for (let number = 2; ; number++) for (const [first, second] of pairs()) yield [first, second + number];
}
