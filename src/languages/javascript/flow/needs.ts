import type { OpenSite } from "../../../program/open-scope";
import { NONE } from "../../../program/types";
import type { Binder } from "../binder";

// What the walk for names has seen is often enough to tell that following values would pin nothing.

export function mayReadErrors({ seen }: Binder, prints: boolean): boolean {
  if (seen.catchesUnseen && seen.readsMessages) return true;
  if (seen.caught.length === 0 || !(prints || seen.readsMessages || seen.stringified.length > 0)) return false;
  const caught = bindingsOf(seen.caught);
  return (prints || seen.readsMessages ? seen.uses : seen.stringified).some(({ binding }) => caught.has(binding));
}

/** Whether the program, or another file, may see the name of a function or class that does not stay anyway. */
export function mayShowName(binder: Binder, prints: boolean): boolean {
  const { names, seen } = binder;
  if (!(prints || seen.readsNames || seen.spellsName || names.settings.boundary === "module")) return false;
  const handedOn = namedAndHandedOn(binder);
  if (handedOn.size > 0) for (const [{ binding }] of names.pins) handedOn.delete(binding);
  return handedOn.size > 0;
}

/** Whether the program may turn one of its functions or classes into text. */
export function mayShowSource(binder: Binder, isWhole: boolean): boolean {
  const { seen } = binder;
  if (seen.readsSource || seen.interpolates || isWhole) {
    if (seen.looseLiterals > 0 || seen.methods.length > 0 || namedAndHandedOn(binder).size > 0) return true;
  }
  return stringifiesFunction(binder);
}

/** Whether a variable or member that is turned into text is a function, or a parameter while functions are passed. */
function stringifiesFunction({ names, seen }: Binder): boolean {
  if (seen.stringified.length + seen.stringifiedMembers.length === 0) return false;
  if (seen.namers.size + seen.functionMembers.length === 0) return false;
  const variables = bindingsOf(seen.namers.values());
  const members = new Set(seen.functionMembers).add("constructor");
  for (const [{ binding }, source] of seen.copies) {
    if (binding === NONE) continue;
    if (typeof source === "object" ? variables.has(source.binding) : members.has(source)) variables.add(binding);
  }
  if (seen.stringifiedMembers.some((name) => members.has(name))) return true;
  const passesFunction = seen.handed.some(
    ([callee, argument]) => variables.has(callee.binding) && (!argument || variables.has(argument.binding)),
  );
  return seen.stringified.some(
    (site) => variables.has(site.binding) || (passesFunction && names.declarationOf(site)?.role === "parameter"),
  );
}

/** The declarations of the named functions and classes that are not just called. */
function namedAndHandedOn({ seen }: Binder): Set<number> {
  const named = bindingsOf(seen.namers.values());
  if (named.size === 0 || seen.readsCallee) return named;
  for (const [, { binding }] of seen.hoisted) named.add(binding);
  return bindingsOf(seen.uses.filter(({ binding }) => named.has(binding)));
}

function bindingsOf(sites: Iterable<OpenSite>): Set<number> {
  const bindings = new Set<number>();
  for (const { binding } of sites) if (binding !== NONE) bindings.add(binding);
  return bindings;
}
