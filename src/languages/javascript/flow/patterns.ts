import type { ArrayPattern, Node, ObjectPattern } from "@babel/types";
import type { Value } from "../../../program/flow/things";
import { isMember, keyName, unwrapped } from "../nodes";
import { itemAt } from "./arrays";
import { noteAssignment } from "./branches";
import { evaluate } from "./evaluate";
import { contentsOf, readComputed, readMember } from "./members";
import { assignMember } from "./stores";
import type { Tracer } from "./tracer";

/** Makes a value flow into a pattern. `source` is the expression that gave the value. */
export function assign(tracer: Tracer, target: Node, value: Value, source?: Node): void {
  const { flow, failures } = tracer;
  const node = unwrapped(target);
  noteAssignment(tracer, node, source);
  if (node.type === "Identifier") {
    const variable = tracer.variable(node);
    flow.into(value, variable);
    tracer.fit(variable, node.typeAnnotation);
  } else if (isMember(node)) {
    assignMember(tracer, node, value);
  } else if (node.type === "AssignmentPattern") {
    assign(tracer, node.left, flow.either(value, evaluate(tracer, node.right)));
  } else if (node.type === "ArrayPattern") {
    if (source) failures?.iterated(source, value);
    tracer.fit(value, node.typeAnnotation);
    assignElements(tracer, node, value);
  } else if (node.type === "ObjectPattern") {
    if (source) failures?.destructured(source, value);
    tracer.fit(value, node.typeAnnotation);
    assignProperties(tracer, node, value);
  } else {
    flow.escape(flow.either(value, evaluate(tracer, node)));
  }
}

function assignElements(tracer: Tracer, { elements }: ArrayPattern, array: Value): void {
  const { flow } = tracer;
  for (const [position, element] of elements.entries()) {
    if (element?.type === "RestElement") assign(tracer, element.argument, flow.container([flow.element(array)]));
    else if (element) assign(tracer, element, itemAt(tracer, array, position));
  }
}

function assignProperties(tracer: Tracer, { properties }: ObjectPattern, object: Value): void {
  for (const property of properties) {
    if (property.type === "RestElement") {
      assign(tracer, property.argument, tracer.flow.container([contentsOf(tracer, object)]));
      continue;
    }
    const { key, computed } = property;
    const name = keyName(key, computed);
    const member =
      name === undefined ? readComputed(tracer, object, key) : readMember(tracer, object, name, key, false);
    assign(tracer, property.value, member);
  }
}
