import type { OpenSite } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";

const WORD = /[\p{ID_Start}_]\p{ID_Continue}*/gu;

/** A child that the grammar guarantees in a tree without errors. */
export function part(node: SyntaxNode, field: string): SyntaxNode {
  return node.get(field) as SyntaxNode;
}

export function firstChild(node: SyntaxNode): SyntaxNode {
  return node.children[0] as SyntaxNode;
}

export function lastChild({ children }: SyntaxNode): SyntaxNode {
  return children[children.length - 1] as SyntaxNode;
}

/** The last name of `a`, `a.b`, `a.b(c)` or `a.b[c]`; empty for any other expression. */
export function lastName(node: SyntaxNode): string {
  if (node.type === "call" || node.type === "subscript") return lastName(firstChild(node));
  if (node.type === "attribute") return lastChild(node).text;
  return node.type === "identifier" ? node.text : "";
}

export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  const list = lastChild(call);
  return list.type === "argument_list" ? list.children : [list];
}

/** The call of which this expression is the callee. */
export function callOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.field === "function" ? node.parent : undefined;
}

export function decoratorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent?.type === "decorated_definition" ? parent.children.slice(0, -1).map(firstChild) : [];
}

/** What a string literal without fields holds, as it is written. */
export function literalText(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "concatenated_string") {
    const pieces = node.children.map(literalText);
    return pieces.includes(undefined) ? undefined : pieces.join("");
  }
  if (node?.type !== "string" || node.has("interpolation")) return undefined;
  return node.find("string_content")?.text ?? "";
}

/** The names that a string's source may spell. An escape such as `\n` is read both ways, since it may be raw. */
export function wordsIn(text: string): string[] {
  const readings = text.includes("\\") ? `${text} ${text.replace(/\\[a-z]/g, " ")}` : text;
  return readings.match(WORD) ?? [];
}

export function stringsUnder(node: SyntaxNode): SyntaxNode[] {
  return node.type === "string" ? [node] : node.children.flatMap(stringsUnder);
}

export function enclosing(node: SyntaxNode, matches: (ancestor: SyntaxNode) => boolean): SyntaxNode | undefined {
  let ancestor = node.parent;
  while (ancestor && !matches(ancestor)) ancestor = ancestor.parent;
  return ancestor;
}

/** The innermost node at an offset. */
export function nodeAt(root: SyntaxNode, at: number): SyntaxNode {
  const child = root.all[root.indexAt(at)];
  return child?.named && child.start <= at ? nodeAt(child, at) : root;
}

export interface ParameterSyntax {
  /** An identifier, or Python 2's tuple. */
  readonly target: SyntaxNode;
  takes: "position" | "keyword" | "either" | "rest" | "keywords";
  readonly annotation: SyntaxNode | undefined;
  readonly fallback: SyntaxNode | undefined;
  /** Its declaration, once it is bound. A tuple has none. */
  site: OpenSite | undefined;
}

export function parametersOf(definition: SyntaxNode): ParameterSyntax[] {
  const parameters: ParameterSyntax[] = [];
  let named: "either" | "keyword" = "either";
  for (const node of definition.get("parameters")?.children ?? []) {
    if (node.type === "positional_separator") {
      for (const parameter of parameters) parameter.takes = "position";
    } else if (node.type === "keyword_separator") {
      named = "keyword";
    } else {
      const dressed = node.type !== "identifier" && node.type.endsWith("parameter");
      let target = dressed ? firstChild(node) : node;
      let takes: ParameterSyntax["takes"] = target.type === "tuple_pattern" ? "position" : named;
      if (target.type === "list_splat_pattern" || target.type === "dictionary_splat_pattern") {
        takes = target.type === "list_splat_pattern" ? "rest" : "keywords";
        target = firstChild(target);
        named = "keyword";
      }
      parameters.push({ target, takes, annotation: node.get("type"), fallback: node.get("value"), site: undefined });
    }
  }
  return parameters;
}

export function takesKeyword({ takes }: Pick<ParameterSyntax, "takes"> | { takes: "block" }): boolean {
  return takes === "either" || takes === "keyword";
}

/** The name that `T`, `T: Bound`, `*Ts` or `Alias[T]` declares. */
export function typeName(node: SyntaxNode): SyntaxNode {
  return node.type === "identifier" || node.children.length === 0 ? node : typeName(firstChild(node));
}

/** The grammar also takes `type(x).y = z` and `type[x] = y` for aliases. */
export function isTrueAlias(statement: SyntaxNode): boolean {
  const { type } = firstChild(firstChild(statement));
  return type === "identifier" || type === "generic_type";
}

/** The target of `except E as e` or `except E, e`, and the classes that the clause catches. */
export function exceptParts(clause: SyntaxNode): { caught: SyntaxNode | undefined; target: SyntaxNode | undefined } {
  const [first, second] = clause.children.slice(0, -1);
  if (first?.type !== "as_pattern") return { caught: first, target: second };
  return { caught: firstChild(first), target: lastChild(first) };
}

/** `*a.b`, wherever the grammar put the star. */
export function isStarred({ start, source, type }: SyntaxNode): boolean {
  return type !== "dictionary_splat" && source.text[start - source.shift] === "*";
}
