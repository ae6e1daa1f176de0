import { entry } from "../../collections";
import type { FaceoffError } from "../../errors";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { syntaxError, type Unit } from "../../syntax/unit";
import type { LogicalLines } from "./lines";
import { firstChild } from "./nodes";
import type { Repeats } from "./repeats";

/**
 * Goes through the statements and the logical lines together, and puts the repeats back into the tree.
 * Each line must start a statement at its depth: the grammar lets an unfinished one run on.
 */
export class StatementWalk {
  fault: FaceoffError | undefined;
  python2 = false;
  private line = 0;
  /** The statement that each line so far starts. */
  private readonly statements: SyntaxNode[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly lines: LogicalLines,
    private readonly repeats: Repeats,
    root: SyntaxNode,
  ) {
    this.block(root, 0);
    this.checkLinesBefore(Number.POSITIVE_INFINITY);
  }

  private block(block: SyntaxNode, depth: number): void {
    const { children } = block;
    let whole: SyntaxNode[] | undefined;
    for (let index = 0; ; ) {
      const repeat = this.repeatBefore(children[index], block, depth);
      if (repeat) whole ??= children.slice(0, index);
      const statement = repeat ?? children[index++];
      if (!statement) break;
      whole?.push(statement);
      this.statement(statement, depth);
      block.end = Math.max(block.end, statement.end);
    }
    if (!whole) return;
    block.children = whole;
    block.made = whole;
    // The cases of a `match` start at its colon.
    if (!holdsCases(block)) block.start = firstChild(block).start;
  }

  private statement(statement: SyntaxNode, depth: number): void {
    this.checkLinesBefore(statement.start);
    if (this.lines.starts[this.line] === statement.start) {
      if (this.lines.depths[this.line] !== depth) this.fault ??= errorAt(statement, "inconsistent indentation");
      this.restoreHeader(statement);
      this.statements[this.line++] = statement;
    }
    this.python2 ||= isPython2(statement);
    if (statement.type === "expression_statement") return;
    for (const part of statement.children) {
      if (part.type === "block") this.block(part, depth + 1);
      else if (startsLine(part)) this.statement(part, depth);
      statement.end = Math.max(statement.end, part.end);
    }
  }

  private checkLinesBefore(offset: number): void {
    const start = this.lines.starts[this.line];
    if (start === undefined || start >= offset) return;
    this.fault ??= syntaxError(this.unit, start, "the statement before this line is unfinished");
  }

  /** The statement of the current line, if it was left out of this block. */
  private repeatBefore(next: SyntaxNode | undefined, block: SyntaxNode, depth: number): SyntaxNode | undefined {
    const { line, lines, repeats } = this;
    const repeat = repeats.byLine[line];
    if (!repeat || repeat.standIn || lines.depths[line] !== depth) return undefined;
    const start = entry(lines.starts, line);
    const first = entry(this.statements, repeat.firstLine);
    if ((next && next.start < start) || first.end > start) return undefined;
    const fits = (first.type === "case_clause") === holdsCases(block);
    return fits ? first.copy(block, repeats.mover(repeat.firstLine, line, this.unit.offset)) : undefined;
  }

  private restoreHeader(statement: SyntaxNode): void {
    const repeat = this.repeats.byLine[this.line];
    if (!repeat?.standIn || this.fault) return;
    const first = entry(this.statements, repeat.firstLine);
    const move = this.repeats.mover(repeat.firstLine, this.line, this.unit.offset);
    const header = first.made.slice(0, blockIndex(first)).map((part) => part.copy(statement, move));
    statement.children = header.concat(statement.made.slice(blockIndex(statement)));
    statement.made = statement.children;
    statement.lastToken = first.source.tokens.copy(first.lastToken, move);
  }
}

function holdsCases(block: SyntaxNode): boolean {
  return block.parent?.type === "match_statement";
}

function blockIndex({ made }: SyntaxNode): number {
  return made.findIndex(({ type }) => type === "block");
}

function startsLine({ type, field }: SyntaxNode): boolean {
  return (
    field === "alternative" ||
    field === "definition" ||
    type === "decorator" ||
    type === "except_clause" ||
    type === "else_clause" ||
    type === "finally_clause"
  );
}

function isPython2(statement: SyntaxNode): boolean {
  switch (statement.type) {
    case "print_statement":
    case "exec_statement":
      return true;
    case "except_clause":
      return statement.has(",");
    case "raise_statement":
      return statement.has("expression_list");
    case "function_definition":
      return statement.get("parameters")?.has("tuple_pattern") === true;
    default:
      return false;
  }
}
