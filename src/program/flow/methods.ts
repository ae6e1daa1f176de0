import { append, getOrCreate } from "../../collections";
import type { Names } from "../names";
import type { Declaration } from "../open-scope";
import type { Reason } from "../reasons";
import { MEMBER } from "../types";
import {
  ANYTHING,
  type Class,
  type FlowRules,
  type Label,
  type Method,
  type Thing,
  UNKNOWN,
  type Value,
} from "./things";

export class MemberUse {
  constructor(
    readonly receiver: Value,
    readonly label: Label,
  ) {}
}

/** The text's methods of one name. */
interface Namesakes {
  readonly definers: Class[];
  /** Out of reach of outside code, but not of the text's own uses on a value that came back from there. */
  readonly sealedButEscaped: Method[];
  /** What the name means on each class that it is used on. Undefined for something other than a method. */
  readonly meanings: Map<Class, readonly Declaration[] | undefined>;
  /** It is used on a value of which nothing is known. */
  doubtful: boolean;
}

/**
 * A method can be renamed when it overrides nothing, outside code cannot call it by name, and each use of its name
 * is shown to mean it or not to. Those that mean it are attached to it; otherwise it is pinned.
 */
export function concludeMethods(names: Names, rules: FlowRules, classes: readonly Class[], uses: readonly MemberUse[]) {
  const byName = new Map<string, Namesakes>();
  for (const owner of classes) {
    for (const name of owner.methods.keys()) getOrCreate(byName, name, noNamesakes).definers.push(owner);
  }
  if (byName.size === 0) return;
  pinExposed(names, classes, byName);

  const otherMembers = new Set<string>();
  for (const use of uses) {
    const namesakes = byName.get(use.label.name);
    if (!namesakes || !attachUse(names, rules, use, namesakes)) otherMembers.add(use.label.name);
  }
  for (const [name, { doubtful, definers }] of byName) {
    if (doubtful) for (const { methods } of definers) pinAll(names, methods.get(name) ?? [], "ambiguous");
  }
  for (const { fields } of classes) for (const name of fields.keys()) if (!byName.has(name)) otherMembers.add(name);
  for (const name of otherMembers) names.reserve(name, MEMBER);
}

function noNamesakes(): Namesakes {
  return { definers: [], sealedButEscaped: [], meanings: new Map(), doubtful: false };
}

/** Pins the methods that override or are overridden, and those that outside code can reach. */
function pinExposed(names: Names, classes: readonly Class[], byName: ReadonlyMap<string, Namesakes>): void {
  const withUnseenBase = withHeirs(classes, ({ open }) => open);
  for (const owner of classes) {
    const exposure = withUnseenBase.has(owner) ? "unseen-base" : owner.escaped ? "escapes" : undefined;
    for (const [name, methods] of owner.methods) {
      const { definers, sealedButEscaped } = byName.get(name) as Namesakes;
      const overridden = definers.length > 1 ? inheritedMethods(owner, name) : [];
      if (overridden.length > 0) pinAll(names, methods.concat(overridden), "override");
      for (const method of methods) {
        if (method.sealed && owner.escaped) sealedButEscaped.push(method);
        if (owner.reflected) names.pin(method.site, "reflection");
        else if (exposure && !method.sealed) names.pin(method.site, exposure);
      }
    }
  }
}

/** False when the use means no method, or may also mean something else. */
function attachUse(names: Names, rules: FlowRules, { receiver, label }: MemberUse, namesakes: Namesakes): boolean {
  const { name } = label;
  const { meanings } = namesakes;
  const meant: Declaration[] = [];
  let meansOther = false;
  for (const thing of receiver.things) {
    if (thing.kind === "class" || thing.kind === "instance") {
      const owner = thing.kind === "class" ? thing : thing.of;
      if (!meanings.has(owner)) meanings.set(owner, meaningOn(owner, name, names, namesakes));
      const declarations = meanings.get(owner);
      if (!declarations) meansOther = true;
      else for (const declaration of declarations) if (!meant.includes(declaration)) meant.push(declaration);
    } else if (thing === ANYTHING) {
      namesakes.doubtful = true;
    } else {
      if (thing === UNKNOWN) pinAll(names, namesakes.sealedButEscaped.splice(0), "ambiguous");
      meansOther ||= mayHave(thing, name, rules);
    }
  }
  if (receiver.things.length === 0) namesakes.doubtful = true;
  for (const declaration of meant) {
    if (meansOther) names.pin(declaration.site, "ambiguous");
    else names.attach(label, declaration);
  }
  return !meansOther && meant.length > 0;
}

function meaningOn(owner: Class, name: string, names: Names, { meanings }: Namesakes) {
  // In a long line of heirs, each takes the answer of the one before.
  const [base, otherBase] = owner.bases.things;
  const inherited = base?.kind === "class" && !otherBase && !owner.methods.has(name) && meanings.get(base);
  if (inherited && inherited.length > 0) return inherited;

  const methods = owner.methods.get(name) ?? inheritedMethods(owner, name);
  if (methods.length === 0 && lineageOf(owner).some((one) => one.open || holds(one, name))) return undefined;
  return [...new Set(methods.flatMap(({ site }) => names.declarationOf(site) ?? []))];
}

/** Whether a thing that is no class or instance of the text can have a member of this name. */
function mayHave(thing: Thing, name: string, rules: FlowRules): boolean {
  if (thing === UNKNOWN || thing.kind === "function" || rules.builtinMember(name)) return true;
  if (thing.kind !== "container") return false;
  return holds(thing, name) || (rules.indexedMembers === true && thing.unnamed.things.length > 0);
}

function holds({ fields }: Pick<Class, "fields">, name: string): boolean {
  return (fields.get(name)?.things.length ?? 0) > 0;
}

function pinAll(names: Names, methods: readonly Method[], reason: Reason): void {
  for (const { site } of methods) names.pin(site, reason);
}

/** The methods of the nearest ancestors that define a name. Those further up are overridden, and so pinned with them. */
function inheritedMethods(owner: Class, name: string): Method[] {
  if (owner.bases.things.length === 0) return [];
  const ancestors = ancestorsOf(owner, ({ methods }) => !methods.has(name));
  return ancestors.flatMap(({ methods }) => methods.get(name) ?? []);
}

/** A class and all its ancestors. */
export function lineageOf(owner: Class): Class[] {
  return [owner, ...ancestorsOf(owner, () => true)];
}

function ancestorsOf(owner: Class, looksPast: (ancestor: Class) => boolean): Class[] {
  const found = new Set([owner]);
  for (const one of found) {
    if (one !== owner && !looksPast(one)) continue;
    for (const base of one.bases.things) if (base.kind === "class") found.add(base);
  }
  return [...found].slice(1);
}

/** The classes that pass a test, or have an ancestor that does. Linear, unlike asking each for its lineage. */
export function withHeirs(classes: readonly Class[], passes: (owner: Class) => boolean): Set<Class> {
  const heirs = new Map<Thing, Class[]>();
  for (const owner of classes) for (const base of owner.bases.things) append(heirs, base, owner);
  const found = new Set(classes.filter(passes));
  for (const owner of found) for (const heir of heirs.get(owner) ?? []) found.add(heir);
  return found;
}
