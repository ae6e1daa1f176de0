/* Spells tokens for the grammar, as briefly as it can be. */
import { entry, wordSet } from "../../../collections";
import type { Change, TokenStream } from "./stream";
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
const MICROSOFT_WORDS = wordSet("__try __except __finally __leave __based __unaligned __vectorcall __thiscall");

/** `name` is shown for each name. Without one, a name is its hint or `_`. */
export function print(stream: TokenStream, from: number, to: number, name?: string): Printed {
  const { tokens, repairs, simplifications, hints } = stream;
  const offsets: number[] = new Array(to - from + 1);
  const changes: Change[] = [];
  let text = "";
  let before = ";";
  for (let index = from; index < to; ) {
    // A change that only inserts leaves its token to be shown.
    const repair = repairs[index];
    const simplification = repair && repair.to > index ? undefined : simplifications[index];
    let next = index;
    if (repair || simplification) {
      for (const change of [repair, simplification]) {
        if (!change) continue;
        offsets.fill(text.length + 1, index - from, change.to - from);
        text += ` ${change.text} `;
        changes.push(change);
        next = change.to;
      }
      before = ";";
    }
    if (next === index) {
      const token = entry(tokens, index);
      const isName = token.type === "name" && !isGrammarWord(stream, index);
      const shown = isName ? (name ?? hints[index] ?? "_") : show(token);
      if (needsSpace(tokens, index, before, shown)) text += " ";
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
function isGrammarWord(stream: TokenStream, at: number): boolean {
  const text = stream.text(at);
  if (text !== "final" && text !== "override" && !(text.startsWith("__") && MICROSOFT_WORDS.has(text))) return false;
  // It would take `class final` and `struct point final;` for the head of a class.
  if (stream.type(at - 1) === "struct") return false;
  return stream.type(at - 2) !== "struct" || /^[{:]$/.test(stream.type(at + 1));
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

function needsSpace(tokens: readonly Token[], at: number, before: string, shown: string): boolean {
  if (standsAlone(before) || standsAlone(shown)) return false;
  const isWord = isWordLike(shown);
  // A point after a digit, or before one, would be part of the number.
  if (isWord !== isWordLike(before)) return isWord ? before.endsWith(".") : shown.startsWith(".") && before === "0";
  const [previous, token] = [entry(tokens, at - 1), entry(tokens, at)];
  return isWord || previous.end !== token.start || previous.end < 0 || before !== previous.text || shown !== token.text;
}

/** Round brackets, braces, commas and semicolons cannot run together with a neighbour. */
function standsAlone(shown: string): boolean {
  const code = shown.charCodeAt(0);
  return code === 40 || code === 41 || code === 59 || code === 44 || code === 123 || code === 125;
}

function isWordLike(shown: string): boolean {
  const code = shown.charCodeAt(0);
  return (code >= 95 && code <= 122) || code === 48 || code === 34;
}
