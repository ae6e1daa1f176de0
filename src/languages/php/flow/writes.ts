import type { Flow } from "../../../program/flow/flow";
import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { expressionOf } from "../nodes";
import type { Evaluator } from "./evaluator";
import type { World } from "./world";

/** Assignments, destructuring and the targets of `foreach`. */
export class Writes {
  private readonly flow: Flow;
  private readonly world: World;

  constructor(private readonly evaluator: Evaluator) {
    this.flow = evaluator.flow;
    this.world = evaluator.world;
  }

  assign(target: SyntaxNode | undefined, value: Value): void {
    const { flow, world } = this;
    if (!target) return;
    const [first, second] = target.children;
    if (target.type === "variable_name") {
      flow.into(value, world.valueNamed(target));
    } else if (target.type === "by_ref") {
      this.assign(first, value);
      flow.escape(this.evaluator.evaluate(first));
    } else if (target.type === "list_literal" || target.type === "array_creation_expression") {
      const element = flow.element(value);
      for (const [index, part] of target.all.entries()) {
        if (!part.named || part.isComment) continue;
        if (target.all[index + 1]?.type === "=>") this.evaluator.evaluate(part);
        else this.assign(part.type === "array_element_initializer" ? expressionOf(part) : part, element);
      }
    } else if (target.type === "subscript_expression") {
      this.evaluator.evaluate(target);
      world.arrays.offer(this.evaluator.evaluate(first), value);
      this.assign(first, world.arrays.of(value, second !== undefined && second.type !== "integer"));
    } else if (!this.evaluator.members.assign(target, value)) {
      this.evaluator.evaluate(target);
      flow.escape(value);
    }
  }

  assignment(node: SyntaxNode): Value {
    const { flow } = this;
    const [left, right] = [node.get("left"), node.get("right")];
    const operator = node.get("operator")?.type;
    let value = this.evaluator.evaluate(right);
    if (operator === ".=") this.world.observations.asText(value);
    if (operator === ".=") value = this.world.texts.computed;
    else if (operator && operator !== "??=" && operator !== "+=") value = flow.plain;
    this.assign(left, value);
    if (node.type === "reference_assignment_expression") this.assign(right, this.evaluator.evaluate(left));
    return operator ? flow.either(value, this.evaluator.evaluate(left)) : value;
  }

  foreach(node: SyntaxNode): Value {
    const { flow, world } = this;
    const [subject, target, ...body] = node.children;
    const iterated = this.evaluator.evaluate(subject);
    const item = target?.type === "pair" ? target.children[1] : target;
    if (target?.type === "pair") {
      const key = flow.value();
      flow.into(world.texts.computed, key);
      // The keys of an iterator can be objects.
      flow.each(iterated, (thing) => thing.kind !== "container" && flow.into(flow.element(flow.constant(thing)), key));
      this.assign(target.children[0], key);
    }
    if (item?.type === "by_ref") {
      this.assign(item.children[0], world.arrays.contents(iterated));
      world.arrays.offer(iterated, this.evaluator.evaluate(item));
      this.assign(subject, world.arrays.of(this.evaluator.evaluate(item), false));
    } else {
      this.assign(item, world.arrays.contents(iterated));
    }
    for (const statement of body) this.evaluator.evaluate(statement);
    return flow.plain;
  }
}
