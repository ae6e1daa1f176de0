import type { JSXElement, JSXFragment, JSXOpeningElement } from "@babel/types";
import type { Value } from "../../../program/flow/things";
import { spanOf } from "../../../syntax/babel";
import { evaluate } from "./evaluate";
import { contentsOf, readMember } from "./members";
import { storeField } from "./stores";
import type { Tracer } from "./tracer";

/** An element is a call of the factory with its tag, its attributes and its children. */
export function evaluateJsx(tracer: Tracer, node: JSXElement | JSXFragment): Value {
  const { flow, binder } = tracer;
  const properties = flow.object();
  const opening = node.type === "JSXElement" ? node.openingElement : undefined;
  for (const item of opening?.attributes ?? []) {
    if (item.type === "JSXSpreadAttribute") {
      flow.store(properties, contentsOf(tracer, evaluate(tracer, item.argument)));
    } else {
      const name = item.name.type === "JSXIdentifier" ? item.name.name : undefined;
      storeField(tracer, properties, name, evaluate(tracer, item.value));
    }
  }
  let factory = flow.variable(binder.seen.factories.get(node));
  const hasOwnFragment = binder.jsx?.factory[0] === "React" && binder.jsx.otherNames[0] === "React";
  const fragment = () => (hasOwnFragment ? readMember(tracer, factory, "Fragment", node, false) : flow.unknown);
  const tag = opening ? evaluateTag(tracer, opening.name) : fragment();
  const positional = [tag, properties, ...node.children.map((child) => evaluate(tracer, child))];
  for (const name of binder.jsx?.factory.slice(1) ?? []) factory = readMember(tracer, factory, name, node, false);
  return flow.call(factory, { positional });
}

function evaluateTag(tracer: Tracer, tag: JSXOpeningElement["name"]): Value {
  if (tag.type === "JSXMemberExpression") {
    return readMember(tracer, evaluateTag(tracer, tag.object), tag.property.name, tag.property);
  }
  if (tag.type === "JSXIdentifier" && tag.name === "this") return tracer.activation.self;
  const site = tracer.binder.names.siteAt(spanOf(tag).start);
  return site ? tracer.flow.variable(site) : tracer.flow.plain;
}
