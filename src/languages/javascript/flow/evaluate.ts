import type { AssignmentExpression, Identifier, Node, ObjectExpression } from "@babel/types";
import type { Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import { isSpread, keyName, spelled, unwrapped } from "../nodes";
import { tuple } from "./arrays";
import { evaluateBranches, evaluateLogical, narrowed } from "./branches";
import { evaluateCall } from "./calls";
import { evaluateClass, evaluateFunction, storeAccessor } from "./definitions";
import { evaluateJsx } from "./jsx";
import { globalValue } from "./library";
import { classOf, contentsOf, evaluateMember, noteKeyLookup, probe } from "./members";
import { assign } from "./patterns";
import { follow } from "./statements";
import { storeField } from "./stores";
import type { Tracer } from "./tracer";

/**
 * States how values move through any node, and gives what it may evaluate to.
 * Like the other functions that most nodes pass through, it holds no closure, whose context every call would allocate.
 */
export function evaluate(tracer: Tracer, node: Node | null | undefined): Value {
  const { flow, failures } = tracer;
  if (!node) return tracer.nothing;
  switch (node.type) {
    case "Identifier":
      return narrowed(tracer, node, evaluateName(tracer, node));
    case "MemberExpression":
    case "OptionalMemberExpression":
      return narrowed(tracer, node, evaluateMember(tracer, node));
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return evaluateCall(tracer, node);
    case "StringLiteral":
      if (tracer.methodNames.size > 0) tracer.strings.add(node.value);
      return failures?.text ?? flow.plain;
    case "NumericLiteral":
    case "BooleanLiteral":
      return failures?.primitive ?? flow.plain;
    case "NullLiteral":
      return tracer.nothing;
    case "ExpressionStatement":
      return evaluate(tracer, node.expression);
    case "BinaryExpression": {
      if (node.operator === "+") {
        tracer.stringified.push(evaluate(tracer, node.left), evaluate(tracer, node.right));
        return failures?.text ?? flow.plain;
      }
      if (node.operator === "in" && node.left.type !== "PrivateName") {
        noteKeyLookup(tracer, evaluate(tracer, node.right), node.left);
      } else {
        probe(tracer, node.left);
        probe(tracer, node.right);
      }
      return failures?.primitive ?? flow.plain;
    }
    case "LogicalExpression":
      return evaluateLogical(tracer, node);
    case "ConditionalExpression":
    case "IfStatement":
      return evaluateBranches(tracer, node);
    case "AssignmentExpression":
      return evaluateAssignment(tracer, node);
    case "ThisExpression":
      return tracer.activation.self;
    case "MetaProperty":
      return node.meta.name === "import" ? flow.unknown : newTarget(tracer);
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "FunctionDeclaration":
      return evaluateFunction(tracer, node);
    case "ClassDeclaration":
    case "ClassExpression":
      return evaluateClass(tracer, node);
    case "ObjectExpression":
      return evaluateObject(tracer, node);
    case "ArrayExpression": {
      const items = evaluateEach(tracer, node.elements);
      return node.elements.some(isSpread) ? flow.container(items) : tuple(tracer, items);
    }
    case "SpreadElement":
      return iterate(tracer, node.argument);
    case "TemplateLiteral":
      if (tracer.methodNames.size > 0) for (const { value } of node.quasis) tracer.strings.add(value.raw);
      for (const expression of node.expressions) tracer.stringified.push(evaluate(tracer, expression));
      return flow.plain;
    case "TaggedTemplateExpression": {
      const values = evaluateEach(tracer, node.quasi.expressions);
      if (spelled(node.tag) === "String.raw") for (const value of values) tracer.stringified.push(value);
      return flow.call(evaluate(tracer, node.tag), { positional: [flow.plain, ...values] });
    }
    case "SequenceExpression":
      return evaluateEach(tracer, node.expressions).at(-1) ?? flow.plain;
    // A promise is taken for the value that it holds.
    case "AwaitExpression":
      return evaluate(tracer, node.argument);
    case "UnaryExpression":
    case "UpdateExpression":
      probe(tracer, node.argument);
      return flow.plain;
    case "YieldExpression": {
      const given = node.delegate && node.argument ? iterate(tracer, node.argument) : evaluate(tracer, node.argument);
      flow.into(given, tracer.activation.result);
      return node.delegate ? flow.either(given, flow.unknown) : flow.unknown;
    }
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion": {
      const value = evaluate(tracer, node.expression);
      tracer.fit(value, node.typeAnnotation);
      return value;
    }
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
      return evaluate(tracer, node.expression);
    case "JSXElement":
    case "JSXFragment":
      return evaluateJsx(tracer, node);
    case "JSXExpressionContainer":
    case "JSXSpreadChild":
      return evaluate(tracer, node.expression);
    case "JSXText":
    case "JSXEmptyExpression":
    case "RegExpLiteral":
    case "BigIntLiteral":
    case "PrivateName":
      return flow.plain;
    default:
      follow(tracer, node);
      return flow.unknown;
  }
}

export function evaluateAll(tracer: Tracer, nodes: readonly (Node | null | undefined)[]): void {
  for (const node of nodes) evaluate(tracer, node);
}

export function evaluateEach(tracer: Tracer, nodes: readonly (Node | null)[]): Value[] {
  const values = new Array<Value>(nodes.length);
  for (let index = 0; index < nodes.length; index++) values[index] = evaluate(tracer, nodes[index]);
  return values;
}

export function iterate(tracer: Tracer, node: Node): Value {
  const iterable = evaluate(tracer, node);
  tracer.failures?.iterated(node, iterable);
  return tracer.flow.element(iterable);
}

function evaluateName(tracer: Tracer, id: Identifier): Value {
  const site = tracer.siteOf(id);
  if (!site || site.binding === NONE) return globalValue(tracer, id.name);
  const variable = tracer.flow.variable(site);
  if (id.name === "arguments") tracer.flow.into(tracer.activation.argumentsObject(), variable);
  return variable;
}

function newTarget(tracer: Tracer): Value {
  return tracer.flow.map(tracer.activation.self, (thing) => classOf(tracer, thing) ?? tracer.flow.unknown);
}

function evaluateAssignment(tracer: Tracer, { operator, left, right }: AssignmentExpression): Value {
  const { flow } = tracer;
  const value = evaluate(tracer, right);
  if (operator === "=") {
    assign(tracer, left, value, right);
    return value;
  }
  const old = evaluate(tracer, left);
  if (operator === "+=") tracer.stringified.push(old, value);
  if (operator !== "||=" && operator !== "&&=" && operator !== "??=") return flow.plain;
  assign(tracer, left, value);
  return flow.either(old, value);
}

function evaluateObject(tracer: Tracer, { properties }: ObjectExpression): Value {
  const { flow } = tracer;
  const object = flow.object();
  for (const property of properties) {
    if (property.type === "SpreadElement") {
      flow.store(object, contentsOf(tracer, evaluate(tracer, property.argument)));
      continue;
    }
    const name = keyName(property.key, property.computed);
    const node = property.type === "ObjectMethod" ? property : unwrapped(property.value);
    const isMethod = node.type === "ObjectMethod" || node.type === "FunctionExpression";
    const value = isMethod
      ? evaluateFunction(tracer, node, { self: object })
      : evaluate(tracer, property.type === "ObjectMethod" ? node : property.value);
    if (name === undefined) tracer.computedKeys.push(evaluate(tracer, property.key));
    if (name === "__proto__" || (name === undefined && isMethod && property.key.type === "MemberExpression")) {
      // A prototype or a symbol's method, such as an iterator, works in ways that are not followed.
      tracer.definesIterator = true;
      flow.escape(object);
    }
    if (property.type === "ObjectMethod" && property.kind !== "method") storeAccessor(tracer, object, name, value);
    else storeField(tracer, object, name, value);
  }
  return object;
}
