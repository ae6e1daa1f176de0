import { wordSet } from "../../collections";
import { FUNCTION } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import { classMakerOf, derive } from "./classes";
import type { Facts } from "./facts";
import { CLASS_SCOPE, METHOD_SCOPE } from "./locals";
import type { Context, Namespace, Side } from "./namespace";
import { GLOBAL, NUMBERED_PARAMETER } from "./naming";
import { isDiscarded } from "./symbols";
import { argumentsOf, literalOf } from "./syntax";

/** The calls that shape classes. */
export const DECLARATIONS = wordSet(`
  attr attr_accessor attr_reader attr_writer extend include module_function prepend public require require_relative
`);

const METHOD_NAME = /^(?:identifier|constant|setter|operator)$/;

/** The binder's part for classes, modules and methods. */
export class Definitions {
  private readonly facts: Facts;

  constructor(private readonly binder: Binder) {
    this.facts = binder.facts;
  }

  method(node: SyntaxNode): void {
    const { binder, facts } = this;
    const { nesting, definee } = binder.context;
    const object = node.get("object");
    binder.visit(object);
    const side = (object ? this.singletonOf(object) : definee) ?? this.unknownSide();
    const name = node.get("name");
    if (!name) return;
    if (!METHOD_NAME.test(name.type)) facts.reject(name, "expected the name of a method");
    if (NUMBERED_PARAMETER.test(name.text)) facts.reject(name, `${name.text} is reserved for numbered parameters`);
    const method = facts.methods.define(node, name, side);
    // A `def` gives its name as a symbol, as in `memoize def total`.
    if (!isDiscarded(node)) facts.named.method(method.name);
    facts.names.open(METHOD_SCOPE);
    binder.callable(node, { nesting, definee, self: side, method });
    facts.names.close();
  }

  namespace(node: SyntaxNode): void {
    const { binder, facts } = this;
    const { context } = binder;
    const path = node.get("name");
    if (!path) return;
    if (context.method) this.facts.reject(node, `a method cannot define a ${node.type}`);
    binder.visit(path.get("scope"));

    const superclass = node.get("superclass")?.children[0];
    const made = classMakerOf(superclass) ? facts.constants.anonymous() : undefined;
    if (superclass && made) this.madeClass(superclass, made);
    else binder.visit(superclass);
    const base = made ?? (superclass && facts.constants.meet(superclass, context.nesting)?.namespace);

    const constant = facts.constants.define(path, context.nesting, "class");
    // A constant that was assigned holds a class that cannot be told.
    constant.namespace ??= facts.constants.anonymous().makeForeign();
    const { namespace } = constant;
    namespace.isModule = node.type === "module";
    if (base) derive(namespace, base);
    else if (superclass) facts.hierarchy.inherit(namespace, superclass, context);
    const nesting = { namespace, outer: context.nesting };
    this.body(node, { nesting, definee: namespace.instances, self: namespace.singleton, method: undefined });
  }

  singletonClass(node: SyntaxNode): void {
    const object = node.get("value");
    this.binder.visit(object);
    const side = (object && this.singletonOf(object)) ?? this.unknownSide();
    this.body(node, { nesting: this.binder.context.nesting, definee: side, self: side, method: undefined });
  }

  /** Handles `Point = Struct.new(:x, :y)` and its like. False for any other assignment. */
  namesClass(assignment: SyntaxNode): boolean {
    const [left, right] = assignment.children;
    if (left?.type !== "constant" || !right || !classMakerOf(right)) return false;
    const { constants } = this.facts;
    const { nesting } = this.binder.context;
    // In a module, `Error = Class.new(Error)` derives from the outer one.
    for (const argument of argumentsOf(right)) constants.meet(argument, nesting);
    const { namespace } = constants.define(left, nesting, "class");
    this.madeClass(right, namespace ?? constants.anonymous());
    return true;
  }

  madeClass(call: SyntaxNode, namespace: Namespace): void {
    const { binder, facts } = this;
    const { context } = binder;
    const { instances, singleton } = namespace;
    const maker = classMakerOf(call);
    const isStruct = maker === "Struct" || maker === "Data";
    namespace.isModule = maker === "Module";
    if (namespace.isModule && !namespace.site) instances.loose = true;
    if (isStruct) for (const side of [instances, singleton]) side.inherit("struct");
    facts.bodies.set(call, singleton);

    binder.visit(call.get("receiver"));
    for (const argument of argumentsOf(call)) {
      const member = isStruct ? literalOf(argument) : undefined;
      if (member) facts.methods.defineAttribute(member, instances, true, true);
      else binder.visit(argument);
      if (!isStruct) facts.hierarchy.inherit(namespace, argument, context);
      else if (!member && argument.type !== "pair") instances.inherit("dynamic");
    }
    const block = call.get("block");
    if (block) binder.block(block, { ...context, definee: instances, self: singleton, method: undefined });
  }

  alias(node: SyntaxNode): void {
    const { names, named } = this.facts;
    for (const child of node.children) {
      if (child.type === "global_variable") names.pinNamed(child.text.slice(1), "reflection", GLOBAL);
      else if (child.type === "delimited_symbol") this.binder.visit(child);
      else named.method(literalOf(child)?.name ?? child.text);
    }
  }

  /** A call of one of the `DECLARATIONS`. */
  declaration(call: SyntaxNode, name: string): void {
    const { facts } = this;
    const { context } = this.binder;
    const { definee, method } = context;
    const labels = argumentsOf(call).map(literalOf);
    if (name.startsWith("require")) {
      if (labels[0]) facts.constants.require(labels[0].name);
    } else if (name === "module_function") {
      definee?.namespace.singleton.addBase(definee, "last");
    } else if (name === "public") {
      if (definee === facts.methods.top && !method) facts.methods.arePublic = true;
    } else if (!name.startsWith("attr")) {
      facts.hierarchy.mixIn(call, name, context);
    } else if (!call.get("receiver")) {
      // A method of the text with this name may be meant instead.
      facts.names.pinNamed(name, "ambiguous", FUNCTION);
      const side = (method ? undefined : definee) ?? this.unknownSide();
      for (const label of labels) {
        if (label) facts.methods.defineAttribute(label, side, name !== "attr_reader");
        else context.self.namespace.instances.inherit("dynamic");
      }
    }
  }

  private body(node: SyntaxNode, context: Context): void {
    const { binder, facts } = this;
    const outer = binder.context;
    facts.bodies.set(node, context.self);
    facts.names.open(CLASS_SCOPE);
    binder.context = context;
    for (const child of node.children) if (child.field === "body" || !child.field) binder.visit(child);
    binder.context = outer;
    facts.names.close();
  }

  /** Where `def object.name` puts its method. At the top level `def self.name` is a bare method like any other. */
  private singletonOf(object: SyntaxNode): Side | undefined {
    const { nesting, definee, self, method } = this.binder.context;
    if (object.type !== "self") return this.facts.constants.meet(object, nesting)?.namespace?.singleton;
    return definee && (self.isSingleton || (self === this.facts.methods.top && !method)) ? self : undefined;
  }

  private unknownSide(): Side {
    return this.facts.constants.anonymous().makeForeign().instances;
  }
}
