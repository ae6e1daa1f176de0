import type { Node } from "@babel/types";
import { type Class, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import type { OpenScope } from "../../../program/open-scope";
import { NONE, type Span } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import type { Call, Member } from "../nodes";
import { builtinMember } from "./builtins";
import type { Tracer } from "./tracer";

/**
 * The engine quotes the program in some errors: "total is not a function", "Cannot access 'rate' before
 * initialization". This finds the expressions that are seen to risk one, for programs that read what they catch.
 */
export class Failures {
  /** A caught error, a string, a number or boolean, and `null`. Each holds a marker by which it is known again. */
  readonly caught: Value;
  readonly text: Value;
  readonly primitive: Value;
  readonly nullish: Value;
  /** Values whose message is read. */
  readonly read: Value[] = [];

  private readonly error: Class;
  private readonly string: Class;
  private readonly inert: Class;
  private readonly risks: [Node, Value, fails: (thing: Thing) => boolean][] = [];
  private readonly declarations: Node[] = [];
  private firstTry = Number.POSITIVE_INFINITY;

  constructor(private readonly tracer: Tracer) {
    const { flow } = tracer;
    this.error = flow.class(undefined);
    this.string = flow.class(undefined);
    this.inert = flow.class(undefined);
    this.caught = flow.either(flow.unknown, this.error.instance);
    this.primitive = flow.either(flow.plain, this.inert.instance);
    this.nullish = this.inert.instance;
    this.text = flow.either(flow.plain, this.string.instance);
  }

  tried(node: Node): void {
    this.firstTry = Math.min(this.firstTry, spanOf(node).start);
  }

  /** A `let`, `const` or class, which cannot be used before it is initialised. */
  declared(node: Node): void {
    this.declarations.push(node);
  }

  called({ type, callee }: Call, value: Value): void {
    const { sources, named } = this.tracer;
    const constructs = type === "NewExpression";
    this.risks.push([
      callee,
      value,
      (thing) => {
        if (thing.kind === "class" && !constructs) named.push(thing.value);
        if (thing.kind === "function") return constructs && sources.get(thing)?.type === "ArrowFunctionExpression";
        return thing.kind === "instance" || thing.kind === "container";
      },
    ]);
  }

  invoked(callee: Member, receiver: Value, name: string): void {
    const mayHold = (field: Value | undefined) =>
      field?.things.some((thing) => thing.kind !== "instance" && thing.kind !== "container" && thing !== PLAIN);
    const has = (owner: Class, depth = 0): boolean =>
      owner.open ||
      owner.methods.has(name) ||
      mayHold(owner.fields.get(name)) ||
      (depth < 32 && owner.bases.things.some((base) => base.kind === "class" && has(base, depth + 1)));
    const isUniversal = name in Object.prototype;
    this.risks.push([
      callee,
      receiver,
      (thing) => {
        if (isUniversal || (thing.kind !== "instance" && thing.kind !== "container")) return false;
        if (thing.kind === "container") {
          return !(
            mayHold(thing.fields.get(name)) ||
            mayHold(thing.unnamed) ||
            (builtinMember(name) && !this.tracer.objects.has(thing))
          );
        }
        if (thing.of === this.error) return false;
        if (thing.of === this.inert) return !name.startsWith("to");
        return thing.of === this.string ? !(name in String.prototype) : !has(thing.of);
      },
    ]);
  }

  iterated(node: Node, value: Value): void {
    const isOpaqueInstance = (owner: Class) => owner !== this.string && owner.elements.things.length === 0;
    this.risks.push([
      node,
      value,
      (thing) =>
        this.tracer.objects.has(thing) ||
        thing.kind === "function" ||
        (thing.kind === "instance" && isOpaqueInstance(thing.of)),
    ]);
  }

  destructured(node: Node, value: Value): void {
    this.risks.push([node, value, (thing) => thing.kind === "instance" && thing.of === this.inert]);
  }

  /** After solving: the stretches of text that a message which the program reads may quote. */
  quoted(): Span[] {
    const { printed, stringified } = this.tracer;
    const isError = (thing: Thing) => thing.kind === "instance" && thing.of === this.error;
    if (![this.read, printed, stringified].some((values) => values.some(({ things }) => things.some(isError))))
      return [];
    // A value that holds nothing is an argument that is never passed.
    const risky = this.risks.filter(([, { things }, fails]) => things.length === 0 || things.filter(fails).length > 0);
    return [...risky.map(([node]) => spanOf(node)), ...this.usedTooEarly()];
  }

  private usedTooEarly(): Span[] {
    const { names } = this.tracer.binder;
    const ready = new Map<number, number>();
    for (const node of this.declarations) {
      const id = "id" in node ? node.id : undefined;
      const site = id?.type === "Identifier" ? this.tracer.binder.names.siteAt(spanOf(id).start) : undefined;
      if (site) ready.set(site.binding, node.type === "ClassDeclaration" ? site.start : spanOf(node).end);
    }
    return names.sites.filter((site) => {
      const at = ready.get(site.binding);
      if (at === undefined || site.start === NONE || site.start >= at || site.visibleFrom !== NONE) return false;
      const declaration = names.declarationOf(site);
      if (functionOf(names.scopes[site.scope]) === functionOf(declaration?.scope)) return true;
      // A function that mentions it may be called by a `try` that runs first.
      return declaration !== undefined && this.firstTry < declaration.site.start && site.start < declaration.site.start;
    });
  }
}

function functionOf(from: OpenScope | undefined): OpenScope | undefined {
  let scope = from;
  while (scope && !scope.rules.callable) scope = scope.parent;
  return scope;
}
