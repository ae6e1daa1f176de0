import { wordSet } from "../../collections";
import { describeError, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { localNames } from "./binder";
import { likelyIn, type Mask, masksFor } from "./masks";

/** The grammar lacks `->(a; b)`, whose locals have the scope of parameters. */
const LAMBDA_LOCALS = /(->[ \t]*\([^();\n]{0,200});/g;
/** It also lacks most symbols that are named after one of Ruby's own globals. */
const GLOBAL_SYMBOL = /(?<=[\s([{,]:\$)[$?@\\;,.=:"']/g;
const TEXT = /comment|_content|uninterpreted/;
/** After these tokens a name is a method's. */
const BEFORE_METHOD = wordSet(". &. :: alias def undef");

/**
 * Ruby reads `stock /2` as a division if `stock` is a local variable, and otherwise as a call with a regular
 * expression. The grammar always reads a call, which is mostly right. When it is not, all names that may be locals
 * are masked; if some prove not to be, the text is parsed again without those.
 */
export function parse(unit: Unit): SyntaxNode {
  let masks = masksFor(unit.text);
  const guesses = masks.filter(isGuess);
  if (guesses.length > 0) {
    const certain = masks.filter((mask) => !isGuess(mask));
    const root = parseMasked(unit, certain);
    const { right } = judge(root, guesses);
    if (!root.hasError && right.size === 0) return root;
    const isLikely = likelyIn(unit.text);
    masks = masks.filter((mask) => !isGuess(mask) || right.has(mask) || isLikely(mask));
  }
  for (;;) {
    const root = parseMasked(unit, masks);
    const { wrong } = judge(root, masks.filter(isGuess));
    if (wrong.size === 0) {
      if (root.hasError) throw describeError(firstError(root));
      return root;
    }
    masks = masks.filter((mask) => !wrong.has(mask));
  }
}

function isGuess({ type }: Mask): boolean {
  return type === "identifier";
}

/** A guess in a string or comment is neither right nor wrong. */
function judge(root: SyntaxNode, guesses: readonly Mask[]): { right: Set<Mask>; wrong: Set<Mask> } {
  const { offset } = root.source.unit;
  const inCode = guesses.filter(({ index }) => !TEXT.test(leafAt(root, offset + index).type));
  const locals = inCode.length > 0 ? localNames(root) : undefined;
  const isLocal = (start: number) => locals?.has(start) && !BEFORE_METHOD.has(tokenBefore(root, start));
  const right = new Set(inCode.filter(({ index }) => isLocal(offset + index)));
  return { right, wrong: new Set(inCode.filter((guess) => !right.has(guess))) };
}

function parseMasked(unit: Unit, masks: readonly Mask[]): SyntaxNode {
  let text = "";
  for (const { index, replacement } of masks) text += unit.text.slice(text.length, index) + replacement;
  text += unit.text.slice(text.length);

  let root = parseTree("ruby", unit, { text, disguised: true });
  if (root.hasError) {
    const repaired = text
      .replace(LAMBDA_LOCALS, (_, start: string) => start + (/\(\s*$/.test(start) ? " " : ","))
      .replace(GLOBAL_SYMBOL, "_");
    if (repaired !== text) root = parseTree("ruby", unit, { text: repaired, disguised: true });
  }
  for (const mask of masks) unmask(root, mask);
  return root;
}

/** Gives a masked token its real type back. */
function unmask(root: SyntaxNode, { index, replacement, type }: Mask): void {
  const start = root.source.unit.offset + index;
  const node = leafAt(root, start);
  const isToken = node.type === "integer" || node.type === replacement;
  if (isToken && node.end === start + replacement.length) Object.assign(node, { type, start });
}

/** The type of the last token before an offset, comments aside. */
function tokenBefore(root: SyntaxNode, start: number): string {
  const { text, offset } = root.source.unit;
  let end = start - offset;
  while (/[\s\\]/.test(text.charAt(end - 1))) end--;
  const token = leafAt(root, offset + end - 1);
  return token.isComment && token.start < start ? tokenBefore(root, token.start) : token.type;
}

function leafAt(root: SyntaxNode, offset: number): SyntaxNode {
  let node = root;
  for (let next: SyntaxNode | undefined = root; next; next = node.all[node.indexAt(offset)]) node = next;
  return node;
}
