// A pattern variable is in scope wherever its pattern has certainly matched (JLS 6.3.1). Each pattern gets a scope of
// its own, and every stretch of code that can see it is a scope that inherits from that one.
import { entry } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import type { ScopeRules } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { NOWHERE } from "./facts";
import { recordTypeOf } from "./parse";
import { BLOCK, type Walker } from "./walker";

export type Patterns = readonly OpenScope[];

export interface Introduced {
  readonly whenTrue: Patterns;
  readonly whenFalse: Patterns;
}

export const NO_PATTERNS: Patterns = [];
const OUTLIVING: ScopeRules = { unshadowing: true };
const OUTCOMES = ["whenTrue", "whenFalse"] as const;
const NOTHING: Introduced = { whenTrue: NO_PATTERNS, whenFalse: NO_PATTERNS };

/** Binds an expression, and says which patterns its value proves to have matched. */
export function bindCondition(walker: Walker, node: SyntaxNode | undefined): Introduced {
  switch (node?.type) {
    case "parenthesized_expression":
      return bindCondition(walker, node.children[0]);
    case "unary_expression": {
      const operand = bindCondition(walker, node.get("operand"));
      return operand === NOTHING ? NOTHING : { whenTrue: operand.whenFalse, whenFalse: operand.whenTrue };
    }
    case "instanceof_expression":
      return bindInstanceof(walker, node);
    case "ternary_expression":
      bindTernary(walker, node);
      return NOTHING;
    case "binary_expression":
      return bindChain(walker, node);
    default:
      walker.visit(node);
      return NOTHING;
  }
}

/** `a + b + c` nests to the left, in generated code too deeply to recurse. */
function bindChain(walker: Walker, chain: SyntaxNode): Introduced {
  let node = chain;
  while (node.type === "binary_expression") node = entry(node.children, 0);
  let introduced = bindCondition(walker, node);
  while (node !== chain && node.parent) {
    node = node.parent;
    introduced = bindRightOperand(walker, node, introduced);
  }
  return introduced;
}

function bindRightOperand(walker: Walker, node: SyntaxNode, first: Introduced): Introduced {
  const right = node.children[1];
  const operator = node.get("operator")?.type;
  if (operator === "&&" || operator === "||") {
    const outcome = operator === "&&" ? "whenTrue" : "whenFalse";
    const second = bindWhere(walker, first[outcome], right);
    if (first === NOTHING && second === NOTHING) return NOTHING;
    const opposite = operator === "&&" ? "whenFalse" : "whenTrue";
    keepApart(walker, first[opposite], second[opposite]);
    return { ...NOTHING, [outcome]: [...first[outcome], ...second[outcome]] };
  }
  if (operator === "+") {
    walker.mayPrint(node.children[0]);
    walker.mayPrint(right);
  }
  walker.visit(right);
  return NOTHING;
}

/** Brings the variables of these patterns into scope, and returns the scope to come back to. */
export function enter({ names }: Walker, patterns: Patterns): OpenScope {
  const outer = names.scope;
  if (patterns.length > 0) {
    const region = names.open(BLOCK);
    for (const pattern of patterns) region.inherit(pattern);
  }
  return outer;
}

/**
 * Brings the variables of these patterns into scope for the statements after one. All that outlive their statements
 * in one block share a scope, or each lookup would pass through as many. Sharing a span makes them the same bindings.
 */
export function outlive(walker: Walker, statement: SyntaxNode, patterns: Patterns): void {
  const { names, facts } = walker;
  for (const pattern of patterns) {
    if (names.scope.rules !== OUTLIVING) names.open(OUTLIVING);
    for (const { id } of pattern.all()) {
      const identifier = facts.identifiers[id];
      if (identifier) walker.declare(identifier, "variable", { visibleFrom: statement.end });
    }
  }
}

export function bindWhere(walker: Walker, patterns: Patterns, expression: SyntaxNode | undefined): Introduced {
  const outer = enter(walker, patterns);
  const introduced = bindCondition(walker, expression);
  walker.names.scope = outer;
  return introduced;
}

function bindTernary(walker: Walker, node: SyntaxNode): void {
  const condition = bindCondition(walker, node.get("condition"));
  const consequence = bindWhere(walker, condition.whenTrue, node.get("consequence"));
  const alternative = bindWhere(walker, condition.whenFalse, node.get("alternative"));
  for (const outcome of OUTCOMES) {
    keepApart(walker, condition.whenTrue, alternative[outcome]);
    keepApart(walker, condition.whenFalse, consequence[outcome]);
    keepApart(walker, consequence[outcome], alternative[outcome]);
  }
}

/** Some pairs of pattern variables may not share a name, although no code can see both. */
function keepApart({ names }: Walker, ones: Patterns, others: Patterns): void {
  for (const one of ones) {
    for (const declaration of one.all()) {
      for (const other of others) {
        const claim = names.attach(NOWHERE, declaration);
        claim.scope = claim.home = other.id;
      }
    }
  }
}

/** Declares the variables of a pattern in the current scope. */
export function bindPattern(walker: Walker, node: SyntaxNode): void {
  if (node.type === "type_pattern" || node.type === "record_pattern_component") {
    walker.variable(node, "variable");
    return;
  }
  for (const child of node.children) {
    if (child.type === "identifier" || child.type === "generic_type") walker.typeName(recordTypeOf(child));
    else bindPattern(walker, child);
  }
}

function bindInstanceof(walker: Walker, node: SyntaxNode): Introduced {
  walker.visit(node.get("left"));
  walker.visit(node.get("right"));
  const [name, pattern] = [node.get("name"), node.get("pattern")];
  if (!name && !pattern) return NOTHING;
  const scope = walker.names.open(BLOCK);
  if (name) walker.local(name, "variable");
  if (pattern) bindPattern(walker, pattern);
  walker.names.close();
  return { whenTrue: [scope], whenFalse: NO_PATTERNS };
}
