/*
 * The renamed text must be read as the original was, so the reader learns of a spelling only by asking for a cue.
 * A name that has the cue stays. One that lacks it is marked, and no condition gives it a name that has it.
 * So ask last, when the answer is sure to matter.
 */
import { wordSet } from "../../../collections";
import type { Spaces } from "../../../program/types";
import { isLibraryWord, looksLikeUnseenMacro } from "../library";
import { FIRST_CUE } from "../model";
import type { Token } from "./tokens";

export interface Cue {
  readonly mark: Spaces;
  readonly fits: (name: string) => boolean;
}

const CUES: Cue[] = [];

function cue(fits: (name: string) => boolean): Cue {
  const made = { mark: FIRST_CUE << CUES.length, fits };
  CUES.push(made);
  return made;
}

function oneOf(words: string): Cue {
  const set = wordSet(words);
  return cue((name) => set.has(name));
}

export const MACRO_SPELLING = cue(looksLikeUnseenMacro);
/** Also the library's macros that the grammar cannot take for names. */
export const PLAIN_MACRO = cue(
  (name) => looksLikeUnseenMacro(name) || /^(PRI|SCN)|^(complex|noreturn|pthread_cleanup\w+)$/.test(name),
);
export const LIKELY_MACRO = cue((name) => /[^_]_|_[^_]|^(local|constexpr)$/.test(name) && !isLibraryWord(name));
export const LOOP_MACRO = cue((name) => /each|^rep|^for/i.test(name));
export const QUALIFIER_MACRO = cue((name) => /^\w+_(const|inline)$/.test(name));
export const PROTOTYPE_MACRO = cue((name) => /^(OF|Z_ARG|_*P|_*PROTO|_*ARGS_*|PARAMS)$/.test(name));
export const TYPE_TAKING_MACRO = oneOf("va_arg __builtin_va_arg offsetof __builtin_offsetof");
export const VOID_MACRO = oneOf("VOID");
export const QT_SECTION = oneOf("signals slots Q_SIGNALS Q_SLOTS");
export const QT_EMIT = oneOf("emit Q_EMIT");
export const UNARY_WORD = oneOf("not");
export const BINARY_WORD = oneOf("and or xor bitand bitor not_eq and_eq or_eq xor_eq");
export const SPECIFIER = oneOf("final override");
/** What other languages declare with. The grammars would take these for types. */
export const FOREIGN_KEYWORD = oneOf(
  "function def func fn var let import package public private protected final class abstract synchronized async",
);

export function hasCue(token: Token, cue: Cue): boolean {
  if (!suggests(token, cue)) return false;
  keep(token);
  return true;
}

/** `hasCue` for a guess that may yet be dropped: the caller keeps the name if it is not. */
export function suggests({ origin, text }: Token, { mark, fits }: Cue): boolean {
  if (fits(text)) return true;
  origin.marks |= mark;
  return false;
}

export function keep({ origin }: Token): void {
  origin.fixed ??= "macro";
}

/** Whether a binding with these marks would be read differently under this name. */
export function misleads(name: string, marks: Spaces): boolean {
  return marks >= FIRST_CUE && CUES.some(({ mark, fits }) => marks & mark && fits(name));
}
