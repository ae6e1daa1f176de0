import { wordSet } from "../../collections";
import { describeError, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { localUses } from "./binder";
import { type Mask, masksFor } from "./masks";

const LAMBDA_LOCALS = /(->[ \t]*\([^();\n]{0,200});/g;
/** The grammar lacks most symbols that are named after one of Ruby's own globals. */
const GLOBAL_SYMBOL = /(?<=[\s([{,]:\$)[$?@\\;,.=:"']/g;
/** After these tokens a name is a method's. */
const BEFORE_METHOD = wordSet(". &. :: alias def undef");

/**
 * Ruby reads `stock /2` as a division if `stock` is a local variable, and otherwise as a call with a regular
 * expression. So names that may be locals are masked; if some prove not to be, the text is parsed again without those.
 */
export function parse(unit: Unit): SyntaxNode {
  let masks = masksFor(unit.text);
  for (;;) {
    const root = parseMasked(unit, masks);
    const guesses = masks.filter((mask) => unmask(root, mask) && mask.type === "identifier");
    const locals = guesses.length > 0 ? localUses(root) : undefined;
    const isLocal = (start: number) => locals?.has(start) && !BEFORE_METHOD.has(tokenBefore(root, start));
    const wrong = new Set(guesses.filter(({ index }) => !isLocal(unit.offset + index)));
    if (wrong.size === 0) {
      if (root.hasError) throw describeError(firstError(root));
      return root;
    }
    masks = masks.filter((mask) => !wrong.has(mask));
  }
}

function parseMasked(unit: Unit, masks: readonly Mask[]): SyntaxNode {
  let text = "";
  for (const { index, replacement } of masks) text += unit.text.slice(text.length, index) + replacement;
  text += unit.text.slice(text.length);

  let root = parseTree("ruby", unit, { text, disguised: true });
  if (root.hasError) {
    // The grammar lacks `->(a; b)`, whose locals have the scope of parameters.
    const repaired = text
      .replace(LAMBDA_LOCALS, (_, start: string) => start + (/\(\s*$/.test(start) ? " " : ","))
      .replace(GLOBAL_SYMBOL, "_");
    if (repaired !== text) root = parseTree("ruby", unit, { text: repaired, disguised: true });
  }
  return root;
}

/** Gives a masked token its real type back. False when it is in a string or comment. */
function unmask(root: SyntaxNode, { index, replacement, type }: Mask): boolean {
  const start = root.source.unit.offset + index;
  const node = leafAt(root, start);
  const isToken = node.type === "integer" || node.type === replacement;
  if (isToken && node.end === start + replacement.length) Object.assign(node, { type, start });
  return !/comment|_content|uninterpreted/.test(node.type);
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
