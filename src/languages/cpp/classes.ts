import { getOrCreate } from "../../collections";
import { checkAncestry } from "../../program/ancestry";
import type { OpenScope } from "../../program/open-scope";
import { FUNCTION, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isLibraryWord } from "../c/library";
import { DERIVED, ORDINARY_IN_CPP, Region, TAG, TEMPLATE_PARAMETER, type Type } from "../c/model";
import { noteLocalType } from "../c/observers";
import type { Token } from "../c/text/tokens";
import { declareTag } from "../c/walk/records";
import { visit, visitChildren } from "../c/walk/visit";
import type { Walker } from "../c/walk/walker";
import { visitOwner, visitQualified } from "./qualified";
import { addToVariants } from "./variants";

export function visitClass(walker: Walker, node: SyntaxNode, region: Region, name: Token | undefined): void {
  const { symbols, deferred: outer } = walker;
  const { templateDepth } = symbols;
  const bases = (node.find("base_class_clause")?.children ?? []).flatMap((base) => visitBase(walker, base, region));
  checkAncestry(region, (heir) => [...heir.bases]);
  const body = node.get("body") as SyntaxNode;
  const scope = walker.open(body);
  region.scope = scope;
  region.generic = templateDepth > 0;
  if (region.site && (region.open || region.bases.size > 0)) symbols.marks.push([region.site, DERIVED]);
  noteLocalType(walker);
  symbols.regions.set(scope, region);
  symbols.region = region;
  for (const base of bases) scope.inherit(base);
  // A class is also a member of itself.
  if (name && region.site) symbols.alias(region.site, TAG, name.at);

  const deferred = outer ?? [];
  walker.deferred = deferred;
  visitChildren(walker, body);
  walker.deferred = outer;
  addToVariants(symbols, region);
  if (name && region.site && !scope.own(name.text, VALUE)) symbols.claim(region.site, VALUE, scope);
  if (!outer) for (const work of deferred) work();
  symbols.templateDepth = templateDepth;
}

/** Gives the scopes in which unqualified names are looked up too. */
function visitBase(walker: Walker, node: SyntaxNode, region: Region): OpenScope[] {
  if (node.type === "access_specifier") return [];
  const { symbols } = walker;
  const { type } = visitQualified(walker, node, undefined, TAG);
  const base = type.region;
  const isDependent = walker.code
    .tokensOf(node)
    .some((token) => (walker.names.declarationOf(token.origin.site)?.spaces ?? 0) & TEMPLATE_PARAMETER);
  if (base?.isDefined) {
    region.bases.add(base);
    region.open ??= base.open;
    return isDependent ? [] : base.scopes;
  }
  if (type.origin === "foreign" && isLibraryWord(type.name) && !symbols.unseenHeaders) region.open ??= "library";
  else if (isDependent) region.open ??= "dependent";
  else region.open = "unseen";
  return [];
}

/** Goes inside the class or namespace whose member is being defined, and gives its type. */
export function enterOwner({ symbols }: Walker, owner: Type): Type {
  if (owner.name === "std") return owner;
  const region = owner.region?.isDefined
    ? owner.region
    : getOrCreate(symbols.unseenClasses, owner.name, (name) => {
        const made = new Region("class", name, symbols.region);
        made.unseen = true;
        made.foreign = owner.origin === "own" || name === "?" || name === "<>";
        made.open = "unseen";
        symbols.openBodiless(made);
        return made;
      });
  symbols.enter(region);
  return region.type;
}

/** In `name(value)` the name is a member or a base, even when a parameter is spelled the same. */
export function visitMemberInitializers(walker: Walker, list: SyntaxNode): void {
  const { symbols, names } = walker;
  const outside = names.scope.parent ?? names.root;
  for (const initializer of list.children) {
    const [target, ...values] = initializer.children;
    const { owner, last } = visitOwner(walker, target);
    const token = walker.code.nameOf(last);
    const found = token && !owner ? symbols.find(token, ORDINARY_IN_CPP, outside) : undefined;
    const isOwn =
      found && (symbols.entityOf(found)?.kind === "type" || symbols.regions.get(found.scope)?.kind === "class");
    if (token && owner) symbols.useMember(token, owner, TAG);
    else if (token && isOwn) symbols.use(token, ORDINARY_IN_CPP, outside);
    else if (token) {
      symbols.free(token, TAG, outside);
      names.reserve(token.text, FUNCTION, symbols.region.scope);
    }
    for (const value of values) visit(walker, value);
  }
}

/** `friend class Name;` declares the class in the namespace, if nothing has yet. */
export function visitFriend(walker: Walker, node: SyntaxNode): void {
  const name = walker.code.nameOf(node.children[0]);
  if (name && !walker.symbols.find(name, TAG)) declareTag(walker, name, "class", false);
  else visitChildren(walker, node);
}
