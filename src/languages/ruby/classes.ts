import { checkAncestry } from "../../program/ancestry";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Constants } from "./constants";
import type { Context, Heritage, Namespace, Side } from "./namespace";
import { argumentsOf } from "./syntax";

const HERITAGES: [RegExp, keyof typeof Heritage][] = [
  [/^(?:::)?(?:Mini[tT]est::(?:Test|Unit::TestCase)|Test::Unit::TestCase)$/, "test"],
  [
    /^(?:::)?(?:Exception|StopIteration|(?:Standard|Runtime|Argument|Type|Range|Index|Key|IO|Name|ZeroDivision|NotImplemented)Error)$/,
    "error",
  ],
  [/^(?:::)?Enumerable$/, "enumerable"],
  [/^(?:::)?(?:Array|Comparable|Hash|Numeric|Set|String)$/, "core"],
];
const CLASS_MAKERS = new Map(Object.entries({ Struct: "new", Data: "define", Class: "new", Module: "new" }));

/** For a call that makes a class, such as `Struct.new(:x)`: "Struct", "Data", "Class" or "Module". */
export function classMakerOf(node: SyntaxNode | undefined): string | undefined {
  const receiver = node?.type === "call" ? node.get("receiver") : undefined;
  if (receiver?.type !== "constant") return undefined;
  const { text } = receiver;
  const method = CLASS_MAKERS.get(text);
  return method && method === node?.get("method")?.text ? text : undefined;
}

/** Records which classes and modules inherit from which. */
export class Hierarchy {
  /** Some module was mixed in that could not be told, so any may have been. */
  private hasUnknownMixin = false;
  private hasUnknownBase = false;
  /** Modules that a method mixes in, which may be defined further down. */
  private readonly late: [SyntaxNode, Context][] = [];

  constructor(private readonly constants: Constants) {}

  inherit(namespace: Namespace, superclass: SyntaxNode, { nesting }: Context): void {
    if (/^(?:::)?(?:Basic)?Object$/.test(superclass.text)) return;
    const base = this.constants.meet(superclass, nesting)?.namespace;
    if (base) {
      derive(namespace, base);
      return;
    }
    const heritage = heritageOf(superclass);
    namespace.instances.inherit(heritage);
    namespace.singleton.inherit(heritage);
    if (!isPath(superclass) || this.constants.meet(superclass, nesting)) this.hasUnknownBase = true;
  }

  /** `include`, `prepend` or `extend`. */
  mixIn(call: SyntaxNode, verb: string, context: Context): void {
    const receiver = call.get("receiver");
    const isOnSelf = !receiver || receiver.type === "self";
    const inBody = !context.method && context.nesting.outer ? context.definee : undefined;
    const side = isOnSelf ? inBody : this.constants.meet(receiver, context.nesting)?.namespace?.instances;
    const target = verb === "extend" ? side?.namespace.singleton : side;

    for (const argument of argumentsOf(call)) {
      const mixin =
        argument.type === "self" ? inBody : this.constants.meet(argument, context.nesting)?.namespace?.instances;
      if (mixin && target) target.addBase(mixin, "first");
      else if (mixin) mixin.loose = true;
      else target?.inherit(heritageOf(argument));
      // `list.prepend(item)` is far more often an array's.
      if (!mixin && (verb !== "prepend" || isOnSelf) && !isPath(argument)) this.hasUnknownMixin = true;
      if (!mixin && !target && isPath(argument)) this.late.push([argument, context]);
    }
  }

  /** Marks the sides whose methods reach objects that cannot be told. */
  conclude(): void {
    const { namespaces } = this.constants;
    for (const [path, { nesting }] of this.late) {
      const mixin = this.constants.find(path, nesting)?.namespace;
      if (mixin) mixin.instances.loose = true;
    }
    for (const { instances, singleton, isModule, site } of namespaces) {
      if (site && (isModule ? this.hasUnknownMixin : this.hasUnknownBase)) instances.loose = true;
      if (site && !isModule && this.hasUnknownBase) singleton.loose = true;
    }
    const sides = sidesOf(namespaces).filter(({ bases }) => bases.length > 0);
    for (const side of sides) checkAncestry(side, ({ bases }) => bases);
    settle(sides, (side, base) => {
      const before = side.heritage;
      side.heritage |= base.heritage;
      return side.heritage !== before;
    });
    for (const side of sidesOf(namespaces)) side.heritageOfHeirs = side.heritage;
    settle(sides.reverse(), (side, base) => {
      const { loose, heritageOfHeirs } = base;
      base.loose ||= side.loose;
      base.heritageOfHeirs |= side.heritageOfHeirs;
      return base.loose !== loose || base.heritageOfHeirs !== heritageOfHeirs;
    });
  }
}

/** Runs a step on each side and base until nothing changes. Bases mostly come first, so two rounds are usual. */
function settle(sides: readonly Side[], step: (side: Side, base: Side) => boolean): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (const side of sides) for (const base of side.bases) changed = step(side, base) || changed;
  }
}

export function derive(namespace: Namespace, base: Namespace): void {
  namespace.instances.addBase(base.instances, "last");
  namespace.singleton.addBase(base.singleton, "last");
}

export function sidesOf(namespaces: readonly Namespace[]): Side[] {
  const sides: Side[] = [];
  for (const { instances, singleton } of namespaces) sides.push(instances, singleton);
  return sides;
}

function heritageOf({ text }: SyntaxNode): keyof typeof Heritage {
  return HERITAGES.find(([pattern]) => pattern.test(text))?.[1] ?? "unseen";
}

function isPath({ type }: SyntaxNode): boolean {
  return type === "constant" || type === "scope_resolution";
}
