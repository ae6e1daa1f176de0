import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { BUILTIN_GLOBAL } from "../naming";
import { labelOf, literalOf } from "../syntax";
import type { Expressions } from "./expressions";
import type { Objects } from "./objects";

/** States where values go in assignments, patterns, `for` and `rescue`. */
export class Targets {
  private readonly objects: Objects;

  constructor(private readonly expressions: Expressions) {
    this.objects = expressions.objects;
  }

  assignment(node: SyntaxNode): Value {
    const { expressions } = this;
    const { flow } = this.objects;
    const [left, right] = [node.get("left") as SyntaxNode, node.get("right")];
    const value = expressions.value(right);
    const operator = node.get("operator")?.type.slice(0, -1);
    if (operator === undefined) {
      this.assign(left, right?.type === "splat_argument" ? flow.container([value]) : value);
      return value;
    }
    const assigned = flow.value();
    const current = this.assign(left, assigned) ?? expressions.value(left);
    flow.into(expressions.operate(current, operator, value), assigned);
    return assigned;
  }

  /** For a setter, also gives what its getter answers: walking the receiver again would state its calls twice. */
  assign(target: SyntaxNode, value: Value): Value | undefined {
    const { objects, expressions } = this;
    const { flow, facts } = objects;
    switch (target.type) {
      case "identifier":
      case "constant":
      case "scope_resolution":
        flow.into(value, flow.variable(facts.names.siteAt((target.get("name") ?? target).start)));
        if (target.type !== "identifier") this.christen(target.get("name") ?? target, value);
        return undefined;
      case "global_variable":
        if (BUILTIN_GLOBAL.test(target.text.slice(1))) flow.escape(value);
        else flow.into(value, expressions.value(target));
        return undefined;
      case "class_variable":
        flow.into(value, objects.named(target.text));
        return undefined;
      case "instance_variable":
        objects.writeField(expressions.frame.self, target.text, value);
        return undefined;
      case "call": {
        const receiver = expressions.value(target.get("receiver"));
        const method = target.get("method");
        return expressions.calls.send(receiver, method?.text ?? "", method && labelOf(method), { positional: [value] });
      }
      case "element_reference": {
        const receiver = expressions.value(target.get("object"));
        const args = expressions.lists.indices(target);
        expressions.calls.send(receiver, "[]=", undefined, { ...args, positional: [...args.positional, value] });
        return target.parent?.type === "operator_assignment"
          ? expressions.calls.send(receiver, "[]", undefined, args)
          : undefined;
      }
      case "rest_assignment":
      case "splat_parameter":
        for (const child of target.children) this.assign(child, flow.container([value]));
        return undefined;
      default: {
        const parts = objects.parts(value);
        for (const child of target.children) this.assign(child, parts);
        return undefined;
      }
    }
  }

  /** `for target in collection`. */
  iterate(target: SyntaxNode, collection: Value): Value {
    const { flow } = this.objects;
    const item = flow.value();
    this.assign(target, item);
    const block = flow.constant(flow.function(undefined, [{ takes: "position", value: item }]));
    return this.expressions.calls.send(collection, "each", undefined, { positional: [], block });
  }

  rescue(clause: SyntaxNode): Value {
    const { expressions, objects } = this;
    const { flow } = objects;
    const listed = clause.get("exceptions")?.children.map((child) => expressions.value(child)) ?? [flow.plain];
    const caught = flow.value();
    flow.into(flow.plain, caught);
    flow.each(flow.union(listed), (thing) => {
      const side = objects.sideOf(thing);
      flow.into(side ? objects.classOf(side.namespace.instances).self : expressions.calls.thrown, caught);
    });
    const variable = clause.get("variable")?.children[0];
    if (variable) this.assign(variable, caught);
    return expressions.value(clause.get("body"));
  }

  /** `case`, and the one-line forms of pattern matching. */
  match(node: SyntaxNode): Value {
    const { expressions } = this;
    const subject = expressions.value(node.get("value"));
    const results: Value[] = [];
    for (const clause of node.get("pattern") ? [node] : node.children) {
      if (clause.field === "value") continue;
      for (const pattern of clause.getAll("pattern")) {
        if (clause.type === "when") this.test(pattern.children[0], subject);
        else this.pattern(pattern, subject);
      }
      expressions.value(clause.get("guard"));
      results.push(expressions.value(clause.type === "else" ? clause : clause.get("body")));
    }
    return this.objects.union(results);
  }

  /** A class without a name takes that of the first constant it is assigned to. */
  private christen(constant: SyntaxNode, value: Value): void {
    const { flow, facts } = this.objects;
    const site = facts.names.siteAt(constant.start);
    flow.each(value, (thing) => {
      const side = this.objects.sideOf(thing);
      if (site && side?.isSingleton && !side.namespace.site) facts.names.pin(site, "observed");
    });
  }

  private test(node: SyntaxNode | undefined, subject: Value): void {
    this.expressions.operate(this.expressions.value(node), "===", subject);
  }

  private pattern(node: SyntaxNode, subject: Value): void {
    const { objects } = this;
    const { flow, facts } = objects;
    switch (node.type) {
      case "identifier":
      case "splat_parameter":
      case "hash_splat_parameter":
        this.assign(node, subject);
        break;
      case "keyword_pattern": {
        const [label, value] = [literalOf(node.get("key")), node.get("value")];
        if (value) this.pattern(value, subject);
        else if (label) flow.into(subject, flow.variable(facts.names.siteAt(label.start)));
        break;
      }
      case "array_pattern":
      case "find_pattern":
      case "hash_pattern": {
        const parts = objects.parts(subject);
        for (const child of node.children) this.pattern(child, child.field === "class" ? subject : parts);
        break;
      }
      case "as_pattern":
      case "alternative_pattern":
      case "parenthesized_pattern":
        for (const child of node.children) this.pattern(child, subject);
        break;
      default:
        this.test(node.type.endsWith("reference_pattern") ? node.children[0] : node, subject);
    }
  }
}
