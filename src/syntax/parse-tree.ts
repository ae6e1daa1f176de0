import type { Parser, Tree } from "web-tree-sitter";
import { FaceoffError } from "../errors";
import type { Drafted } from "./draft";
import { type GrammarName, grammarFor } from "./grammars";
import type { SyntaxNode } from "./syntax-node";
import { syntaxError, type Unit } from "./unit";

/** Text put around a fragment so that the grammar accepts it. Its nodes lie outside the unit's offsets. */
export interface Wrapper {
  readonly before?: string;
  readonly after?: string;
  /** Parsed in place of the unit's text, and as long as it: the same with something blanked out, say. */
  readonly text?: string;
  /** `text` only gets the unit past the grammar: the nodes read the unit's own text. */
  readonly disguised?: boolean;
  /** Makes what the grammar is shown, of any length, from the text with its wrapping. */
  readonly draft?: ((wrapped: string) => Drafted) | undefined;
}

export const NO_WRAPPER: Wrapper = {};

/** A token takes up to 400 bytes of the parser's 2 GB of memory, and running out of that aborts it. */
const MOST_TOKENS = 2_000_000;

/** Parses a unit, errors and all. The tree holds no WASM memory. */
export function parseTree(grammar: GrammarName, unit: Unit, wrapper: Wrapper = NO_WRAPPER): SyntaxNode {
  const { parser, reader } = grammarFor(grammar);
  const { before = "", after = "" } = wrapper;
  const wrapped = before + (wrapper.text ?? unit.text) + after;
  const draft = wrapper.draft?.(wrapped);
  const text = draft ? draft.text : wrapped;
  if (text.length > MOST_TOKENS) checkTokenCount(text);
  const tree = run(parser, text);
  if (!tree) throw syntaxError(unit, unit.offset, "the parser gave up");
  try {
    const readable = wrapper.disguised ? before + unit.text + after : wrapped;
    return reader.read(tree, { unit, text: readable, shift: unit.offset - before.length }, draft?.origins);
  } finally {
    tree.delete();
  }
}

function checkTokenCount(text: string): void {
  const token = /\w+|\S/g;
  for (let count = 1; token.test(text); count++) {
    if (count > MOST_TOKENS)
      throw new FaceoffError("too-large", `The code has more than ${MOST_TOKENS} words and signs`);
  }
}

/** A grammar's scanner can fail one of its own assertions, which would leave the parser broken for every later text. */
function run(parser: Parser, text: string): Tree | null {
  try {
    return parser.parse(text);
  } catch {
    parser.reset();
    return null;
  }
}

/** Parses with the first wrapper that leaves no error. If none does, reports the error of the one that got furthest. */
export function parseCleanly(
  grammar: GrammarName,
  unit: Unit,
  wrappers: readonly Wrapper[] = [NO_WRAPPER],
): SyntaxNode {
  let furthest: SyntaxNode | undefined;
  for (const wrapper of wrappers) {
    const root = parseTree(grammar, unit, wrapper);
    if (!root.hasError) return root;
    const error = firstError(root);
    if (!furthest || error.start > furthest.start) furthest = error;
  }
  throw describeError(furthest as SyntaxNode);
}

/** The innermost node of the first error in a tree that has one. */
export function firstError(root: SyntaxNode): SyntaxNode {
  let node = root;
  for (let next: SyntaxNode | undefined = root; next; next = node.all.find((child) => child.hasError)) node = next;
  return node;
}

export function describeError(node: SyntaxNode): FaceoffError {
  if (node.missing) return errorAt(node, `expected ${node.named ? node.type : JSON.stringify(node.type)}`);
  const excerpt = /^.{0,30}/u.exec(node.text.trimStart())?.[0] ?? "";
  return errorAt(node, `cannot parse ${JSON.stringify(excerpt)}`);
}

/** For what a grammar accepts and its language does not. */
export function errorAt(node: SyntaxNode, message: string): FaceoffError {
  return syntaxError(node.source.unit, node.start, message);
}
