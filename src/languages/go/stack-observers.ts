import { append } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Inference, isCall } from "./inference";
import { isProtocolAnywhere } from "./library";
import { descendants, first, isName, last, parentOf, part } from "./outline";
import { isInstantiation, isQualified } from "./types";

const NAMING = /^(?:FuncForPC|CallersFrames|Stack)$/;
const WALKING = /^(?:Caller|Callers|Stack)$/;

/** Pins the functions whose names a program can read from its call stack or from a function's address. */
export function pinStackObservers(types: Inference): void {
  const { outline } = types;
  if (!outline.selectors.some((use) => NAMING.test(last(use).text)) && outline.dotImports.length === 0) return;
  const traces = outline.usesOf("runtime/debug", NAMING);
  if (traces.length + outline.usesOf("runtime", NAMING).length === 0) return;

  const functions = outline.trees.flatMap((tree) => tree.children.filter(isFunction));
  const uses = usesByName(types, functions);
  const usesOf = (node: SyntaxNode) => uses.get(part(node, "name").text) ?? [];
  const isValue = (node: SyntaxNode) => usesOf(node).some((use) => !isCalled(use));

  const observed = new Set<SyntaxNode>();
  const pending = [...traces, ...outline.usesOf("runtime", WALKING)];
  let anyCaller = false;
  for (let use = pending.pop(); use && !anyCaller; use = pending.pop()) {
    const caller = enclosingFunction(use);
    // Anything may call a closure, a function that is passed around or a method that a library knows.
    anyCaller = caller?.type === "func_literal";
    if (!caller || anyCaller || observed.has(caller)) continue;
    observed.add(caller);
    anyCaller = isValue(caller) || isProtocolAnywhere(part(caller, "name").text);
    for (const next of usesOf(caller)) pending.push(next);
  }

  const takesAddresses = outline.packages().includes("reflect");
  for (const node of functions) {
    if (!anyCaller && !observed.has(node) && !(takesAddresses && isValue(node))) continue;
    outline.pin(part(node, "name"), "observed");
    const owner = node.type === "method_declaration" && types.ownerOf(node);
    if (owner && typeof owner !== "string") outline.pin(owner, "observed");
  }
}

/** The mentions of each function, and of each member that is spelled like a method. */
function usesByName({ outline }: Inference, functions: readonly SyntaxNode[]): Map<string, SyntaxNode[]> {
  const uses = new Map<string, SyntaxNode[]>();
  const declared = new Set(functions.map((node) => part(node, "name")));
  for (const node of outline.trees.flatMap(descendants)) {
    const origin = isName(node) ? outline.originOf(node) : undefined;
    if (isQualified(node)) append(uses, last(node).text, node);
    else if (origin && origin !== node && declared.has(origin)) append(uses, node.text, node);
  }
  return uses;
}

function isCalled(use: SyntaxNode): boolean {
  const parent = parentOf(use);
  return first(parent) === use && (isCall(parent) || (isInstantiation(parent) && isCalled(parent)));
}

function isFunction({ type }: SyntaxNode): boolean {
  return type === "function_declaration" || type === "method_declaration";
}

function enclosingFunction(use: SyntaxNode): SyntaxNode | undefined {
  let node = use.parent;
  while (node && !isFunction(node) && node.type !== "func_literal") node = node.parent;
  return node;
}
