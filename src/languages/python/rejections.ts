// What the grammar accepts and no version of Python does.
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Frame } from "./facts";
import { fold } from "./naming";
import { enclosing, firstChild, type ParameterSyntax } from "./nodes";

const NEEDS_ONE_VALUE =
  /^((expression|return|if|while)_statement|assignment|keyword_argument|\w+_comprehension|yield)$/;
/** An underscore that no digit follows, or a decimal digit in Python 2's octal. */
const MALFORMED_NUMBER = /^(?!0x).*_\D|_$|^0[0-7]*[89]\d*l?$/i;

export function checkParameters(definition: SyntaxNode, parameters: readonly ParameterSyntax[]): void {
  let previous: ParameterSyntax | undefined;
  let starred = false;
  for (const parameter of parameters) {
    const { target, takes, fallback } = parameter;
    if (target.type !== "identifier" && target.type !== "tuple_pattern") throw errorAt(target, "expected a name");
    if (previous?.takes === "keywords") throw errorAt(target, "a parameter follows **");
    if (takes === "rest" && starred) throw errorAt(target, "* may appear only once");
    if (previous?.fallback && !fallback && (takes === "either" || takes === "position")) {
      throw errorAt(target, "a parameter without a default follows one with a default");
    }
    starred ||= takes === "rest" || takes === "keyword";
    previous = parameter;
  }
  const slashes = definition.get("parameters")?.children.filter(({ type }) => type === "positional_separator") ?? [];
  const misplaced = slashes[1] ?? (parameters[0]?.takes === "position" ? undefined : slashes[0]);
  if (misplaced) throw errorAt(misplaced, "/ must follow a parameter, and only once");
  const star = definition.get("parameters")?.find("keyword_separator");
  if (star && !parameters.some(({ takes }) => takes === "keyword")) throw errorAt(star, "a name must follow a bare *");
}

export function checkArguments({ children }: SyntaxNode): void {
  let keywords: Set<string> | undefined;
  for (const argument of children) {
    if (argument.type === "keyword_argument") {
      const name = fold(firstChild(argument).text);
      if (keywords?.has(name)) throw errorAt(argument, `the keyword "${name}" is repeated`);
      keywords ??= new Set();
      keywords.add(name);
    } else if (argument.type === "dictionary_splat") {
      keywords ??= new Set();
    } else if (keywords && !argument.text.startsWith("*")) {
      throw errorAt(argument, "a positional argument follows a keyword argument");
    }
  }
}

export function checkTry(statement: SyntaxNode): void {
  const handlers = statement.children.filter(({ type }) => type === "except_clause");
  if (handlers.length === 0 && (!statement.has("finally_clause") || statement.has("else_clause"))) {
    throw errorAt(statement, 'expected an "except" or "finally" block');
  }
  const catchAll = handlers.slice(0, -1).find(({ children }) => children.length === 1);
  if (catchAll) throw errorAt(catchAll, 'a bare "except" must be the last');
}

/** A fragment may have been cut out of a loop, but a function in it was not. */
export function checkInLoop(statement: SyntaxNode, inFragment: boolean): void {
  const isLoopBody = ({ field, parent }: SyntaxNode) =>
    field === "body" && (parent?.type === "for_statement" || parent?.type === "while_statement");
  const boundary = enclosing(statement, (ancestor) => isLoopBody(ancestor) || ancestor.type.endsWith("_definition"));
  if (boundary ? !isLoopBody(boundary) : !inFragment) throw errorAt(statement, `"${statement.text}" is outside a loop`);
}

/** The grammar lets `:=` stand as a statement, and `+=` be assigned. */
export function checkAssignment(node: SyntaxNode): void {
  const { type, parent } = node;
  if (type === "named_expression") {
    if (parent?.type === "expression_statement" || parent?.type === "assignment")
      throw errorAt(node, ":= needs parentheses here");
  } else if (parent?.type !== "expression_statement" && (type !== "assignment" || parent?.type !== type)) {
    throw errorAt(node, "an assignment is not a value");
  } else if (type === "augmented_assignment" && /(tuple|list)_pattern|pattern_list/.test(firstChild(node).type)) {
    throw errorAt(node, "illegal target for an augmented assignment");
  }
}

/** Only a list comprehension of Python 2 may run over a tuple without parentheses. */
export function checkIterable(clause: SyntaxNode): void {
  const { parent } = clause;
  if (parent && parent.type !== "list_comprehension" && clause.has(","))
    throw errorAt(parent, "the comprehension or its iterable needs parentheses");
}

/** The grammar takes `*a` for an expression, and `*a.b` for `(*a).b`. */
export function checkStar(star: SyntaxNode): void {
  const holder = enclosing(
    star,
    ({ start, type }) => start < star.start || /_(list|statement)$|^assignment$/.test(type),
  );
  const isAlone = holder && NEEDS_ONE_VALUE.test(holder.type) && !holder.has(",") && !holder.get("type");
  if (isAlone) throw errorAt(star, "a starred expression must be in a list, a tuple or a call");
}

/** An interactive session may await at the top level, and before Python 3.7 `await(x)` could be a call. */
export function checkAsync(node: SyntaxNode, { kind, owner }: Frame): void {
  if (kind === "comprehension" || !owner || owner.node.has("async") || /^await\s*[([*+-]/.test(node.text)) return;
  throw errorAt(node, `"${node.all[0]?.type}" is outside an async function`);
}

export function checkNumber(node: SyntaxNode): void {
  if (node.end - node.start > 1 && MALFORMED_NUMBER.test(node.text)) throw errorAt(node, "malformed number");
}

/** The grammar takes `a as b` for an expression. */
export function checkAs(pattern: SyntaxNode): void {
  const holder = enclosing(pattern, ({ type }) => type.endsWith("_statement") || type.endsWith("_clause"));
  const inHeader = holder?.type === "with_clause" || holder?.type === "except_clause";
  if (!inHeader) throw errorAt(pattern, 'unexpected "as"');
}
