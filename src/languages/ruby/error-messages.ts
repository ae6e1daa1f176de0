import { FUNCTION } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import { isCoreMethod } from "./core-names";
import type { Facts } from "./facts";
import { argumentsOf, calleeOf, isOnSelf, symbolKeyOf } from "./syntax";

const ABOUT_METHODS = /\b(?:Name|NoMethod)Error\b/;
const ABOUT_CLASSES = /\b(?:Name|NoMethod|Type|Frozen|NoMatchingPattern(?:Key)?)Error\b/;
const ANY_ERROR = /^$|\b(?:StandardError|Exception)\b/;

/**
 * Ruby's own errors name the method that is missing, the keyword that was left out and the class of the object at
 * fault. Those names stay when a `rescue` that can catch such an error goes on to read it.
 */
export function pinNamesInErrors(trees: readonly SyntaxNode[], facts: Facts): void {
  const { names, constants, methods } = facts;
  const caught = facts.errorVariables.filter(isRead).map(errorsIn);
  if (caught.length === 0) return;
  const catches = (errors: RegExp) => caught.some((list) => errors.test(list));
  facts.showsErrors = catches(ANY_ERROR);
  const showsArguments = facts.showsErrors || catches(/\bArgumentError\b/);
  facts.showsOperands = showsArguments || catches(/\b(?:Key|Index)Error\b/);
  const showsMethods = catches(ABOUT_METHODS);
  let showsClasses = catches(ABOUT_CLASSES) || (showsArguments && methods.definitionsOf("<=>").length > 0);

  const called = new Set<string>();
  for (const tree of showsArguments || showsMethods ? trees : []) {
    for (const node of descendants(tree)) {
      const isBare = node.type === "identifier" && node.field !== "method" && node.field !== "name";
      const name = isBare ? node.text : node.type === "call" ? node.get("method")?.text : undefined;
      if (name === undefined) continue;
      if (showsArguments && facts.keywordParameters.length > 0)
        pinMissingKeywords(node, name === "new" ? "initialize" : name, facts);
      if (isOnSelf(node) || called.has(name) || methods.isNamesake(node, name)) continue;
      called.add(name);
      if (!showsMethods && !(facts.showsErrors && mayBePrivate(name, facts))) continue;
      names.pinNamed(name, "observed", FUNCTION);
      showsClasses = true;
    }
  }
  if (showsClasses) for (const { site } of constants.namespaces) if (site) names.pin(site, "observed");
}

/** The classes that the `rescue` around a variable lists. */
function errorsIn(variable: SyntaxNode): string {
  let clause = variable.parent;
  while (clause && clause.type !== "rescue") clause = clause.parent;
  return clause?.get("exceptions")?.text ?? "";
}

function isRead(variable: SyntaxNode): boolean {
  if (variable.type === "global_variable") return showsMessage(variable);
  const [target] = variable.children;
  const name = target?.text;
  const isMention = (node: SyntaxNode) => node.type === target?.type && node !== target && node.text === name;
  return descendants(variable.parent?.parent ?? variable).some((node) => isMention(node) && showsMessage(node));
}

/** Asking an error for its class, or raising it again, shows nothing of its message. */
function showsMessage(error: SyntaxNode): boolean {
  const method = error.field === "receiver" ? error.parent?.get("method")?.text : calleeOf(error);
  return !/^(?:class|is_a\?|kind_of\?|instance_of\?|raise)$/.test(method ?? "");
}

function pinMissingKeywords(call: SyntaxNode, name: string, { names, methods }: Facts): void {
  const passed = new Set(argumentsOf(call).map((argument) => symbolKeyOf(argument)?.name));
  for (const { node } of methods.definitionsOf(name)) {
    const required = node
      .get("parameters")
      ?.children.filter((one) => one.type === "keyword_parameter" && !one.get("value"));
    // A wrong number of arguments lists every required keyword, so one that is missing pins them all.
    if (!required?.some((parameter) => !passed.has(parameter.get("name")?.text))) continue;
    for (const { start } of required) {
      const site = names.siteAt(start);
      if (site) names.pin(site, "observed");
    }
  }
}

function mayBePrivate(name: string, { methods }: Facts): boolean {
  const hides = (node: SyntaxNode) => /^(?:private|protected)$/.test((node.get("method") ?? node).text);
  return methods.definitionsOf(name).some(({ node, side }) => {
    if (side === methods.top) return !isCoreMethod(name);
    if (calleeOf(node) !== undefined) return true;
    return node.parent?.children.some(
      (other) => hides(other) && (other.start < node.start || other.text.includes(name)),
    );
  });
}
