// What the grammar accepts and no version of Python does.
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { fold } from "./naming";
import { enclosing, firstChild, type ParameterSyntax } from "./nodes";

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
  if (handlers.length === 0 && (!statement.find("finally_clause") || statement.find("else_clause"))) {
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

/** The grammar takes `a as b` for an expression. */
export function checkAs(pattern: SyntaxNode): void {
  const holder = enclosing(pattern, ({ type }) => type.endsWith("_statement") || type.endsWith("_clause"));
  const inHeader = holder?.type === "with_clause" || holder?.type === "except_clause";
  if (!inHeader) throw errorAt(pattern, 'unexpected "as"');
}
