import { FaceoffError } from "../../errors";
import { applyEdits } from "../../program/edits";
import type { Span } from "../../program/types";
import { describeError, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import type { Unit } from "../../syntax/unit";
import { LogicalLines } from "./lines";
import { Repeats } from "./repeats";
import { StatementWalk } from "./statement-walk";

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
  const repeats = new Repeats(lines);
  const root = parseTree("python", unit, { draft: () => repeats.abridged() });
  if (root.hasError) return describeError(firstError(root));
  const { fault, python2 } = new StatementWalk(unit, lines, repeats, root);
  const { indented, comments } = lines;
  dialects.set(root, { indented, comments, python2: lines.python2 || python2 });
  return fault ?? root;
}
