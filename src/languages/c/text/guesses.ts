/* The places in a statement where a macro from an unseen header could stand. */
import { entry } from "../../../collections";
import { isLibraryMacro } from "../library";
import { hasCue, LIKELY_MACRO, LOOP_MACRO, PLAIN_MACRO } from "./cues";
import type { Block, Piece } from "./statements";
import type { Change, TokenStream } from "./stream";
import type { Token } from "./tokens";

/** How a word is spelled: as only macros are, as they often are, or in any way. */
export const [PLAIN, LIKELY, ANY] = [0, 1, 2];

/** That a word, with any arguments, is a macro which stands for nothing or, with the text `_`, for a name. */
export interface Guess extends Change {
  readonly word: Token;
  /** The least telling spelling that makes it worth a try. */
  readonly needs: number;
}

const STARTS_STATEMENT = /^([;{}):]|else|do)$/;
const STARTS_MORE =
  /^(name|builtin|qualifier|struct|enum|static|extern|typedef|template|namespace|using|access|virtual|explicit|friend|typename|auto|attribute|operator|string|if|for|while|switch|do|return|break|continue|goto|case|default|try|else|end|::|[*&~}])$/;
const ENDS_DECLARATOR = /^(name|qualifier|noexcept|string|[)\]])$/;
const STARTS_TYPE = /^(builtin|qualifier|static|struct|enum)$/;

export interface Guesses {
  /** Changes that are right wherever they apply. */
  readonly certain: Change[];
  readonly calls: Guess[];
  readonly decorations: Guess[];
}

/** `own` has the indexes of the statement's tokens outside its blocks. */
export function guessesIn(stream: TokenStream, piece: Piece, own: readonly number[], body: Block | undefined): Guesses {
  const { unseenHeaders } = stream;
  const inFunction = piece.context === "function";
  const isFunctionHead = !inFunction && body?.context === "function";
  const found: Guesses = { certain: [], calls: [], decorations: [] };
  /** Those of a template are no macros, though they are often spelled like them. */
  const parameters = new Map<string, Token>();
  let next = piece.from;
  for (const at of own) {
    if (at < next || stream.type(at) !== "name") continue;
    const word = entry(stream.tokens, at);
    const opensPointer = stream.type(at + 3) === "*" && stream.type(stream.afterCall(at)) === "(";
    const end = opensPointer ? at + 1 : stream.afterCall(at);
    const previous = at === piece.from ? ";" : stream.type(at - 1);
    const following = stream.type(end);
    if (/^(typename|struct)$/.test(previous) && /^[,>=]$/.test(following)) parameters.set(word.text, word);
    const parameter = /^(\.|->|::)$/.test(previous) ? undefined : parameters.get(word.text);
    if (parameter) stream.namesakes.push([word, parameter]);
    if (previous === "." || previous === "->" || parameter) continue;
    const called = end > at + 1;
    const endsLine = stream.tokens[end]?.startsLine === true;

    if (at === piece.from || (inFunction && STARTS_STATEMENT.test(previous))) {
      const isHead = following === "{";
      const isStatement = inFunction && endsLine && STARTS_MORE.test(following) && following !== "string";
      const isCalledHead = () =>
        isHead && called && (unseenHeaders || hasCue(word, LIKELY_MACRO) || hasCue(word, LOOP_MACRO));
      if (((isHead || isStatement) && hasCue(word, PLAIN_MACRO)) || isCalledHead()) {
        found.certain.push(asMacro(at, end, !isHead ? "" : inFunction ? "if(0)" : "void _()"));
        next = end;
        continue;
      }
    }
    const trails = !inFunction && /^(\)|qualifier)$/.test(previous) && /^([{;]|name)$/.test(following);
    if (called && !trails) {
      const hasType = previous !== "::" && takesType(stream, at + 1);
      const isSure = unseenHeaders || (inFunction && at > piece.from) || isLibraryMacro(word.text);
      found.calls.push({ ...asMacro(at, end, "_"), word, needs: !hasType ? PLAIN : isSure ? ANY : LIKELY });
    }
    const standsFree = STARTS_MORE.test(following) || ENDS_DECLARATOR.test(previous);
    if ((!standsFree && previous !== "*") || previous === "::") continue;
    // A function that is taken from its file may have any word for a macro, as in `forceinline T f(char far *p)`.
    const leadsType = !inFunction && at === piece.from && !endsLine && STARTS_TYPE.test(following);
    const isInHead =
      isFunctionHead && previous !== ")" && (/^(name|\*)$/.test(following) || STARTS_TYPE.test(following));
    const mayDecorate = standsFree && !called && !(inFunction && endsLine);
    const needs = !mayDecorate ? PLAIN : unseenHeaders || leadsType || isInHead ? ANY : LIKELY;
    found.decorations.push({ ...asMacro(at, end), word, needs });
  }
  return found;
}

export function asMacro(from: number, to: number, text = ""): Change {
  return { from, to, text, treatment: "macro" };
}

/** Only a macro can have a type among its arguments. */
function takesType(stream: TokenStream, open: number): boolean {
  const end = stream.after(open);
  for (let at = open + 1; at < end - 1; at++) {
    const type = stream.type(at);
    if (type === "*" || type === ",") {
      if (/^[,)]$/.test(stream.type(at + 1))) return true;
    } else if (/^(struct|enum|builtin|qualifier)$/.test(type) && /^[,(]$/.test(stream.type(at - 1))) {
      if (stream.type(end) !== "{") return true;
    }
  }
  return false;
}
