import type { NameStyle } from "../../languages/definition";
import { joinWords } from "../../rename/spelling";

/** Writes words the way `model` is written: its underscores at the ends, and its case. One word shows no style. */
export function respell(words: readonly string[], model: string, usualStyle: NameStyle): string {
  const [, lead = "", body = "", trail = ""] = /^([_$#]*)(.*?)([_?!]*)$/s.exec(model) ?? [];
  const written = () => {
    if (body.length > 1 && /\p{Lu}/u.test(body) && !/\p{Ll}/u.test(body)) return words.join("_").toUpperCase();
    if (body.includes("_")) return joinWords(words, "snake");
    if (/^\p{Lu}/u.test(body)) return joinWords(words, "pascal");
    return joinWords(words, /\p{Lu}/u.test(body) || usualStyle !== "snake" ? "camel" : "snake");
  };
  return lead + written() + trail;
}
