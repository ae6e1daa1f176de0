import { wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import { errorAt } from "../../syntax/parse-tree";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import { canComplete, isBrokenOutOf } from "./completion";
import { bindClass, CLASS_DECLARATIONS } from "./declarations";
import { isListOfTypes } from "./disguise";
import {
  bindCondition,
  bindPattern,
  bindWhere,
  enter,
  type Introduced,
  NO_PATTERNS,
  outlive,
  type Patterns,
} from "./patterns";
import { BLOCK, type Walker } from "./walker";

const STATEMENT_EXPRESSIONS = wordSet(`assignment_expression update_expression method_invocation
  object_creation_expression switch_expression`);

/** Binds statements that follow each other. What they declare goes to `home`. */
function bindStatements(walker: Walker, statements: readonly SyntaxNode[], home: OpenScope): void {
  const outer = walker.names.scope;
  for (const statement of statements) outlive(walker, statement, bindStatement(walker, statement, home));
  walker.names.scope = outer;
}

/** Returns the patterns that have certainly matched once the statement is over (JLS 6.3.2). */
export function bindStatement(walker: Walker, node: SyntaxNode, home: OpenScope): Patterns {
  const { names } = walker;
  switch (node.type) {
    case "block":
    case "constructor_body":
      bindStatements(walker, node.children, names.open(BLOCK));
      names.close();
      break;
    case "local_variable_declaration":
      walker.variable(node, "variable", home);
      break;
    case "expression_statement":
      if (!STATEMENT_EXPRESSIONS.has(node.children[0]?.type ?? "")) throw errorAt(node, "not a statement");
      walker.visit(node.children[0]);
      break;
    case "if_statement":
      return bindIf(walker, node);
    case "while_statement":
    case "for_statement":
    case "do_statement":
      return bindLoop(walker, node);
    case "enhanced_for_statement":
      bindForEach(walker, node);
      break;
    case "try_statement":
    case "try_with_resources_statement":
      bindTry(walker, node);
      break;
    case "labeled_statement": {
      const patterns = bindBody(walker, NO_PATTERNS, node.children[1]);
      return patterns.length > 0 && isBrokenOutOf(node) ? NO_PATTERNS : patterns;
    }
    case "break_statement":
    case "continue_statement":
      break;
    case "package_declaration":
    case "import_declaration":
    case "module_declaration":
      throw errorAt(node, "this declaration is allowed only at the top level");
    default:
      if (CLASS_DECLARATIONS.has(node.type)) bindClass(walker, node, home, node.start);
      else walker.visit(node);
  }
  return NO_PATTERNS;
}

export function bindSwitch(walker: Walker, node: SyntaxNode): void {
  const { names } = walker;
  walker.visit(node.get("condition"));
  // A variable of one group of statements lasts to the end of the switch; those of a pattern last only for its case.
  const home = names.open(BLOCK);
  for (const { type, children } of node.get("body")?.children ?? NO_NODES) {
    for (const child of children) {
      if (child.type === "switch_label") bindLabel(walker, child);
      else if (type === "switch_rule") walker.visit(child);
      else outlive(walker, child, bindStatement(walker, child, home));
    }
    names.scope = home;
  }
  names.close();
}

function bindLabel(walker: Walker, label: SyntaxNode): void {
  const end = (label.find("guard")?.start ?? label.end) - label.start;
  const namesTypes = label.children.length > 0 && isListOfTypes(label.text.slice("case".length, end));
  for (const child of label.children) {
    if (namesTypes && (child.type === "identifier" || child.type === "field_access")) {
      walker.typeName(child);
    } else if (child.type === "identifier") {
      walker.facts.labels.push(walker.use(child));
    } else if (child.type === "pattern") {
      walker.names.open(BLOCK);
      bindPattern(walker, child);
    } else if (child.type === "guard") {
      enter(walker, bindCondition(walker, child.children[0]).whenTrue);
    } else {
      walker.visit(child);
    }
  }
}

function bindBody(walker: Walker, patterns: Patterns, body: SyntaxNode | undefined): Patterns {
  if (!body) return NO_PATTERNS;
  if (body.type === "local_variable_declaration" || CLASS_DECLARATIONS.has(body.type)) {
    throw errorAt(body, "a declaration is not allowed here");
  }
  const outer = enter(walker, patterns);
  const introduced = bindStatement(walker, body, outer);
  walker.names.scope = outer;
  return introduced;
}

function bindIf(walker: Walker, node: SyntaxNode): Patterns {
  const outer = walker.names.scope;
  const { whenTrue, whenFalse } = bindBranch(walker, node);
  const alternative = node.get("alternative");
  let rest = alternative;
  for (; rest?.type === "if_statement"; rest = rest.get("alternative")) bindBranch(walker, rest);
  bindBody(walker, NO_PATTERNS, rest);
  walker.names.scope = outer;

  if (whenTrue.length + whenFalse.length === 0) return NO_PATTERNS;
  const completes = canComplete(node.get("consequence"));
  if (completes === canComplete(alternative)) return NO_PATTERNS;
  return completes ? whenTrue : whenFalse;
}

/** One step of an `else if` ladder. It leaves the scope of the next step open. */
function bindBranch(walker: Walker, node: SyntaxNode): Introduced {
  const introduced = bindCondition(walker, node.get("condition"));
  bindBody(walker, introduced.whenTrue, node.get("consequence"));
  enter(walker, introduced.whenFalse);
  return introduced;
}

function bindLoop(walker: Walker, node: SyntaxNode): Patterns {
  const home = walker.names.open(BLOCK);
  let whenTrue = NO_PATTERNS;
  let whenFalse = NO_PATTERNS;
  for (const child of node.children) {
    if (child.field === "init") bindStatement(walker, child, home);
    else if (child.field === "condition") ({ whenTrue, whenFalse } = bindCondition(walker, child));
    else if (child.field === "update") bindWhere(walker, whenTrue, child);
    else bindBody(walker, whenTrue, child);
  }
  walker.names.close();
  return whenFalse.length > 0 && isBrokenOutOf(node) ? NO_PATTERNS : whenFalse;
}

function bindForEach(walker: Walker, node: SyntaxNode): void {
  const { names } = walker;
  const outer = names.scope;
  const loop = names.open(BLOCK);
  for (const child of node.children) {
    names.scope = child.field === "name" || child.field === "body" ? loop : outer;
    if (child.field === "name") walker.local(child, "variable");
    else if (child.field === "body") bindBody(walker, NO_PATTERNS, child);
    else walker.visit(child);
  }
  names.scope = outer;
}

function bindTry(walker: Walker, node: SyntaxNode): void {
  const { names } = walker;
  names.open(BLOCK);
  for (const resource of node.get("resources")?.children ?? NO_NODES) {
    if (resource.get("type")) walker.variable(resource, "variable");
    else walker.visit(resource);
  }
  walker.visit(node.get("body"));
  names.close();

  for (const clause of node.children) {
    const parameter = clause.find("catch_formal_parameter");
    if (!parameter) continue;
    names.open(BLOCK);
    walker.variable(parameter, "variable");
    walker.facts.catches.push(clause);
    walker.visit(clause.get("body"));
    names.close();
  }
  walker.visit(node.find("finally_clause"));
}
