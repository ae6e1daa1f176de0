import type {
  CatchClause,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Node,
  Statement,
  SwitchStatement,
  WithStatement,
} from "@babel/types";
import type { Reason } from "../../program/reasons";
import { type ScopeRules, type Spaces, VALUE } from "../../program/types";
import type { Binder } from "./binder";
import { bindTarget } from "./declarations";
import { visit, visitAll } from "./visit";

const UNSHADOWING: ScopeRules = { unshadowing: true };

/** Most blocks declare nothing, and need no scope. */
export function bindBlock(binder: Binder, statements: readonly Statement[]): void {
  const scoped = statements.some(mayDeclareInBlock);
  if (scoped) binder.names.open();
  for (const statement of statements) visit(binder, statement);
  if (scoped) binder.names.close();
}

function mayDeclareInBlock(node: Statement): boolean {
  switch (node.type) {
    case "ExpressionStatement":
    case "ReturnStatement":
    case "IfStatement":
    case "BreakStatement":
    case "ThrowStatement":
    case "ForStatement":
      return false;
    case "VariableDeclaration":
      return node.kind !== "var";
    default:
      return true;
  }
}

/** A function that is the whole branch of an `if` counts as being in a block. */
export function bindBranch(binder: Binder, node: Node | null | undefined): void {
  if (node?.type === "FunctionDeclaration") bindBlock(binder, [node]);
  else visit(binder, node);
}

export function bindLoop(binder: Binder, node: ForStatement | ForInStatement | ForOfStatement): void {
  const { names } = binder;
  const head = node.type === "ForStatement" ? node.init : node.left;
  const scoped = head?.type === "VariableDeclaration" && head.kind !== "var";
  if (scoped) names.open();
  if (node.type === "ForStatement") {
    visit(binder, head);
    visit(binder, node.test);
    visit(binder, node.update);
  } else {
    // `for (async of items)` would start an arrow function.
    if (bindTarget(binder, node.left, "assigned") && node.type === "ForOfStatement") names.reserve("async", VALUE);
    visit(binder, node.right);
  }
  visit(binder, node.body);
  if (scoped) names.close();
}

export function bindSwitch(binder: Binder, { discriminant, cases }: SwitchStatement): void {
  visit(binder, discriminant);
  binder.names.open();
  for (const { test, consequent } of cases) {
    visit(binder, test);
    visitAll(binder, consequent);
  }
  binder.names.close();
}

export function bindCatch(binder: Binder, { param, body }: CatchClause): void {
  const { names, frame, seen } = binder;
  names.open();
  const site = param && bindTarget(binder, param, "lexical");
  if (site) seen.caught.push(site);
  else if (param) seen.catchesUnseen = true;
  frame.interceptors++;
  names.open(UNSHADOWING);
  visitAll(binder, body.body);
  names.close();
  frame.interceptors--;
  names.close();
}

export function bindWith(binder: Binder, { object, body }: WithStatement): void {
  const { names, frame } = binder;
  visit(binder, object);
  names.open().mayHold = mayBeProperty;
  frame.interceptors++;
  visit(binder, body);
  frame.interceptors--;
  names.close();
}

function mayBeProperty(_key: string, spaces: Spaces): Reason | undefined {
  return spaces & VALUE ? "dynamic-scope" : undefined;
}
