import type { NameStyle, NamingRules, Wearer } from "../languages/definition";
import type { Spelling } from "../program/types";

const CAPITAL = /^\p{Lu}/u;

/** Adapts a name so that the language reads from it what it read from the old one. */
export function conform(name: string, spelling: Spelling | undefined, rules: NamingRules): string {
  let stem = rules.stem ? rules.stem(name) : name;
  if (!spelling) return stem;
  const { prefix = "", suffix = "", initial } = spelling;
  if (initial === "upper" && !CAPITAL.test(stem)) stem = capitalised(stem.replace(/^[_$]+/, ""));
  if (initial === "lower") stem = stem.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase());
  return (stem.startsWith(prefix) ? "" : prefix) + stem + (stem.endsWith(suffix) ? "" : suffix);
}

/** Why a binding cannot be spelled this way, whatever else the program declares. */
export function spellingFault(name: string, wearer: Wearer, rules: NamingRules): string | undefined {
  if (!rules.identifier.test(name)) return `"${name}" is not a valid name`;
  if (name === "_") return `"_" is the blank name`;
  const { spelling } = wearer;
  if (conform(name, spelling, rules) !== name || (spelling?.initial === "upper" && !CAPITAL.test(name))) {
    return `the language would read "${name}" differently from "${wearer.name}", by its first letter, prefix or suffix`;
  }
  return rules.forbids(name, wearer);
}

/** The lower-cased words of a name: `parseHTTPHeader2` has parse, http and header2. */
export function wordsOf(name: string): string[] {
  const words = name.match(/\p{Lu}+(?![\p{Ll}\p{M}])\p{N}*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+\p{N}*|\p{N}+/gu);
  return words?.map((word) => word.toLowerCase()) ?? [];
}

export function joinWords(words: readonly string[], style: NameStyle): string {
  if (style === "snake") return words.join("_");
  return words.map((word, index) => (index > 0 || style === "pascal" ? capitalised(word) : word)).join("");
}

function capitalised(word: string): string {
  return word.replace(/^./u, (first) => first.toUpperCase());
}
