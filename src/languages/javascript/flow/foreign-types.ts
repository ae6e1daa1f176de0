import type { Node } from "@babel/types";
import { append, wordSet } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import { lineageOf } from "../../../program/flow/methods";
import type { Value } from "../../../program/flow/things";
import { childrenOf, spanOf } from "../../../syntax/babel";
import type { Tracer } from "./tracer";

/** The library's types that no class is written to fit, or that ask only for methods which stay anyway. */
const UNDEMANDING = wordSet(`
  Array AsyncGenerator AsyncIterable Awaited Date Error Exclude Extract Function Generator InstanceType Iterable Map
  NonNullable Object Omit Parameters Partial Pick Promise PropertyKey Readonly ReadonlyArray Record RegExp Required
  ReturnType Set WeakMap WeakSet const`);

/** After solving: pins the methods of the classes that must fit a type whose members are not all in the text. */
export function pinFitting(tracer: Tracer): void {
  const foreign = foreignDeclarations(tracer);
  const isForeign = (type: Node) => mentionsIn(tracer, type).some((id) => id === undefined || foreign.has(id));
  const fitted = new Set<Value>();
  for (const [value, type] of tracer.typed) if (!value.things.every(isOpaque) && isForeign(type)) fitted.add(value);
  const include = (values: Iterable<Value>) => {
    for (const value of values) fitted.add(value);
  };
  const owners = new Set(tracer.implementers.flatMap(([owner, types]) => (types.some(isForeign) ? owner : [])));
  for (const { things } of fitted) {
    for (const thing of things) {
      if (thing.kind === "container") include([thing.elements]);
      else if (thing.kind === "function") include([thing.result]);
      else if (thing.kind === "class") include([thing.instance]);
      if (thing.kind !== "instance" || owners.has(thing.of)) continue;
      owners.add(thing.of);
      include(thing.of.fields.values());
      for (const methods of thing.of.methods.values()) include(methods.map(({ value }) => value));
    }
  }
  for (const { methods } of [...owners].flatMap(lineageOf)) {
    for (const { site } of [...methods.values()].flat()) tracer.binder.names.pin(site, "unseen-base");
  }
}

/** The ids of the declarations of types that are, or are made of, types from elsewhere. */
function foreignDeclarations(tracer: Tracer): Set<number> {
  const { names, seen } = tracer.binder;
  const foreign = new Set(tracer.imported);
  for (const [{ binding }, reason] of names.pins) if (reason === "external") foreign.add(binding);
  const users = new Map<number | undefined, number[]>();
  for (const [{ binding }, type] of seen.types) for (const id of mentionsIn(tracer, type)) append(users, id, binding);
  for (const id of users.get(undefined) ?? []) foreign.add(id);
  for (const id of foreign) for (const user of users.get(id) ?? []) foreign.add(user);
  return foreign;
}

/** The declarations that a type names, with undefined for each that the text lacks. */
function mentionsIn(tracer: Tracer, type: Node, found: (number | undefined)[] = []): (number | undefined)[] {
  const { names } = tracer.binder;
  if (type.type === "TSImportType") found.push(undefined);
  const name = entityOf(type);
  if (name?.type === "Identifier") {
    const declaration = names.declarationAt(spanOf(name));
    if (declaration || !UNDEMANDING.has(name.name)) found.push(declaration?.id);
  }
  for (const child of childrenOf(type)) mentionsIn(tracer, child, found);
  return found;
}

/** The `A` of a reference to the type `A.B`, or to the type of the value `A.B`. */
function entityOf(type: Node): Node | undefined {
  if (type.type === "TSTypeReference") return entityOf(type.typeName) ?? type.typeName;
  if (type.type === "TSExpressionWithTypeArguments") return entityOf(type.expression) ?? type.expression;
  if (type.type === "TSTypeQuery") return entityOf(type.exprName) ?? type.exprName;
  return type.type === "TSQualifiedName" ? (entityOf(type.left) ?? type.left) : undefined;
}
