/* Guesses at what macros from unseen headers do to a statement. The grammar judges each guess. */
import { append, entry } from "../../../collections";
import { isLibraryMacro, isLibraryWord, looksLikeUnseenMacro } from "../library";
import { HINTED, JUDGED } from "../model";
import { encloses } from "./conditionals";
import type { Change, Draft } from "./draft";
import { MOST_SINGLES, rewordings } from "./gaps";
import { FOREIGN_KEYWORDS } from "./keywords";
import { type Block, indexesOutside, type Piece } from "./statements";

const STARTS_STATEMENT = /^([;{}):]|else|do)$/;
const STARTS_MORE =
  /^(name|builtin|qualifier|struct|enum|static|extern|typedef|template|namespace|using|access|virtual|explicit|friend|typename|auto|attribute|operator|string|if|for|while|switch|do|return|break|continue|goto|case|default|try|else|end|::|[*&~}])$/;
const ENDS_DECLARATOR = /^(name|qualifier|noexcept|string|[)\]])$/;
export const LOOP_MACRO = /each|^rep|^for/i;
export const MACRO_HINT = /[^_]_|_[^_]|^(local|constexpr)$/;

export function* mendings(draft: Draft, piece: Piece, blocks: Block[], unseenHeaders: boolean): Generator<Change[]> {
  const { from, to, context } = piece;
  if (to === from + 1 && draft.type(from) === ";") yield [change(from, to)];
  if (draft.type(to - 1) === ";" && draft.type(to - 2) === "}") yield [change(to - 1, to)];

  const own = indexesOutside(blocks, piece);
  if (draft.cpp) yield* rewordings(draft, piece, own);
  for (const at of own) entry(draft.tokens, at).origin.marks |= JUDGED;

  /** Changes that are right wherever they apply, and macros that may stand for nothing. */
  const certain: Change[] = [];
  const decorations: Change[] = [];
  const calls: Change[] = [];
  /** Names that would be decorations, were they not values elsewhere. */
  const unlikely: Change[] = [];
  let next = from;
  for (const at of own) {
    if (at < next || draft.type(at) !== "name") continue;
    const text = draft.text(at);
    const opensPointer = draft.type(at + 3) === "*" && draft.type(draft.afterCall(at)) === "(";
    const end = opensPointer ? at + 1 : draft.afterCall(at);
    const [previous, following] = [at === from ? ";" : draft.type(at - 1), draft.type(end)];
    const called = end > at + 1;
    const plainly = isPlainlyMacro(text);
    const perhaps = (unseenHeaders || MACRO_HINT.test(text)) && !isLibraryWord(text);
    const loops = called && LOOP_MACRO.test(text);
    const endsLine = context === "function" && draft.tokens[end]?.startsLine;
    if (/^(\.|->)$/.test(previous)) continue;
    const standsFree = STARTS_MORE.test(following) || ENDS_DECLARATOR.test(previous) || previous === "*";
    const mayDecorate = standsFree && !called && !endsLine;
    const hasType = called && previous !== "::" && takesType(draft, at + 1);
    if ((mayDecorate || hasType) && !unseenHeaders) entry(draft.tokens, at).origin.marks |= HINTED;

    if (STARTS_STATEMENT.test(previous) && following === "{" && (plainly || (called && (perhaps || loops)))) {
      const head = context === "function" ? "if(0)" : "void _()";
      (at === from || context === "function" ? certain : decorations).push(
        change(at, end, previous === ")" && context !== "function" ? "" : head),
      );
      next = end;
    } else if (
      plainly &&
      endsLine &&
      STARTS_STATEMENT.test(previous) &&
      STARTS_MORE.test(following) &&
      following !== "string"
    ) {
      certain.push(change(at, end));
      next = end;
    } else if (!plainly && perhaps && mayDecorate && isUsedAsValue(draft, text)) {
      unlikely.push(change(at, end));
    } else if (plainly || loops || (perhaps && mayDecorate)) {
      if (standsFree) decorations.push(change(at, end));
      const trails = context !== "function" && /^(\)|qualifier)$/.test(previous) && /^([{;]|name)$/.test(following);
      if (called && !trails) calls.push(change(at, end, "_"));
      if (called && previous !== "name") next = end;
    } else if (hasType && (perhaps || isLibraryMacro(text) || (context === "function" && at > from))) {
      calls.push(change(at, end, "_"));
      next = end;
    }
  }

  if (certain.length > 0) yield certain;
  // In `TYPE name UNUSED;` the last is the macro, so it is tried first.
  decorations.reverse();
  for (const one of [...calls, ...decorations].slice(0, MOST_SINGLES)) yield [...certain, one];
  if (decorations.length > 1) yield [...certain, ...decorations];
  if (calls.length > 1 || (calls.length > 0 && decorations.length > 0)) yield [...certain, ...decorations, ...calls];
  for (let kept = 0; decorations.length > 2 && kept < Math.min(decorations.length, MOST_SINGLES); kept++) {
    yield [...certain, ...decorations.filter((_, index) => index !== kept)];
  }
  const first = calls[0];
  if (first && first.to >= to - 1 && context !== "function") yield [change(from, to)];
  if (context !== "function" && blocks[0]?.context === "function") yield* withoutOneWord(draft, own);

  // Prose in an `#if 0` runs into the statement after it.
  const { branch } = entry(draft.tokens, from);
  const after = own.find((at) => !encloses(branch, entry(draft.tokens, at).branch));
  if (after) yield [{ from, to: after, text: "", treatment: "unparsed" }];
  for (const one of unlikely.slice(0, MOST_SINGLES)) {
    // A name beside it is as likely to be the macro.
    for (const token of draft.tokens.slice(Math.max(one.from - 1, from), one.to + 1)) token.origin.fixed ??= "macro";
    yield [...certain, one];
  }
}

/** A function that is taken from its file may have any word for a macro in its head, as in `forceinline T f(char far *p)`. */
function* withoutOneWord(draft: Draft, own: readonly number[]): Generator<Change[]> {
  const places = new Map<string, Change[]>();
  for (const at of own) {
    const text = draft.text(at);
    if (draft.type(at) !== "name" || draft.type(at - 1) === ")" || FOREIGN_KEYWORDS.has(text)) continue;
    if (/^(name|builtin|qualifier|static|struct|enum|\*)$/.test(draft.type(at + 1)))
      append(places, text, change(at, at + 1));
  }
  yield* [...places.values()].slice(0, MOST_SINGLES);
}

export function isPlainlyMacro(name: string): boolean {
  return looksLikeUnseenMacro(name) || /^(PRI|SCN)|^(complex|noreturn|pthread_cleanup\w+)$/.test(name);
}

function change(from: number, to: number, text = ""): Change {
  return { from, to, text, treatment: "macro" };
}

/** Only a macro can have a type among its arguments. */
function takesType(draft: Draft, open: number): boolean {
  const inside = draft.tokens.slice(open + 1, draft.after(open) - 1);
  return inside.some(({ type }, index) => {
    if (type === "*" || type === ",") return /^[,)]$/.test(draft.type(open + index + 2));
    return (
      /^(struct|enum|builtin|qualifier)$/.test(type) &&
      /^[,(]$/.test(draft.type(open + index)) &&
      draft.type(draft.after(open)) !== "{"
    );
  });
}

const FOLLOWS_VALUE = /^([,)[.+<>-]|->|\+\+|.?=)$/;
const values = new WeakMap<Draft, Set<string>>();

/** Whether the text assigns to the name, passes it or indexes it somewhere, as it would not a macro like `__user`. */
function isUsedAsValue(draft: Draft, name: string): boolean {
  let names = values.get(draft);
  if (!names) {
    const used = draft.tokens.filter(({ type }, at) => type === "name" && FOLLOWS_VALUE.test(draft.type(at + 1)));
    names = new Set(used.map(({ text }) => text));
    values.set(draft, names);
  }
  return names.has(name);
}
