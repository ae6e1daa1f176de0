import type { DeclareOptions, Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { type Role, type ScopeRules, type Spaces, TYPE, VALUE } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { bindAnonymousClass } from "./declarations";
import { type Facts, METHOD, type Use } from "./facts";
import { KEYWORDS, THROWABLE } from "./naming";
import { isMisreadCast, isReceiver, outerInstanceOf, simpleNameOf } from "./nodes";
import { nameOf } from "./parse";
import { bindCondition } from "./patterns";
import { bindStatement, bindSwitch } from "./statements";

export const BLOCK: ScopeRules = { unshadowing: true };
export const CALLABLE: ScopeRules = { callable: true };
const DOTTED = /^(?:scoped_(?:type_)?identifier|field_access)$/;
const LAMBDA: ScopeRules = { callable: true, unshadowing: true };

/** The one walk over a tree. It binds expressions and types itself, and hands statements and classes on. */
export class Walker {
  readonly names: Names;

  constructor(readonly facts: Facts) {
    this.names = facts.names;
  }

  visit(node: SyntaxNode | undefined): void {
    if (!node) return;
    const { facts } = this;
    switch (node.type) {
      case "identifier":
        this.refer(node, VALUE);
        return;
      case "type_identifier":
        this.refer(node, TYPE);
        return;
      case "string_literal":
        for (const part of node.children) if (part.type === "string_interpolation") this.visit(part);
        return;
      case "field_access":
        this.qualifier(node);
        return;
      case "scoped_type_identifier":
        facts.selections.push(this.use(node));
        for (const part of node.children) if (part.end < node.end) this.visit(part);
        return;
      case "method_invocation":
        this.call(node, node.get("object"), node.get("name"), node.get("arguments"));
        return;
      case "method_reference":
        this.call(node, node.children[0], node.all.at(-1), undefined);
        return;
      case "binary_expression":
      case "instanceof_expression":
      case "ternary_expression":
        bindCondition(this, node);
        return;
      case "assignment_expression":
        if (node.get("operator")?.type === "+=")
          this.mayPrint(node.get(node.get("right")?.type === "string_literal" ? "left" : "right"));
        break;
      case "cast_expression":
        if (!isMisreadCast(node)) break;
        this.qualifier(node.get("type"));
        this.visit(node.get("value"));
        return;
      case "class_literal":
        facts.classLiterals.push(this.use(node));
        break;
      case "object_creation_expression":
        this.creation(node);
        return;
      case "explicit_constructor_invocation":
        this.delegation(node);
        break;
      case "lambda_expression":
        this.lambda(node);
        return;
      case "switch_expression":
        bindSwitch(this, node);
        return;
      case "block":
        bindStatement(this, node, this.names.scope);
        return;
      case "annotation":
      case "marker_annotation":
        facts.annotations.push(node);
        this.typeName(node.get("name"));
        this.visit(node.get("arguments"));
        return;
      case "element_value_pair":
        this.visit(node.get("value"));
        return;
    }
    for (const child of node.children) this.visit(child);
  }

  /** Binds a node that declares one variable, such as a parameter, a resource or a pattern. */
  variable(node: SyntaxNode, role: Role, scope: OpenScope = this.names.scope): void {
    for (const child of node.children) {
      if (child.type === "variable_declarator") this.variable(child, role, scope);
      else if (child.type === "identifier" && child.field !== "value") this.local(child, role, scope);
      else this.visit(child);
    }
  }

  local(identifier: SyntaxNode, role: Role, scope: OpenScope = this.names.scope): void {
    const known = this.names.declarations.length;
    const site = this.declare(identifier, role, { scope, visibleFrom: identifier.start });
    if (site.binding < known && site.key !== "_" && scope !== this.names.root) {
      throw errorAt(identifier, `the variable "${site.key}" is already defined`);
    }
  }

  parameters(list: SyntaxNode | undefined): void {
    for (const parameter of list?.children ?? []) {
      if (parameter.type === "identifier") this.local(parameter, "parameter");
      else if (!isReceiver(parameter)) this.variable(parameter, "parameter");
      else for (const part of parameter.children.slice(0, -1)) this.typeName(part);
    }
  }

  declare(identifier: SyntaxNode, role: Role, options: DeclareOptions): OpenSite {
    const site = this.names.declare(identifier, checkedName(identifier), role, options);
    this.facts.identifiers[site.binding] ??= identifier;
    return site;
  }

  /** A name that can only be a type, although the grammar calls it an identifier. */
  typeName(node: SyntaxNode | undefined): void {
    if (node?.type === "identifier") {
      this.refer(node, TYPE);
    } else if (node && DOTTED.test(node.type)) {
      this.facts.dottedTypes.add(node);
      this.facts.selections.push(this.use(node));
      for (const part of node.children.slice(0, -1)) this.typeName(part);
    } else {
      this.visit(node);
    }
  }

  mayPrint(node: SyntaxNode | undefined): void {
    if (node && node.type !== "binary_expression" && !node.type.endsWith("literal"))
      this.facts.printed.push(this.use(node));
  }

  use(node: SyntaxNode): Use {
    return { node, scope: this.names.scope };
  }

  private refer(identifier: SyntaxNode, spaces: Spaces): OpenSite {
    return this.names.refer(identifier, checkedName(identifier), spaces);
  }

  /** What stands before a dot or `::`. */
  private qualifier(node: SyntaxNode | undefined): void {
    if (node?.type === "identifier" || node?.type === "type_identifier") {
      this.facts.qualifiers.push(this.refer(node, VALUE));
    } else if (node?.type === "field_access" || node?.type === "scoped_type_identifier") {
      if (node.find("this")?.field === "field" || node.children[1]?.type === "super") {
        this.typeName(node.children[0]);
      } else {
        this.facts.selections.push(this.use(node));
        this.qualifier(node.children[0]);
      }
    } else {
      this.visit(node);
    }
  }

  private call(node: SyntaxNode, receiver?: SyntaxNode, label?: SyntaxNode, args?: SyntaxNode): void {
    if (label?.type === "new" || node.children[1]?.type === "super") this.typeName(receiver);
    else this.qualifier(receiver);
    for (const child of node.children) if (child.type === "type_arguments") this.visit(child);
    if (args && label && isDelegation(label)) {
      this.delegation(node);
    } else if (label?.type === "identifier") {
      const site = receiver ? undefined : this.refer(label, METHOD);
      const name = site?.key ?? nameOf(label);
      this.facts.calls.push({ node, scope: this.names.scope, label, name, receiver, args: args?.children, site });
    }
    if (args) for (const argument of args.children) this.visit(argument);
  }

  private creation(node: SyntaxNode): void {
    const type = node.get("type");
    const qualified = outerInstanceOf(node) !== undefined;
    if (qualified) this.facts.selections.push(this.use(node));
    for (const child of node.children) {
      if (child.type === "class_body") bindAnonymousClass(this, node, child);
      else this.visit(qualified && child === type ? child.find("type_arguments") : child);
    }
    this.mayWrap(node, type);
  }

  /** `super(…)` or `this(…)`. */
  private delegation(node: SyntaxNode): void {
    this.mayWrap(node, this.facts.classAround(this.names.scope)?.node.get("superclass"));
  }

  /** An exception that is made from one object alone takes the text of that object as its message. */
  private mayWrap(construction: SyntaxNode, type: SyntaxNode | undefined): void {
    const args = construction.get("arguments")?.children;
    if (type && args?.length === 1 && THROWABLE.test(simpleNameOf(type))) this.mayPrint(args[0]);
  }

  private lambda(node: SyntaxNode): void {
    const parameters = node.get("parameters");
    this.facts.lambdaScopes.set(node, this.names.open(LAMBDA));
    if (parameters?.type === "identifier") this.local(parameters, "parameter");
    else this.parameters(parameters);
    this.visit(node.get("body"));
    this.names.close();
  }
}

function isDelegation({ text }: SyntaxNode): boolean {
  return text === "super" || text === "this";
}

/** The grammar takes a keyword for a name wherever the keyword would not fit. */
function checkedName(identifier: SyntaxNode): string {
  const name = nameOf(identifier);
  if (KEYWORDS.has(name)) throw errorAt(identifier, `unexpected "${name}"`);
  return name;
}
