// A NullPointerException says what could not be done and what was null, as in
// `Cannot invoke "Gem.cut(Saw)" because the return value of "Mine.dig(int)" is null`.
import { isFirstTime, wordSet } from "../../collections";
import type { Declaration, OpenScope } from "../../program/open-scope";
import { VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Constants } from "./constants";
import { pinBinaryName } from "./contracts";
import { type Call, type Class, type Facts, METHOD } from "./facts";
import { hasModifier } from "./nodes";
import type { Reach } from "./reach";
import { innermost, type Type } from "./type";
import type { Types } from "./typing";

const BOXES = wordSet("Integer Long Double Float Short Byte Character Boolean");
const NEVER_NULL = /(?<!null)_literal$|_creation_expression$|^(?:this|array_initializer|(?:binary|lambda)_expression)$/;
const HOLDS_NO_NULL = wordSet(`enum_constant catch_formal_parameter instanceof_expression type_pattern`);

type Member = Pick<Declaration, "name" | "spaces">;

/** Pins the names that such a message can have when it comes from some code. */
export class NullMessages {
  private readonly constants: Constants;
  private readonly described = new Set<string>();

  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    private readonly reach: Reach,
  ) {
    this.constants = new Constants(facts);
  }

  pinAll(): void {
    for (const node of this.reach.nodes) {
      const operand = dereferencedBy(node);
      if (operand && this.mayBeNull(operand)) {
        this.describe(operand);
        const call = this.reach.callAt(node);
        if (call) this.describeMethod(call);
        // These call `iterator` and `ordinal`.
        else if (/^(?:enhanced_for|switch)_/.test(node.type)) this.pinType(this.reach.typeOf(operand));
      }
      if (isValue(node) && BOXES.has(this.reach.typeOf(node)?.name ?? "") && this.mayBeNull(node)) this.describe(node);
    }
  }

  private mayBeNull(node: SyntaxNode): boolean {
    const sources = sourcesOf(node);
    if (sources) return sources.some((source) => this.mayBeNull(source));
    if (node.type !== "identifier" && node.type !== "field_access")
      return !NEVER_NULL.test(node.type) && node.type !== "super";
    const variable = this.variableAt(node);
    if (!variable) return !this.reach.typeOf(node)?.own;
    const holder = this.facts.identifiers[variable.id]?.parent;
    if (HOLDS_NO_NULL.has(holder?.type ?? "") || isCommandLine(holder)) return false;
    return !NEVER_NULL.test(this.constants.fixedValueOf(variable)?.type ?? "");
  }

  /** A local variable is named if it is captured, or compiled with `-g`. */
  private describe(node: SyntaxNode): void {
    const { facts } = this;
    const call = this.reach.callAt(node);
    const variable = this.variableAt(node);
    const holder = variable && facts.classByBody.get(variable.scope);
    if (call) {
      this.describeMethod(call);
    } else if (variable && holder && isStatic(facts.identifiers[variable.id], holder)) {
      this.pinClass(holder);
      this.pinQualifier(node.get("object"), variable, this.reach.scopeOf(node));
    } else if (variable && node.type === "identifier") {
      facts.names.pin(variable.site, "observed");
    } else {
      const parts = node.type === "array_access" ? node.children : (sourcesOf(node) ?? node.getAll("object"));
      for (const part of parts) this.describe(part);
    }
  }

  private describeMethod({ label, name, receiver, scope }: Call): void {
    const { names, methods } = this.facts;
    const site = names.siteAt(label.start);
    if (site) names.pin(site, "observed");
    this.pinClass(site && methods.get(site.binding)?.[0]?.owner);
    this.pinQualifier(receiver, { name, spaces: METHOD }, scope);
    const mayBeOwn = site || !receiver || !this.types.of(receiver, scope);
    if (!mayBeOwn || !isFirstTime(this.described, `${name} ${!site}`)) return;
    for (const method of this.types.overloads.named(name) ?? []) {
      if (!site) this.pinClass(method.owner);
      for (const parameter of method.scope.all()) {
        if (parameter.role === "parameter") this.pinType(this.types.variable(parameter));
      }
    }
  }

  /** A member goes by the class through which it is reached, which may only inherit it. */
  private pinQualifier(qualifier: SyntaxNode | undefined, member: Member, scope: OpenScope): void {
    let around = qualifier ? undefined : this.facts.classAround(scope);
    while (around && !around.body.member(member.name, member.spaces)) around = around.outer;
    this.pinClass(around ?? this.types.of(qualifier, scope)?.own);
  }

  private pinType(type: Type | undefined): void {
    this.pinClass(innermost(type)?.own);
  }

  private pinClass(named: Class | undefined): void {
    if (named) pinBinaryName(this.facts.names, named, "observed");
  }

  private variableAt(node: SyntaxNode): Declaration | undefined {
    const { names } = this.facts;
    if (node.type === "field_access") return this.types.fieldOf(node, this.reach.scopeOf(node));
    const declaration = node.type === "identifier" ? names.declarationAt(node) : undefined;
    return declaration && declaration.spaces & VALUE ? declaration : undefined;
  }
}

function dereferencedBy(node: SyntaxNode): SyntaxNode | undefined {
  switch (node.type) {
    case "method_invocation":
    case "field_access":
      return node.get("object");
    case "enhanced_for_statement":
      return node.get("value");
    case "array_access":
    case "switch_expression":
    case "synchronized_statement":
    case "throw_statement":
      return node.children[0];
    default:
      return undefined;
  }
}

/** The expressions whose value this one only hands on. */
function sourcesOf({ type, children }: SyntaxNode): readonly SyntaxNode[] | undefined {
  if (type === "ternary_expression") return children.slice(1);
  return /^(?:parenthesized|cast|assignment)_expression$/.test(type) ? children.slice(-1) : undefined;
}

function isValue({ type, field }: SyntaxNode): boolean {
  if (type === "identifier") return field !== "name" && field !== "field" && field !== "object";
  return type === "method_invocation" || type === "field_access" || type === "array_access";
}

function isCommandLine(parameter: SyntaxNode | undefined): boolean {
  return parameter?.type === "formal_parameter" && parameter.parent?.parent?.get("name")?.text === "main";
}

function isStatic(field: SyntaxNode | undefined, holder: Class): boolean {
  const declaration = field?.parent?.parent;
  return (
    holder.node.type === "interface_declaration" || (declaration !== undefined && hasModifier(declaration, "static"))
  );
}
