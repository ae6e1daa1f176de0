import type {
  ConditionalExpression,
  DoWhileStatement,
  ForStatement,
  IfStatement,
  LogicalExpression,
  Node,
  SwitchStatement,
  WhileStatement,
} from "@babel/types";
import { wordSet } from "../../../collections";
import type { Value } from "../../../program/flow/things";
import { isMember, keyName, rootOf, stringOf, unwrapped } from "../nodes";
import { evaluate, evaluateAll } from "./evaluate";
import { probe } from "./members";
import type { Tracer } from "./tracer";

// Code that takes a tag or a component, a string or a callback, tests which it has. Following that much of its
// branches keeps the function from seeming to be printed, and a callback that is left out from seeming to be called.

/** What a test has shown of a variable, or of a chain of members that starts at one. */
export class Fact {
  constructor(
    /** The variable, or `this`. */
    readonly root: Root,
    /** The members, each followed by a dot. */
    readonly path: string,
    readonly is: "no function" | "present",
  ) {}
}

/** The id of a declaration, or a name that has none. */
type Root = number | string;

const CREATIONS = wordSet("ArrayExpression ArrowFunctionExpression FunctionExpression NewExpression ObjectExpression");
const EQUALITIES = wordSet("== === != !==");
const JUMPS = wordSet("BreakStatement ContinueStatement ReturnStatement ThrowStatement");

export function evaluateBranches(tracer: Tracer, node: IfStatement | ConditionalExpression): Value {
  probe(tracer, node.test);
  const consequent = evaluateGiven(tracer, node.consequent, node.test, true);
  const alternate = evaluateGiven(tracer, node.alternate, node.test, false);
  return node.type === "IfStatement" ? tracer.flow.plain : tracer.flow.either(consequent, alternate);
}

/** A chain of one operator is followed from left to right, each operand given the outcome of all before it. */
export function evaluateLogical(tracer: Tracer, node: LogicalExpression): Value {
  const { operator } = node;
  const outer = tracer.facts;
  const values: Value[] = [];
  for (const operand of operandsOf(node.left, operator)) {
    // What `&&` gives of its left side is falsy, and so nothing that the text defines.
    if (operator === "&&") probe(tracer, operand);
    else values.push(evaluate(tracer, operand));
    if (operator !== "??") assume(tracer, operand, operator === "&&");
  }
  const last = evaluate(tracer, node.right);
  restore(tracer, outer);
  return values.length === 0 ? last : tracer.flow.union(values.concat(last));
}

function operandsOf(node: Node, operator: string): Node[] {
  if (node.type !== "LogicalExpression" || node.operator !== operator) return [node];
  const operands = operandsOf(node.left, operator);
  operands.push(node.right);
  return operands;
}

function evaluateGiven(
  tracer: Tracer,
  node: Node | null | undefined,
  test: Node | null | undefined,
  outcome: boolean,
): Value {
  const outer = tracer.facts;
  if (node && test) assume(tracer, test, outcome);
  const value = evaluate(tracer, node);
  restore(tracer, outer);
  return value;
}

export function evaluateLoop(tracer: Tracer, node: ForStatement | WhileStatement | DoWhileStatement): void {
  if (node.type === "ForStatement") evaluate(tracer, node.init);
  const test = node.type === "DoWhileStatement" ? undefined : node.test;
  probe(tracer, node.test);
  evaluateGiven(tracer, node.body, test, true);
  if (node.type === "ForStatement") evaluateGiven(tracer, node.update, test, true);
}

export function evaluateBlock(tracer: Tracer, statements: readonly Node[]): void {
  const outer = tracer.facts;
  for (const statement of statements) {
    evaluate(tracer, statement);
    if (statement.type === "IfStatement" && leaves(statement.consequent)) assume(tracer, statement.test, false);
  }
  restore(tracer, outer);
}

export function evaluateSwitch(tracer: Tracer, { discriminant, cases }: SwitchStatement): void {
  const outer = tracer.facts;
  const hasFunctionCase = cases.some(({ test }) => stringOf(test ?? undefined) === "function");
  let mayBeFunction = false;
  probe(tracer, discriminant);
  for (const { test, consequent } of cases) {
    mayBeFunction ||= test ? (stringOf(test) ?? "function") === "function" : !hasFunctionCase;
    if (!mayBeFunction) learn(tracer, operandOfTypeof(discriminant), "no function");
    evaluate(tracer, test);
    evaluateAll(tracer, consequent);
    restore(tracer, outer);
    mayBeFunction &&= !leaves(consequent.at(-1));
  }
}

export function isKnown(tracer: Tracer, node: Node, is: Fact["is"]): boolean {
  let root: Root | undefined;
  for (const fact of tracer.facts) {
    if (fact.is !== is) continue;
    root ??= rootIn(tracer, node);
    if (fact.root === root && fact.path === pathOf(node)) return true;
  }
  return false;
}

/** The value of an expression, without what the tests around it rule out. */
export function narrowed(tracer: Tracer, node: Node, value: Value): Value {
  if (tracer.facts.length === 0 || !isKnown(tracer, node, "no function")) return value;
  return tracer.flow.select(value, ({ kind }) => kind !== "function" && kind !== "class");
}

/** An assignment ends what was known of its target, and may show that it holds something. */
export function noteAssignment(tracer: Tracer, target: Node, source: Node | undefined): void {
  if (tracer.facts.length > 0) forget(tracer, target);
  if (tracer.failures && source && CREATIONS.has(source.type)) learn(tracer, target, "present");
}

function forget(tracer: Tracer, target: Node): void {
  const root = rootIn(tracer, target);
  const isEnded = (fact: Fact) => fact.root === root && fact.path.startsWith(pathOf(target) ?? "?");
  if (tracer.facts.some(isEnded)) tracer.facts = tracer.facts.filter((fact) => !isEnded(fact));
}

/** Back outside a branch, what was known before it still holds, unless an assignment in it ended that. */
function restore(tracer: Tracer, outer: readonly Fact[]): void {
  const { facts } = tracer;
  // Facts keep their order, so none was lost if the last is still in its place.
  const last = outer.length - 1;
  tracer.facts = last < 0 || facts[last] === outer[last] ? outer : common(outer, facts);
}

function common(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  return facts.filter((fact) => others.includes(fact));
}

function leaves(node: Node | undefined): boolean {
  if (node?.type === "BlockStatement") return leaves(node.body.at(-1));
  return node !== undefined && JUMPS.has(node.type);
}

function assume(tracer: Tracer, test: Node, outcome: boolean): void {
  if (test.type === "UnaryExpression" && test.operator === "!") {
    assume(tracer, test.argument, !outcome);
  } else if (test.type === "LogicalExpression") {
    if (test.operator !== (outcome ? "&&" : "||")) return;
    assume(tracer, test.left, outcome);
    assume(tracer, test.right, outcome);
  } else if (test.type !== "BinaryExpression") {
    const meaning =
      test.type === "Identifier" && tracer.namedTests.size > 0 && tracer.namedTests.get(tracer.variable(test));
    if (meaning) assume(tracer, meaning, outcome);
    else if (outcome && tracer.failures) learn(tracer, test, "present");
  } else if (test.operator === "instanceof") {
    if (!outcome && tracer.isFree(test.right) && test.right.name === "Function")
      learn(tracer, test.left, "no function");
  } else if (EQUALITIES.has(test.operator)) {
    const type = stringOf(test.right);
    const isOfType = test.operator.startsWith("=") === outcome;
    if (tracer.failures && !isOfType && isNullish(test.right)) learn(tracer, test.left, "present");
    if (type === undefined) return;
    if (isOfType !== (type === "function")) learn(tracer, operandOfTypeof(test.left), "no function");
    else if (isOfType && tracer.failures) learn(tracer, operandOfTypeof(test.left), "present");
  }
}

function isNullish(node: Node): boolean {
  return node.type === "NullLiteral" || (node.type === "Identifier" && node.name === "undefined");
}

/** A long run of early returns would otherwise make each use of a name slower than the last. */
const MOST_FACTS = 16;

function learn(tracer: Tracer, node: Node | undefined, is: Fact["is"]): void {
  const path = node && pathOf(node);
  if (!node || path === undefined) return;
  tracer.facts = tracer.facts.slice(1 - MOST_FACTS).concat(new Fact(rootIn(tracer, node), path, is));
}

export function operandOfTypeof(node: Node): Node | undefined {
  return node.type === "UnaryExpression" && node.operator === "typeof" ? node.argument : undefined;
}

function rootIn(tracer: Tracer, expression: Node): Root {
  const root = rootOf(expression);
  if (root.type !== "Identifier") return "this";
  return tracer.binder.names.declarationOf(tracer.siteOf(root))?.id ?? root.name;
}

/** Undefined unless the expression is a variable, `this`, or a chain of named members that starts at one. */
function pathOf(expression: Node): string | undefined {
  const node = unwrapped(expression);
  if (!isMember(node)) return node.type === "Identifier" || node.type === "ThisExpression" ? "" : undefined;
  const name = keyName(node.property, node.computed);
  const object = name === undefined ? undefined : pathOf(node.object);
  return object === undefined ? undefined : `${object}${name}.`;
}
