/*
 * Makes a text with errors parse. The grammar's own recovery can misplace all that follows an error, so the text is
 * split by its brackets instead, and each statement that does not parse alone is mended or left out.
 */
import { entry } from "../../../collections";
import { firstError, parseTree } from "../../../syntax/parse-tree";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Unit } from "../../../syntax/unit";
import { isLibraryWord, looksLikeUnseenMacro } from "../library";
import { type Change, type Draft, Mismatch } from "./draft";
import { mendings } from "./mendings";
import { type Block, blocksIn, type Context, type Piece, statementsIn } from "./statements";

const WRAPPERS: Record<Context, readonly [before: string, after: string]> = {
  file: ["", ""],
  class: ["struct _{", "};"],
  function: ["void _(){", "}"],
};
/** Valid code with these is known to defeat the grammars at times. */
const ADVANCED =
  /^(template|typename|typeof|requires|concept|friend|using|operator|virtual|noexcept|explicit|typedef|co_await|_Generic|\.\.\.)$/;

export class Repairer {
  constructor(
    private readonly draft: Draft,
    private readonly unit: Unit,
    private readonly unseenHeaders: boolean,
  ) {}

  /** Undefined when the grammar finds an error. */
  parse(text: string, context: Context): SyntaxNode | undefined {
    const root = this.parseAnyway(text, context);
    return isSound(root) ? root : undefined;
  }

  /** Throws a `Mismatch` for a statement that is plainly broken. */
  repair({ from, to, context }: Block): void {
    const pieces = statementsIn(this.draft, from, to, context);
    // Most statements are fine, and parsing several at once is much quicker.
    for (let first = 0; first < pieces.length; first += 8) {
      const run = pieces.slice(first, first + 8);
      const whole = { from: entry(run, 0).from, to: entry(run, run.length - 1).to, context };
      if (pieces.length > 8 && this.parses(whole)) continue;
      for (const piece of run) if (pieces.length === 1 || !this.parses(piece)) this.repairStatement(piece);
    }
  }

  private repairStatement(piece: Piece): void {
    const { repairs } = this.draft;
    const blocks = blocksIn(this.draft, piece);
    const emptied = blocks.filter(({ from, to }) => to > from);
    for (const { from, to } of emptied) repairs.set(from, { from, to, text: "", treatment: "unparsed" });
    const mended = this.parses(piece) || this.mend(piece, blocks) || this.leaveOutHead(piece, blocks);
    for (const { from } of emptied) repairs.delete(from);
    if (mended) for (const block of emptied) if (!this.parses(block)) this.repair(block);
    if (!mended || (emptied.length > 0 && !this.parses(piece))) this.leaveOut(piece);
  }

  private mend(piece: Piece, blocks: Block[]): boolean {
    for (const changes of mendings(this.draft, piece, blocks, this.unseenHeaders)) {
      if (this.attempt(piece, changes)) return true;
    }
    return false;
  }

  /** Keeps the body of a function or loop whose head does not parse. */
  private leaveOutHead(piece: Piece, blocks: Block[]): boolean {
    this.excuse(piece, blocks);
    const [body] = blocks;
    if (body?.context !== "function" || piece.context === "class") return false;
    const text = piece.context === "file" ? "void _()" : "if(0)";
    return this.attempt(piece, [{ from: piece.from, to: body.from - 1, text, treatment: "unparsed" }]);
  }

  private leaveOut({ from, to, context }: Piece): void {
    this.draft.repairs.set(from, { from, to, text: context === "function" ? ";" : "", treatment: "unparsed" });
  }

  private attempt(piece: Piece, changes: Change[]): boolean {
    const { repairs } = this.draft;
    for (const change of changes) repairs.set(change.from, change);
    if (this.parses(piece)) return true;
    for (const { from } of changes) repairs.delete(from);
    return false;
  }

  /** A statement is broken unless a macro from elsewhere may complete it, or it may never be compiled. */
  private excuse(piece: Piece, blocks: Block[]): void {
    const { draft, unseenHeaders } = this;
    const own = draft.tokens.slice(piece.from, piece.to).filter((_, offset) => {
      return !blocks.some(({ from, to }) => piece.from + offset >= from && piece.from + offset < to);
    });
    const printed = draft.print(piece.from, piece.to, true);
    const root = this.parseAnyway(printed.text, piece.context);
    const error = root.hasError ? firstError(root) : root;
    const excused = own.some(({ type, text, branch }, index) => {
      if (branch || (ADVANCED.test(type) && !error.missing)) return true;
      if (type !== "name") return false;
      const standsOdd =
        /^(name|builtin|struct|string|[({])$/.test(own[index + 1]?.type ?? "(") || own[index - 1]?.type === ")";
      return standsOdd && (looksLikeUnseenMacro(text) || (unseenHeaders && !error.missing && !isLibraryWord(text)));
    });
    if (excused) return;
    let at = piece.from;
    while (at < piece.to - 1 && (printed.offsets[at] as number) < error.start) at++;
    const token = entry(draft.tokens, at);
    const expected = error.named ? "a name or value" : JSON.stringify(error.type);
    throw new Mismatch(
      token,
      `${error.missing ? `expected ${expected} near` : "cannot parse"} ${JSON.stringify(token.text)}`,
    );
  }

  private parses({ from, to, context }: Piece): boolean {
    return this.parse(this.draft.print(from, to).text, context) !== undefined;
  }

  private parseAnyway(text: string, context: Context): SyntaxNode {
    const [before, after] = WRAPPERS[context];
    return parseTree(this.draft.cpp ? "cpp" : "c", { ...this.unit, text, offset: 0 }, { before, after });
  }
}

/** The grammars take a block outside any function, which is what is left of a definition that they misread. */
function isSound(root: SyntaxNode): boolean {
  return !root.hasError && !root.children.some(({ type }) => type === "compound_statement");
}
