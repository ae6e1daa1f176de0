import { wordSet } from "../../../collections";
import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Expressions } from "./expressions";
import type { Objects } from "./objects";

const NO_VALUE = wordSet("empty_statement ensure heredoc_body");

/** Gives the values of sequences, branches, loops and jumps. */
export class Control {
  private readonly objects: Objects;

  constructor(private readonly expressions: Expressions) {
    this.objects = expressions.objects;
  }

  /** The value of the last statement, or of a `rescue` or `else` after it. */
  last(statements: readonly SyntaxNode[]): Value {
    const { flow } = this.objects;
    let result: Value | undefined;
    for (const statement of statements) {
      const value = this.expressions.value(statement);
      if (statement.type === "rescue" || statement.type === "else") result = flow.either(result ?? value, value);
      else if (!NO_VALUE.has(statement.type)) result = value;
    }
    return result ?? this.objects.nothing;
  }

  branches(node: SyntaxNode): Value {
    const results: Value[] = [];
    // The steps of a ladder are taken in a loop, since there may be thousands.
    const steps = [node];
    for (const { children } of steps) {
      for (const child of children) {
        if (child.field === "condition") this.expressions.value(child);
        else if (child.type === "elsif" || child.type === "conditional") steps.push(child);
        else results.push(this.expressions.value(child));
      }
    }
    return this.objects.union(results);
  }

  loop(node: SyntaxNode): Value {
    const { flow } = this.objects;
    const { expressions } = this;
    const outer = expressions.frame;
    const exits = flow.value();
    expressions.frame = { ...outer, exits };
    const pattern = node.get("pattern");
    if (pattern)
      flow.into(expressions.targets.iterate(pattern, expressions.value(node.get("value")?.children[0])), exits);
    expressions.value(node.get("condition"));
    expressions.value(node.get("body"));
    expressions.frame = outer;
    return exits;
  }

  jump(keyword: string, list: readonly SyntaxNode[]): Value {
    const { flow } = this.objects;
    const { returns, exits, answers } = this.expressions.frame;
    const values = list.map((argument) => this.expressions.value(argument));
    const isOne = list.length === 1 && list[0]?.type !== "splat_argument" && list[0]?.type !== "pair";
    const value = isOne || list.length === 0 ? this.objects.union(values) : flow.container(values);
    for (const target of keyword === "return" ? returns : [keyword === "break" ? exits : answers])
      if (target) flow.into(value, target);
    return this.objects.nothing;
  }
}
