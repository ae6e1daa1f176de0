import { FUNCTION } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { CORE_METHODS, KERNEL_FUNCTIONS, MODULE_METHODS, OBJECT_METHODS } from "./core-names";
import type { Facts } from "./facts";
import { argumentsOf, calleeOf, descendants, symbolKeyOf } from "./syntax";

const ABOUT_NAMES = /\b(?:Name|NoMethod)Error\b/;
const ABOUT_CLASSES = /\b(?:Name|NoMethod|Type|Frozen|NoMatchingPattern(?:Key)?)Error\b/;
const ANY_ERROR = /^$|\b(?:StandardError|Exception)\b/;
const CORE_NAMES = [CORE_METHODS, KERNEL_FUNCTIONS, MODULE_METHODS, OBJECT_METHODS];
const COMPARES = /^(?:sort|min|max|minmax|[<>]=?)$/;

/**
 * Ruby's own errors name the method that is missing, the keyword that was left out and the class of the object at
 * fault. Those names stay when a `rescue` that can catch such an error goes on to read it.
 */
export function pinNamesInErrors(facts: Facts): void {
  const { names, constants, methods } = facts;
  let showsClasses = false;
  for (const clause of facts.rescues.filter(readsError)) {
    const caught = clause.get("exceptions")?.text ?? "";
    const catchesAny = ANY_ERROR.test(caught);
    const catchesArguments = catchesAny || caught.includes("ArgumentError");
    const expectsMissing = ABOUT_NAMES.test(caught);
    showsClasses ||= ABOUT_CLASSES.test(caught);

    for (const node of guardedBy(clause)) {
      const name = (node.get("method") ?? node.get("operator"))?.text;
      if (name === undefined) continue;
      if (catchesArguments && COMPARES.test(name)) showsClasses ||= methods.definitionsOf("<=>").length > 0;
      if (node.type !== "call") continue;
      if (catchesArguments) pinMissingKeywordSet(node, name === "new" ? "initialize" : name, facts);
      if (!node.get("receiver") || !(expectsMissing || catchesAny)) continue;
      const isMissing = !methods.byName.has(name) && !CORE_NAMES.some((known) => known.has(name));
      const isHidden = methods.byName.has(name) && mayBePrivate(name, facts);
      if (expectsMissing || isHidden) names.pinNamed(name, "observed", FUNCTION);
      showsClasses ||= isMissing || isHidden || name === "freeze";
    }
  }
  if (showsClasses) for (const { site } of constants.namespaces) if (site) names.pin(site, "observed");
}

/** Asking an error for its class, or raising it again, shows nothing of its message. */
function readsError(clause: SyntaxNode): boolean {
  const variable = clause.get("variable")?.children[0]?.text;
  for (const node of descendants(clause.parent ?? clause)) {
    if (node.children.length > 0 || node.text !== variable || node.parent?.type === "exception_variable") continue;
    const method = node.field === "receiver" ? node.parent?.get("method")?.text : calleeOf(node);
    if (!/^(?:class|is_a\?|kind_of\?|instance_of\?|raise)$/.test(method ?? "")) return true;
  }
  return false;
}

function* guardedBy(clause: SyntaxNode): Generator<SyntaxNode> {
  for (const statement of clause.parent?.children ?? []) {
    if (statement.type === "rescue") return;
    yield* descendants(statement);
  }
}

function pinMissingKeywordSet(call: SyntaxNode, name: string, { names, methods }: Facts): void {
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
    if (side === methods.top || calleeOf(node) !== undefined) return true;
    return node.parent?.children.some(
      (other) => hides(other) && (other.start < node.start || other.text.includes(name)),
    );
  });
}
