import { describeError, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { localUses } from "./binder";
import { type Mask, masksFor } from "./masks";

const LAMBDA_LOCALS = /(->[ \t]*\([^();\n]{0,200});/g;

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
    const wrong = new Set(guesses.filter(({ index }) => !locals?.has(unit.offset + index)));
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
    const repaired = text.replace(LAMBDA_LOCALS, (_, start: string) => start + (/\(\s*$/.test(start) ? " " : ","));
    if (repaired !== text) root = parseTree("ruby", unit, { text: repaired, disguised: true });
  }
  return root;
}

/** Gives a masked token its real type back. False when it is in a string or comment. */
function unmask(root: SyntaxNode, { index, replacement, type }: Mask): boolean {
  const start = root.source.unit.offset + index;
  let node = root;
  for (let next: SyntaxNode | undefined = root; next; next = childAt(node, start)) node = next;
  const isToken = node.type === "integer" || node.type === replacement;
  if (isToken && node.end === start + replacement.length) Object.assign(node, { type, start });
  return !/comment|_content|uninterpreted/.test(node.type);
}

function childAt({ all }: SyntaxNode, offset: number): SyntaxNode | undefined {
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((all[middle] as SyntaxNode).end <= offset) low = middle + 1;
    else high = middle;
  }
  return all[low];
}
