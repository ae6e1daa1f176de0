/*
 * Finds what macros from unseen headers do to a statement that does not parse. The grammar judges each guess.
 * The renamed text must come to the same one. Renaming can only take guesses away, since no name gains a cue, so a
 * failed guess at one word leaves that word free. One at several words keeps them, as fewer of them might succeed.
 */
import { append, entry } from "../../../collections";
import { isLibraryWord } from "../library";
import { encloses } from "./conditionals";
import { FOREIGN_KEYWORD, hasCue, keep, LIKELY_MACRO, LOOP_MACRO, PLAIN_MACRO, suggests } from "./cues";
import { MOST_SINGLES, rewordings } from "./gaps";
import { ANY, asMacro, type Guess, guessesIn, LIKELY, PLAIN } from "./guesses";
import type { Operands } from "./operands";
import { type Block, indexesOutside, type Piece } from "./statements";
import type { Change, TokenStream } from "./stream";

const MOST_PLACES = 24;
/** How many tokens can lie between two words that mend the same fault. */
const REACH = 3;

/** Whether the statement parses with these changes. */
export type Judge = (changes: Change[]) => boolean;

/** Gives the changes that make a statement parse. */
export function mend(stream: TokenStream, operands: Operands, piece: Piece, blocks: Block[], parses: Judge) {
  const { from, to } = piece;
  const isEmpty = stream.type(to - 1) === ";" && (to === from + 1 || stream.type(to - 2) === "}");
  if (isEmpty && parses([asMacro(to - 1, to)])) return [asMacro(to - 1, to)];
  const own = indexesOutside(blocks, piece);
  for (const changes of stream.cpp ? rewordings(stream, piece, own) : []) if (parses(changes)) return changes;

  const { certain, calls, decorations } = guessesIn(stream, piece, own, blocks[0]);
  if (certain.length > 0 && parses(certain)) return certain;
  const mender = new Mender(stream, operands, calls, decorations, (changes) => parses([...certain, ...changes]));
  const guessed = mender.oneWord();
  if (guessed) return [...certain, ...guessed];

  // Prose in an `#if 0` runs into the statement after it.
  const { branch } = entry(stream.tokens, from);
  const after = own.find((at) => !encloses(branch, entry(stream.tokens, at).branch));
  const prose: Change[] = after ? [{ from, to: after, text: "", treatment: "unparsed" }] : [];
  if (after && parses(prose)) {
    mender.markRivals(prose);
    return prose;
  }
  const several = mender.oneSpelling() ?? mender.severalWords();
  if (several) {
    mender.markRivals(several);
    return [...certain, ...several];
  }
  const [first] = calls;
  const isCall = first && first.to >= to - 1 && piece.context !== "function";
  if (isCall && mender.isWorthTrying(first, ANY) && parses([asMacro(from, to)])) return [asMacro(from, to)];
  return undefined;
}

class Mender {
  /** In the order in which they are tried. */
  private readonly all: Guess[];
  /** Those that an underscore makes worth a try. */
  private readonly possible: Guess[];

  constructor(
    private readonly stream: TokenStream,
    private readonly operands: Operands,
    private readonly calls: readonly Guess[],
    private readonly decorations: readonly Guess[],
    private readonly parses: Judge,
  ) {
    this.all = [...calls, ...decorations.toReversed()];
    this.possible = this.all.filter(({ needs }) => needs >= LIKELY).slice(0, MOST_PLACES);
  }

  oneWord(): Change[] | undefined {
    const { stream, all } = this;
    const plain = all.filter((guess) => this.isWorthTrying(guess, PLAIN));
    // Without some of these, another would get its turn.
    if (plain.length > MOST_SINGLES) for (const { word } of plain) keep(word);
    const sure = plain.slice(0, MOST_SINGLES).find((guess) => this.parses([guess]));
    if (sure) return this.settle(sure, PLAIN);

    const likely = this.possible.filter(({ word }) => LIKELY_MACRO.fits(word.text));
    // In `T name unused;` the last is the macro, and in `forceinline T f()` the first.
    const any = all.filter(({ needs }) => needs === ANY).sort((one, other) => this.rank(one) - this.rank(other));
    /** Guesses that parse, at words that are values elsewhere. */
    const unlikely: Guess[] = [];
    for (const guess of new Set([...likely, ...any.slice(0, MOST_SINGLES)])) {
      if (plain.includes(guess) || !this.parses([guess]) || hasCue(guess.word, FOREIGN_KEYWORD)) continue;
      this.markRivals([guess]);
      if (!this.isValue(guess)) return this.settle(guess, likely.includes(guess) ? LIKELY : ANY);
      unlikely.push(guess);
    }
    for (const { from, to } of unlikely) stream.tokens.slice(Math.max(from - 1, 0), to + 1).forEach(keep);
    return unlikely.length > 0 ? unlikely.slice(0, 1) : undefined;
  }

  /** As in `f(char far *p, char far *q)`. */
  oneSpelling(): Change[] | undefined {
    const places = new Map<string, Guess[]>();
    for (const guess of this.decorations) if (guess.needs === ANY) append(places, guess.word.text, guess);
    const repeated = [...places.values()].filter((guesses) => guesses.length > 1);
    const isPlain = (guesses: Guess[]) => this.isWorthTrying(entry(guesses, 0), PLAIN);
    return [...new Set([...repeated.filter(isPlain), ...repeated])]
      .slice(0, MOST_SINGLES)
      .find((guesses) => this.parses(guesses) && !hasCue(entry(guesses, 0).word, FOREIGN_KEYWORD));
  }

  severalWords(): Change[] | undefined {
    let count = 1;
    for (const level of [PLAIN, LIKELY, ANY]) {
      const [calls, decorations] = [this.calls, this.decorations].map((guesses) =>
        guesses.filter((guess) => this.isWorthTrying(guess, level) && !this.isRuledOut(guess)),
      ) as [Guess[], Guess[]];
      const all = [...decorations, ...calls];
      if (all.length <= count) continue;
      count = all.length;
      const allButOne = decorations.length > 2 ? decorations.slice(-MOST_SINGLES).reverse() : [];
      const sets = [decorations, all, ...allButOne.map((one) => decorations.filter((other) => other !== one))];
      const found = sets.find((guesses) => guesses.length > 1 && this.parses(guesses));
      if (found) return found;
      for (const { word } of all) keep(word);
    }
    return undefined;
  }

  isWorthTrying({ word, from, to, needs }: Guess, level: number): boolean {
    if (suggests(word, PLAIN_MACRO) || (to > from + 1 && suggests(word, LOOP_MACRO))) return true;
    const allowed = Math.min(level, needs);
    return allowed === ANY || (allowed === LIKELY && suggests(word, LIKELY_MACRO));
  }

  private isRuledOut(guess: Guess): boolean {
    const { word } = guess;
    if (this.isWorthTrying(guess, PLAIN)) return false;
    if (this.isValue(guess) || (guess.text === "" && hasCue(word, FOREIGN_KEYWORD))) return true;
    if (guess.text !== "" || !isLibraryWord(word.text)) return false;
    keep(word);
    return true;
  }

  private isValue({ from, text }: Guess): boolean {
    return text === "" && this.operands.vouchFor(from);
  }

  /** Of two words at the end of a declarator, the one that is left may be the macro, if nothing speaks against it. */
  private settle(guess: Guess, level: number): Change[] {
    const { decorations, operands } = this;
    const rival = decorations.find(
      (other) => (other.to === guess.from && this.isLast(guess)) || (other.from === guess.to && this.isLast(other)),
    );
    if (rival && !operands.has(rival.from) && this.isWorthTrying(rival, level)) keep(rival.word);
    return [guess];
  }

  /** A word that could mend the same fault must not come to look more like a macro than the one that did. */
  markRivals(chosen: readonly Change[]): void {
    for (const rival of this.possible) {
      const isNear = chosen.some(({ from, to }) => rival.from <= to + REACH && rival.to >= from - REACH);
      if (!isNear || chosen.includes(rival) || LIKELY_MACRO.fits(rival.word.text)) continue;
      if (this.parses([rival])) suggests(rival.word, LIKELY_MACRO);
    }
  }

  private isLast({ to }: Guess): boolean {
    return /^[;,=)[]$/.test(this.stream.type(to));
  }

  private rank(guess: Guess): number {
    return guess.text !== "" ? -2 : this.isLast(guess) ? -1 : guess.from;
  }
}
