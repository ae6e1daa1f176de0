import { append, getOrCreate } from "../../../collections";
import { Flow } from "../../../program/flow/flow";
import {
  type Callable,
  type Class,
  type FlowRules,
  type Parameter,
  UNKNOWN,
  type Value,
} from "../../../program/flow/things";
import type { Declaration, OpenScope } from "../../../program/open-scope";
import { VALUE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Binder } from "../binder";
import { type ClassFacts, FunctionFacts } from "../facts";
import type { Lookups } from "../lookups";
import type { Lineage } from "../methods";
import { isPrivate, lastName, parametersOf } from "../nodes";
import { ENUM_METHODS, isMagic } from "../protocols";
import { FUNCTION_BODY } from "../variables";
import { Arrays } from "./arrays";
import { Observations } from "./observations";
import { Texts } from "./texts";

const RULES: FlowRules = { constructorName: "__construct", builtinMember: () => undefined };

export class FunctionModel extends FunctionFacts {
  constructor(
    { node, site, scope, owner, parameters }: FunctionFacts,
    readonly callable: Callable,
    readonly value: Value,
  ) {
    super(node, site, scope, owner, parameters);
  }
}

export interface ClassModel extends ClassFacts {
  readonly thing: Class;
}

/** The functions, classes and variables of a text as values, before any expression is followed. */
export class World {
  readonly flow: Flow;
  readonly texts: Texts;
  readonly arrays: Arrays;
  readonly observations: Observations;
  readonly functions = new Map<SyntaxNode, FunctionModel>();
  readonly classes = new Map<SyntaxNode, ClassModel>();
  /** Without the bare ones. */
  readonly methodsByName = new Map<string, FunctionModel[]>();
  /** Holds something once any call passes an argument by name. */
  readonly passedByName: Value;
  /** Static properties and class constants, pooled by name. */
  private readonly statics = new Map<string, Value>();

  constructor(
    readonly binder: Binder,
    readonly lookups: Lookups,
    private readonly lineages: ReadonlyMap<ClassFacts, Lineage>,
  ) {
    const { names, facts } = binder;
    const flow = new Flow(names, RULES);
    this.flow = flow;
    this.arrays = new Arrays(flow);
    this.texts = new Texts(flow, this.arrays, lookups);
    this.observations = new Observations(this);
    this.passedByName = flow.value();

    for (const callable of facts.functions) this.addFunction(callable);
    for (const owner of facts.classes) if (!owner.bare) this.addClass(owner);
    flow.into(flow.either(flow.unknown, this.texts.computed), flow.variable(names.root.own("argv", VALUE)?.site));
    for (const [one, other] of facts.sharedVariables) {
      flow.into(flow.variable(one), flow.variable(other));
      flow.into(flow.variable(other), flow.variable(one));
    }
    for (const site of facts.namedVariables) this.share(flow.variable(site));
    for (const { site } of variablesSeenFrom(facts.dynamicScopes)) this.share(flow.variable(site));
    for (const [site, reason] of names.pins) {
      if (reason !== "public") continue;
      if (!(site.spaces & VALUE)) flow.escape(flow.variable(site));
      else if (site.home === names.root.id) this.share(flow.variable(site));
    }
    lookups.watch(({ site }) => flow.escape(flow.variable(site)));
    if (facts.runsUnseenCode) flow.call(flow.unknown, { positional: [], keywordSpread: flow.unknown });
  }

  /** What a variable or the name of a function, class or constant holds. */
  valueNamed(node: SyntaxNode): Value {
    const declaration = this.declarationAt(node);
    return declaration ? this.flow.variable(declaration.site) : this.flow.unknown;
  }

  declarationAt(node: SyntaxNode): Declaration | undefined {
    const { names, namespaces } = this.binder;
    return namespaces.meaning(names.siteAt(lastName(node).start));
  }

  /** The builtin that a name means, or undefined if the text declares it. */
  libraryName(node: SyntaxNode): string | undefined {
    const { names, namespaces } = this.binder;
    const site = names.siteAt(lastName(node).start);
    return site && !namespaces.meaning(site) ? namespaces.libraryName(site) : undefined;
  }

  staticMember(name: string): Value {
    return getOrCreate(this.statics, name, () => {
      const value = this.flow.value();
      if (this.binder.names.settings.boundary === "module") this.share(value);
      return value;
    });
  }

  /** Code that the flow does not follow can read and write the value. */
  share(value: Value): void {
    this.flow.escape(value);
    this.flow.into(this.flow.unknown, value);
  }

  solve(): void {
    const { names } = this.binder;
    this.flow.solve();
    this.observations.conclude();
    for (const { site, callable, parameters } of this.functions.values()) {
      if (callable.escaped && !site) for (const parameter of parameters) names.expose(parameter);
    }
  }

  private addFunction(facts: FunctionFacts): void {
    const { flow } = this;
    const { node, site, parameters } = facts;
    const isVariadic = parametersOf(node).at(-1)?.type === "variadic_parameter";
    const received = parameters.map((site): Parameter => ({ takes: "either", value: flow.value(), site }));
    const rest = isVariadic ? received.pop()?.value : undefined;
    if (rest) received.push({ takes: "rest", value: rest }, { takes: "keywords", value: rest });
    const callable = flow.function(site, received);
    const model = new FunctionModel(facts, callable, flow.constant(callable));
    this.functions.set(node, model);
    if (site) flow.into(model.value, flow.variable(site));
  }

  private addClass(facts: ClassFacts): void {
    const { flow } = this;
    const thing = flow.class(facts.site);
    const lineage = this.lineages.get(facts);
    this.classes.set(facts.node, { ...facts, thing });
    if (facts.site) flow.into(thing.value, flow.variable(facts.site));
    // What ArrayAccess or an iterator gives has escaped through the methods of its protocol.
    if (lineage?.protocol.size) flow.add(thing.elements, UNKNOWN);
    for (const base of facts.bases) if (this.declarationAt(base)) flow.into(this.valueNamed(base), thing.bases);
    if (lineage?.open) flow.into(flow.unknown, thing.bases);

    for (const { node, site } of facts.methods) {
      const method = this.functions.get(node);
      if (!method || !site) continue;
      flow.method(thing, { site, value: method.value, sealed: isPrivate(node) });
      append(this.methodsByName, site.key, method);
      if (lineage?.protocol.has(site.key) || (isMagic(site.key) && site.key !== "__construct"))
        flow.escape(method.value);
    }
    if (facts.node.type !== "enum_declaration") return;
    for (const name of ENUM_METHODS) {
      const generated = flow.function(undefined, []);
      flow.into(name === "cases" ? this.arrays.of(thing.instance, false) : thing.instance, generated.result);
      flow.add(flow.field(thing, name), generated);
    }
  }
}

function variablesSeenFrom(from: Iterable<OpenScope>): Declaration[] {
  const scopes = new Set(from);
  for (const { rules, parent } of scopes) if (parent && rules !== FUNCTION_BODY) scopes.add(parent);
  return [...scopes].flatMap((scope) => [...scope.all()]).filter(({ spaces }) => spaces & VALUE);
}
