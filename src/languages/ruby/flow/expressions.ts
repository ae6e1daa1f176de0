import { wordSet } from "../../../collections";
import type { Label, Parameter, Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Definition, Side } from "../namespace";
import { BUILTIN_GLOBAL, LOCAL, NUMBERED_PARAMETER } from "../naming";
import { labelOf, literalOf } from "../syntax";
import { ArgumentLists } from "./argument-lists";
import { CallSites, isPureCoreConstant } from "./call-sites";
import { Callables } from "./callables";
import type { Calls } from "./calls";
import { Control } from "./control";
import { Kernel } from "./kernel";
import type { Objects } from "./objects";
import type { Observers } from "./observers";
import { Targets } from "./targets";

/** The body that is being walked. */
export interface Frame {
  readonly self: Value;
  readonly side: Side;
  /** It is the body of `class << self`. */
  readonly definesSingleton?: boolean;
  readonly method?: { definition: Definition; parameters: readonly Parameter[]; block: Value };
  /** Where `return` leads: out of the method, and out of each lambda that the blocks around may be. */
  readonly returns: readonly Value[];
  /** Where `break` and `next` lead. */
  readonly exits?: Value | undefined;
  readonly answers?: Value;
  /** The arguments of a block that may use `_1` or `it`. */
  readonly implicit?: Value;
}

const LOGICAL = wordSet("&& and or ||");
const NO_ARGUMENTS = { positional: [] };

/** Gives the value of each expression. */
export class Expressions {
  frame: Frame;
  readonly sites: CallSites;
  readonly lists: ArgumentLists;
  readonly kernel: Kernel;
  readonly targets: Targets;
  readonly callables: Callables;
  private readonly control: Control;

  constructor(
    readonly objects: Objects,
    readonly calls: Calls,
    readonly observers: Observers,
  ) {
    const side = objects.facts.methods.top;
    this.frame = { self: objects.classOf(side).instance, side, returns: [] };
    this.sites = new CallSites(this);
    this.lists = new ArgumentLists(this);
    this.kernel = new Kernel(objects, calls, observers);
    this.targets = new Targets(this);
    this.callables = new Callables(this);
    this.control = new Control(this);
  }

  value(node: SyntaxNode | undefined): Value {
    const { objects } = this;
    const { flow, facts } = objects;
    if (!node) return objects.nothing;
    const first = node.children[0];
    switch (node.type) {
      case "identifier":
        return this.name(labelOf(node));
      case "self":
        return this.frame.self;
      case "super":
        return this.sites.callSuper(NO_ARGUMENTS, true);
      case "constant":
      case "scope_resolution":
        return this.constant(node);
      case "instance_variable":
        return objects.readField(this.frame.self, node.text);
      case "class_variable":
        return objects.named(node.text);
      case "global_variable":
        if (node.text === "$!") return flow.either(this.calls.thrown, flow.plain);
        return BUILTIN_GLOBAL.test(node.text.slice(1))
          ? flow.unknown
          : flow.variable(facts.names.siteAt(node.start + 1));
      case "call":
        return facts.bodies.has(node) ? this.callables.body(node) : this.sites.call(node);
      case "element_reference":
        return this.sites.index(node);
      case "yield":
        return flow.call(this.frame.method?.block ?? flow.unknown, this.lists.read(first?.children ?? []));
      case "binary":
        return this.operate(this.value(first), node.get("operator")?.type ?? "", this.value(node.get("right")), first);
      case "unary":
        return this.unary(node.get("operator")?.type ?? "", this.value(first));
      case "assignment":
      case "operator_assignment":
        return this.targets.assignment(node);
      case "method":
      case "singleton_method":
        return this.callables.method(node);
      case "class":
      case "module":
      case "singleton_class":
        return this.callables.body(node);
      case "lambda":
        return this.callables.block(node);
      case "return":
      case "break":
      case "next":
        return this.control.jump(node.type, first?.children ?? []);
      case "array":
      case "string_array":
      case "symbol_array":
      case "right_assignment_list":
      case "range":
        return flow.container(node.children.map((child) => this.value(child)));
      case "hash":
        return objects.hash(node.children.map((child) => this.value(child)));
      case "pair": {
        const second = node.children[1];
        const label = second ? undefined : literalOf(first);
        return label ? this.name(label) : flow.either(this.value(first), this.value(second));
      }
      case "splat_argument":
      case "hash_splat_argument":
        return objects.parts(this.value(first));
      case "interpolation":
        this.observers.observe("string", this.control.last(node.children));
        return flow.plain;
      case "heredoc_beginning":
        for (const part of facts.heredocs.get(node)?.children ?? []) this.value(part);
        return flow.plain;
      case "if":
      case "unless":
      case "elsif":
      case "conditional":
      case "if_modifier":
      case "unless_modifier":
      case "rescue_modifier":
        return this.control.branches(node);
      case "case":
      case "case_match":
      case "match_pattern":
      case "test_pattern":
        return this.targets.match(node);
      case "for":
      case "while":
      case "until":
      case "while_modifier":
      case "until_modifier":
        return this.control.loop(node);
      case "rescue":
        return this.targets.rescue(node);
      case "program":
      case "begin":
      case "body_statement":
      case "block_body":
      case "parenthesized_statements":
      case "then":
      case "else":
        return this.control.last(node.children);
      case "nil":
        return objects.nil;
      case "heredoc_body":
      case "alias":
      case "undef":
        return flow.plain;
      default:
        // Literals, and statements that have no value.
        for (const child of node.children) this.value(child);
        return flow.plain;
    }
  }

  /** What `...`, `*` or `**` pass on. */
  forwarded(): Value {
    const { objects, frame } = this;
    const collected = frame.method?.parameters.filter(({ site }) => !site).map(({ value }) => objects.parts(value));
    return objects.flow.either(objects.flow.plain, ...(collected ?? []));
  }

  operate(left: Value, operator: string, right: Value, leftNode?: SyntaxNode): Value {
    const { flow } = this.objects;
    if (LOGICAL.has(operator)) return flow.either(left, right);
    if (left === flow.plain && right === flow.plain) return left;
    if (operator === "%" && leftNode?.type === "string") return this.kernel.format(literalOf(leftNode)?.name, [right]);
    const isJoin = operator === "*" && leftNode?.parent?.get("right")?.type === "string";
    if (isJoin) this.observers.observe("lines", left);
    return this.calls.send(left, operator === "!=" ? "==" : operator, undefined, { positional: [right] });
  }

  private unary(operator: string, operand: Value): Value {
    const { flow } = this.objects;
    if (operand === flow.plain || !/^[-+~]$/.test(operator)) return flow.plain;
    return this.calls.send(operand, operator === "~" ? operator : `${operator}@`, undefined, NO_ARGUMENTS);
  }

  private name(label: Label): Value {
    const { flow, facts } = this.objects;
    const site = facts.names.siteAt(label.start);
    if (site?.spaces === LOCAL) return flow.variable(site);
    const { implicit } = this.frame;
    if (implicit && (label.name === "it" ? !facts.methods.byName.has("it") : NUMBERED_PARAMETER.test(label.name)))
      return this.objects.withContents(this.objects.parts(implicit));
    return this.sites.callOnSelf(label, NO_ARGUMENTS);
  }

  private constant(path: SyntaxNode): Value {
    const { flow, facts } = this.objects;
    const qualifier = path.get("scope");
    const outer = qualifier && this.value(qualifier);
    const node = path.get("name") ?? path;
    const site = facts.names.siteAt(node.start);
    const isSure = facts.names.declarationOf(site) !== undefined;
    if (isSure && !qualifier?.text.startsWith("self")) return flow.variable(site);
    const isPure = outer ? outer === flow.plain : isPureCoreConstant(node.text);
    const other = isPure || isSure ? flow.plain : flow.unknown;
    const mayBeOwn = facts.constants.byName.has(node.text) && !facts.constants.isInCoreClass(path);
    return mayBeOwn ? flow.either(other, this.objects.constantsNamed(node.text)) : other;
  }
}
