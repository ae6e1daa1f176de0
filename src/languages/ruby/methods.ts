import { append } from "../../collections";
import type { Label } from "../../program/flow/things";
import type { Names } from "../../program/names";
import type { OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { FUNCTION, type Role, type Span } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { sidesOf } from "./classes";
import { type Constants, detachedScope } from "./constants";
import { CORE_METHODS, KERNEL_FUNCTIONS, MODULE_METHODS, OBJECT_METHODS } from "./core-names";
import { CORE_HERITAGE, type Context, type Definition, Heritage, type Side } from "./namespace";
import { FIELD, KEYWORDS, LOCAL, METHOD, methodSpelling, PROTOCOL_METHODS, TEST_METHOD } from "./naming";

/** A method that `attr_reader` and its like, or a struct, define. */
export interface Attribute {
  readonly site: OpenSite;
  readonly side: Side;
  readonly writable: boolean;
  readonly ofStruct: boolean;
}

interface SelfCall {
  readonly site: OpenSite;
  readonly context: Context;
  /** A local variable of its name would take its place, or change how it is parsed. */
  readonly bare: boolean;
}

/** Declares methods, resolves the calls of top-level ones, and pins those that Ruby or a library calls by name. */
export class Methods {
  readonly definitions = new Map<SyntaxNode, Definition>();
  readonly attributes: Attribute[] = [];
  readonly byName = new Map<string, OpenSite[]>();
  readonly selfCalls: SelfCall[] = [];
  /** The names of the methods, operators and attributes that are not of the top level. */
  readonly memberNames = new Set<string>();
  /** `public` at the top level lets any receiver call the methods there. */
  arePublic = false;
  /** Where the methods of the top level are, which are private methods of every object. */
  readonly top: Side;

  private readonly namesakes = new Map<string, Definition[]>();

  constructor(
    private readonly names: Names,
    private readonly constants: Constants,
  ) {
    this.top = constants.top.instances;
    this.top.scope = names.root;
  }

  define(node: SyntaxNode, nameNode: SyntaxNode, side: Side): Definition {
    const identifier = nameNode.get("name") ?? nameNode;
    const name = identifier.text;
    const site = identifier.type === "operator" ? undefined : this.declare(identifier, name, side, "function");
    if (!site) {
      this.memberNames.add(name);
      side.addOperator(name);
    }
    if (name === "method_missing") side.inherit("dynamic");
    const definition = { node, name, site, side };
    this.definitions.set(node, definition);
    append(this.namesakes, name, definition);
    return definition;
  }

  definitionsOf(name: string): readonly Definition[] {
    return this.namesakes.get(name) ?? [];
  }

  /** Inside a bare method, its own name used on something else, as in `client.call(:login)`, is another's. */
  isNamesake({ start, end }: Span, name: string): boolean {
    const [method, other] = this.definitionsOf(name);
    return method?.side === this.top && !other && method.node.start < start && end < method.node.end;
  }

  defineAttribute(label: Label, side: Side, writable: boolean, ofStruct = false): void {
    const site = this.declare(label, label.name, side, "variable");
    this.names.pin(site, "field");
    this.attributes.push({ site, side, writable, ofStruct });
  }

  /** An instance or class variable. */
  field(node: SyntaxNode, { namespace: { instances } }: Side): void {
    instances.scope ??= detachedScope(this.names);
    this.names.declare(node, node.text, "variable", { spaces: FIELD, scope: instances.scope, pin: "field" });
  }

  /** A call without a receiver, or on `self`. */
  call(span: Span, name: string, context: Context, bare: boolean): OpenSite {
    const site = this.names.refer(span, name, FUNCTION);
    this.selfCalls.push({ site, context, bare });
    return site;
  }

  pinAll(reason: Reason, sites: Iterable<OpenSite> = [...this.byName.values()].flat()): void {
    for (const site of sites) this.names.pin(site, reason);
  }

  /** After the references are resolved. */
  conclude(): void {
    const { names, top } = this;
    for (const { site, name, side } of this.definitions.values()) {
      if (!site) continue;
      const reason = side === top ? topLevelContract(name, top.callsSuper(name)) : contract(name, side);
      if (reason) names.pin(site, reason);
      names.expose(site);
    }
    if (this.arePublic) this.pinAll("ambiguous", top.methods.values());
    // Ruby tells these hooks the name of each method as it is defined.
    if (this.byName.has("method_added") || this.byName.has("singleton_method_added")) this.pinAll("observed");
    if (this.memberNames.size > 0) this.pinInherited();

    for (const { site, context, bare } of this.selfCalls) {
      if (bare) site.spaces |= LOCAL;
      const declared = names.declarationOf(site)?.site;
      if (!declared) continue;
      const { self, method } = context;
      if (self === top) {
        // Until its `def` has run, the name is still Kernel's.
        if (!method && site.start < declared.start && KERNEL_FUNCTIONS.has(site.key)) names.pin(site, "override");
      } else if (self.inherits("unseen")) {
        names.pin(site, "unseen-base");
      } else if (isInherited(site.key, self.heritage)) {
        names.pin(site, "ambiguous");
      }
    }
  }

  private pinInherited(): void {
    const { names, top } = this;
    for (const side of sidesOf(this.constants.namespaces)) {
      if (side === top) continue;
      for (const [name, site] of side.methods) {
        if (side.loose) names.pinNamed(name, "unseen-base", FUNCTION);
        if (top.methods.has(name)) names.pinNamed(name, "override", FUNCTION);
        // A module's method overrides whatever the classes that include it inherit.
        if (isInherited(name, side.heritageOfHeirs)) {
          names.pin(site, side.heritageOfHeirs & Heritage.test ? "test" : "override");
        }
      }
    }
  }

  private declare(span: Span, name: string, side: Side, role: Role): OpenSite {
    const { names } = this;
    const isMember = side !== this.top;
    side.scope ??= detachedScope(names);
    const spaces = isMember ? METHOD : FUNCTION;
    const site = names.declare(span, name, role, { spaces, scope: side.scope, spelling: methodSpelling(name) });
    if (isMember) this.memberNames.add(name);
    if (side.methods.has(name)) return site;
    side.methods.set(name, site);
    append(this.byName, name, site);
    // Every object has a top-level method, so no other method may come to share its name.
    if (!isMember) names.reserve(name, FUNCTION).binding = site.binding;
    return site;
  }
}

function topLevelContract(name: string, callsSuper: boolean): Reason | undefined {
  if (name === "main") return "entry-point";
  if (PROTOCOL_METHODS.has(name) || KEYWORDS.has(name)) return "protocol";
  if (OBJECT_METHODS.has(name) || (callsSuper && KERNEL_FUNCTIONS.has(name))) return "override";
  return undefined;
}

function contract(name: string, side: Side): Reason | undefined {
  if (PROTOCOL_METHODS.has(name) || KEYWORDS.has(name)) return "protocol";
  if (OBJECT_METHODS.has(name) || KERNEL_FUNCTIONS.has(name)) return "override";
  // An enumerator asks its source for these.
  return (name === "size" || name === "rewind") && side.defines("each") ? "protocol" : undefined;
}

function isInherited(name: string, heritage: number): boolean {
  if (heritage & Heritage.class && MODULE_METHODS.has(name)) return true;
  if (heritage & Heritage.test && TEST_METHOD.test(name)) return true;
  return (heritage & CORE_HERITAGE) !== 0 && CORE_METHODS.has(name);
}
