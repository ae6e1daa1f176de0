// The places where a program reads the message of an exception, other than to report a failure.
import { wordSet } from "../../collections";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Facts } from "./facts";
import { simpleNameOf } from "./nodes";

const SHOWS_NO_MESSAGE = wordSet("getClass getStackTrace addSuppressed initCause");
const LOGS = wordSet("log trace debug info warn warning error severe fatal");
/** The last parameter of a lambda that is passed to these is an exception. */
const TAKES_HANDLER = /^(?:(?:exceptionally|handle|whenComplete)(?:Async)?|set(?:Default)?UncaughtExceptionHandler)$/;

export interface Catch {
  /** The simple names of the exceptions that it takes. */
  readonly types: readonly string[];
  /** The code that may throw them. */
  readonly guarded: readonly SyntaxNode[];
}

/** A message that is passed on is in the exception that is thrown next. */
type Fate = "read" | "passed on" | "unread";

export function readingCatches(facts: Facts): Catch[] {
  const found: (Catch & { fates: Fate[] })[] = [];
  for (const clause of facts.catches) {
    const parameter = clause.find("catch_formal_parameter");
    found.push({
      types: parameter?.find("catch_type")?.children.map(simpleNameOf) ?? [],
      guarded: [clause.parent?.get("resources") ?? [], clause.parent?.get("body") ?? []].flat(),
      fates: fatesOf(facts, parameter?.get("name"), clause.get("body")),
    });
  }
  for (const { name, node, args } of facts.calls) {
    const handler = args?.[0];
    if (handler?.type !== "lambda_expression" || !TAKES_HANDLER.test(name)) continue;
    const parameter = descendants(handler.get("parameters") ?? handler).at(-1);
    found.push({ types: ["Throwable"], guarded: [node], fates: fatesOf(facts, parameter, handler.get("body")) });
  }
  if (!found.some(({ fates }) => fates.includes("read"))) return [];
  return found.filter(({ fates }) => fates.some((fate) => fate !== "unread"));
}

function fatesOf(facts: Facts, parameter: SyntaxNode | undefined, body: SyntaxNode | undefined): Fate[] {
  if (!parameter || !body) return [];
  const name = parameter.text;
  return descendants(body)
    .filter(({ type, field, text }) => type === "identifier" && text === name && field !== "name" && field !== "field")
    .map((mention) => fateOf(facts, mention, body));
}

function fateOf(facts: Facts, mention: SyntaxNode, body: SyntaxNode): Fate {
  for (let node = mention; node !== body && node.parent; node = node.parent) {
    const { parent } = node;
    if (parent.type === "throw_statement") return node === mention ? "unread" : "passed on";
    if (parent.type === "instanceof_expression" && !parent.get("name")) return "unread";
    if (parent.type === "method_invocation" && discards(facts, parent, node)) return "unread";
    if (parent.type.endsWith("_statement")) break;
  }
  return "read";
}

/** Whether a call shows the message in its receiver or arguments nowhere but on standard error or in a log. */
function discards({ names }: Facts, call: SyntaxNode, part: SyntaxNode): boolean {
  const label = call.get("name") ?? call;
  if (part.field !== "object") {
    const isLogged = LOGS.has(label.text) && !names.declarationAt(label);
    return isLogged || call.get("object")?.text === "System.err";
  }
  if (label.text === "printStackTrace")
    return (call.get("arguments")?.children[0]?.text ?? "System.err") === "System.err";
  return SHOWS_NO_MESSAGE.has(label.text);
}
