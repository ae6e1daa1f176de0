import type { Node } from "@babel/types";
import { childrenOf } from "../../../syntax/babel";
import { isInspector, keyName } from "../nodes";
import { evaluateBlock, evaluateLoop, evaluateSwitch, operandOfTypeof } from "./branches";
import { evaluate, evaluateAll, iterate } from "./evaluate";
import { printer } from "./library";
import { assign } from "./patterns";
import type { Tracer } from "./tracer";

/** Statements, and whatever hands its parts to code outside the text. */
export function follow(tracer: Tracer, node: Node): unknown {
  const { flow, failures } = tracer;
  switch (node.type) {
    case "BlockStatement":
    case "TSModuleBlock":
    case "StaticBlock":
      return evaluateBlock(tracer, node.body);
    case "VariableDeclaration":
      for (const declarator of node.declarations) {
        const { id, init } = declarator;
        const value = evaluate(tracer, init);
        assign(tracer, id, value, init ?? undefined);
        if (node.kind === "const" && id.type === "Identifier" && init?.type === "BinaryExpression") {
          if (operandOfTypeof(init.left)) tracer.namedTests.set(tracer.variable(id), init);
        }
        if (node.kind !== "var") failures?.declared(declarator);
      }
      return;
    case "ReturnStatement":
      return flow.into(evaluate(tracer, node.argument), tracer.activation.result);
    case "ThrowStatement":
      return flow.into(evaluate(tracer, node.argument), flow.thrown);
    case "SwitchStatement":
      return evaluateSwitch(tracer, node);
    case "ForInStatement":
    case "ForOfStatement": {
      const isIn = node.type === "ForInStatement";
      const items = isIn ? evaluate(tracer, node.right) : iterate(tracer, node.right);
      const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left;
      if (target) assign(tracer, target, isIn ? flow.plain : items);
      return evaluate(tracer, node.body);
    }
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return evaluateLoop(tracer, node);
    case "TryStatement":
      failures?.tried(node);
      return evaluateAll(tracer, [node.block, node.handler, node.finalizer]);
    case "CatchClause":
      if (node.param) assign(tracer, node.param, tracer.caught);
      return evaluate(tracer, node.body);
    case "BreakStatement":
    case "ContinueStatement":
      return;
    case "WithStatement":
      flow.reflect(evaluate(tracer, node.object));
      return evaluate(tracer, node.body);
    case "LabeledStatement":
    case "TSModuleDeclaration":
      if (node.type === "TSModuleDeclaration" && node.id.type === "Identifier") {
        flow.into(flow.unknown, tracer.variable(node.id));
      }
      return evaluate(tracer, node.body);
    case "TSEnumDeclaration":
      flow.into(flow.plain, tracer.variable(node.id));
      return evaluateAll(tracer, node.members);
    case "TSEnumMember":
      return evaluate(tracer, node.initializer);
    case "TSExportAssignment":
      return tracer.export(evaluate(tracer, node.expression));
    case "ExportDefaultDeclaration":
      return tracer.export(evaluate(tracer, node.declaration));
    case "ExportNamedDeclaration":
      return evaluateAll(tracer, node.source ? [] : [node.declaration, ...node.specifiers]);
    case "ImportSpecifier":
      return isInspector(keyName(node.imported, false)) && flow.into(printer(tracer), tracer.variable(node.local));
    case "ExportSpecifier":
      return tracer.export(evaluate(tracer, node.local));
    default:
      if (node.type.startsWith("TS")) return;
      for (const child of childrenOf(node)) flow.escape(evaluate(tracer, child));
      return;
  }
}
