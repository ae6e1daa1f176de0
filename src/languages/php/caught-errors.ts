import { append, wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { FUNCTION, MEMBER, TYPE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { FunctionFacts } from "./facts";
import { CALLBACKS } from "./library";
import type { Lookups } from "./lookups";
import { argumentsOf, isInterpolating, isName, lastName, parametersOf } from "./nodes";
import { lower } from "./spaces";

/** Catching one of these catches errors whose message names a function, a parameter or a class. */
const CALL_ERRORS = wordSet("throwable error typeerror argumentcounterror");
const ASSERTION_ERRORS = wordSet("throwable error assertionerror");
const CLASS_ERRORS = wordSet("valueerror unhandledmatcherror");
const PRINTERS = wordSet("echo_statement sequence_expression print_intrinsic cast_expression");
const CALLS = /_call_expression$|^object_creation_expression$/;

/** Pins the names that can appear in the message or the trace of an error that the program catches and reads. */
export function pinCaughtErrors(trees: readonly SyntaxNode[], binder: Binder, lookups: Lookups): void {
  const { facts } = binder;
  if (facts.handlesWarnings) pinWarnings(trees, binder, lookups);
  const printsErrors = facts.catches.some(printsItsError);
  if (facts.readsTraces || printsErrors) lookups.observeAll(FUNCTION | MEMBER | TYPE);
  if (!facts.readsMessages && !printsErrors) return;

  const guarded = (errors: ReadonlySet<string>) =>
    facts.handlesErrors
      ? trees
      : facts.catches
          .filter((clause) => clause.get("type")?.children.some((type) => errors.has(lower(lastName(type).text))))
          .flatMap((clause) => clause.parent?.get("body") ?? []);
  const blocks = guarded(CALL_ERRORS);
  if (blocks.length > 0 || guarded(CLASS_ERRORS).length > 0) lookups.observeAll(TYPE);
  followCalls(binder, blocks, (call, callees) => {
    for (const callee of callees) pinSignature(binder, call, callee);
  });
  followCalls(binder, guarded(ASSERTION_ERRORS), (call) => {
    if (calleeOf(call) !== "assert" || argumentsOf(call).length > 1) return;
    // The message is the source of the assertion.
    for (const part of descendants(call).filter(({ type }) => type === "name")) {
      const site = binder.names.siteAt(part.start);
      if (site) binder.names.pin(site, "observed");
      else lookups.byName(part.text, MEMBER, "observed");
    }
  });
}

/** Warnings name the class of an object at fault, and a variable that is read before it is set. */
function pinWarnings(trees: readonly SyntaxNode[], { names }: Binder, lookups: Lookups): void {
  lookups.observeAll(TYPE);
  const seen = new Set<Declaration>();
  for (const node of trees
    .flatMap(descendants)
    .filter(({ type }) => type === "variable_name")
    .sort((one, other) => one.start - other.start)) {
    const declaration = names.declarationOf(names.siteAt(node.start + 1));
    if (!declaration) continue;
    const isFirst = !seen.has(declaration);
    seen.add(declaration);
    const mayBeUnset = isFirst
      ? declaration.role !== "parameter" && !isSurelySet(node)
      : node.parent?.type === "unset_statement";
    if (mayBeUnset) names.pin(declaration.site, "observed");
  }
}

/** Whether a variable is assigned here by a statement that no branch or loop is around. */
function isSurelySet({ field, parent, text }: SyntaxNode): boolean {
  if (parent?.type === "catch_clause") return true;
  if (field !== "left" || parent?.type !== "assignment_expression" || parent.get("right")?.text.includes(text))
    return false;
  const block = parent.parent?.type === "expression_statement" ? parent.parent.parent : undefined;
  return block?.type === "program" || block?.parent?.get("parameters") !== undefined;
}

/** Whether the clause turns the whole error into a string, trace included. */
function printsItsError(clause: SyntaxNode): boolean {
  const variable = clause.get("name")?.text;
  return descendants(clause).some(({ type, parent, text }) => {
    if (type !== "variable_name" || text !== variable || !parent) return false;
    if (parent.type === "member_call_expression") return parent.get("name")?.text === "__toString";
    return PRINTERS.has(parent.type) || isInterpolating(parent) || parent.find(".") !== undefined;
  });
}

/** Visits each call that the blocks can lead to, with the functions that it may mean going by name. */
function followCalls(
  { facts, namespaces, names }: Binder,
  blocks: readonly SyntaxNode[],
  visit: (call: SyntaxNode, callees: readonly FunctionFacts[]) => void,
): void {
  if (blocks.length === 0) return;
  const byName = new Map<string, FunctionFacts[]>();
  for (const callable of facts.functions) if (callable.site) append(byName, callable.site.key, callable);
  const pending = new Set(blocks);
  const seen = new Set<SyntaxNode>();
  for (const block of pending) {
    for (const call of descendants(block)) {
      if (!CALLS.test(call.type) || seen.has(call)) continue;
      seen.add(call);
      const [callee] = call.children;
      const imported = call.get("function") && callee && namespaces.meaning(names.siteAt(lastName(callee).start));
      const name = calleeOf(call);
      const isIndirect = name === undefined || (call.type === "function_call_expression" && CALLBACKS.has(name));
      const callees = isIndirect ? facts.functions : (byName.get(imported?.site.key ?? name) ?? []);
      visit(call, callees);
      for (const { node } of callees) pending.add(node);
    }
  }
}

/** The folded name of the function or method; undefined when a value chooses it. */
function calleeOf(call: SyntaxNode): string | undefined {
  if (call.type === "object_creation_expression") return "__construct";
  const callee = call.get("function") ?? call.get("name");
  return callee && isName(callee) ? lower(lastName(callee).text) : undefined;
}

function pinSignature({ names }: Binder, call: SyntaxNode, { node, site, parameters }: FunctionFacts): void {
  const args = argumentsOf(call);
  const declared = parametersOf(node);
  const byName = args.some((argument) => argument.get("name") ?? argument.find("variadic_unpacking"));
  const typed = parameters.filter((_, index) => byName || declared[index]?.get("type"));
  const next = declared[args.length];
  const lacksArgument = next !== undefined && next.type !== "variadic_parameter" && !next.get("default_value");
  for (const parameter of typed) names.pin(parameter, "observed");
  if (site && (typed.length > 0 || lacksArgument || node.get("return_type") || site.spaces === MEMBER)) {
    names.pin(site, "observed");
  }
}
