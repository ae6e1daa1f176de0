import { append, getOrCreate } from "../../collections";
import type { Class } from "./facts";
import { FOREIGN, SCALARS, type Type } from "./type";

const NO_CLASSES: readonly Class[] = [];

/** Which classes of the text, or their descendants, a value may be an instance of. Long answers are always the same array. */
export class Instances {
  private readonly all: readonly Class[];
  /** These may be instances of any type outside the text. */
  private readonly open: readonly Class[];
  private readonly bySupertype = new Map<string, Class[]>();
  private readonly known = new Map<Class[], readonly Class[]>();

  constructor(classes: readonly Class[]) {
    this.all = classes.filter(({ isFragment }) => !isFragment);
    this.open = classes.filter(({ open }) => open);
    for (const owner of classes) {
      if (!owner.open) for (const name of owner.foreignBases) append(this.bySupertype, name, owner);
    }
  }

  of(type: Type | undefined): readonly Class[] {
    if (type?.own) return [type.own];
    if (!type || type === FOREIGN || type.name === "Object") return this.all;
    if (SCALARS.has(type.name) || type.name === "[]") return NO_CLASSES;
    const subtypes = this.bySupertype.get(type.name);
    return subtypes ? getOrCreate(this.known, subtypes, () => [...subtypes, ...this.open]) : this.open;
  }
}
