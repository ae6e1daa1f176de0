import { entry } from "../collections";
import type { Names } from "./names";
import type { Declaration, OpenScope, OpenSite } from "./open-scope";
import type { Reason } from "./reasons";
import { NONE, type Spaces, type Spelling } from "./types";

/** Declarations that must keep one name, with all that was stated about any of them. */
export interface Merged {
  /** The member that gives the binding its name and role. */
  leader: Declaration;
  spaces: Spaces;
  spelling: Spelling | undefined;
  reason: Reason | undefined;
  /** The id of its binding, once it has one. */
  binding: number;
}

/** Applies the links, pins and constraints. The result is indexed by declaration id. */
export function mergeDeclarations(names: Names): Merged[] {
  const merged = joinLinked(names);
  const pin = (declarationId: number, reason: Reason) => {
    if (declarationId !== NONE) entry(merged, declarationId).reason ??= reason;
  };

  for (const [site, reason] of names.pins) pin(site.binding, reason);
  for (const [one, other] of names.links) {
    if (one.binding === NONE) pin(other.binding, "external");
    if (other.binding === NONE) pin(one.binding, "external");
  }
  if (names.pinnedNames.size > 0) {
    for (const { id, site, spaces } of names.declarations) {
      for (const named of names.pinnedNames.get(site.key) ?? []) if (named.spaces & spaces) pin(id, named.reason);
    }
  }
  if (names.pinnedScopes.length > 0) pinVisible(names, pin);
  for (const [site, spelling] of names.constraints) {
    if (site.binding !== NONE) constrain(entry(merged, site.binding), spelling);
  }
  return merged;
}

function joinLinked({ declarations, links }: Names): Merged[] {
  const merged = declarations.map(
    (leader): Merged => ({
      leader,
      spaces: leader.spaces,
      spelling: leader.spelling,
      reason: undefined,
      binding: NONE,
    }),
  );
  if (links.length === 0) return merged;

  const parents = declarations.map(({ id }) => id);
  const rootOf = (id: number): number => {
    while (parents[id] !== id) id = parents[id] = entry(parents, entry(parents, id));
    return id;
  };
  const join = (one: OpenSite, other: OpenSite) => {
    const [keptId, absorbedId] = [rootOf(one.binding), rootOf(other.binding)];
    const [kept, absorbed] = [entry(merged, keptId), entry(merged, absorbedId)];
    parents[absorbedId] = keptId;
    kept.spaces |= absorbed.spaces;
    if (absorbed.spelling) constrain(kept, absorbed.spelling);
    if (leads(absorbed.leader, kept.leader)) kept.leader = absorbed.leader;
  };
  for (const [one, other] of links) if (one.binding !== NONE && other.binding !== NONE) join(one, other);
  return merged.map((_, id) => entry(merged, rootOf(id)));
}

function leads(one: Declaration, other: Declaration): boolean {
  return one.role !== null && (other.role === null || one.site.start < other.site.start);
}

function constrain(merged: Merged, spelling: Spelling): void {
  merged.spelling = { ...merged.spelling, ...spelling };
}

function pinVisible(names: Names, pin: (declarationId: number, reason: Reason) => void): void {
  const pinnedSpaces = new Map<OpenScope, Spaces>();
  const pinScope = (scope: OpenScope, spaces: Spaces, reason: Reason) => {
    const done = pinnedSpaces.get(scope) ?? 0;
    if ((spaces & ~done) === 0) return;
    pinnedSpaces.set(scope, done | spaces);
    for (const declaration of scope.all()) if (declaration.spaces & spaces) pin(declaration.id, reason);
    for (const base of scope.inherits ?? []) pinScope(base, spaces, reason);
  };
  for (let { scope: from, spaces, reason } of names.pinnedScopes) {
    for (let scope: OpenScope | undefined = from; scope; scope = scope.parent) {
      if (scope === from || !scope.rules.skipped) pinScope(scope, spaces, reason);
      spaces &= ~(scope.rules.hides ?? 0);
    }
  }
}
