import { append } from "../../collections";
import { DEFINITIONS } from "../../languages/table";
import { wordsOf } from "../../rename/spelling";
import { FAMILIES } from "./lexicon";
import { respell } from "./respell";
import type { Suggester } from "./suggester";

/** Suggests abbreviations and synonyms of programming words. It needs no download and ignores the context. */
export function lexiconSuggester(): Suggester {
  const synonyms = readLexicon();
  const alternativesOf = (word: string): string[] => {
    const [, letters = "", digits = ""] = /^(.*?)(\d*)$/s.exec(word) ?? [];
    return (synonyms.get(letters) ?? []).map((synonym) => synonym + digits);
  };
  return {
    name: "lexicon",
    suggest: (_code, names, language) =>
      names.map(({ name, role }) => {
        const words = wordsOf(name);
        const changing = (change: (word: string) => string[]) =>
          words.flatMap((word, at) => change(word).map((other) => words.with(at, other)));
        const found = changing(alternativesOf);
        const candidates = found.length > 0 ? found : changing(abbreviationsOf);
        return candidates.map((candidate) => respell(candidate, name, DEFINITIONS[language].naming.styles[role]));
      }),
  };
}

function readLexicon(): Map<string, string[]> {
  const synonyms = new Map<string, string[]>();
  for (const line of FAMILIES.trim().split("\n")) {
    const family = line.split(" ");
    // A single letter stands for the words of its line, but they do not stand for each other.
    const heads = family[0]?.length === 1 ? family.slice(0, 1) : family;
    for (const word of heads) for (const other of family) if (other !== word) append(synonyms, word, other);
  }
  return synonyms;
}

/** `threshold` gives `thres` and `thrshld`. */
function abbreviationsOf(word: string): string[] {
  if (word.length < 5) return [];
  const clipped = /^.{2,}?[aeiou][^aeiou]/.exec(word)?.[0] ?? word;
  return [clipped, word.replace(/(?<=.)[aeiou]/g, "")].filter((short) => short !== word && short.length > 2);
}
