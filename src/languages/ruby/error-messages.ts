import { getOrCreate, isFirstTime } from "../../collections";
import { FUNCTION, type Span } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import { isCoreMethod, KERNEL_FUNCTIONS } from "./core-names";
import type { Facts } from "./facts";
import type { Definition } from "./namespace";
import { WORD } from "./naming";
import { argumentsOf, calleeOf, isOnSelf, literalOf, symbolKeyOf } from "./syntax";

const ABOUT_METHODS = /\b(?:Name|NoMethod)Error\b/;
const ABOUT_CLASSES = /\b(?:Name|NoMethod|Type|Frozen|NoMatchingPattern(?:Key)?)Error\b/;
const ANY_ERROR = /^$|\b(?:StandardError|Exception)\b/;
const HANDLERS = /^(?:rescue|else|ensure)$/;
const HIDES = /^(?:private|protected)$/;

/**
 * Ruby's own errors name the method that is missing, the keyword that was left out and the class of the object at
 * fault. Those names stay when a `rescue` that can catch such an error goes on to read it.
 */
export function pinNamesInErrors(facts: Facts): void {
  const { names, constants, methods } = facts;
  const read = thoseRead(facts);
  const caught = read.map(errorsIn);
  if (caught.length === 0) return;
  const catches = (errors: RegExp) => caught.some((list) => errors.test(list));
  facts.showsErrors = catches(ANY_ERROR);
  const showsArguments = facts.showsErrors || catches(/\bArgumentError\b/);
  facts.showsOperands = showsArguments || catches(/\b(?:Key|Index)Error\b/);
  const showsMethods = catches(ABOUT_METHODS);
  let showsClasses = catches(ABOUT_CLASSES) || (showsArguments && methods.definitionsOf("<=>").length > 0);

  if (showsArguments && facts.keywordParameters.length > 0) pinMissingKeywords(facts);
  if (showsMethods || facts.showsErrors) {
    const called = [...calledOnOthers(facts)];
    const missing = showsMethods ? called : thoseMaybePrivate(called, facts);
    for (const name of missing) names.pinNamed(name, "observed", FUNCTION);
    showsClasses ||= missing.length > 0;
  }
  const quoting = read.filter((variable) => ABOUT_METHODS.test(errorsIn(variable)));
  if (quoting.length > 0)
    pinQuotedLines(
      facts,
      quoting.flatMap((variable) => clauseAround(variable)?.parent ?? []),
    );
  if (showsClasses) for (const { site } of constants.namespaces) if (site) names.pin(site, "observed");
}

function clauseAround(variable: SyntaxNode): SyntaxNode | undefined {
  let clause = variable.parent;
  while (clause && clause.type !== "rescue") clause = clause.parent;
  return clause;
}

/** The classes that the `rescue` around a variable lists. */
function errorsIn(variable: SyntaxNode): string {
  return clauseAround(variable)?.get("exceptions")?.text ?? "";
}

/** Ruby 3.1 ends the message of a `NameError` with the line at fault, which is any with a call that these bodies lead to. */
function pinQuotedLines({ names, methods, calls }: Facts, bodies: readonly SyntaxNode[]): void {
  const statements = [...new Set(bodies)].flatMap(({ children }) =>
    children.filter(({ type }) => !HANDLERS.test(type)),
  );
  const [reached, unseen, called] = [new Set(statements), new Set(calls), new Set<string>()];
  let line: Span = { start: 0, end: 0 };
  for (const code of reached) {
    for (const call of descendants(code).filter((node) => unseen.delete(node))) {
      const name = calledName(call);
      const isRubys = !isOnSelf(call) && (isCoreMethod(name) || KERNEL_FUNCTIONS.has(name));
      if (!isRubys && isFirstTime(called, name)) for (const { node } of methods.definitionsOf(name)) reached.add(node);
      const { start, source } = call.get("method") ?? call;
      const cannotFail = isOnSelf(call) && (methods.byName.has(name) || KERNEL_FUNCTIONS.has(name));
      if (cannotFail || (line.start <= start && start < line.end)) continue;
      const { text, offset } = source.unit;
      const [from, to] = [
        text.lastIndexOf("\n", start - offset) + 1,
        text.indexOf("\n", start - offset) + 1 || text.length,
      ];
      line = { start: offset + from, end: offset + to };
      for (const word of text.slice(from, to).match(WORD) ?? []) names.pinNamed(word, "observed");
    }
  }
}

function thoseRead({ errorVariables, names }: Facts): SyntaxNode[] {
  const answers = new Map<string, boolean>();
  return errorVariables.filter((variable) => {
    const [target] = variable.children;
    if (!target) return showsMessage(variable);
    const [body, { type, text }] = [variable.parent?.parent ?? variable, target];
    const local = type === "identifier" ? names.declarationAt(target) : undefined;
    const isMention = (node: SyntaxNode) =>
      node.parent?.type !== variable.type &&
      node.text === text &&
      (local ? names.declarationAt(node) === local : node.type === type);
    return getOrCreate(answers, `${body.start} ${body.end} ${text}`, () =>
      descendants(body).some((node) => isMention(node) && showsMessage(node)),
    );
  });
}

/** Asking an error for its class, or raising it again, shows nothing of its message. */
function showsMessage(error: SyntaxNode): boolean {
  const method = error.field === "receiver" ? error.parent?.get("method")?.text : calleeOf(error);
  return !/^(?:class|is_a\?|kind_of\?|instance_of\?|raise)$/.test(method ?? "");
}

/** The method that a call or a bare name spells. */
function nameOf(call: SyntaxNode): string {
  return call.type === "call" ? (call.get("method")?.text ?? "call") : call.text;
}

function calledName(call: SyntaxNode): string {
  return nameOf(call) === "new" ? "initialize" : nameOf(call);
}

function calledOnOthers({ calls, methods }: Facts): Set<string> {
  const called = new Set<string>();
  for (const call of calls) if (!isOnSelf(call) && !methods.isNamesake(call, nameOf(call))) called.add(nameOf(call));
  return called;
}

function pinMissingKeywords({ names, methods, calls }: Facts): void {
  const alwaysPassed = new Map<string, Set<string | undefined>>();
  for (const call of calls) {
    const name = calledName(call);
    if (!methods.byName.has(name)) continue;
    const passed = argumentsOf(call).map((argument) => symbolKeyOf(argument)?.name);
    const before = alwaysPassed.get(name);
    alwaysPassed.set(name, new Set(before ? passed.filter((keyword) => before.has(keyword)) : passed));
  }
  for (const { node, name } of methods.definitions.values()) {
    const passed = alwaysPassed.get(name);
    const required = node.get("parameters")?.children.filter(isRequiredKeyword) ?? [];
    // A wrong number of arguments lists every required keyword, so one that is missing pins them all.
    if (!passed || required.every((parameter) => passed.has(parameter.get("name")?.text))) continue;
    for (const site of required.map(({ start }) => names.siteAt(start))) if (site) names.pin(site, "observed");
  }
}

function isRequiredKeyword(parameter: SyntaxNode): boolean {
  return parameter.type === "keyword_parameter" && !parameter.get("value");
}

function thoseMaybePrivate(called: readonly string[], { methods }: Facts): string[] {
  const hidings = new Map<SyntaxNode, Hiding>();
  const mayBePrivate = ({ node, name, side }: Definition) => {
    if (side === methods.top) return !isCoreMethod(name);
    if (calleeOf(node) !== undefined) return true;
    const { from, listed } = getOrCreate(hidings, node.parent ?? node, hidingIn);
    return from < node.start || listed.has(name);
  };
  return called.filter((name) => methods.definitionsOf(name).some(mayBePrivate));
}

/** Where the first `private` or `protected` of a body stands, and the names that any of them is given. */
interface Hiding {
  readonly from: number;
  readonly listed: ReadonlySet<string | undefined>;
}

function hidingIn({ children, end }: SyntaxNode): Hiding {
  const hiders = children.filter((node) => HIDES.test(nameOf(node)));
  const listed = hiders.flatMap(descendants).map((node) => literalOf(node)?.name.replace(/=$/, ""));
  return { from: hiders[0]?.start ?? end, listed: new Set(listed) };
}
