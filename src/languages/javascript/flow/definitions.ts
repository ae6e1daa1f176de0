import type { ClassBody, Class as ClassNode, Decorator, Function as FunctionNode, Node } from "@babel/types";
import { append } from "../../../collections";
import type { Class, Parameter, Value } from "../../../program/flow/things";
import { MEMBER } from "../../../program/types";
import { isMethod, keyName } from "../nodes";
import { evaluate } from "./evaluate";
import { isErrorClass } from "./library";
import { newGenerator } from "./library-classes";
import { assign } from "./patterns";
import { storeField } from "./stores";
import type { Activation, Tracer } from "./tracer";

/** What a function is a method of. */
interface Home {
  readonly self: Value;
  readonly owner?: Class;
}

export function evaluateFunction(tracer: Tracer, node: FunctionNode, home?: Home): Value {
  const { flow, activation: outer } = tracer;
  const parameters: Parameter[] = [];
  const callable = flow.function(tracer.binder.seen.namers.get(node), parameters);
  const value = flow.constant(callable);
  tracer.sources.set(callable, node);

  const result = node.generator ? flow.value() : callable.result;
  if (node.generator) flow.into(newGenerator(tracer, result), callable.result);
  tracer.fit(callable.result, node.returnType);
  if (node.type === "ArrowFunctionExpression") {
    tracer.activation = { ...outer, result };
  } else {
    const self = flow.value();
    if (home) flow.into(home.self, self);
    // No call passes a block, so this parameter is filled only when the function is called from out of sight.
    if (!home?.owner) parameters.push({ takes: "block", value: self });
    tracer.receivers.set(callable, self);
    tracer.activation = {
      result,
      self,
      owner: home?.owner,
      parameters,
      argumentsObject: argumentsOf(tracer, value, parameters),
    };
  }

  for (const parameter of node.params) addParameter(tracer, parameter, parameters);
  const returned = evaluate(tracer, node.body);
  if (node.body.type !== "BlockStatement") flow.into(returned, result);
  tracer.activation = outer;
  if ("id" in node && node.id) flow.into(value, tracer.variable(node.id));
  return value;
}

function addParameter(tracer: Tracer, node: FunctionNode["params"][number], parameters: Parameter[]): void {
  if (node.type === "Identifier" && node.name === "this") return;
  const value = node.type === "Identifier" ? tracer.variable(node) : tracer.flow.value();
  parameters.push({ takes: node.type === "RestElement" ? "rest" : "position", value });
  const pattern =
    node.type === "TSParameterProperty" ? node.parameter : node.type === "RestElement" ? node.argument : node;
  if (node.type === "Identifier" || node.type === "RestElement") tracer.fit(value, node.typeAnnotation);
  if (node.type !== "Identifier") assign(tracer, pattern, value);
  if ("decorators" in node) decorate(tracer, node.decorators, tracer.activation.self);
  if (node.type !== "TSParameterProperty") return;
  const id = pattern.type === "AssignmentPattern" ? pattern.left : pattern;
  if (id.type === "Identifier") storeField(tracer, tracer.activation.self, id.name, tracer.variable(id));
}

function argumentsOf(tracer: Tracer, callee: Value, parameters: Parameter[]): Activation["argumentsObject"] {
  const { flow } = tracer;
  let object: Value | undefined;
  return () => {
    if (object) return object;
    const rest = flow.value();
    parameters.push({ takes: "rest", value: rest });
    const given = parameters.flatMap(({ takes, value }) =>
      takes === "block" ? [] : takes === "rest" ? flow.element(value) : value,
    );
    object = flow.container(given);
    if (tracer.binder.seen.readsCallee) storeField(tracer, object, "callee", callee);
    return object;
  };
}

export function evaluateClass(tracer: Tracer, node: ClassNode): Value {
  const { flow } = tracer;
  const owner = flow.class(tracer.binder.seen.namers.get(node));
  const { superClass, body } = node;
  tracer.sources.set(owner, node);
  if (node.id) flow.into(owner.value, tracer.variable(node.id));
  if (node.type === "ClassDeclaration") tracer.failures?.declared(node);
  if (superClass && !isErrorClass(tracer, superClass)) {
    const base = evaluate(tracer, superClass);
    // A function as a base has a prototype that is not followed.
    flow.into(
      flow.map(base, (thing) => (thing.kind === "class" ? thing.value : flow.unknown)),
      owner.bases,
    );
    flow.each(base, (thing) => thing.kind !== "class" && flow.escape(flow.constant(thing)));
  }
  decorate(tracer, node.decorators, owner.value);
  if (node.implements?.length) tracer.implementers.push([owner, node.implements]);

  if (!body.body.some((member) => member.type === "ClassMethod" && member.kind === "constructor")) {
    flow.into(inheritedConstructor(tracer, owner), tracer.constructorOf(owner));
  }
  for (const member of body.body) addMember(tracer, owner, member);
  return owner.value;
}

export function inheritedConstructor(tracer: Tracer, { bases }: Class): Value {
  return tracer.flow.map(bases, (base) => (base.kind === "class" ? tracer.constructorOf(base) : tracer.flow.unknown));
}

function addMember(tracer: Tracer, owner: Class, member: ClassBody["body"][number]): void {
  if (member.type === "TSIndexSignature") return;
  const { flow, activation: outer } = tracer;
  const self = member.type === "StaticBlock" || member.static ? owner.selfClass : owner.self;
  const initialize = (node: Node | null | undefined) => {
    tracer.activation = { ...outer, self, owner };
    const value = evaluate(tracer, node);
    tracer.activation = outer;
    return value;
  };
  if (member.type === "StaticBlock") return void initialize(member);

  const { key } = member;
  const name = keyName(key, "computed" in member && member.computed);
  if (name === undefined) evaluate(tracer, key);
  decorate(tracer, member.decorators, self);
  let value = flow.value();
  if (!isMethod(member)) value = initialize(member.value);
  else if (member.type !== "TSDeclareMethod") value = evaluateFunction(tracer, member, { self, owner });
  const kind = isMethod(member) ? member.kind : "field";
  if (kind === "get" || kind === "set") tracer.failures?.refusals.accessors.push([owner, name, kind]);
  if (!isMethod(member) && name !== undefined) {
    tracer.fit(key.type === "PrivateName" ? tracer.variable(key.id) : flow.field(owner, name), member.typeAnnotation);
  }
  const site = tracer.binder.seen.namers.get(member);

  if (kind === "constructor") {
    flow.into(value, tracer.constructorOf(owner));
  } else if (key.type === "PrivateName") {
    const variable = tracer.variable(key.id);
    flow.into(kind === "get" || kind === "set" ? flow.call(value, { positional: [variable] }) : value, variable);
  } else if (site?.spaces === MEMBER) {
    flow.method(owner, { site, value });
    append(tracer.keys, site.key, value);
  } else if (name === undefined) {
    // Iterators and the like are called by the language, and what they give is not followed.
    flow.escape(value);
    flow.into(flow.unknown, owner.elements);
  } else if (kind === "get" || kind === "set") {
    storeAccessor(tracer, self, name, value);
  } else {
    storeField(tracer, self, name, value);
  }
}

/** A getter fills the property of its name, and a setter is given what that holds. */
export function storeAccessor(tracer: Tracer, holder: Value, name: string | undefined, accessor: Value): void {
  const { flow } = tracer;
  const held = flow.map(holder, (thing) => {
    const fields = thing.kind === "instance" ? thing.of : thing;
    if (fields.kind !== "class" && fields.kind !== "container") return undefined;
    return name === undefined ? fields.elements : flow.field(fields, name);
  });
  storeField(tracer, holder, name, flow.call(accessor, { positional: [held] }));
}

/** A decorator is handed the class, or can reach its instances. */
function decorate(tracer: Tracer, decorators: readonly Decorator[] | null | undefined, target: Value): void {
  const { flow } = tracer;
  for (const decorator of decorators ?? []) {
    flow.escape(flow.call(evaluate(tracer, decorator.expression), { positional: [], spread: flow.unknown }));
    flow.escape(target);
  }
}
