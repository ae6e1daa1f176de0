import { FaceoffError } from "../../errors";
import { applyEdits } from "../../program/edits";
import type { Span } from "../../program/types";
import { describeError, errorAt, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import { syntaxError, type Unit } from "../../syntax/unit";
import { LogicalLines } from "./lines";

/** What parsing found out that the tree does not show. */
export interface Dialect {
  /** It starts indented, so it was cut out of a class or a function. */
  readonly indented: boolean;
  /** It has syntax that only Python 2 accepts. */
  readonly python2: boolean;
  readonly comments: readonly Span[];
}

const dialects = new WeakMap<SyntaxNode, Dialect>();

export function parsePython(unit: Unit): SyntaxNode {
  const quick = attempt(unit, false);
  const result = quick instanceof FaceoffError ? attempt(unit, true) : quick;
  if (result instanceof FaceoffError) throw result;
  return result;
}

export function dialectOf(root: SyntaxNode): Dialect {
  return dialects.get(root) as Dialect;
}

export function pythonStructure(root: SyntaxNode): string {
  const blanks = dialectOf(root).comments.map(({ start, end }) => ({ start, end, text: " ".repeat(end - start) }));
  return treeStructure(root, applyEdits(root.source.text, blanks));
}

function attempt(unit: Unit, thorough: boolean): SyntaxNode | FaceoffError {
  const lines = new LogicalLines(unit, thorough);
  const root = parseTree("python", unit, lines.draft.finish());
  if (root.hasError) return describeError(firstError(root));
  const statements = new StatementCheck(unit, lines);
  statements.checkAll(root, 0);
  const fault = statements.fault ?? statements.unmatchedLineBefore(Number.POSITIVE_INFINITY);
  const { indented, comments } = lines;
  dialects.set(root, { indented, comments, python2: lines.python2 || statements.python2 });
  return fault ?? root;
}

/** Each logical line must start a statement at its depth: the grammar lets an unfinished one run on. */
class StatementCheck {
  fault: FaceoffError | undefined;
  python2 = false;
  private line = 0;

  constructor(
    private readonly unit: Unit,
    private readonly lines: LogicalLines,
  ) {}

  checkAll({ children }: SyntaxNode, depth: number): void {
    for (const statement of children) this.check(statement, depth);
  }

  unmatchedLineBefore(offset: number): FaceoffError | undefined {
    const start = this.lines.starts[this.line];
    if (start === undefined || start >= offset) return undefined;
    return syntaxError(this.unit, start, "the statement before this line is unfinished");
  }

  private check(statement: SyntaxNode, depth: number): void {
    this.fault ??= this.unmatchedLineBefore(statement.start);
    if (this.lines.starts[this.line] === statement.start && this.lines.depths[this.line++] !== depth) {
      this.fault ??= errorAt(statement, "inconsistent indentation");
    }
    this.python2 ||= isPython2(statement);
    if (statement.type === "expression_statement") return;
    for (const part of statement.children) {
      if (part.type === "block") this.checkAll(part, depth + 1);
      else if (startsLine(part)) this.check(part, depth);
    }
  }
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
