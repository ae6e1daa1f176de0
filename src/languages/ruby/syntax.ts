import type { Label } from "../../program/flow/things";
import type { Expansion } from "../../program/types";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";

const TEXT_TYPES = new Set(["string", "delimited_symbol", "bare_symbol", "bare_string", "heredoc_body"]);
const BREAK_BEFORE_COMMA = /(?:[ \t]*(?:#[^\r\n]*)?\r?\n)+[ \t]*,/y;

export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  const list = call.get("arguments")?.children ?? NO_NODES;
  return list.some(isHeredocBody) ? list.filter((node) => !isHeredocBody(node)) : list;
}

function isHeredocBody({ type }: SyntaxNode): boolean {
  return type === "heredoc_body";
}

export function labelOf(node: SyntaxNode): Label {
  return { start: node.start, end: node.end, name: node.text };
}

/** What a symbol, hash key or string without interpolation spells, and where. */
export function literalOf(node: SyntaxNode | undefined): Label | undefined {
  if (node?.type === "simple_symbol") return { start: node.start + 1, end: node.end, name: node.text.slice(1) };
  if (node?.type === "hash_key_symbol") return labelOf(node);
  const content = node && TEXT_TYPES.has(node.type) && node.children.length === 1 ? node.children[0] : undefined;
  return content?.type === "string_content" ? labelOf(content) : undefined;
}

/** The label of a pair whose key is a symbol: `a: 1`, `"a": 1` or `:a => 1`. */
export function symbolKeyOf(pair: SyntaxNode): Label | undefined {
  const key = pair.get("key");
  return key?.type === "string" && pair.has("=>") ? undefined : literalOf(key);
}

/** The text at the two ends of a computed string or symbol. */
export type Ends = readonly [prefix: string, suffix: string];

export function endsOf(node: SyntaxNode | undefined): Ends {
  const parts = node && TEXT_TYPES.has(node.type) ? node.children : NO_NODES;
  const fixed = (part: SyntaxNode | undefined) => (part?.type === "string_content" ? part.text : "");
  return [fixed(parts[0]), fixed(parts.at(-1))];
}

export function hasEnds(name: string, [prefix, suffix]: Ends): boolean {
  return name.startsWith(prefix) && name.endsWith(suffix);
}

/** A line may break between `name:` and the next comma, but not once a value is written out there. */
export function breaksBeforeComma({ source, end }: SyntaxNode): boolean {
  BREAK_BEFORE_COMMA.lastIndex = end - source.shift;
  return BREAK_BEFORE_COMMA.test(source.text);
}

export function isOnSelf(call: SyntaxNode): boolean {
  const receiver = call.get("receiver");
  return receiver === undefined || receiver.type === "self";
}

/** The name of the method that a node is an argument of. */
export function calleeOf(argument: SyntaxNode): string | undefined {
  const list = argument.parent;
  return list?.type === "argument_list" ? list.parent?.get("method")?.text : undefined;
}

/** How the shorthand `name:` is written out. A keyword can follow its colon directly, as in `p name:end`. */
export function expansionOf({ name, end }: Label, { source }: SyntaxNode): Expansion {
  const touchesWord = /\w/.test(source.text.charAt(end + 1 - source.shift));
  return { before: `${name}: `, after: touchesWord ? " " : "", end: end + 1 };
}
