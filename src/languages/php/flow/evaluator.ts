import { entry, wordSet } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { isConcatenation, isText } from "../nodes";
import { Calls } from "./calls";
import { Definitions } from "./definitions";
import { Members } from "./members";
import { Properties } from "./properties";
import { References } from "./references";
import type { World } from "./world";
import { Writes } from "./writes";

/** They hand their operands to nothing, and give nothing of the text. */
const INERT = wordSet(`program compound_statement colon_block expression_statement
  if_statement else_clause else_if_clause while_statement do_statement for_statement switch_statement switch_block
  case_statement default_statement try_statement finally_clause unset_statement declare_statement 
  unary_op_expression update_expression match_condition_list namespace_definition declaration_list
  enum_declaration_list function_static_declaration const_declaration property_declaration property_hook_list
  attribute_list attribute_group integer float boolean null`);

/** They hold no expression. */
const SKIPPED = wordSet(`namespace_use_declaration use_declaration namespace_name global_declaration goto_statement
  named_label_statement named_type optional_type union_type intersection_type disjunctive_normal_form_type`);

/** States how values move through expressions and statements. */
export class Evaluator {
  readonly flow: Flow;
  readonly definitions: Definitions;
  readonly members: Members;
  readonly properties: Properties;
  readonly calls: Calls;
  readonly writes: Writes;
  readonly references: References;
  /** The parts of a target are both read and written, and must be stated once. */
  private readonly values = new Map<SyntaxNode, Value>();

  constructor(readonly world: World) {
    this.flow = world.flow;
    this.definitions = new Definitions(this);
    this.members = new Members(this);
    this.properties = new Properties(world, this.definitions);
    this.writes = new Writes(this);
    this.references = new References(this);
    this.calls = new Calls(this);
  }

  evaluate(node: SyntaxNode | undefined): Value {
    if (node?.type === "variable_name") return this.variable(node);
    if (!node || SKIPPED.has(node.type)) return this.flow.plain;
    if (INERT.has(node.type)) {
      for (const child of node.children) this.evaluate(child);
      return this.flow.plain;
    }
    if (node.type === "string") return this.world.texts.literal;
    let value = this.values.get(node);
    if (!value) {
      value = this.compute(node);
      this.values.set(node, value);
    }
    return value;
  }

  private compute(node: SyntaxNode): Value {
    const { flow, world } = this;
    const { children } = node;
    switch (node.type) {
      case "name":
      case "qualified_name":
      case "relative_name":
        return this.definitions.magicConstant(node) ?? world.valueNamed(node);

      case "echo_statement":
      case "exit_statement":
      case "print_intrinsic":
      case "sequence_expression":
        this.print(children);
        return flow.plain;
      case "encapsed_string":
        return this.joined(children);
      case "parenthesized_expression":
      case "error_suppression_expression":
      case "clone_expression":
      case "by_ref":
        return this.evaluate(children[0]);
      case "conditional_expression": {
        const values = children.map((child) => this.evaluate(child));
        return flow.union(values.slice(-2));
      }
      case "match_expression":
        this.evaluate(children[0]);
        return flow.union((node.get("body")?.children ?? []).map((arm) => this.evaluate(arm)));
      case "match_conditional_expression":
      case "match_default_expression":
        if (children.length > 1) this.evaluate(children[0]);
        return this.evaluate(children.at(-1));
      case "binary_expression":
        return isConcatenation(node) ? this.concatenation(node) : this.operations(node);
      case "cast_expression":
        return this.cast(node);
      case "array_creation_expression":
        return this.array(node);
      case "subscript_expression": {
        const [holder, key] = [this.evaluate(children[0]), this.evaluate(children[1])];
        world.arrays.offer(holder, key);
        return world.arrays.element(holder);
      }
      case "assignment_expression":
      case "augmented_assignment_expression":
      case "reference_assignment_expression":
        return this.writes.assignment(node);
      case "foreach_statement":
        return this.writes.foreach(node);
      case "catch_clause":
        this.writes.assign(node.get("name"), world.observations.caught);
        return this.evaluate(node.get("body"));
      case "function_call_expression":
        return this.calls.call(node);
      case "object_creation_expression":
      case "attribute":
        return this.calls.create(node);
      case "include_expression":
      case "include_once_expression":
      case "require_expression":
      case "require_once_expression":
        this.members.reflect(this.definitions.self);
    }
    const value = this.members.evaluate(node) ?? this.definitions.evaluate(node);
    if (value) return value;
    for (const child of children) flow.escape(this.evaluate(child));
    return flow.unknown;
  }

  private variable(node: SyntaxNode): Value {
    const { flow, world } = this;
    const site = world.binder.names.siteAt(node.start + 1);
    if (site) return flow.variable(site);
    return node.text === "$this" ? this.definitions.receiver() : flow.either(flow.unknown, world.texts.computed);
  }

  /** A chain such as `$a + $b + $c` nests to the left. It is climbed in a loop, since it may be thousands long. */
  private operations(chain: SyntaxNode): Value {
    let first = chain;
    while (first.type === "binary_expression" && !isConcatenation(first)) first = entry(first.children, 0);
    let value = this.evaluate(first);
    for (let done = first; done !== chain && done.parent; done = done.parent) value = this.operate(value, done.parent);
    return value;
  }

  private operate(left: Value, operation: SyntaxNode): Value {
    const operator = operation.get("operator")?.type;
    const operand = operation.children[1];
    const right = operator === "instanceof" ? this.members.classValue(operand) : this.evaluate(operand);
    if (operator === "|>") return this.calls.callValue(this.calls.callable(right), { positional: [left] });
    return operator === "??" || operator === "+" ? this.flow.either(left, right) : this.flow.plain;
  }

  private concatenation(chain: SyntaxNode): Value {
    const parts: SyntaxNode[] = [];
    let rest = chain;
    for (; isConcatenation(rest); rest = entry(rest.children, 0)) parts.push(entry(rest.children, 1));
    parts.push(rest);
    return this.joined(parts.reverse());
  }

  private joined(parts: readonly SyntaxNode[]): Value {
    this.print(parts);
    return this.world.texts.joined(parts);
  }

  private print(parts: readonly SyntaxNode[]): void {
    for (const part of parts) if (!isText(part)) this.world.observations.asText(this.evaluate(part));
  }

  private cast(node: SyntaxNode): Value {
    const { flow, world } = this;
    const value = this.evaluate(node.get("value"));
    switch (node.get("type")?.text.toLowerCase()) {
      case "array":
        // The keys of private properties hold the name of the class.
        world.observations.named.push(value);
        return flow.either(value, world.arrays.derive(flow.either(value, world.arrays.contents(value)), [value]));
      case "object":
        flow.escape(value);
        return flow.either(value, flow.unknown);
      case "string":
        world.observations.asText(value);
        return world.texts.computed;
      default:
        return flow.plain;
    }
  }

  private array(node: SyntaxNode): Value {
    const { flow, world } = this;
    const [items, unpacked]: [Value[], Value[]] = [[], []];
    let keyed = false;
    for (const { children } of node.children) {
      const last = children.at(-1);
      if (children.length > 1) {
        this.evaluate(children[0]);
        keyed ||= children[0]?.type !== "integer";
      }
      if (last?.type === "by_ref") world.share(this.evaluate(last));
      if (last?.type === "variadic_unpacking") unpacked.push(this.evaluate(last.children[0]));
      else items.push(this.evaluate(last));
    }
    if (unpacked.length > 0) {
      const all = flow.union(items.concat(unpacked.map((array) => world.arrays.element(array))));
      return keyed ? world.arrays.of(all, true) : world.arrays.derive(all, unpacked);
    }
    const [receiver = flow.plain, method = flow.plain] = items;
    const mayBeCallable = items.length === 2 && !keyed && receiver !== flow.plain && method !== flow.plain;
    if (mayBeCallable) return this.calls.pair(receiver, method);
    return world.arrays.of(items.length > 1 ? flow.union(items) : receiver, keyed);
  }
}
