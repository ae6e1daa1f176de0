/* Spells a draft for the grammar, as briefly as it can be. */
import { entry, wordSet } from "../../../collections";
import type { Change, Draft } from "./draft";
import type { Token } from "./tokens";

export interface Printed {
  readonly text: string;
  /** The index of its first token. */
  readonly from: number;
  /** For each token from that one on, where it or what replaces it starts. */
  readonly offsets: readonly number[];
  readonly changes: readonly Change[];
}

export const NOTHING_PRINTED: Printed = { text: "", from: 0, offsets: [0], changes: [] };

const PLAIN_TYPES = wordSet("void char short int long float double signed unsigned bool");
/** The names that the grammar needs to see. */
const GRAMMAR_WORDS = wordSet(
  "override final __try __except __finally __leave __based __unaligned __vectorcall __thiscall",
);

/** `name` is shown for each name. Without one, a name is its hint or `_`. */
export function print(draft: Draft, from: number, to: number, name?: string): Printed {
  const { tokens, repairs, simplifications, hints } = draft;
  const offsets: number[] = new Array(to - from + 1);
  const changes: Change[] = [];
  let text = "";
  let before = ";";
  const apply = (change: Change | undefined, index: number): number => {
    if (!change) return index;
    offsets.fill(text.length + 1, index - from, change.to - from);
    text += ` ${change.text} `;
    before = ";";
    changes.push(change);
    return change.to;
  };
  for (let index = from; index < to; ) {
    let next = apply(repairs[index], index);
    if (next === index) next = apply(simplifications[index], index);
    if (next === index) {
      const token = entry(tokens, index);
      const shown =
        token.type !== "name" ? show(token) : isGrammarWord(draft, index) ? token.text : (name ?? hints[index] ?? "_");
      if (!standsAlone(before) && !standsAlone(shown) && needsSpace(entry(tokens, index - 1), before, token, shown))
        text += " ";
      offsets[next++ - from] = text.length;
      text += shown;
      before = shown;
    }
    index = next;
  }
  offsets[to - from] = text.length;
  return { text, from, offsets, changes };
}

/** The grammar gets any other name as one letter, so that no spelling can sway it or slow it. */
function isGrammarWord(draft: Draft, at: number): boolean {
  const text = draft.text(at);
  if (text.length < 5 || !GRAMMAR_WORDS.has(text)) return false;
  // It would take `struct point final;` for the head of a class.
  return draft.type(at - 2) !== "struct" || /^[{:]$/.test(draft.type(at + 1));
}

function show({ type, text }: Token): string {
  switch (type) {
    case "{":
    case "}":
    case "[":
    case "]":
    case "sizeof":
    case "static_assert":
      return type;
    case "string":
      return '""';
    case "character":
    case "number":
    case "constant":
      return "0";
    case "builtin":
      return PLAIN_TYPES.has(text) ? text : /complex|signed/i.test(text) ? "long" : "int";
    case "typeof":
      return "decltype";
    case ".*":
    case "->*":
      return "+";
    default:
      return text;
  }
}

function needsSpace(previous: Token, before: string, token: Token, shown: string): boolean {
  const isWord = isWordLike(shown);
  // A point after a digit, or before one, would be part of the number.
  if (isWord !== isWordLike(before)) return isWord ? before.endsWith(".") : shown.startsWith(".") && before === "0";
  return isWord || previous.end !== token.start || previous.end < 0 || before !== previous.text || shown !== token.text;
}

/** It cannot run together with its neighbour. */
function standsAlone(shown: string): boolean {
  return shown === "(" || shown === ")" || shown === ";" || shown === "," || shown === "{" || shown === "}";
}

function isWordLike(shown: string): boolean {
  const code = shown.charCodeAt(0);
  return (code >= 95 && code <= 122) || code === 48 || code === 34;
}
