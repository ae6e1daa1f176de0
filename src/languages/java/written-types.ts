import type { Declaration, OpenScope } from "../../program/open-scope";
import { TYPE } from "../../program/types";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import type { Class, Facts } from "./facts";
import { pathOf, simpleNameOf } from "./nodes";
import { nameOf } from "./parse";
import { arrayOf, libraryType, OBJECT, PRIMITIVE, type Type, typeOfClass } from "./type";

/** Tells what the types that a text writes out mean. */
export class WrittenTypes {
  constructor(
    protected readonly facts: Facts,
    protected readonly selfContained: boolean,
    /** Gives a class its bases, before its members are looked up. */
    private readonly settle: (owner: Class) => void,
  ) {}

  /** What a written type means. In the type of a member, `receiver` supplies the type arguments. */
  named(node: SyntaxNode | undefined, scope: OpenScope, receiver?: Type): Type | undefined {
    if (!node) return undefined;
    switch (node.type) {
      case "identifier":
      case "type_identifier":
        return this.declaredAs(node, this.facts.names.lookup(nameOf(node), TYPE, scope, node.start), receiver);
      case "scoped_identifier":
      case "scoped_type_identifier":
      case "field_access":
        return this.declaredAs(node, this.memberType(node, scope));
      case "generic_type": {
        const raw = this.named(node.children[0], scope);
        const args = (node.children[1]?.children ?? NO_NODES).map((argument) => this.named(argument, scope, receiver));
        return raw && { ...raw, args: args.length > 0 ? args : [undefined] };
      }
      case "array_type":
        return arrayOf(this.named(node.get("element"), scope, receiver), node.get("dimensions"));
      case "annotated_type":
        return this.named(node.children.at(-1), scope, receiver);
      case "wildcard":
        return node.has("extends") ? this.named(node.children.at(-1), scope, receiver) : undefined;
      case "catch_type":
        return node.children.length === 1 ? this.named(node.children[0], scope) : undefined;
      default:
        return node.type.endsWith("_type") ? PRIMITIVE : undefined;
    }
  }

  /** The declaration of the last part of a dotted name, if it is a type of the text. */
  memberType(node: SyntaxNode, scope: OpenScope): Declaration | undefined {
    const [qualifier = node] = node.children;
    const owner = this.named(qualifier, scope, OBJECT)?.own;
    if (owner) return this.member(owner, simpleNameOf(node), TYPE);
    const { names, packages } = this.facts;
    return packages.has(pathOf(qualifier)) ? names.root.own(simpleNameOf(node), TYPE) : undefined;
  }

  member(owner: Class, name: string, spaces: number): Declaration | undefined {
    this.settle(owner);
    return owner.body.member(name, spaces);
  }

  /** A `Users` is a `Store<User>` to the members that it inherits from `Store`. It follows the first base of each class. */
  protected seenAs(receiver: Type | undefined, ancestor: Class | undefined): Type | undefined {
    if (!ancestor?.node.has("type_parameters")) return receiver;
    for (let type = receiver; type?.own; ) {
      const { bases, writtenBases, header }: Class = type.own;
      if (type.own === ancestor) return type;
      const index = Math.max(bases.indexOf(ancestor), 0);
      type = this.named(writtenBases[index], header, type);
      if (type?.own !== bases[index]) break;
    }
    return receiver;
  }

  protected declaredAs(node: SyntaxNode, declaration: Declaration | undefined, receiver?: Type): Type | undefined {
    if (!declaration) return libraryType(simpleNameOf(node));
    const own = this.facts.classByDeclaration.get(declaration.id);
    const parameter = this.facts.identifiers[declaration.id]?.parent;
    if (own || parameter?.type !== "type_parameter") return typeOfClass(own) ?? libraryType(declaration.name);

    if (receiver) {
      const position = parameter.parent?.children.indexOf(parameter) ?? 0;
      return receiver.own?.header === declaration.scope ? receiver.args[position] : undefined;
    }
    const bound = parameter.find("type_bound");
    // Passing a receiver keeps a bound such as `Comparable<T>` from being unfolded for ever.
    return bound
      ? bound.children.length === 1
        ? this.named(bound.children[0], declaration.scope, OBJECT)
        : undefined
      : OBJECT;
  }
}
