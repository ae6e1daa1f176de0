/* Which specialisation or `#if` branch a use of a class means is not known, so their members keep one name. */
import { isFirstTime } from "../../collections";
import type { Region } from "../c/model";
import type { Symbols } from "../c/symbols";

/** For a class or enumeration whose members are all declared. */
export function addToVariants(symbols: Symbols, { primary, scope, bases }: Region): void {
  const variants = primary?.variants;
  if (!variants || !scope) return;
  const shared = variants.scope ?? symbols.openBodiless(variants);
  for (const member of scope.all()) {
    const first = shared.own(member.name, member.spaces);
    const entity = symbols.entityOf(first);
    if (!first) symbols.alias(member.site, member.spaces, 0, shared);
    if (entity && symbols.entityOf(member)?.virtual) entity.virtual = true;
  }
  for (const base of bases) variants.bases.add(base);
  for (const base of scope.inherits ?? []) {
    if (isFirstTime(variants.inherited, base)) shared.inherit(base);
  }
}

export function linkToPrimary({ names }: Symbols, { primary, scope }: Region): void {
  if (!primary || !scope) return;
  for (const member of scope.all()) {
    const first = primary.member(member.name, member.spaces);
    if (first) names.link(first.site, member.site);
  }
}
