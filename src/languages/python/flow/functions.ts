import { getOrCreate, wordSet } from "../../../collections";
import { type Callable, type Class, type Parameter, UNKNOWN, type Value } from "../../../program/flow/things";
import { hasDecorator, isPropertyDecorator, isReceiverName, isVisible } from "../conventions";
import type { Definition } from "../facts";
import { COMPARISONS, TRANSPARENT_DECORATORS } from "../library";
import { isDunder } from "../naming";
import { argumentsOf, part } from "../nodes";
import { assign } from "./assignments";
import type { Model } from "./model";
import type { Walker } from "./walker";

const CLASS_METHODS = wordSet("__init_subclass__ __class_getitem__");
/** Python hands the results of these to the text itself, in ways that the walker follows. */
const FOLLOWED = /^__(new|call|a?enter|a?exit|repr|str|len|bool|hash|contains|(post_)?init)__$/;
const GIVEN_A_CLASS = /^__(set_name|get|subclasscheck|subclasshook|class_getitem)__$/;
const OPERATOR =
  /^__([ri]?(add|sub|mul|matmul|(true|floor)?div|mod|divmod|pow|[lr]shift|and|x?or)|neg|pos|abs|invert|round)__$/;

export function defineFunction(walker: Walker, definition: Definition): Value {
  const { model, running } = walker;
  const { flow, facts } = model;
  const { node, site, outer } = definition;
  const owner = outer.kind === "class" && outer.owner && site?.home === outer.scope.id ? walker.owner : undefined;
  const receiver = owner && receiverOf(model, definition, owner);

  walker.typeParameters(node.get("type_parameters"));
  walker.annotation(node.get("return_type"));
  const parameters = definition.parameters.map(
    ({ target, takes, annotation, fallback, site: parameterSite }, index): Parameter => {
      const isReceiver = index === 0 && receiver && takes !== "rest";
      // A decorator may pass anything first, so its method's receiver is kept apart.
      const isShared = isReceiver && definition.decorators.length === 0 && isReceiverName(parameterSite?.key);
      const shared = isShared ? getOrCreate(model.receivers, receiver, () => receiving(model, receiver)) : undefined;
      const variable = parameterSite ? model.variableAt(parameterSite, shared?.variable) : flow.value();
      if (!parameterSite) assign(walker, target, variable);
      if (fallback) flow.into(walker.value(fallback), variable);
      walker.annotation(annotation);
      const value = isReceiver ? (shared ?? receiving(model, receiver, variable)).passed : variable;
      return { takes, value, site: parameterSite };
    },
  );
  const callable = flow.function(site, parameters);
  model.definitions.set(callable, definition);

  walker.running = { callable, yielded: undefined };
  const body = isLikeOutsideCode(model, definition) ? skipBody(model, callable) : walker.value(part(node, "body"));
  walker.running = running;
  if (!site) {
    flow.into(body, callable.result);
    return flow.constant(callable);
  }

  const decorated = decorate(walker, definition, flow.constant(callable));
  flow.into(decorated, model.variableAt(site));
  if (!owner) return flow.plain;
  if (definition.decorators.some((decorator) => isPropertyDecorator(facts, decorator))) {
    const result = flow.call(decorated, { positional: [owner.self, flow.anything] });
    flow.into(result, flow.field(owner, site.key));
    return flow.plain;
  }
  const value = receiver && site.key !== "__new__" ? model.bind(decorated, [receiver]) : decorated;
  // A decorator that makes a descriptor of it is told its name.
  if (definition.decorators.length > 0 && model.methodNames.has("__set_name__")) model.pin(site);
  flow.method(owner, { site, value, unbound: receiver === owner.self ? decorated : undefined });
  if (isDunder(site.key) && site.key !== "__init__") callImplicitly(model, owner, value, site.key);
  return flow.plain;
}

/** Under the module boundary other files can do all that a simple public function does, so its body tells nothing new. */
function isLikeOutsideCode({ facts }: Model, definition: Definition): boolean {
  const { boundary, forceSubject } = facts.names.settings;
  return (
    boundary === "module" &&
    !forceSubject &&
    definition.isSimple &&
    definition.site !== undefined &&
    isVisible(definition)
  );
}

function skipBody({ flow }: Model, { parameters, result }: Callable): Value {
  for (const { value } of parameters) flow.escape(value);
  flow.add(result, UNKNOWN);
  return flow.plain;
}

/** Applies the decorators, innermost first. */
export function decorate(walker: Walker, definition: Definition, defined: Value): Value {
  const { model } = walker;
  const { flow, facts, observations } = model;
  let value = defined;
  for (const decorator of [...definition.decorators].reverse()) {
    const name = facts.libraryName(decorator) ?? "";
    if (isPropertyDecorator(facts, decorator)) continue;
    if (name === "wraps" && decorator.type === "call") {
      const originals = argumentsOf(decorator).slice(0, 1);
      const original = flow.either(flow.plain, ...originals.map((node) => walker.value(node)));
      observations.originals.set(definition, original);
      flow.into(original, model.wrappedOriginals);
    } else if (TRANSPARENT_DECORATORS.has(name)) {
      walker.value(decorator);
    } else {
      value = model.call(walker.value(decorator), { positional: [value] });
    }
  }
  return value;
}

function receiverOf({ facts }: Model, definition: Definition, owner: Class): Value | undefined {
  if (hasDecorator(facts, definition, "staticmethod")) return undefined;
  const name = definition.site?.key ?? "";
  const takesClass = name === "__new__" || CLASS_METHODS.has(name) || hasDecorator(facts, definition, "classmethod");
  return takesClass ? owner.selfClass : owner.self;
}

/** The receiver is of the method's class even when the method is called from out of sight. */
function receiving(model: Model, receiver: Value, variable = model.flow.value()) {
  const { flow } = model;
  const passed = flow.value();
  flow.into(receiver, variable);
  flow.into(model.own(passed), variable);
  return { variable, passed };
}

/** Python calls a dunder method with operands that the walker does not follow, except for `__call__` and `__new__`. */
function callImplicitly(model: Model, owner: Class, method: Value, name: string): void {
  const { flow } = model;
  if (name === "__call__" || name === "__new__") return;
  const classes = GIVEN_A_CLASS.test(name) ? [model.anyClass.value] : [];
  const given = /^__a?exit__$/.test(name)
    ? [model.anyError.value, model.anyError.instance]
    : [flow.anything, model.operands, ...classes];
  const result = flow.call(method, { positional: [], spread: flow.union(given) });
  if (OPERATOR.test(name)) {
    flow.into(result, model.operatorResults);
  } else if (COMPARISONS.includes(name)) {
    flow.into(model.own(result), model.compared);
  } else if (/^__(getitem|a?next|missing)__$/.test(name)) {
    flow.into(result, owner.elements);
  } else if (/^__(a?iter|reversed)__$/.test(name)) {
    flow.into(model.elements(result), owner.elements);
  } else if (!FOLLOWED.test(name)) {
    flow.escape(result);
  }
  if (/^__(getattr|getattribute|setattr|dir)__$/.test(name)) flow.reflect(owner.self);
  // Reading a descriptor from its class, or awaiting an instance, gives something else.
  if (name === "__get__" || name === "__await__")
    flow.each(owner.selfClass, (thing) => thing.kind === "class" && flow.add(thing.instance, UNKNOWN));
  if (name === "__init_subclass__") flow.escape(method);
}
