import { describeError, firstError, parseTree } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { localUses } from "./binder";
import { KEYWORDS } from "./naming";

/** After a local variable these are operators; after a method's name they start an argument, as the grammar assumes. */
const OPERATOR_OR_ARGUMENT = /[\w\u0080-\uffff][ \t]+(?:\[|(?:[-+/%?]|\*\*?|&|<<)[^\s=*&>]|::\w)/g;
const NAME_CHARACTER = /[\w\u0080-\uffff]/;
const NOT_BEFORE_LOCAL = /(?:(?<!\.)\.|[@$\\]|::|<<[~-]?|\bdef )$/;
/** Finds every local variable, and much else. */
const MAYBE_DECLARED =
  /(?<![\w\u0080-\uffff])([a-z_\u0080-\uffff][\w\u0080-\uffff]*)(?:[ \t]*(?:[-+*/%|&^]{0,2}=(?![=~>])|[,|):;>\]]|in\b))|(?:[,*&]|=>|\bin|\bdef [\w.?!]+)[ \t]*([a-z_]\w*)/g;
const LAMBDA_LOCALS = /(->[ \t]*\([^();\n]{0,200});/g;

interface Suspect {
  readonly index: number;
  readonly name: string;
}

/**
 * Ruby reads `stock /2` as a division if `stock` is a local variable, and otherwise as a call with a regular
 * expression. So names that may be locals are parsed as numbers; those that prove not to be are then parsed as names.
 */
export function parse(unit: Unit): SyntaxNode {
  let suspects = suspectsIn(unit.text);
  for (;;) {
    const root = parseMasked(unit, suspects);
    const inCode = suspects.filter((suspect) => unmask(root, unit.offset + suspect.index, suspect.name));
    const locals = inCode.length > 0 ? localUses(root) : undefined;
    const calls = new Set(inCode.filter(({ index }) => !locals?.has(unit.offset + index)));
    if (calls.size === 0) {
      if (root.hasError) throw describeError(firstError(root));
      return root;
    }
    suspects = suspects.filter((suspect) => !calls.has(suspect));
  }
}

function suspectsIn(text: string): Suspect[] {
  const suspects: Suspect[] = [];
  for (const { index: last } of text.matchAll(OPERATOR_OR_ARGUMENT)) {
    let index = last;
    while (index > 0 && NAME_CHARACTER.test(text.charAt(index - 1))) index--;
    const name = text.slice(index, last + 1);
    if (!KEYWORDS.has(name) && !NOT_BEFORE_LOCAL.test(text.slice(Math.max(index - 5, 0), index))) {
      suspects.push({ index, name });
    }
  }
  if (suspects.length === 0) return suspects;
  const declared = new Set(Array.from(text.matchAll(MAYBE_DECLARED), (match) => match[1] ?? match[2]));
  return suspects.filter(({ name }) => declared.has(name));
}

function parseMasked(unit: Unit, suspects: readonly Suspect[]): SyntaxNode {
  let text = "";
  for (const { index, name } of suspects) text += unit.text.slice(text.length, index) + "1".repeat(name.length);
  text += unit.text.slice(text.length);

  let root = parseTree("ruby", unit, { text });
  if (root.hasError) {
    // The grammar lacks `->(a; b)`, whose locals have the scope of parameters.
    const repaired = text.replace(LAMBDA_LOCALS, (_, start: string) => start + (/\(\s*$/.test(start) ? " " : ","));
    if (repaired !== text) root = parseTree("ruby", unit, { text: repaired });
  }
  Object.assign(root.source, { text: unit.text });
  return root;
}

/** Turns the number at an offset back into a name. False when the offset is in a string or comment. */
function unmask(root: SyntaxNode, start: number, name: string): boolean {
  let node = root;
  for (let next: SyntaxNode | undefined = root; next; next = childAt(node, start)) node = next;
  if (node.type === "integer" && node.end === start + name.length) Object.assign(node, { type: "identifier", start });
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
