import type { Node, ObjectExpression } from "@babel/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { bindClass, referPrivate } from "./classes";
import { bindAssignment, bindVariables, expandShorthand } from "./declarations";
import { bindFunction, bindFunctionDeclaration, bindFunctionExpression } from "./functions";
import { bindJsx } from "./jsx";
import { bindDefaultExport, bindExport, bindImport } from "./modules";
import { isFunctionLiteral, isMember, keyName } from "./nodes";
import { bindCall, bindMember, visitStringified } from "./operations";
import { bindBlock, bindBranch, bindCatch, bindLoop, bindSwitch, bindWith } from "./statements";

export function visitAll(binder: Binder, nodes: readonly (Node | null)[] | null | undefined): void {
  if (nodes) for (const node of nodes) visit(binder, node);
}

/** Binds any node. The commonest types come first, since the cases are tried in order. */
export function visit(binder: Binder, node: Node | null | undefined): unknown {
  if (!node) return;
  switch (node.type) {
    case "Identifier":
      return binder.use(node);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return bindMember(binder, node);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return bindCall(binder, node);
    case "StringLiteral":
      if (node.value === "name") binder.seen.spellsName = true;
      return;
    case "NumericLiteral":
    case "BooleanLiteral":
    case "NullLiteral":
      return;
    case "ExpressionStatement":
      return visit(binder, node.expression);
    case "BinaryExpression":
    case "LogicalExpression":
      if (node.operator === "+") {
        visitStringified(binder, node.left);
        return visitStringified(binder, node.right);
      }
      visit(binder, node.left);
      return visit(binder, node.right);
    case "BlockStatement":
      return bindBlock(binder, node.body);
    case "VariableDeclaration":
      return bindVariables(binder, node);
    case "AssignmentExpression":
      return bindAssignment(binder, node);
    case "IfStatement":
    case "ConditionalExpression":
      visit(binder, node.test);
      bindBranch(binder, node.consequent);
      return bindBranch(binder, node.alternate);
    case "UnaryExpression":
      // `typeof f` lets nothing have the function.
      if (node.argument.type !== "Identifier") return visit(binder, node.argument);
      return binder.names.refer(spanOf(node.argument), node.argument.name);
    case "ReturnStatement":
    case "UpdateExpression":
    case "ThrowStatement":
    case "SpreadElement":
    case "AwaitExpression":
    case "YieldExpression":
      return visit(binder, node.argument);
    case "ThisExpression":
      if (binder.frame.receiver === "global") binder.seen.topLevelThis++;
      return;
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      binder.seen.looseLiterals++;
      return bindFunctionExpression(binder, node);
    case "FunctionDeclaration":
      return bindFunctionDeclaration(binder, node);
    case "ObjectExpression":
      return bindObject(binder, node);
    case "ArrayExpression":
      return visitAll(binder, node.elements);
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return bindLoop(binder, node);
    case "WhileStatement":
      visit(binder, node.test);
      return visit(binder, node.body);
    case "DoWhileStatement":
      visit(binder, node.body);
      return visit(binder, node.test);
    case "TemplateLiteral":
      for (const expression of node.expressions) {
        binder.seen.interpolates ||= isMember(expression) && expression.computed;
        visitStringified(binder, expression);
      }
      return;
    case "SequenceExpression":
      return visitAll(binder, node.expressions);
    case "SwitchStatement":
      return bindSwitch(binder, node);
    case "TryStatement":
      visit(binder, node.block);
      if (node.handler) bindCatch(binder, node.handler);
      return visit(binder, node.finalizer);
    case "BreakStatement":
    case "ContinueStatement":
    case "RegExpLiteral":
    case "EmptyStatement":
    case "BigIntLiteral":
    case "Super":
    case "Import":
    case "MetaProperty":
    case "DebuggerStatement":
    case "ExportAllDeclaration":
      return;
    case "ClassDeclaration":
    case "ClassExpression":
      return bindClass(binder, node);
    case "LabeledStatement":
      return visit(binder, node.body);
    case "TaggedTemplateExpression":
      return visitAll(binder, [node.tag, node.typeParameters ?? null, node.quasi]);
    case "PrivateName":
      return referPrivate(binder, node);
    case "Decorator":
      return visit(binder, node.expression);
    case "WithStatement":
      return bindWith(binder, node);
    case "ImportDeclaration":
      return bindImport(binder, node);
    case "ExportNamedDeclaration":
      return bindExport(binder, node);
    case "ExportDefaultDeclaration":
      return bindDefaultExport(binder, node.declaration);
    case "JSXElement":
    case "JSXFragment":
      return bindJsx(binder, node);
    default:
      return binder.dialect?.visit(node);
  }
}

function bindObject(binder: Binder, { properties }: ObjectExpression): void {
  for (const property of properties) {
    if (property.type === "SpreadElement") {
      visit(binder, property.argument);
      continue;
    }
    const { key } = property;
    if (property.computed) visit(binder, key);
    else if (binder.dialect && key.type === "Identifier") binder.seen.typedMembers.add(key.name);

    if (property.type === "ObjectMethod" || isFunctionLiteral(property.value)) {
      binder.seen.functionMembers.push(keyName(key, property.computed));
    }
    if (property.type === "ObjectMethod") {
      binder.seen.looseLiterals++;
      bindFunction(binder, property);
    } else if (property.shorthand && property.value.type === "Identifier") {
      expandShorthand(binder.use(property.value), true);
    } else {
      visit(binder, property.value);
    }
  }
}
