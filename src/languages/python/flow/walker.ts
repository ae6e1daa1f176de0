import type { Callable, Class, Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Definition } from "../facts";
import { firstChild, isStarred, lastChild, typeName } from "../nodes";
import { assign, assignmentValue } from "./assignments";
import { callValue } from "./calls";
import { defineClass } from "./classes";
import { defineFunction } from "./functions";
import { undeclaredValue } from "./library-calls";
import { labelOf, readMember } from "./members";
import type { Model } from "./model";
import { binaryValue, enteredValue, subscriptValue } from "./operators";
import { stateStatement } from "./statements";

/** The function whose body is being walked. */
export interface Running {
  readonly callable: Callable;
  yielded: Value | undefined;
}

/** The second walk: states how values move through statements and expressions. */
export class Walker {
  running: Running | undefined;
  /** The innermost class around the code that is being walked. */
  owner: Class | undefined;
  /** Inside `except E as variable`, which holds that exception whatever other handlers call theirs. */
  handling: { variable: Value; exception: Value; running: Running | undefined } | undefined;
  inAnnotation = false;
  private readonly definitions: Map<SyntaxNode, Definition>;

  constructor(readonly model: Model) {
    const { functions, classes } = model.facts;
    this.definitions = new Map();
    for (const definition of functions.concat(classes)) this.definitions.set(definition.node, definition);
  }

  /** Holds no closure, which would make every call allocate. */
  value(node: SyntaxNode): Value {
    const { model } = this;
    const { flow } = model;
    switch (node.type) {
      case "identifier": {
        const site = model.facts.names.siteAt(node.start);
        if (!site || site.binding === NONE) return undeclaredValue(this, node);
        const { handling } = this;
        const variable = model.variableAt(site);
        return variable === handling?.variable && this.running === handling.running ? handling.exception : variable;
      }
      case "attribute":
      case "member_type":
        return readMember(model, this.value(firstChild(node)), labelOf(lastChild(node)));
      case "expression_statement":
      case "block":
      case "if_statement":
      case "not_operator":
      case "string":
        this.visit(node.children);
        return flow.plain;
      case "none":
        return model.none;
      case "integer":
      case "float":
      case "true":
      case "false":
        return flow.plain;
      case "call":
        return callValue(this, node);
      case "subscript":
        return subscriptValue(this, node, this.value(firstChild(node)));
      case "binary_operator":
      case "unary_operator":
        return binaryValue(this, node);
      case "parenthesized_expression":
      case "await":
        return this.value(firstChild(node));
      case "boolean_operator":
        return flow.either(this.value(firstChild(node)), this.value(lastChild(node)));
      case "conditional_expression":
        this.value(node.children[1] as SyntaxNode);
        return flow.either(this.value(firstChild(node)), this.value(lastChild(node)));
      case "comparison_operator":
        for (const child of node.children)
          if (child.children.length > 0 || model.readsMessages) model.operate(this.value(child));
        return model.compared;
      case "list":
      case "tuple":
      case "set":
      case "dictionary":
      case "expression_list":
      case "pattern_list":
        return this.collection(node);
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        for (const clause of node.children.slice(1)) this.value(clause);
        return flow.container(this.items([firstChild(node)]));
      case "pair":
        return flow.either(model.own(this.value(firstChild(node))), this.value(lastChild(node)));
      case "list_splat":
      case "list_splat_pattern":
      case "dictionary_splat":
        // The grammar may read `*a.b` as `(*a).b`.
        return node.field ? this.value(firstChild(node)) : model.elements(this.value(firstChild(node)));
      case "assignment":
      case "named_expression":
        return assignmentValue(this, node);
      case "augmented_assignment":
        assign(this, firstChild(node), binaryValue(this, node));
        return flow.plain;
      case "as_pattern":
        assign(this, firstChild(lastChild(node)), enteredValue(model, this.value(firstChild(node))));
        return flow.plain;
      case "function_definition":
      case "lambda":
        return defineFunction(this, this.definitions.get(node) as Definition);
      case "class_definition":
        return defineClass(this, this.definitions.get(node) as Definition);
      case "decorated_definition":
        return this.value(lastChild(node));
      case "yield":
        return this.yield(node);
      default:
        stateStatement(this, node);
        return flow.plain;
    }
  }

  /** Walks nodes whose values go nowhere. */
  visit(nodes: readonly SyntaxNode[]): void {
    for (const node of nodes) if (node.children.length > 0 || node.type === "yield") this.value(node);
  }

  /** Types are evaluated, but what they mention goes nowhere unless the program reads its annotations. */
  annotation(node: SyntaxNode | undefined): void {
    if (!node) return;
    const { inAnnotation } = this;
    this.inAnnotation = true;
    this.model.flow.into(this.value(node), this.model.annotated);
    this.inAnnotation = inAnnotation;
  }

  /** A type parameter or an alias: a value that knows its name. */
  declareType(name: SyntaxNode): void {
    const { flow, facts } = this.model;
    const type = flow.class(facts.names.siteAt(name.start));
    flow.into(type.value, this.model.variable(name));
    flow.escape(type.value);
  }

  typeParameters(list: SyntaxNode | undefined): void {
    for (const parameter of list?.children ?? []) {
      this.declareType(typeName(parameter));
      this.annotation(parameter);
    }
  }

  items(nodes: readonly SyntaxNode[]): Value[] {
    const items: Value[] = [];
    for (const node of nodes) {
      const item = this.item(node);
      if (item !== items.at(-1)) items.push(item);
    }
    return items;
  }

  /** A value or, for `*a.b`, its elements, wherever the grammar put the star. */
  item(node: SyntaxNode): Value {
    const value = this.value(node);
    return node.type !== "list_splat" && isStarred(node) ? this.model.elements(value) : value;
  }

  private collection({ type, children }: SyntaxNode): Value {
    const { flow } = this.model;
    const items = this.items(children);
    const isFixed = type === "tuple" || type === "expression_list";
    return isFixed && items.length <= 1 && (items[0] ?? flow.plain) === flow.plain ? flow.plain : flow.container(items);
  }

  private yield(node: SyntaxNode): Value {
    const { model, running } = this;
    const { flow } = model;
    const [operand] = node.children;
    const value = operand ? this.value(operand) : flow.plain;
    if (!running) return flow.unknown;
    if (!running.yielded) {
      running.yielded = flow.container();
      flow.into(running.yielded, running.callable.result);
      model.observations.generators.set(running.yielded.things[0], running.callable);
    }
    flow.store(running.yielded, node.has("from") ? model.elements(value) : value);
    return node.has("from") ? value : flow.unknown;
  }
}
