import { TYPE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { LibraryCall } from "./facts";
import { CALLBACKS, CLASS_NAMERS, DUMPERS, LISTERS, LOOKUPS, PROPERTY_READERS } from "./library";
import { type Lookups, WORD } from "./lookups";
import { argumentsOf, expressionOf, literalOf, parametersOf } from "./nodes";
import { NAMEABLE } from "./spaces";

const DYNAMIC_CODE =
  /\$[${]|\$\w+\s*\(|(->|::|new\s)\s*[${]|\b(compact|extract|get_defined_vars|eval|include|require)/i;
const NEEDS_NO_LOOKUP = /^(anonymous_function|arrow_function|string|null)$/;

/** Pins what a call of a builtin reaches by name, and notes what is left for the flow of values to tell. */
export function pinForCall(binder: Binder, lookups: Lookups, call: LibraryCall): void {
  const { facts, variables } = binder;
  const { name, scope } = call;
  const args = argumentsOf(call.node).map(expressionOf);
  switch (name) {
    case "compact":
      for (const key of args.flatMap(compactedNames)) variables.reach(key, scope, "observed");
      return;
    case "parse_str":
    case "mb_parse_str":
      if (args.length === 1) variables.reach(undefined, scope);
      return;
    case "extract":
    case "get_defined_vars":
      variables.reach(undefined, scope);
      return;
    case "set_exception_handler":
      facts.handlesErrors = true;
      break;
    case "set_error_handler":
    case "error_get_last":
      facts.handlesWarnings ||= usesMessage(args[0]);
      break;
    case "is_callable":
      // Its third argument receives the callable's name.
      if (args.length > 2) lookups.observeAll(TYPE);
      break;
    case "eval":
      pinForCode(binder, lookups, literalOf(args[0]), call);
      return;
    case "assert":
      // Before PHP 8, a string is evaluated.
      if (args[0]?.type === "string") pinForCode(binder, lookups, literalOf(args[0]), call);
      return;
  }
  const listed = LISTERS.get(name);
  if (listed) lookups.observeAll(listed);
  facts.observes ||= CLASS_NAMERS.has(name) || DUMPERS.has(name);
  facts.listsProperties ||= PROPERTY_READERS.has(name);
  facts.spreads ||= name === "call_user_func_array" || name === "forward_static_call_array";
  const position = LOOKUPS.get(name)?.[0] ?? CALLBACKS.get(name);
  const lookedUp = position === undefined ? undefined : args.at(position);
  facts.looksUp ||= lookedUp !== undefined && (name === "unserialize" || !NEEDS_NO_LOOKUP.test(lookedUp.type));
  const method = name === "method_exists" ? literalOf(args[1]) : undefined;
  if (method) facts.callableMethods.push(method);
}

/** False for a closure that ignores the text of a warning, which is its second parameter. */
function usesMessage(handler: SyntaxNode | undefined): boolean {
  if (!handler?.get("parameters")) return handler?.type !== "null";
  const [first, second = first?.type === "variadic_parameter" ? first : undefined] = parametersOf(handler);
  const message = second?.get("name")?.text;
  return descendants(handler.get("body") ?? handler).some(({ text }) => text === message || text === "func_get_args");
}

/** Undefined stands for a name that is not known. */
function compactedNames(argument: SyntaxNode | undefined): (string | undefined)[] {
  if (argument?.type !== "array_creation_expression") return [literalOf(argument)];
  return argument.children.map(expressionOf).flatMap(compactedNames);
}

function pinForCode(binder: Binder, lookups: Lookups, code: string | undefined, { scope }: LibraryCall): void {
  const { variables, facts } = binder;
  facts.runsUnseenCode = true;
  if (code === undefined || DYNAMIC_CODE.test(code)) {
    variables.reach(undefined, scope);
    lookups.byAffixes("", "", NAMEABLE, "dynamic-scope");
  }
  // An escape such as \n may run into the word after it.
  const words = code && `${code} ${code.replace(/\\\w/g, " ")}`.match(WORD);
  for (const word of words || []) {
    variables.reach(word, scope);
    lookups.byName(word, NAMEABLE, "dynamic-scope");
  }
}
