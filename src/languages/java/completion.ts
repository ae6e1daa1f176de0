// Whether control can get past a statement (JLS 14.22), which decides if a pattern variable outlives it.
import type { SyntaxNode } from "../../syntax/syntax-node";
import { withoutParentheses } from "./nodes";

const LOOP = /^(?:while|do|for|enhanced_for)_statement$/;

export function canComplete(node: SyntaxNode | undefined): boolean {
  switch (node?.type) {
    case "return_statement":
    case "throw_statement":
    case "break_statement":
    case "continue_statement":
    case "yield_statement":
      return false;
    case "block":
    case "switch_block_statement_group":
    case "switch_rule":
    case "synchronized_statement":
    case "catch_clause":
    case "finally_clause":
      return canComplete(node.children.at(-1));
    case "labeled_statement":
      return canComplete(node.children.at(-1)) || isBrokenOutOf(node);
    case "if_statement":
      return canComplete(node.get("consequence")) || canComplete(node.get("alternative"));
    case "while_statement":
    case "for_statement":
      return !isEndless(node) || isBrokenOutOf(node);
    case "do_statement": {
      const repeats = canComplete(node.get("body")) || isTargetOf("continue_statement", node, node);
      return (repeats && !isEndless(node)) || isBrokenOutOf(node);
    }
    case "try_statement":
    case "try_with_resources_statement": {
      const endings = node.children.filter(({ type }) => type === "block" || type === "catch_clause");
      return endings.some(canComplete) && canComplete(node.find("finally_clause"));
    }
    case "switch_expression":
      return switchCanComplete(node);
    default:
      return true;
  }
}

export function isBrokenOutOf(statement: SyntaxNode): boolean {
  return isTargetOf("break_statement", statement, statement);
}

function switchCanComplete(node: SyntaxNode): boolean {
  const cases = node.get("body")?.children ?? [];
  const labels = cases.flatMap(({ children }) => children.filter(({ type }) => type === "switch_label"));
  const exhaustive = labels.some((label) => label.find("pattern") || /\b(?:default|null)$/.test(label.text));
  const endings = cases[0]?.type === "switch_rule" ? cases : cases.slice(-1);
  return !exhaustive || endings.some(canComplete) || isBrokenOutOf(node);
}

function isEndless(loop: SyntaxNode): boolean {
  const condition = loop.get("condition");
  return !condition || withoutParentheses(condition).type === "true";
}

function isTargetOf(jump: string, statement: SyntaxNode, within: SyntaxNode): boolean {
  if (within.type === jump) return targetOf(within) === statement;
  return within.children.some((child) => isTargetOf(jump, statement, child));
}

function targetOf(jump: SyntaxNode): SyntaxNode | undefined {
  const label = jump.children[0]?.text;
  const breaks = jump.type === "break_statement";
  for (let node = jump.parent; node; node = node.parent) {
    if (label === undefined) {
      if (LOOP.test(node.type) || (breaks && node.type === "switch_expression")) return node;
    } else if (node.type === "labeled_statement" && node.children[0]?.text === label) {
      return breaks ? node : node.children.at(-1);
    }
  }
  return undefined;
}
