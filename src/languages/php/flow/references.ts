import { entry } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Label, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { argumentsOf, expressionOf, parametersOf, takesReference } from "../nodes";
import type { Evaluator } from "./evaluator";

const CONSTRUCTOR: Label = { start: NONE, end: NONE, name: "__construct" };

/** A parameter that is taken by reference. */
interface Reference {
  readonly position: number;
  readonly name: string;
  readonly isVariadic: boolean;
  readonly variable: Value;
}

/** What a function assigns to a parameter that it takes by reference reaches its caller's variable. */
export class References {
  private readonly flow: Flow;
  private readonly byFunction = new Map<Thing, Reference[]>();

  constructor(private readonly evaluator: Evaluator) {
    const { flow, world } = evaluator;
    this.flow = flow;
    for (const { node, callable, parameters } of world.functions.values()) {
      const declared = parametersOf(node);
      if (!declared.some(takesReference)) continue;
      const references = parameters.flatMap((site, position) => {
        const parameter = entry(declared, position);
        const isVariadic = parameter.type === "variadic_parameter";
        return takesReference(parameter) ? { position, name: site.key, isVariadic, variable: flow.variable(site) } : [];
      });
      this.byFunction.set(callable, references);
      flow.each(entry(callable.parameters, 0).value, (thing) => thing === ANYTHING && this.release(callable));
    }
  }

  call(call: SyntaxNode, callee: Value): void {
    if (this.byFunction.size === 0) return;
    this.flow.each(
      callee,
      this.evaluator.definitions.fromHere((thing) => this.writeBack(argumentsOf(call), thing)),
    );
  }

  construct(call: SyntaxNode, classes: Value): void {
    if (this.byFunction.size > 0) this.call(call, this.flow.member(classes, CONSTRUCTOR));
  }

  /** What a callback leaves in its first argument. */
  leftBy(callback: Value): Value {
    const { flow } = this;
    const left = flow.value();
    if (this.byFunction.size === 0) return left;
    flow.each(callback, (thing) => {
      if (isUnseen(thing)) flow.into(flow.unknown, left);
      for (const { position, variable } of this.byFunction.get(thing) ?? [])
        if (position === 0) flow.into(variable, left);
    });
    return left;
  }

  /** The callee is given references that cannot be told, in an array. */
  lose(callee: Value): void {
    if (this.byFunction.size > 0) this.flow.each(callee, (thing) => this.release(thing));
  }

  /** What it assigns goes to a caller that is out of sight. */
  private release(callee: Thing): void {
    for (const { variable } of this.byFunction.get(callee) ?? []) this.flow.escape(variable);
  }

  private writeBack(args: readonly SyntaxNode[], callee: Thing): void {
    const { flow } = this;
    const assign = (argument: SyntaxNode | undefined, value: Value) =>
      this.evaluator.writes.assign(expressionOf(argument), value);
    // It may be any function that has escaped.
    if (isUnseen(callee)) for (const argument of args.filter(isPlace)) assign(argument, flow.unknown);
    const references = this.byFunction.get(callee);
    if (!references) return;
    const byName = new Map(args.map((argument) => [argument.get("name")?.text, argument]));
    for (const { position, name, isVariadic, variable } of references) {
      if (isVariadic) for (const argument of args.slice(position)) assign(argument, flow.element(variable));
      else assign(byName.get(name) ?? args[position], variable);
    }
  }
}

function isUnseen(callee: Thing): boolean {
  return callee !== PLAIN && callee.kind !== "function";
}

/** Whether an argument is a variable, an element or a property. */
function isPlace(argument: SyntaxNode): boolean {
  return /^variable_name$|(subscript|member_access|property_access)_expression$/.test(
    expressionOf(argument)?.type ?? "",
  );
}
