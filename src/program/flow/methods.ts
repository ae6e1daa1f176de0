import { append, getOrCreate } from "../../collections";
import type { Names } from "../names";
import type { Reason } from "../reasons";
import { MEMBER } from "../types";
import { ANYTHING, type Class, type FlowRules, type Label, type Method, UNKNOWN, type Value } from "./things";

export interface MemberUse {
  readonly receiver: Value;
  readonly label: Label;
}

/**
 * A method can be renamed when it overrides nothing, outside code cannot call it by name, and each use of its name
 * is shown to mean it or not to. Those that mean it are attached to it; otherwise it is pinned.
 */
export function concludeMethods(names: Names, rules: FlowRules, classes: readonly Class[], uses: readonly MemberUse[]) {
  const pinAll = (methods: readonly Method[], reason: Reason) => {
    for (const { site } of methods) names.pin(site, reason);
  };
  const lineages = new Map<Class, Set<Class>>();
  const lineage = (owner: Class) => getOrCreate(lineages, owner, () => new Set(lineageOf(owner)));
  const owners = new Map<string, Class[]>();
  for (const owner of classes) for (const name of owner.methods.keys()) append(owners, name, owner);
  /** The methods of a name in a class and its ancestors, found through the shorter of the two lists. */
  const familyOf = (owner: Class, name: string) => {
    const [relatives, definers = []] = [lineage(owner), owners.get(name)];
    const found = definers.length < relatives.size ? definers.filter((one) => relatives.has(one)) : [...relatives];
    return found.flatMap((relative) => relative.methods.get(name) ?? []);
  };

  /** Out of reach of outside code, but not of the text's own uses on a value that came back from there. */
  const sealedButEscaped = new Map<string, Method[]>();
  const methodsByName = new Map<string, Method[]>();
  for (const owner of classes) {
    const reason = exposureOf(owner, [...lineage(owner)]);
    for (const [name, methods] of owner.methods) {
      const family = familyOf(owner, name);
      if (family.length > methods.length) pinAll(family, "override");
      for (const method of methods) {
        append(methodsByName, name, method);
        if (method.sealed && owner.escaped) append(sealedButEscaped, name, method);
        if (reason === "reflection" || (reason && !method.sealed)) names.pin(method.site, reason);
      }
    }
  }
  if (methodsByName.size === 0) return;

  const otherMembers = new Set<string>();
  const doubtfulNames = new Set<string>();
  for (const { receiver, label } of uses) {
    const { name } = label;
    const meant = new Set<Method>();
    let meansOther = false;
    for (const thing of methodsByName.has(name) ? receiver.things : []) {
      if (thing.kind === "class" || thing.kind === "instance") {
        const owner = thing.kind === "class" ? thing : thing.of;
        const methods = familyOf(owner, name);
        for (const method of methods) meant.add(method);
        meansOther ||= methods.length === 0 && [...lineage(owner)].some((one) => one.open || holds(one, name));
      } else if (thing === ANYTHING) {
        doubtfulNames.add(name);
      } else if (thing.kind === "container") {
        meansOther ||= holds(thing, name) || rules.builtinMember(name) !== undefined;
        meansOther ||= rules.indexedMembers === true && thing.unnamed.things.length > 0;
      } else {
        meansOther ||= thing === UNKNOWN || thing.kind === "function" || rules.builtinMember(name) !== undefined;
      }
    }
    if (receiver.things.includes(UNKNOWN)) pinAll(sealedButEscaped.get(name)?.splice(0) ?? [], "ambiguous");
    if (receiver.things.length === 0) doubtfulNames.add(name);
    if (meansOther) pinAll([...meant], "ambiguous");
    if (meansOther || meant.size === 0) otherMembers.add(name);
    for (const { site } of meansOther ? [] : meant) {
      const declaration = names.declarationOf(site);
      if (declaration) names.attach(label, declaration);
    }
  }
  for (const name of doubtfulNames) pinAll(methodsByName.get(name) ?? [], "ambiguous");
  for (const { fields } of classes)
    for (const name of fields.keys()) if (!methodsByName.has(name)) otherMembers.add(name);
  for (const name of otherMembers) names.reserve(name, MEMBER);
}

function exposureOf(owner: Class, lineage: readonly Class[]): Reason | undefined {
  if (owner.reflected) return "reflection";
  if (lineage.some(({ open }) => open)) return "unseen-base";
  return owner.escaped ? "escapes" : undefined;
}

function holds({ fields }: Pick<Class, "fields">, name: string): boolean {
  return (fields.get(name)?.things.length ?? 0) > 0;
}

/** A class and all its ancestors. */
export function lineageOf(owner: Class): Class[] {
  const lineage = new Set([owner]);
  for (const { bases } of lineage) for (const base of bases.things) if (base.kind === "class") lineage.add(base);
  return [...lineage];
}
