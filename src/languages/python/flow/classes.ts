import { type Class, UNKNOWN, type Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { BUILTINS } from "../builtins";
import { basesOf, hasDecorator } from "../conventions";
import type { Definition } from "../facts";
import { ENUM_BASES, EXCEPTION_BASES, INERT_BASES, TEST_BASES } from "../library";
import { part } from "../nodes";
import { argumentValues } from "./calls";
import { decorate } from "./functions";
import { storeInClass } from "./members";
import type { ClassKind, Model } from "./model";
import { stateConstructor } from "./records";
import type { Walker } from "./walker";

const DATA_BASES = /^(list|dict|tuple|str|bytes|int|float|TypedDict|UserDict|UserList|UserString)$/;

export function defineClass(walker: Walker, definition: Definition): Value {
  const { model, owner: outer, running } = walker;
  const { flow, facts } = model;
  const { node, site } = definition;
  const owner = flow.class(site);
  model.definitions.set(owner, definition);
  walker.typeParameters(node.get("type_parameters"));
  for (const base of basesOf(definition)) inherit(walker, owner, base);
  if (facts.testClasses.has(site)) model.kinds.set(owner, "test");
  if (hasDecorator(facts, definition, "dataclass")) model.kinds.set(owner, "record");
  passKeywords(walker, owner, node.get("superclasses")?.children ?? []);

  walker.owner = owner;
  walker.running = undefined;
  walker.value(part(node, "body"));
  walker.owner = outer;
  walker.running = running;

  stateFields(model, definition, owner);
  stateConstructor(model, definition, owner);
  flow.into(decorate(walker, definition, owner.value), model.variableAt(site));
  return flow.plain;
}

function inherit(walker: Walker, owner: Class, base: SyntaxNode): void {
  const { model } = walker;
  const { flow, facts, kinds } = model;
  const name = facts.libraryName(base);
  if (name === undefined) {
    const parent = model.classesByName.get(facts.names.declarationAt(base));
    const kind = parent && kinds.get(parent);
    if (kind) kinds.set(owner, kind);
    flow.into(walker.value(base), owner.bases);
    return;
  }
  walker.annotation(base);
  const kind = kindOfLibraryBase(name);
  if (kind && kinds.get(owner) !== "enum") kinds.set(owner, kind);
  const isInert =
    kind === "exception" ? BUILTINS.has(facts.dottedName(base) ?? "") : kind ? kind !== "data" : INERT_BASES.has(name);
  if (!isInert) flow.add(owner.bases, UNKNOWN);
}

function kindOfLibraryBase(name: string): ClassKind | undefined {
  if (ENUM_BASES.has(name)) return "enum";
  if (TEST_BASES.test(name)) return "test";
  if (DATA_BASES.test(name)) return "data";
  return EXCEPTION_BASES.test(name) ? "exception" : undefined;
}

/** `class C(metaclass=M, flag=1)`: a metaclass is told the name and the members, `__init_subclass__` the keywords. */
function passKeywords(walker: Walker, owner: Class, header: readonly SyntaxNode[]): void {
  const { flow, facts, observations } = walker.model;
  const keywords = header.filter(
    (node) => node.type === "keyword_argument" && facts.libraryName(part(node, "value")) !== "ABCMeta",
  );
  if (keywords.length === 0) return;
  flow.call(flow.unknown, argumentValues(walker, keywords));
  if (!keywords.some((node) => part(node, "name").text === "metaclass")) return;
  flow.add(owner.bases, UNKNOWN);
  observations.readName(owner.selfClass, false);
  observations.readMembers(owner.selfClass);
}

function stateFields(model: Model, { scope, site }: Definition, owner: Class): void {
  const { flow, facts } = model;
  const kind = model.kindOf(owner);
  model.classesByName.set(facts.names.declarationOf(site), owner);
  for (const declaration of scope.all()) {
    const isDefined = ({ parent }: SyntaxNode) => parent?.type === "function_definition";
    if (facts.binders.get(declaration)?.every(isDefined)) continue;
    const { key } = declaration.site;
    const field = flow.field(owner, key);
    storeInClass(model, owner, key, model.variableAt(declaration.site));
    if (kind === "enum") {
      flow.into(model.variableAt(declaration.site), flow.field(owner, "value"));
      flow.into(owner.instance, field);
    }
    // An unseen base may fill the field.
    flow.each(owner.bases, (base) => base.kind !== "class" && flow.add(field, UNKNOWN));
  }
  if (kind !== "enum") return;
  flow.into(flow.plain, flow.field(owner, "name"));
  // The library calls the constructors with the value of each member, or with its items.
  const value = flow.field(owner, "value");
  const spread = flow.either(flow.plain, value, model.elements(value));
  for (const name of ["__init__", "__new__"]) flow.call(model.methodValues(owner, name), { positional: [], spread });
}
