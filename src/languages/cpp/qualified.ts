/* Names of the form `A::B<T>::name<U>`. */
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Entity, ORDINARY_IN_CPP, TAG, type Type, UNKNOWN } from "../c/model";
import { noteObserver } from "../c/observers";
import type { Token } from "../c/text/tokens";
import { visit } from "../c/walk/visit";
import type { Walker } from "../c/walk/walker";

export interface Owned {
  /** What the qualifiers name, if there are any. */
  owner: Type | undefined;
  /** The name after them. */
  last: SyntaxNode | undefined;
  /** The template arguments that follow the name. */
  args: Type[] | undefined;
}

export interface Meaning {
  readonly token: Token | undefined;
  readonly entity: Entity | undefined;
  /** Its first template argument. */
  readonly argument: Type | undefined;
  /** What it is as a type or a value. */
  readonly type: Type;
}

/** Visits all of a name but its last part. After `x.`, `receiver` is the type of `x`. */
export function visitOwner(walker: Walker, node: SyntaxNode | undefined, receiver?: Type): Owned {
  const owned: Owned = { owner: undefined, last: node, args: undefined };
  while (owned.last && owned.last.children.length > 0) {
    const { type, children } = owned.last;
    if (type === "qualified_identifier" || type === "nested_namespace_specifier") {
      const scope = children.length > 1 ? children[0] : undefined;
      const owner = scope ? visitQualified(walker, scope, owned.owner, TAG).type : walker.symbols.global.type;
      // What a library template calls `value_type` or `type` may be a class of the text.
      owned.owner = owner.origin === "foreign" && owner.element ? { ...owner, name: "<>" } : owner;
      owned.last = children.at(-1);
    } else if (type.startsWith("template_")) {
      owned.args = (children[1] as SyntaxNode).children.map((argument) => visit(walker, argument));
      owned.last = children[0];
    } else if (type === "dependent_name" || type === "dependent_type") {
      owned.last = children[0];
    } else {
      break;
    }
  }
  owned.owner ??= receiver;
  return owned;
}

export function visitQualified(walker: Walker, node: SyntaxNode, receiver?: Type, spaces?: number): Meaning {
  const { symbols } = walker;
  const { owner, last = node, args } = visitOwner(walker, node, receiver);
  const argument = args && (args[0] ?? UNKNOWN);
  const token = last.children.length === 0 ? walker.code.tokenOf(last) : undefined;
  if (token?.type !== "name") {
    const isPlaceholder = last.children.length === 0 && !token;
    return { token, entity: undefined, argument, type: isPlaceholder ? UNKNOWN : visit(walker, last) };
  }
  const entity = owner ? symbols.useMember(token, owner, spaces) : symbols.use(token, spaces);
  if (entity) return { token, entity, argument, type: entity.type };
  if (!owner) noteObserver(walker, token);
  const isType = spaces === TAG || last.type === "type_identifier";
  const isMember = owner && (owner.origin === "unknown" || owner.name === "<>" || owner.region?.kind === "class");
  return { token, entity, argument, type: isType && !isMember ? symbols.foreignType(token.text, args) : UNKNOWN };
}

/** What a name means, without stating a use. */
export function peekEntity(
  walker: Walker,
  node: SyntaxNode | undefined,
  owner?: Type,
  spaces?: number,
): Entity | undefined {
  const { symbols } = walker;
  if (!node) return undefined;
  if (node.type.startsWith("template_")) return peekEntity(walker, node.children[0], owner, spaces);
  if (node.type === "qualified_identifier") {
    const scope = node.get("scope");
    const inner = scope ? peekEntity(walker, scope, owner, TAG)?.type : symbols.global.type;
    return inner && peekEntity(walker, node.children.at(-1), inner, spaces);
  }
  const token = walker.code.nameOf(node);
  if (!token || !owner) return walker.entityAt(token, spaces);
  return symbols.entityOf(owner.region?.member(token.text, spaces ?? ORDINARY_IN_CPP));
}
