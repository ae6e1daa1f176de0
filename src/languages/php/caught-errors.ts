import { append, wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { FUNCTION, MEMBER, TYPE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { FunctionFacts } from "./facts";
import { CALLBACKS } from "./library";
import type { Lookups } from "./lookups";
import { argumentsOf, isName, lastName, parametersOf } from "./nodes";
import { isErrorClass } from "./protocols";
import { lower } from "./spaces";

/** Catching one of these catches errors whose message names a function, a parameter or a class. */
const CALL_ERRORS = wordSet("throwable error typeerror argumentcounterror");
const ASSERTION_ERRORS = wordSet("throwable error assertionerror");
const CLASS_ERRORS = wordSet("valueerror unhandledmatcherror");
const CALLS = wordSet(`function_call_expression member_call_expression nullsafe_member_call_expression
  scoped_call_expression object_creation_expression`);

type Callees = readonly FunctionFacts[];
const NO_CALLEES: Callees = [];

/** Pins the names that can appear in the message or the trace of an error that the program catches and reads. */
export function pinCaughtErrors(trees: readonly SyntaxNode[], binder: Binder, lookups: Lookups): void {
  const { facts } = binder;
  if (facts.handlesWarnings) pinWarnings(trees, binder, lookups);
  if (facts.readsTraces) lookups.observeAll(FUNCTION | MEMBER | TYPE);
  if (!facts.readsMessages) return;

  const guarded = (errors: ReadonlySet<string>) =>
    facts.handlesErrors
      ? trees
      : facts.catches
          .filter((clause) => clause.get("type")?.children.some((type) => errors.has(lower(lastName(type).text))))
          .flatMap((clause) => clause.parent?.get("body") ?? []);
  const blocks = guarded(CALL_ERRORS);
  if (blocks.length > 0 || guarded(CLASS_ERRORS).length > 0) lookups.observeAll(TYPE);
  for (const [callees, calls] of callsFrom(binder, blocks)) pinSignatures(binder, callees, calls);
  if (!facts.libraryCalls.some(({ name }) => name === "assert")) return;
  for (const call of [...callsFrom(binder, guarded(ASSERTION_ERRORS)).values()].flat()) {
    if (calleeOf(call) === "assert" && argumentsOf(call).length <= 1) pinAssertion(binder, lookups, call);
  }
}

/** The message of a failed assertion is its source. */
function pinAssertion({ names }: Binder, lookups: Lookups, call: SyntaxNode): void {
  for (const part of descendants(call).filter(({ type }) => type === "name")) {
    const site = names.siteAt(part.start);
    if (site) names.pin(site, "observed");
    else lookups.byName(part.text, MEMBER, "observed");
  }
}

/** Warnings name the class of an object at fault, and a variable that is read before it is set. */
function pinWarnings(trees: readonly SyntaxNode[], { names }: Binder, lookups: Lookups): void {
  lookups.observeAll(TYPE);
  const seen = new Set<Declaration>();
  for (const node of trees.flatMap((tree) => descendants(tree).filter(({ type }) => type === "variable_name"))) {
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

/** Whether the program has an error in hand, which it might turn into text. */
export function holdsErrors({ facts, names, namespaces }: Binder): boolean {
  const isError = (node: SyntaxNode) => {
    const site = isName(node) ? names.siteAt(lastName(node).start) : undefined;
    return site && !namespaces.meaning(site) && isErrorClass(namespaces.libraryName(site));
  };
  const makesErrors = facts.instantiated.some(isError) || facts.classes.some(({ bases }) => bases.some(isError));
  return makesErrors || facts.handlesErrors || facts.catches.some(handsOnError);
}

/** Whether a `catch` does more with its error than ask it questions or throw it again. */
function handsOnError(clause: SyntaxNode): boolean {
  const variable = clause.get("name")?.text;
  return descendants(clause).some((node) => {
    const { type, field, parent } = node;
    if (type !== "variable_name" || parent === clause || node.text !== variable) return false;
    if (field === "object") return lower(parent?.get("name")?.text ?? "") === "__tostring";
    return parent?.type !== "throw_expression" && parent?.get("operator")?.type !== "instanceof";
  });
}

/** The calls that the blocks can lead to, grouped by the functions that they may mean going by name. */
function callsFrom({ facts, namespaces, names }: Binder, blocks: readonly SyntaxNode[]): Map<Callees, SyntaxNode[]> {
  const byName = new Map<string, FunctionFacts[]>();
  for (const callable of facts.functions) if (callable.site) append(byName, callable.site.key, callable);
  const calleesOf = (call: SyntaxNode): Callees => {
    const [name, callee] = [calleeOf(call), call.get("function")];
    if (name === undefined || (callee && CALLBACKS.has(name))) return facts.functions;
    const imported = callee && namespaces.meaning(names.siteAt(lastName(callee).start));
    return byName.get(imported?.site.key ?? name) ?? NO_CALLEES;
  };

  const groups = new Map<Callees, SyntaxNode[]>();
  const reached = new Set(blocks);
  const seen = new Set<SyntaxNode>();
  for (const block of reached) {
    for (const call of descendants(block)) {
      if (!CALLS.has(call.type) || seen.has(call)) continue;
      seen.add(call);
      const callees = calleesOf(call);
      if (!groups.has(callees)) for (const { node } of callees) reached.add(node);
      append(groups, callees, call);
    }
  }
  return groups;
}

/** The folded name of the function or method; undefined when a value chooses it. */
function calleeOf(call: SyntaxNode): string | undefined {
  if (call.type === "object_creation_expression") return "__construct";
  const callee = call.get("function") ?? call.get("name");
  return callee && isName(callee) ? lower(lastName(callee).text) : undefined;
}

function pinSignatures({ names }: Binder, callees: Callees, calls: readonly SyntaxNode[]): void {
  const lists = calls.map(argumentsOf);
  const byName = lists.flat().some((argument) => argument.get("name") ?? argument.find("variadic_unpacking"));
  const fewest = lists.reduce((count, { length }) => Math.min(count, length), Number.POSITIVE_INFINITY);
  for (const { node, site, parameters } of callees) {
    const declared = parametersOf(node);
    const typed = parameters.filter((_, index) => byName || declared[index]?.get("type"));
    const lacksArgument = declared.slice(fewest).some(isRequired);
    for (const parameter of typed) names.pin(parameter, "observed");
    if (site && (typed.length > 0 || lacksArgument || node.get("return_type") || site.spaces === MEMBER)) {
      names.pin(site, "observed");
    }
  }
}

function isRequired(parameter: SyntaxNode): boolean {
  return parameter.type !== "variadic_parameter" && !parameter.get("default_value");
}
