/* Which scope gets a declared name, in which role, and what it shares it with. */
import type { OpenScope } from "../../../program/open-scope";
import { FUNCTION, MEMBER, type Role, type Spaces, VALUE } from "../../../program/types";
import { type Entity, FILE_SCOPE, FUNCTION_TYPE, TAG, type Type } from "../model";
import type { Token } from "../text/tokens";
import type { Signature } from "./declarators";
import type { Walker } from "./walker";

export type Storage = "static" | "extern" | "friend" | undefined;

export interface Declared {
  readonly type: Type;
  /** It has a body or an initializer. */
  readonly defines: boolean;
  readonly signature?: Signature | undefined;
  readonly storage?: Storage;
  /** The class or namespace that qualifies the name. */
  readonly owner?: Type | undefined;
  /** It specialises or instantiates a template, and so is no overload of its own. */
  readonly instantiates?: boolean;
}

export function declareName(walker: Walker, name: Token, declared: Declared): Entity | undefined {
  const { symbols, names } = walker;
  const { type, signature, storage, owner, defines } = declared;
  const isFunction = signature !== undefined || type === FUNCTION_TYPE;
  const isOwn = owner ? owner.region?.unseen && storage !== "friend" : !declared.instantiates;
  const entity = isOwn
    ? declareOwn(walker, name, isFunction, declared)
    : owner
      ? symbols.useMember(name, owner)
      : symbols.use(name);
  if (!entity) return undefined;
  if (isFunction && !declared.instantiates) {
    const { parameters = [], variadic = true } = signature ?? {};
    entity.overloads ??= [];
    entity.overloads.push({ parameters, variadic, defined: defines });
  }
  entity.defined ||= defines || (!isFunction && storage !== "extern");
  entity.internal ||= walker.internal || storage === "static";
  if (walker.exported && !entity.internal && entity.defined && symbols.home === symbols.namespace) {
    names.pin(entity.site, "export");
  }
  return entity;
}

function declareOwn(walker: Walker, name: Token, isFunction: boolean, { type, storage, owner, defines }: Declared) {
  const { symbols, cpp } = walker;
  const here = owner?.region?.scope ?? symbols.home;
  const place = symbols.regions.get(here);
  // A function or `extern` variable that a block declares is that of the namespace, and so is a friend.
  const isLinked = storage === "friend" || (!place && (storage === "extern" || (isFunction && !defines)));
  const scope = isLinked ? symbols.namespace : here;
  const isField = !isLinked && place?.kind === "class" && !(isFunction && cpp);
  const spaces = isField && !cpp ? 0 : isFunction && cpp ? VALUE | FUNCTION : VALUE;
  const site = declareIn(walker, name, isFunction && !isField ? "function" : "variable", spaces, scope);
  if (isField) walker.names.pin(site, "field");
  const entity = symbols.describe(site, name, isFunction ? "function" : "object", type);
  if (isLinked && !place) {
    site.scope = scope.id;
    symbols.alias(site, VALUE, name.at);
  }
  // Lookup by arguments brings the functions of different namespaces together, so they must stay apart in all.
  if (isFunction && symbols.regions.get(scope)?.kind === "namespace" && scope.parent) symbols.claim(site, FUNCTION);
  return entity;
}

export function declareType(walker: Walker, name: Token, type: Type): void {
  const { symbols, cpp } = walker;
  const site = declareIn(walker, name, "class", cpp ? VALUE | TAG : VALUE, symbols.home);
  const entity = symbols.describe(site, name, "type", type);
  // `typedef struct tm tm;` does not define the tag, with which it is one name in C++.
  entity.defined ||= entity.type.region?.type.name !== name.text || !cpp;
  entity.internal = walker.internal;
}

/** Declares a name with the marks that its scope calls for. */
export function declareIn({ symbols }: Walker, name: Token, role: Role | null, spaces: Spaces, scope: OpenScope) {
  const kind = symbols.regions.get(scope)?.kind;
  const mark = kind === "class" ? MEMBER : kind === "namespace" ? FILE_SCOPE : 0;
  // Declarations merge when they share a bit, and a tag is not the variable of the same name, so marks come later.
  const site = symbols.declare(name, role, spaces || mark, scope);
  if (mark) symbols.marks.push([site, mark]);
  return site;
}
