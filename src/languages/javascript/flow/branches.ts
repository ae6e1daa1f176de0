import type { ConditionalExpression, IfStatement, Node } from "@babel/types";
import type { Value } from "../../../program/flow/things";
import { stringOf } from "../nodes";
import { evaluate } from "./evaluate";
import type { Tracer } from "./tracer";

// Code that takes a tag or a component, a string or a callback, tells them apart by `typeof`. Following that much of
// its branches keeps the function from seeming to be printed.

export function evaluateBranches(tracer: Tracer, node: IfStatement | ConditionalExpression): Value {
  evaluate(tracer, node.test);
  const evaluateBranch = (branch: Node | null | undefined, outcome: boolean) => {
    const outer = tracer.notFunctions;
    assume(tracer, node.test, outcome);
    const value = evaluate(tracer, branch);
    tracer.notFunctions = outer;
    return value;
  };
  const [consequent, alternate] = [evaluateBranch(node.consequent, true), evaluateBranch(node.alternate, false)];
  return node.type === "IfStatement" ? tracer.flow.plain : tracer.flow.either(consequent, alternate);
}

export function evaluateBlock(tracer: Tracer, statements: readonly Node[]): void {
  const outer = tracer.notFunctions;
  for (const statement of statements) {
    evaluate(tracer, statement);
    if (statement.type === "IfStatement" && leaves(statement.consequent)) assume(tracer, statement.test, false);
  }
  tracer.notFunctions = outer;
}

function leaves(node: Node | undefined): boolean {
  if (node?.type === "BlockStatement") return leaves(node.body.at(-1));
  return node?.type === "ReturnStatement" || node?.type === "ThrowStatement";
}

function assume(tracer: Tracer, test: Node, outcome: boolean): void {
  if (test.type !== "BinaryExpression" || !/^[=!]==?$/.test(test.operator)) return;
  const { left, right, operator } = test;
  if (left.type !== "UnaryExpression" || left.operator !== "typeof" || left.argument.type !== "Identifier") return;
  const type = stringOf(right);
  const isOfType = operator.startsWith("=") === outcome;
  if (type === undefined || isOfType === (type === "function")) return;
  tracer.notFunctions = [...tracer.notFunctions, tracer.variable(left.argument)];
}
