import type { Node, PrivateName } from "@babel/types";
import { type Class, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import type { OpenScope } from "../../../program/open-scope";
import { NONE, type Span } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import type { Call, Member } from "../nodes";
import { isKnown } from "./branches";
import { builtinMember, OBJECT_MEMBERS } from "./builtins";
import { Refusals } from "./refusals";
import { isForeign } from "./script-flow";
import type { Tracer } from "./tracer";

/**
 * The engine quotes the program in some errors: "total is not a function", "Cannot access 'rate' before
 * initialization". This finds the expressions that are seen to risk one, for programs that read what they catch.
 */
export class Failures {
  /** A string, and a number or boolean. They, `null` and a caught error each hold a marker by which they are known again. */
  readonly text: Value;
  readonly primitive: Value;
  /** Values whose message is read. */
  readonly read: Value[] = [];
  readonly refusals = new Refusals();

  private readonly error: Class;
  private readonly string: Class;
  private readonly number: Class;
  private readonly absent: Class;
  /** The end of the outermost `try` statement so far. */
  private tryEnd = 0;
  private readonly risks: [Node, Value, fails: (thing: Thing | undefined) => boolean][] = [];
  private readonly declarations: Node[] = [];
  private firstTry = Number.POSITIVE_INFINITY;

  constructor(private readonly tracer: Tracer) {
    const { flow } = tracer;
    this.error = flow.class(undefined);
    this.string = flow.class(undefined);
    this.number = flow.class(undefined);
    this.absent = flow.class(undefined);
    flow.into(this.error.instance, tracer.caught);
    this.primitive = flow.either(flow.plain, this.number.instance);
    tracer.nothing = this.absent.instance;
    this.text = flow.either(flow.plain, this.string.instance);
  }

  tried(node: Node): void {
    this.firstTry = Math.min(this.firstTry, spanOf(node).start);
    this.tryEnd = Math.max(this.tryEnd, spanOf(node).end);
  }

  /** A `let`, `const` or class, which cannot be used before it is initialised. */
  declared(node: Node): void {
    this.declarations.push(node);
  }

  called({ type, callee }: Call, value: Value): void {
    const { sources, named } = this.tracer;
    const constructs = type === "NewExpression";
    const mayBeAbsent = type !== "OptionalCallExpression" && !isKnown(this.tracer, callee, "present");
    this.risk(callee, value, (thing) => {
      if (!thing || this.is(thing, this.absent)) return mayBeAbsent;
      if (thing.kind === "class" && !constructs) named.push(thing.value);
      if (thing.kind === "function") return constructs && sources.get(thing)?.type === "ArrowFunctionExpression";
      return thing.kind === "instance" || thing.kind === "container";
    });
  }

  invoked(callee: Member, receiver: Value, name: string): void {
    if (OBJECT_MEMBERS.has(name) || isKnown(this.tracer, callee, "present")) return;
    this.risk(callee, receiver, (thing) => thing !== undefined && this.lacks(thing, name));
    // "Cannot read properties of null" quotes only the member.
    if (callee.optional || isKnown(this.tracer, callee.object, "present")) return;
    this.risk(callee.property, receiver, (thing) => !thing || this.is(thing, this.absent));
  }

  iterated(node: Node, value: Value): void {
    const isPresent = node.type === "LogicalExpression" || isKnown(this.tracer, node, "present");
    this.risk(node, value, (thing) => {
      if (!thing || this.is(thing, this.absent)) return !isPresent;
      if (thing.kind === "instance") return thing.of !== this.string && thing.of.elements.things.length === 0;
      return thing.kind === "function" || (this.tracer.flow.objects.has(thing) && !this.tracer.inherited.has(thing));
    });
  }

  destructured(node: Node, value: Value): void {
    if (node.type === "LogicalExpression" || isKnown(this.tracer, node, "present")) return;
    this.risk(node, value, (thing) => !thing || this.is(thing, this.absent));
  }

  /** A private member of an object of another class: the message names the member or its class. */
  readPrivately(key: PrivateName, receiver: Value): void {
    const { owner } = this.tracer.activation;
    this.risk(key, receiver, (thing) => {
      if (!owner || (thing?.kind !== "container" && thing?.kind !== "instance")) return false;
      const isStranger = thing.kind === "container" || !(owner.self.things.includes(thing) || isForeign(owner.self));
      if (isStranger && !this.is(thing, this.absent)) this.tracer.named.push(owner.value);
      return isStranger;
    });
  }

  /** After solving: the stretches of text that a message which the program reads may quote. */
  quoted(): Span[] {
    const { printed, stringified, classified, binder, flow } = this.tracer;
    const holdsError = ({ things }: Value) => things.some((thing) => this.is(thing, this.error));
    if (![this.read, printed, stringified].some((values) => values.some(holdsError))) return [];
    for (const thing of this.refusals.refusers(flow)) classified.push(flow.constant(thing));
    // A value that holds nothing is an argument that is never passed.
    const risky = this.risks.filter(([, { things }, fails]) =>
      things.length === 0 ? fails(undefined) : things.filter(fails).length > 0,
    );
    return [...risky.map(([node]) => spanOf(node)), ...this.usedTooEarly(), ...binder.seen.implicitGlobals];
  }

  /** Nothing catches what fails at the top level outside a `try`. */
  private risk(node: Node, value: Value, fails: (thing: Thing | undefined) => boolean): void {
    const { activation, flow } = this.tracer;
    const isTopLevel = activation.result === flow.unknown && !activation.owner;
    if (value === flow.unknown) return;
    if (!isTopLevel || spanOf(node).start < this.tryEnd) this.risks.push([node, value, fails]);
  }

  private is(thing: Thing, marker: Class): boolean {
    return thing.kind === "instance" && thing.of === marker;
  }

  /** Whether a thing certainly has no method of this name. */
  private lacks(thing: Thing, name: string): boolean {
    const { flow, inherited } = this.tracer;
    if (thing.kind === "container") {
      if (inherited.has(thing) || mayBeFunction(thing.fields.get(name)) || mayBeFunction(thing.unnamed)) return false;
      return flow.objects.has(thing) || !(name in Array.prototype || builtinMember(name));
    }
    if (thing.kind !== "instance" || thing.of === this.error || thing.of === this.absent) return false;
    if (thing.of === this.number) return !(name in Number.prototype);
    if (thing.of === this.string) return !(name in String.prototype || name in Number.prototype);
    return !thing.of.methods.has(name) && !mayBeFunction(thing.of.lookups.get(name));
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

function mayBeFunction(value: Value | undefined): boolean {
  return (
    value?.things.some((thing) => thing.kind !== "instance" && thing.kind !== "container" && thing !== PLAIN) ?? false
  );
}

function functionOf(from: OpenScope | undefined): OpenScope | undefined {
  let scope = from;
  while (scope && !scope.rules.callable) scope = scope.parent;
  return scope;
}
