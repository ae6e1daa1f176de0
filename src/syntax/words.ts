// Tests on the characters of a text that make no strings, for loops that pass over all of it.
import { entry } from "../collections";

const WORD_PARTS = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
/** The bit that tells a small ASCII letter from its capital. */
const SMALL = 32;

/** An ASCII letter, a digit or an underscore. */
export function isWordPart(code: number): boolean {
  return code < 128 && WORD_PARTS[code] === 1;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** A set of ASCII words. */
export class Words {
  private readonly byInitial = Array.from({ length: 128 }, (): string[] => []);
  /** The bits that do not count in a comparison. */
  private readonly ignored: number;

  constructor(words: Iterable<string>, { anyCase = false } = {}) {
    this.ignored = anyCase ? SMALL : 0;
    for (const word of words) entry(this.byInitial, word.charCodeAt(0) | this.ignored).push(word);
  }

  /** Whether the word in this stretch of a text is one of them. */
  has(text: string, start: number, end: number): boolean {
    const { ignored } = this;
    for (const word of entry(this.byInitial, text.charCodeAt(start) | ignored)) {
      if (word.length !== end - start) continue;
      let same = 1;
      while (same < word.length && (word.charCodeAt(same) | ignored) === (text.charCodeAt(start + same) | ignored))
        same++;
      if (same === word.length) return true;
    }
    return false;
  }
}
