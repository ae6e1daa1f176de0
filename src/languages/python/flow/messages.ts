// Python's error messages name the function that was miscalled and the class that lacks an operation.

import { lineageOf } from "../../../program/flow/methods";
import type { Arguments, Callable, Class, Method, Thing } from "../../../program/flow/things";
import { hasDecorator } from "../conventions";
import { isDunder } from "../naming";
import { takesKeyword } from "../nodes";
import type { Model, Use } from "./model";

const NO_OPERATION = /^__(init|new|repr|str|eq|hash|post_init)__$/;

/** When the text reads the messages of errors that it catches, pins the names in those that it evidently can cause. */
export function pinInMessages(model: Model): void {
  const { flow, facts, observations } = model;
  const reads = (error: string) => facts.caughtMessages.has(error) || facts.caughtMessages.has("Exception");
  const [lacking, misvalued, miscalled] = ["AttributeError", "ValueError", "TypeError"].map(reads);
  const made = new Set<Class>();
  for (const use of model.uses) {
    for (const thing of use.target.things) {
      const owner = classIn(thing);
      if (use.member && owner && lacking && lacks(owner, use.member)) observations.pinName(owner, false);
      if (thing.kind === "class" && !use.member && misvalued && model.kindOf(thing) === "enum") {
        observations.pinName(thing, true);
      }
      if (miscalled && (owner || !use.member)) pinMiscalled(model, thing, use);
      if (miscalled && thing.kind === "class" && !use.member && use.args) made.add(thing);
    }
  }
  if (made.size > 0 && model.spells(/abstractmethod/)) for (const owner of made) pinIfAbstract(model, owner);
  if (!miscalled && !lacking) return;

  // A handler for just these errors expects one, so less evidence is needed.
  const expected = facts.caughtMessages.has("TypeError") || facts.caughtMessages.has("AttributeError");
  const suspects = new Set(expected ? flow.escaped : []);
  for (const { things } of model.operated)
    for (const thing of things) if (thing.kind === "instance") suspects.add(thing);
  for (const thing of suspects) {
    if (thing.kind === "instance" && (expected || !model.inherits(thing.of, hasOperations)))
      observations.pinName(thing.of, false);
  }
  if (lacking) pinRefusedAssignments(model);
  // Defining `__eq__` takes away the hash.
  for (const owner of miscalled ? flow.classes : []) {
    const isUnhashable = owner.methods.has("__eq__") && !owner.methods.has("__hash__");
    if (isUnhashable) observations.pinName(owner, false);
  }
}

/** Assigning to a property or a slot that does not allow it. */
function pinRefusedAssignments(model: Model): void {
  const { facts, observations } = model;
  const properties = facts.functions.filter((method) => hasDecorator(facts, method, "property"));
  const expected = facts.caughtMessages.has("AttributeError");
  const guarded = new Set(
    properties
      .filter((property) => expected || facts.assignedAttributes.has(property.site?.key))
      .map(({ outer }) => outer.owner),
  );
  for (const owner of model.flow.classes) {
    if (!owner.fields.has("__slots__") && !guarded.has(model.definitionOf(owner))) continue;
    for (const heir of owner.selfClass.things) if (heir.kind === "class") observations.pinName(heir, true);
  }
}

function pinMiscalled(model: Model, thing: Thing, { member, args }: Use): void {
  if (!args) return;
  const owner = classIn(thing);
  const isMade = thing.kind === "class" && !member;
  const methods = owner ? methodsOf(owner, member ?? (isMade ? "__init__" : "__call__")) : [];
  if (!owner) pinUnlessFitting(model, args, thing);
  for (const { value, unbound } of methods) {
    for (const callee of ((member && thing === owner && unbound) || value).things)
      pinUnlessFitting(model, args, callee);
  }
  if (!owner || member) return;

  const hasArguments = args.positional.length > 0 || args.keywords !== undefined;
  const takesNone = methods.length === 0 && (!isMade || (hasArguments && model.kindOf(owner) === "plain"));
  if (takesNone || model.kindOf(owner) === "record") model.observations.pinName(owner, true);
}

function pinUnlessFitting(model: Model, args: Arguments, callee: Thing): void {
  if (callee.kind !== "function") return;
  // A wrapper hands its arguments on.
  const expected = model.facts.caughtMessages.has("TypeError");
  const originals = expected ? model.observations.originals.get(model.definitionOf(callee)) : undefined;
  for (const reached of [callee, ...(originals?.things ?? [])]) {
    if (reached.kind !== "function" || fits(model, args, reached)) continue;
    model.observations.pinName(reached, true);
    for (const { site } of reached.parameters) model.pin(site);
  }
}

function fits(
  model: Model,
  { positional, keywords = [], spread, keywordSpread }: Arguments,
  callee: Callable,
): boolean {
  const definition = model.definitionOf(callee);
  if (!definition || spread || keywordSpread) return true;
  const { parameters } = callee;
  const isExact = keywords.length === 0 && positional.length === parameters.length;
  if (isExact && parameters.every(({ takes }) => takes === "either")) return true;
  const syntax = definition.parameters.slice(definition.parameters.length - parameters.length);
  const collects = (kind: string) => parameters.some(({ takes }) => takes === kind);
  const slots = parameters.filter(({ takes }) => takes === "position" || takes === "either").length;
  const named = new Set(keywords.map(({ name }) => name));
  const isFilled = parameters.every((parameter, index) => {
    const byKeyword = takesKeyword(parameter) && named.delete(parameter.site?.key ?? "");
    const byPosition = index < Math.min(slots, positional.length);
    if (byKeyword || byPosition) return byKeyword !== byPosition;
    return parameter.takes === "rest" || parameter.takes === "keywords" || syntax[index]?.fallback !== undefined;
  });
  return isFilled && (positional.length <= slots || collects("rest")) && (named.size === 0 || collects("keywords"));
}

function pinIfAbstract(model: Model, owner: Class): void {
  const isAbstract = (thing: Thing) => {
    const definition = thing.kind === "function" && model.definitionOf(thing);
    return definition && hasDecorator(model.facts, definition, "abstractmethod");
  };
  const nearest = new Map(
    lineageOf(owner)
      .reverse()
      .flatMap(({ methods }) => [...methods]),
  );
  for (const { site, value } of [...nearest.values()].flat()) {
    if (!value.things.some(isAbstract)) continue;
    model.pin(site);
    model.observations.pinName(owner, true);
  }
}

function methodsOf(owner: Class, name: string): readonly Method[] {
  const definer = owner.methods.has(name) ? owner : lineageOf(owner).find(({ methods }) => methods.has(name));
  return definer?.methods.get(name) ?? [];
}

function classIn(thing: Thing): Class | undefined {
  if (thing.kind === "instance") return thing.of;
  return thing.kind === "class" ? thing : undefined;
}

function lacks(owner: Class, name: string): boolean {
  const has = ({ methods, fields }: Class) => methods.has(name) || (fields.get(name)?.things.length ?? 0) > 0;
  return !has(owner) && !isDunder(name) && !lineageOf(owner).some(has);
}

function hasOperations({ methods, open }: Class): boolean {
  return open || [...methods.keys()].some((name) => isDunder(name) && !NO_OPERATION.test(name));
}
