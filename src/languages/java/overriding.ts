// Methods of one name that meet in a class override or overload each other, even if two of its bases declare them.
import { append } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenScope } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { type Class, type Facts, METHOD, type Method } from "./facts";
import { hasModifier, parametersOf } from "./nodes";
import { relatives } from "./sweeps";

export function pinOverriding(facts: Facts): void {
  const { names, classes } = facts;
  if (classes.some(({ bases }) => bases.length > 0)) new Descent(names).run(classes);
  for (const owner of classes) pinOverridingOutside(facts, owner);
}

/** A method that a class has or inherits may implement one from outside the text, or be the accessor of a record. */
function pinOverridingOutside({ names, sweeps }: Facts, heir: Class): void {
  const pinAll = (purpose: string, reason: Reason, library?: OpenScope) => {
    for (const owner of [heir, ...heir.bases.flatMap((base) => sweeps.up(purpose, [base]))]) {
      for (const { name, node, site } of owner.methods) {
        if (owner !== heir && hasModifier(node, "private")) continue;
        if (!library || library.own(name, METHOD)) names.pin(site, reason);
      }
    }
  };
  for (const library of heir.libraries) pinAll(`library ${library.id}`, "override", library);
  if (heir.node.type === "record_declaration") pinAccessors(names, heir);
  if (heir.open) pinAll("unseen base", "unseen-base");
}

function pinAccessors(names: Names, record: Class): void {
  for (const { name, role } of record.body.all()) {
    for (const { body } of role === "variable" ? record.bases : []) {
      const implemented = body.member(name, METHOD);
      if (implemented) names.pin(implemented.site, "override");
    }
  }
}

/** What entering a class added to the tables. */
interface Additions {
  readonly classes: readonly Class[];
  readonly keys: string[];
}

/** Goes down from each class to its heirs with one table of the methods above, so that no heir gathers them anew. */
class Descent {
  private readonly lineage = new Set<Class | readonly Class[]>();
  /** The first method of each name, and the first overridable one of each name and number of parameters. */
  private readonly firsts = new Map<string, Method>();

  constructor(private readonly names: Names) {}

  run(classes: readonly Class[]): void {
    // A class is reached from its largest base, and gathers only what the others add.
    const below = new Map<Class | undefined, Class[]>();
    for (const heir of classes) append(below, heir.bases.toSorted((a, b) => b.size - a.size)[0], heir);

    const pending: (Class | Additions)[] = below.get(undefined)?.filter((top) => below.has(top)) ?? [];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if ("keys" in next) {
        for (const added of next.classes) this.lineage.delete(added);
        for (const key of next.keys) this.firsts.delete(key);
      } else {
        pending.push(this.enter(next));
        for (const heir of below.get(next) ?? []) pending.push(heir);
      }
    }
  }

  private enter(heir: Class): Additions {
    const classes = relatives([heir], "bases", this.lineage);
    const keys: string[] = [];
    const firstOf = (key: string, method: Method): Method => {
      const first = this.firsts.get(key);
      if (first) return first;
      this.firsts.set(key, method);
      keys.push(key);
      return method;
    };
    for (const method of classes.flatMap(({ methods }) => methods)) {
      const { name, node, site, owner } = method;
      const namesake = firstOf(name, method);
      if (namesake.owner !== owner) this.names.link(namesake.site, site);
      if (hasModifier(node, "private") || hasModifier(node, "static")) continue;
      if (firstOf(`${name} ${parametersOf(node).length}`, method).owner !== owner) this.names.pin(site, "override");
    }
    return { classes, keys };
  }
}
