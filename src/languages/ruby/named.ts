import { isFirstTime } from "../../collections";
import type { Names } from "../../program/names";
import { FUNCTION, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Constants } from "./constants";
import type { Methods } from "./methods";
import type { Context, Namespace } from "./namespace";
import { type Ends, endsOf, hasEnds, literalOf } from "./syntax";

/** Pins the methods and constants that a program reaches by their spelling, which value flow cannot follow. */
export class Named {
  readonly methodNames = new Set<string>();
  readonly constantNames = new Set<string>();
  private readonly swept = new Set<string | Namespace>();

  constructor(
    private readonly names: Names,
    private readonly methods: Methods,
    private readonly constants: Constants,
  ) {}

  method(spelled: string): void {
    const name = spelled.endsWith("=") ? spelled.slice(0, -1) : spelled;
    if (!isFirstTime(this.methodNames, name)) return;
    this.names.pinNamed(name, "reflection", FUNCTION);
  }

  methodsMatching(ends: Ends, among: "any" | "top-level"): void {
    const { methods } = this;
    if (!this.isNew(`${among} methods ${ends}`)) return;
    const isSetter = (name: string) =>
      methods.definitionsOf(name).some(({ node }) => node.get("name")?.type === "setter");
    for (const name of (among === "any" ? methods.byName : methods.top.methods).keys()) {
      if (hasEnds(name, ends) || (hasEnds(`${name}=`, ends) && isSetter(name))) this.method(name);
    }
  }

  constantsSpelledBy(argument: SyntaxNode | undefined): void {
    const literal = literalOf(argument)?.name;
    const ends = endsOf(argument?.text.includes("::") ? undefined : argument);
    if (literal !== undefined) {
      for (const name of literal.split("::")) this.constant(name);
    } else if (this.isNew(`constants ${ends}`)) {
      for (const name of this.constants.byName.keys()) if (hasEnds(name, ends)) this.constant(name);
    }
  }

  private constant(name: string): void {
    this.constantNames.add(name);
    this.names.pinNamed(name, "reflection", TYPE);
  }

  /** Serialised data names the classes of its objects. */
  allClasses(): void {
    if (!this.isNew("classes")) return;
    for (const { site } of this.constants.namespaces) if (site) this.constant(site.key);
  }

  constantsListedBy(node: SyntaxNode, { nesting }: Context): void {
    const owner = this.constants.find(node.get("receiver"), nesting)?.namespace;
    if (!owner) this.constantsSpelledBy(undefined);
    for (const { namespace } of owner?.instances.lineage() ?? []) {
      if (this.isNew(namespace)) for (const name of namespace.constants.keys()) this.constant(name);
    }
  }

  /** True the first time. No sweep over all names is made twice, however many calls ask for it. */
  isNew(sweep: string | Namespace): boolean {
    return isFirstTime(this.swept, sweep);
  }
}
