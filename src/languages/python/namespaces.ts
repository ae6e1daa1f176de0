// What the expression around `locals()`, `eval` or a frame tells of the variables that it reaches.
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Frame } from "./facts";
import { argumentsOf, enclosing, firstChild, lastChild, lastName, literalText, wordsIn } from "./nodes";

/** The keys that are read from a namespace, where the expression around it spells them all. */
export function keysReadFrom(namespace: SyntaxNode): string[] | undefined {
  const { parent } = namespace;
  if (!parent) return undefined;
  const [first, second] = parent.children;
  const call = parent.type === "dictionary_splat" ? parent.parent?.parent : parent.parent;
  const callee = call?.type === "call" ? firstChild(call) : undefined;
  let spelling: SyntaxNode | undefined;
  if (parent.type === "subscript" && first === namespace) spelling = second;
  else if (parent.has("%") || parent.has("in") || parent.has("not in"))
    spelling = second === namespace ? first : undefined;
  else if (call && callee === parent && lastName(parent) === "get") [spelling] = argumentsOf(call);
  else if (callee?.type === "attribute" && /^format(_map)?$/.test(lastName(callee))) spelling = firstChild(callee);
  const text = literalText(spelling);
  // A bare `%s` prints the whole dictionary.
  const printsAll = parent.has("%") ? /%[^(%]/ : /\{[\d!:]*\}/;
  return text === undefined || printsAll.test(text) ? undefined : wordsIn(text);
}

export function mayBeNone(argument: SyntaxNode, frame: Frame): boolean {
  if (argument.type === "keyword_argument")
    return firstChild(argument).text !== "globals" || mayBeNone(lastChild(argument), frame);
  if (argument.type !== "identifier")
    return /^(none|list_splat|dictionary_splat|conditional_expression)$/.test(argument.type);
  for (let { owner } = frame; owner; owner = owner.outer.owner) {
    const parameter = owner.parameters.find(({ target }) => target.text === argument.text);
    if (parameter) return parameter.fallback?.type === "none";
  }
  return false;
}

/** Under another name, it may be called from any scope. */
export function isStored({ field, parent }: SyntaxNode): boolean {
  return (
    (field === "right" && parent?.type === "assignment") || (field === "value" && parent?.type !== "keyword_argument")
  );
}

export function isOwnFrame(node: SyntaxNode): boolean {
  return node.type === "call" && /^(_getframe|currentframe)$/.test(lastName(node)) && argumentsOf(node).length === 0;
}

/** `sys.modules[__name__]` and the like. */
export function mayBeOwnModule(node: SyntaxNode, word: string): boolean {
  const use = enclosing(node, ({ type }) => type !== "attribute");
  if (use?.type !== "subscript" && use?.type !== "call") return false;
  return word === "getmodule" || /__(name|main|module)__/.test(use.text);
}
