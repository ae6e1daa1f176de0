import { append } from "../../../collections";
import { UNKNOWN, type Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";
import { MEMBER } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import { ITERATOR_METHODS } from "../naming";
import { isCollection } from "./arrays";
import { builtinMember, isLibraryMember } from "./builtins";
import { pinFitting } from "./foreign-types";
import { isLibraryInstance } from "./library-classes";
import type { Tracer } from "./tracer";

/** After solving: pins the methods that are reached in ways which the shared rules do not know. */
export function pinMethods(tracer: Tracer): void {
  const { names, seen, dialect } = tracer.binder;
  if (tracer.methodNames.size === 0) return;
  if (tracer.definesIterator) for (const name of ITERATOR_METHODS) names.pinNamed(name, "protocol", MEMBER);
  if (tracer.indexesAnything || seen.hasKeyof) {
    for (const name of tracer.strings) names.pinNamed(name, "reflection", MEMBER);
  }
  for (const name of [...tracer.keys.keys(), ...tracer.probed])
    if (!tracer.methodNames.has(name)) names.reserve(name, MEMBER);
  for (const [name, receiver, key] of tracer.memberUses) {
    const use = mayMeanLibrary(tracer, name, receiver) && names.siteAt(spanOf(key).start);
    if (use) names.pin(use, "ambiguous");
  }
  if (dialect) pinTypedMethods(tracer);
}

/** The shared rules know only the members of the library that are described. */
function mayMeanLibrary(tracer: Tracer, name: string, { things }: Value): boolean {
  if (things.length < 2) return false;
  if (things.some(({ kind }) => kind === "class") && name in Function.prototype) return true;
  return things.some((thing) => isCollection(tracer, thing)) && isLibraryMember(name);
}

/** Types are matched by member names, whatever values arrive at run time. */
function pinTypedMethods(tracer: Tracer): void {
  const { names, seen } = tracer.binder;
  for (const name of seen.typedMembers) names.pinNamed(name, "override", MEMBER);
  if (seen.hasKeyof && seen.remapsKeys) for (const site of seen.methods) names.pin(site, "observed");

  // One class may stand in for another that has the same methods.
  const namesakes = new Map<string, OpenSite[]>();
  for (const site of seen.methods) append(namesakes, site.key, site);
  for (const [first, ...others] of namesakes.values()) for (const other of others) if (first) names.link(first, other);

  // A use that no instance is seen to reach may still be declared to be of the class, unless it means the library.
  for (const [name, { things }, key] of tracer.memberUses) {
    const isLibrarys = builtinMember(name) ? !things.includes(UNKNOWN) : things.some(isLibraryInstance);
    if (!isLibrarys && !names.siteAt(spanOf(key).start)) names.pinNamed(name, "ambiguous", MEMBER);
  }
  pinFitting(tracer);
}
