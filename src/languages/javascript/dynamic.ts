import type { Node } from "@babel/types";
import type { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { MEMBER, NONE, VALUE } from "../../program/types";
import type { Binder } from "./binder";
import { type Call, isMember, stringOf, unwrapped } from "./nodes";
import type { Tree } from "./parse";
import type { Sightings } from "./sightings";
import { PRIVATE } from "./spaces";

// The ways in which a program looks up its variables by name at run time.

const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const KEY = /(?:(?<!\.)\.|["'`])([\p{ID_Start}$_][\p{ID_Continue}$]*)/gu;

export function mayRunCode(callee: string): boolean {
  return (
    callee === "eval" ||
    callee === "Function" ||
    callee === "runInThisContext" ||
    callee === "setTimeout" ||
    callee === "setInterval"
  );
}

export function isGlobalObject(name: string): boolean {
  return name === "window" || name === "globalThis" || name === "self" || name === "global";
}

/** Notes a call that runs text as code. Its callee is a variable, at `site`, or else a member. */
export function noteCode({ names, seen }: Binder, node: Call, name: string, site: OpenSite | undefined): void {
  const callee = unwrapped(node.callee);
  const [first] = node.arguments;
  if (name === "eval" && callee.type === "Identifier" && node.type === "CallExpression") {
    if (first) pinReach(names, names.scope, stringOf(first));
  } else if (name === "Function") {
    const parts = node.arguments.map(stringOf);
    seen.globalCode.push([site, parts.includes(undefined) ? undefined : parts.join()]);
  } else if (name === "runInThisContext" || (name === "eval" && isMember(callee) && isGlobal(callee.object))) {
    seen.globalCode.push([undefined, stringOf(first)]);
  } else if ((name === "setTimeout" || name === "setInterval") && stringOf(first) !== undefined) {
    seen.globalCode.push([site, stringOf(first)]);
  }
}

function isGlobal(node: Node): boolean {
  const object = unwrapped(node);
  return object.type === "Identifier" && isGlobalObject(object.name);
}

/** Code that is spelled out reaches only the names in it; any other reaches all that its scope can see. */
function pinReach(names: Names, scope: OpenScope, code: string | undefined): void {
  if (code === undefined || /\beval\b|\\u/.test(code)) {
    names.pinVisible(scope, "dynamic-scope", VALUE | PRIVATE);
    return;
  }
  for (const word of new Set(code.match(WORD))) {
    names.referImplicit(word, "dynamic-scope", VALUE, scope);
    names.pinNamed(word, "dynamic-scope", MEMBER | PRIVATE);
  }
}

/** After resolution: pins the top-level names of a script that can be reached through the global scope or object. */
export function pinReachableGlobals({ names, seen }: Binder, trees: readonly Tree[]): void {
  const isHosts = (site: OpenSite | undefined) => site === undefined || site.binding === NONE;
  for (const [callee, code] of seen.globalCode) if (isHosts(callee)) pinReach(names, names.root, code);

  let handedOn = seen.topLevelThis;
  for (const { binding, key } of seen.uses) {
    if (binding !== NONE) continue;
    if (key === "eval") pinReach(names, names.root, undefined);
    else if (isGlobalObject(key)) handedOn++;
  }

  const reached = new Set(membersOfSloppyThis(names, seen));
  for (const [object, name] of seen.globalMembers) {
    if (!isHosts(object)) continue;
    if (object) handedOn--;
    reached.add(name);
  }
  for (const name of reached) if (name !== undefined) names.reserve(name, VALUE, names.root);
  // Once the global object is in a variable, any member name or string may be a key of it.
  if (handedOn > 0 && seen.globals.length > 0) {
    for (const site of seen.implicitGlobals) reached.add(site.key);
    for (const { unit } of trees) for (const [, key] of unit.text.matchAll(KEY)) reached.add(key);
  }
  if (reached.size === 0) return;
  for (const site of seen.globals) if (reached.has(site.key) || reached.has(undefined)) names.pin(site, "reflection");
}

/** In a sloppy function that is called by its name and never as a method, `this` is the global object. */
function membersOfSloppyThis(names: Names, { sloppyMembers, uses, globals }: Sightings): (string | undefined)[] {
  if (sloppyMembers.length === 0 || globals.length === 0) return [];
  const called = new Set<number>();
  for (const { binding, visibleFrom } of names.sites) if (visibleFrom === NONE) called.add(binding);
  for (const { binding } of uses) called.delete(binding);
  return sloppyMembers.filter(([{ binding }]) => called.has(binding)).map(([, name]) => name);
}
