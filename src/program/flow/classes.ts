import { FaceoffError } from "../../errors";
import type { OpenSite } from "../open-scope";
import type { Graph } from "./graph";
import { type Class, PLAIN, type Thing, UNKNOWN, Value } from "./things";

/** Each takes about 400 bytes, and a deep hierarchy needs one for each of its classes and each name that is used on it. */
const MOST_STEPS_TO_BASES = 1_000_000;

/** The text's classes, and what they give under a name. */
export class Classes {
  readonly all: Class[] = [];
  private stepsToBases = 0;

  constructor(
    private readonly graph: Graph,
    private readonly constructorName: string | undefined,
  ) {}

  create(name: OpenSite | undefined): Class {
    const { graph } = this;
    const created: Class = {
      kind: "class",
      name,
      bases: new Value(),
      methods: new Map(),
      lookups: new Map(),
      classLookups: new Map(),
      fields: new Map(),
      elements: new Value(),
      value: new Value(),
      instance: new Value(),
      self: new Value(),
      selfClass: new Value(),
      open: false,
      escaped: false,
      classEscaped: false,
      reflected: false,
    };
    this.all.push(created);
    graph.add(created.value, created);
    graph.add(created.instance, { kind: "instance", of: created });
    graph.into(created.value, created.selfClass);
    graph.into(created.instance, created.self);
    graph.each(created.bases, (base) => this.derive(created, base));
    return created;
  }

  /** What a class or its instances give under a name, from the class itself or from its bases. */
  lookUp(owner: Class, name: string, unbound: boolean): Value {
    const known = unbound ? owner.classLookups : owner.lookups;
    let result = known.get(name);
    if (!result) {
      result = new Value();
      known.set(name, result);
      this.completeLookUp(owner, name, unbound, result);
    }
    return result;
  }

  private completeLookUp(owner: Class, name: string, unbound: boolean, result: Value): void {
    // Classes are complete only once the whole text is stated, and that is when `value` is first delivered.
    this.graph.each(owner.value, () => {
      const methods = owner.methods.get(name);
      for (const method of methods ?? []) this.graph.into((unbound && method.unbound) || method.value, result);
      if (name !== this.constructorName || !methods) this.graph.into(this.graph.field(owner, name), result);
      if (methods) return;
      this.graph.each(owner.bases, (base) => {
        if (base.kind !== "class") return;
        if (++this.stepsToBases > MOST_STEPS_TO_BASES) {
          throw new FaceoffError("too-large", `Finding inherited members takes more than ${MOST_STEPS_TO_BASES} steps`);
        }
        this.graph.into(this.lookUp(base, name, unbound), result);
      });
    });
  }

  private derive(subclass: Class, base: Thing): void {
    if (base.kind === "class") {
      this.graph.into(subclass.self, base.self);
      this.graph.into(subclass.selfClass, base.selfClass);
      this.graph.into(base.elements, subclass.elements);
    } else if (base !== PLAIN) {
      subclass.open = true;
      this.graph.add(subclass.elements, UNKNOWN);
      this.graph.escape(subclass.self);
    }
  }
}
