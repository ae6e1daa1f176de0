/*
 * Makes a text with errors parse. The grammar's own recovery can misplace all that follows an error, so the text is
 * split by its brackets instead, and each statement that does not parse alone is mended or left out.
 */
import { entry, getOrCreate } from "../../../collections";
import { firstError, parseTree } from "../../../syntax/parse-tree";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Unit } from "../../../syntax/unit";
import { isLibraryWord, looksLikeUnseenMacro } from "../library";
import { keep } from "./cues";
import { mend } from "./mendings";
import { Operands } from "./operands";
import { type Printed, print } from "./print";
import { type Block, blocksIn, type Context, indexesOutside, type Piece, statementsIn } from "./statements";
import { type Change, Mismatch, type TokenStream } from "./stream";

const WRAPPERS: Record<Context, readonly [before: string, after: string]> = {
  file: ["", ""],
  class: ["struct _{", "};"],
  function: ["void _(){;", "}"],
};
/** Valid code with these is known to defeat the grammars at times. */
const ADVANCED =
  /^(template|typename|typeof|requires|concept|friend|using|operator|virtual|noexcept|explicit|typedef|co_await|~|_Generic|\.\.\.)$/;
const MANY_ANGLES = 4;

export class Repairer {
  /** For each token of the chunk that starts at `first`, how many before it lie in an error. */
  private errorsBefore: Int32Array | undefined = undefined;
  private first = 0;
  /** Without their names, the statements that need mending are much alike. */
  private readonly verdicts = new Map<string, boolean>();
  private readonly operands: Operands;

  constructor(
    private readonly stream: TokenStream,
    private readonly unit: Unit,
  ) {
    this.operands = new Operands(stream);
  }

  /** Throws a `Mismatch` for a statement that is plainly broken. */
  parse(whole: Block): { printed: Printed; root: SyntaxNode } {
    const { stream } = this;
    this.first = whole.from;
    // The first repair looks only where the grammar saw errors. That nearly always does.
    for (let round = 0; ; round++) {
      const printed = print(stream, whole.from, whole.to, round < 2 ? undefined : "_");
      const root = this.parseIn("file", printed.text);
      if (isSound(root)) return { printed, root };
      if (round === 2) throw new Mismatch(entry(stream.tokens, whole.to - 1), "the text is incomplete");
      this.errorsBefore = round === 0 ? countErrors(root, printed) : undefined;
      this.repair(whole);
    }
  }

  private repair({ from, to, context }: Block): void {
    for (const piece of statementsIn(this.stream, from, to, context)) {
      if (this.isSuspect(piece)) this.repairStatement(piece);
    }
  }

  private isSuspect(piece: Piece): boolean {
    const { errorsBefore, first, stream } = this;
    if (stream.repairs[piece.from]?.to === piece.to) return false;
    return errorsBefore ? errorsBefore[piece.to + 1 - first] !== errorsBefore[piece.from - first] : !this.parses(piece);
  }

  private repairStatement(piece: Piece): void {
    const { repairs } = this.stream;
    const blocks = blocksIn(this.stream, piece);
    for (const at of indexesOutside(blocks, piece)) this.stream.hints[at] = undefined;
    const emptied = blocks.filter(({ from, to }) => to > from);
    const inner = emptied.map(({ from }) => repairs[from]);
    for (const { from, to } of emptied) repairs[from] = { from, to, text: "", treatment: "unparsed" };
    const mended = this.parses(piece) || this.mend(piece, blocks) || this.leaveOutHead(piece, blocks);
    for (const { from } of emptied) repairs[from] = undefined;
    for (const change of inner) if (change) repairs[change.from] = change;
    if (mended) for (const block of emptied) this.repair(block);
    if (!mended || (!this.errorsBefore && !this.parses(piece))) this.leaveOut(piece);
  }

  private mend(piece: Piece, blocks: Block[]): boolean {
    const changes = mend(this.stream, this.operands, piece, blocks, (guess) => this.parsesWith(piece, guess));
    for (const change of changes ?? []) this.stream.repairs[change.from] = change;
    return changes !== undefined;
  }

  /** Keeps the body of a function or loop whose head does not parse. */
  private leaveOutHead(piece: Piece, blocks: Block[]): boolean {
    this.excuse(piece, blocks);
    const [body] = blocks;
    if (body?.context !== "function" || piece.context === "class") return false;
    const text = piece.context === "file" ? "void _()" : "if(0)";
    const head: Change = { from: piece.from, to: body.from - 1, text, treatment: "unparsed" };
    this.stream.repairs[head.from] = head;
    return this.parses(piece);
  }

  private leaveOut({ from, to, context }: Piece): void {
    this.stream.repairs[from] = { from, to, text: context === "function" ? ";" : "", treatment: "unparsed" };
  }

  private parsesWith(piece: Piece, changes: Change[]): boolean {
    const { repairs } = this.stream;
    for (const change of changes) repairs[change.from] = change;
    const parses = this.parses(piece);
    for (const { from } of changes) repairs[from] = undefined;
    return parses;
  }

  /** A statement is broken unless a macro from elsewhere may complete it, or it may never be compiled. */
  private excuse(piece: Piece, blocks: Block[]): void {
    const { stream } = this;
    const own = indexesOutside(blocks, piece).map((at) => entry(stream.tokens, at));
    // The grammar would sooner skip a short name than see that something is missing after it.
    const printed = print(stream, piece.from, piece.to, "a_name");
    const root = this.parseIn(piece.context, printed.text);
    const error = root.hasError ? firstError(root) : root;
    const excused = own.some((token, index) => {
      const { type, text, branch, conditional } = token;
      if (branch || conditional || (ADVANCED.test(type) && !error.missing)) return true;
      if (type !== "name") return false;
      const standsOdd =
        /^(name|builtin|struct|string|[({])$/.test(own[index + 1]?.type ?? "(") || own[index - 1]?.type === ")";
      if (standsOdd) keep(token);
      return (
        standsOdd && (looksLikeUnseenMacro(text) || (stream.unseenHeaders && !error.missing && !isLibraryWord(text)))
      );
    });
    // It follows only so many readings of `<` at a time.
    const angles = own.filter(({ type }, index) => type === "<" && own[index - 1]?.type === "name");
    if (excused || (stream.cpp && angles.length >= MANY_ANGLES)) return;
    let at = piece.from;
    while (at < piece.to - 1 && (printed.offsets[at - piece.from] as number) < error.start) at++;
    const token = entry(stream.tokens, at);
    const expected = error.named ? "a name or value" : JSON.stringify(error.type);
    throw new Mismatch(
      token,
      `${error.missing ? `expected ${expected} near` : "cannot parse"} ${JSON.stringify(token.text)}`,
    );
  }

  private parses({ from, to, context }: Piece): boolean {
    const { text } = print(this.stream, from, to, "_");
    return getOrCreate(this.verdicts, context + text, () => isSound(this.parseIn(context, text)));
  }

  private parseIn(context: Context, text: string): SyntaxNode {
    const [before, after] = WRAPPERS[context];
    return parseTree(this.stream.cpp ? "cpp" : "c", { ...this.unit, text, offset: 0 }, { before, after });
  }
}

/** The grammars take a block outside any function, which is what is left of a definition that they misread. */
function isSound(root: SyntaxNode): boolean {
  return !root.hasError && !root.children.some(({ type }) => type === "compound_statement");
}

function countErrors(root: SyntaxNode, { offsets }: Printed): Int32Array {
  const errors: SyntaxNode[] = [];
  const collect = (node: SyntaxNode): void => {
    const inside = node.all.filter((child) => child.hasError || (node === root && child.type === "compound_statement"));
    if (node.type === "ERROR" || inside.length === 0) errors.push(node);
    else inside.forEach(collect);
  };
  collect(root);
  const counts = new Int32Array(offsets.length + 1);
  let next = 0;
  for (const [index, offset] of offsets.entries()) {
    while (next < errors.length && entry(errors, next).end + 1 < offset) next++;
    const inError = (errors[next]?.start ?? Number.POSITIVE_INFINITY) <= (offsets[index + 1] ?? offset);
    counts[index + 1] = (counts[index] as number) + (inError ? 1 : 0);
  }
  return counts;
}
