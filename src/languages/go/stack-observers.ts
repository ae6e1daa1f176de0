import { append } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Inference, isCall } from "./inference";
import { isProtocolAnywhere } from "./library";
import { enclosingFunction, first, isFunction, last, parentOf, part } from "./nodes";
import { isInstantiation } from "./types";

const NAMING = /^(?:FuncForPC|CallersFrames|Stack)$/;
const WALKING = /^Callers?$/;
const ALL_GOROUTINES = /^Stack$|Profile$/;

/** Pins the functions whose names a program can read from its call stack or from a function's address. */
export function pinStackObservers(types: Inference): void {
  const { outline } = types;
  const traces = outline.usesOf("runtime/debug", NAMING);
  // This option of `log/slog` adds the calling function to each record.
  const logsSource = outline.literals.some(({ keys }) => keys.some(({ text }) => text === "AddSource"));
  if (!logsSource && traces.length + outline.usesOf("runtime", NAMING).length === 0) return;

  const functions = outline.trees.flatMap((tree) => tree.children.filter(isFunction));
  let anyCaller = logsSource || outline.usesOf("runtime", ALL_GOROUTINES).length > 0;
  const uses = anyCaller ? new Map<string, SyntaxNode[]>() : usesByName(types, functions);
  const values = new Set([...uses].filter(([, mentions]) => !mentions.every(isCalled)).map(([name]) => name));

  const observed = new Set<SyntaxNode>();
  const pending = [...traces, ...outline.usesOf("runtime", WALKING)];
  for (let use = pending.pop(); use && !anyCaller; use = pending.pop()) {
    const caller = enclosingFunction(use);
    // Anything may call a closure, a function that is passed around or a method that a library knows.
    anyCaller = caller?.type === "func_literal";
    if (!caller || anyCaller || observed.has(caller)) continue;
    observed.add(caller);
    const name = part(caller, "name").text;
    anyCaller = values.has(name) || isProtocolAnywhere(name);
    for (const next of uses.get(name) ?? []) pending.push(next);
    uses.delete(name);
  }

  const takesAddresses = outline.packages().has("reflect");
  for (const node of functions) {
    if (!anyCaller && !observed.has(node) && !(takesAddresses && values.has(part(node, "name").text))) continue;
    outline.pin(part(node, "name"), "observed");
    const owner = node.type === "method_declaration" && types.ownerOf(node);
    if (owner && typeof owner !== "string") outline.pin(owner, "observed");
  }
}

/** The mentions of each function, and of each member that is spelled like a method. */
function usesByName({ outline }: Inference, functions: readonly SyntaxNode[]): Map<string, SyntaxNode[]> {
  const uses = new Map<string, SyntaxNode[]>();
  const spellings = new Set(functions.map((node) => part(node, "name").text));
  for (const selector of outline.selectors) {
    const name = last(selector).text;
    if (spellings.has(name)) append(uses, name, selector);
  }
  for (const node of outline.identifiers) {
    if (outline.declarationOf(node)?.role === "function") append(uses, node.text, node);
  }
  return uses;
}

function isCalled(use: SyntaxNode): boolean {
  const parent = parentOf(use);
  return first(parent) === use && (isCall(parent) || (isInstantiation(parent) && isCalled(parent)));
}
