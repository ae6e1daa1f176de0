import { entry } from "../../collections";
import type { Declaration, OpenScope } from "../../program/open-scope";
import { TYPE, VALUE } from "../../program/types";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import { elementOf, functionType, GIVES_SCALAR, libraryResult } from "./containers";
import { METHOD, type Method } from "./facts";
import { inferredParameter, referenced } from "./lambdas";
import { isMisreadCast, lastPartOf, outerInstanceOf, simpleNameOf } from "./nodes";
import { Overloads } from "./overloads";
import { nameOf } from "./parse";
import {
  arrayOf,
  FOREIGN,
  isForeign,
  isSameType,
  libraryType,
  OBJECT,
  PRIMITIVE,
  STRING,
  superOf,
  type Type,
  typeOfClass,
} from "./type";
import { WrittenTypes } from "./written-types";

const LOOKS_LIKE_TYPE = /^\p{Lu}.*\p{Ll}|^javax?$/u;

/** Works out static types on demand. They alone decide which method a call means, so no values need following. */
export class Types extends WrittenTypes {
  readonly overloads = new Overloads(this.facts);
  private readonly known = new Map<SyntaxNode, Type | undefined>();

  /** The type of an expression, or the type that a qualifier names. */
  of(node: SyntaxNode | undefined, scope: OpenScope): Type | undefined {
    if (!node) return undefined;
    if (!this.known.has(node)) {
      // Invalid code may define a type by itself.
      this.known.set(node, undefined);
      this.known.set(node, this.infer(node, scope));
    }
    return this.known.get(node);
  }

  /** The type that a `new` names. */
  created(node: SyntaxNode, scope: OpenScope): Type | undefined {
    const [type = node, outer] = [node.get("type"), outerInstanceOf(node)];
    if (!outer) return this.named(type, scope);
    const owner = this.of(outer, scope)?.own;
    return owner && this.declaredAs(type, this.member(owner, simpleNameOf(type), TYPE));
  }

  /** The type in which the method of a call is looked up. */
  receiverOf(call: SyntaxNode, scope: OpenScope): Type | undefined {
    const [first, second] = call.children;
    if (second?.type !== "super") return this.of(first, scope);
    // `Name.super` is either an interface that the class implements, or the superclass of an enclosing class.
    const named = this.named(first, scope);
    return !named?.own || named.own.node.type === "interface_declaration" ? named : superOf(named.own);
  }

  /** The type of a variable, or of a field as seen through `receiver`. */
  variable({ id, site, scope: home }: Declaration, receiver?: Type): Type | undefined {
    const identifier = this.facts.identifiers[id];
    const holder = identifier?.parent;
    if (!identifier || !holder) return undefined;
    const scope = entry(this.facts.names.scopes, site.scope);
    if (holder.type === "enum_constant") return typeOfClass(this.facts.classAround(scope));
    if (holder.type === "lambda_expression") return inferredParameter(this, holder, 0, scope);
    if (holder.type === "inferred_parameters" && holder.parent) {
      return inferredParameter(this, holder.parent, holder.children.indexOf(identifier), scope);
    }

    const declaration = (holder.type === "variable_declarator" && holder.parent) || holder;
    const written = declaration.get("type") ?? declaration.get("right") ?? declaration.children.find(isType);
    if (written?.text !== "var") {
      const holding = receiver && this.seenAs(receiver, this.facts.classByBody.get(home));
      const type = arrayOf(this.named(written, scope, holding), holder.get("dimensions"));
      return declaration.type === "spread_parameter" ? libraryType("[]", type) : type;
    }
    if (holder.type === "enhanced_for_statement") return elementOf(this.of(holder.get("value"), scope.parent ?? scope));
    return this.of(holder.get("value"), scope);
  }

  /** The field of the text that `x.name` means. */
  fieldOf(access: SyntaxNode, scope: OpenScope): Declaration | undefined {
    const owner = this.receiverOf(access, scope)?.own;
    return owner && this.member(owner, simpleNameOf(access), VALUE);
  }

  private infer(node: SyntaxNode, scope: OpenScope): Type | undefined {
    const { facts } = this;
    switch (node.type) {
      case "identifier":
      case "type_identifier": {
        const variable = facts.names.lookup(nameOf(node), VALUE, scope, node.start);
        if (variable) return this.variable(variable, this.implicitReceiver(variable, scope));
        if (node.type === "identifier" && node.field !== "object" && node.parent?.type !== "method_reference")
          return undefined;
        // In a class with unseen members, a name that is declared nowhere may be a field of any type.
        const named = this.named(node, scope);
        return named?.own || LOOKS_LIKE_TYPE.test(node.text) ? named : undefined;
      }
      case "field_access":
      case "scoped_type_identifier":
        return this.selected(node, scope);
      case "this":
        return typeOfClass(facts.classAround(scope));
      case "super":
        return superOf(facts.classAround(scope));
      case "parenthesized_expression":
      case "assignment_expression":
        return this.of(node.children[0], scope);
      case "cast_expression":
        if (isMisreadCast(node)) return FOREIGN;
        return node.children.length === 2 ? this.named(node.get("type"), scope) : undefined;
      case "object_creation_expression":
        return typeOfClass(facts.anonymousClasses.get(node)) ?? this.created(node, scope);
      case "array_creation_expression":
        return node.getAll("dimensions").reduce(arrayOf, this.named(node.get("type"), scope));
      case "array_access":
        return elementOf(this.of(node.get("array"), scope));
      case "method_invocation":
        return this.result(node, scope);
      case "ternary_expression": {
        const branches = node.children.slice(1).filter(({ type }) => type !== "null_literal");
        const [one, other] = [this.of(branches[0], scope), this.of(branches.at(-1), scope)];
        const alike = one?.name === other?.name && one?.own === other?.own;
        return alike && one?.args.length === 0 ? one : undefined;
      }
      case "class_literal":
        return libraryType("Class", this.named(node.children[0], scope));
      case "string_literal":
        return STRING;
      case "generic_type":
      case "array_type":
        return this.named(node, scope);
      case "lambda_expression":
        return functionType(this.of(node.get("body"), facts.lambdaScopes.get(node) ?? scope));
      case "method_reference":
        return referenced(this, node, scope);
      case "block":
      case "switch_expression":
      case "template_expression":
        return undefined;
      default:
        return PRIMITIVE;
    }
  }

  /** The result of some overloads as seen through `receiver`, if they all agree on it. */
  returned(overloads: readonly Method[], receiver: Type): Type | undefined {
    let agreed: Type | undefined;
    for (const { node, scope, owner } of overloads) {
      const type = arrayOf(this.named(node.get("type"), scope, this.seenAs(receiver, owner)), node.get("dimensions"));
      if (!type || (agreed && !isSameType(agreed, type))) return undefined;
      agreed = type;
    }
    return agreed;
  }

  /** The `this` through which a simple name reaches a member; undefined for a local variable. */
  private implicitReceiver(member: Declaration, scope: OpenScope): Type | undefined {
    const owner = this.facts.classByBody.get(member.scope);
    if (!owner) return undefined;
    const around = owner.node.has("type_parameters") ? this.facts.classAround(scope) : undefined;
    return (around?.body.member(member.name, member.spaces) === member && typeOfClass(around)) || OBJECT;
  }

  private selected(node: SyntaxNode, scope: OpenScope): Type | undefined {
    if (lastPartOf(node).type === "this") return this.named(node.children[0], scope);
    const receiver = this.receiverOf(node, scope);
    const field = this.fieldOf(node, scope);
    if (field) return this.variable(field, receiver);
    if (receiver?.name === "[]") return PRIMITIVE;
    const named = this.named(node, scope);
    // A variable before the dot obscures the class of its name.
    if (named?.own && this.named(node.children[0], scope)?.own === receiver?.own) return named;
    return this.selfContained && isForeign(receiver) ? FOREIGN : undefined;
  }

  private result(call: SyntaxNode, scope: OpenScope): Type | undefined {
    const name = nameOf(call.get("name") ?? call);
    const args = call.get("arguments")?.children ?? NO_NODES;
    if (name === "toString" && args.length === 0) return STRING;
    const qualified = call.get("object") !== undefined;
    const receiver = qualified ? this.receiverOf(call, scope) : OBJECT;
    if (!receiver) return undefined;
    if (qualified && !receiver.own) {
      if (call.get("type_arguments")) return undefined;
      return libraryResult(
        receiver,
        name,
        args.map((argument) => this.of(argument, scope)),
        this.selfContained,
      );
    }

    const { own } = receiver;
    const declaration = own ? this.member(own, name, METHOD) : this.facts.names.lookup(name, METHOD, scope);
    if (!declaration) return undefined;
    if (declaration.role === null && GIVES_SCALAR.has(name)) return PRIMITIVE;
    if (own?.node.type === "enum_declaration" && !this.facts.methods.has(declaration.id)) {
      return name === "values" ? libraryType("[]", receiver) : name === "valueOf" ? receiver : FOREIGN;
    }
    if (declaration.spaces & VALUE && args.length === 0) return this.variable(declaration, receiver);

    const holder = own ?? this.facts.classByBody.get(declaration.scope);
    const overloads = holder ? this.overloads.candidates(holder, name, args) : [];
    return this.returned(overloads, own ? receiver : (this.implicitReceiver(declaration, scope) ?? receiver));
  }
}

function isType({ type }: SyntaxNode): boolean {
  return type.endsWith("_type") || type.endsWith("type_identifier");
}
