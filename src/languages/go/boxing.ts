import { entry, getOrCreate } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { argumentsOf, type Inference, isCall, namesIn } from "./inference";
import { isExported } from "./naming";
import { bare, enclosingFunction, first, isConstant, isName, last, parentOf, part } from "./nodes";
import { FOREIGN, isInstantiation, isNode, isQualified, type Type } from "./types";

const KEEP_TYPES = new Set(["len", "cap", "make", "new", "copy", "clear", "close", "min", "max"]);

/**
 * Finds the types that get into an interface or a type parameter. Code outside the text can meet no others, and no
 * others can hide behind an expression whose type is not known.
 */
export class Boxing {
  /** Two interfaces are compared, or one is a map's key: that panics, naming the type, unless it is comparable. */
  comparesInterfaces = false;
  private readonly reached = new Set<SyntaxNode>();
  /** The names in a type that `isNews` has not yet found to be boxed. */
  private readonly mentions = new Map<SyntaxNode, SyntaxNode[]>();
  private isComplete = false;

  constructor(private readonly types: Inference) {}

  /** The declaring names of those types, and of all types that their values hold or their methods give. */
  get boxed(): ReadonlySet<SyntaxNode> {
    if (!this.isComplete) for (const node of this.types.outline.transfers) this.inspect(node);
    this.isComplete = true;
    return this.reached;
  }

  private box(root: Type): void {
    const pending = [root];
    for (let type = pending.pop(); isNode(type); type = pending.pop()) {
      for (const name of namesIn(type)) {
        const spec = this.unreached(name);
        if (!spec) continue;
        this.reached.add(first(spec));
        pending.push(last(spec));
        for (const [method, declarations] of this.types.methodsOf(first(spec)) ?? []) {
          if (isExported(method)) pending.push(...declarations);
        }
      }
    }
  }

  /** The spec that a name means, unless its type is boxed already. */
  private unreached(name: SyntaxNode): SyntaxNode | undefined {
    const spec = this.types.specOf(name);
    return spec && !this.reached.has(first(spec)) ? spec : undefined;
  }

  /** Whether boxing a type would box anything more. */
  private isNews(type: SyntaxNode): boolean {
    if (isName(type)) return this.unreached(type) !== undefined;
    const names = getOrCreate(this.mentions, type, namesIn);
    while (names.length > 0 && !this.unreached(entry(names, names.length - 1))) names.pop();
    return names.length > 0;
  }

  /** Most values can box nothing more wherever they go, so the type of their target is worked out only on demand. */
  private move(values: readonly SyntaxNode[], targetAt: (index: number) => Type): void {
    const { types } = this;
    const count = values.length === 1 ? this.resultCount(values[0] as SyntaxNode) : values.length;
    for (let index = 0; index < count; index++) {
      const value = values[index];
      if (value && types.outline.isPlainValue(value)) continue;
      const from = types.nthValue(values, index);
      if (isNode(from) && this.isNews(from) && !types.isConcrete(targetAt(index))) this.box(from);
      // A generic function, as a library's may be, takes its type arguments from where it is put.
      const mayBeGeneric = isNode(from) ? from.get("type_parameters") : value && this.isFromOutside(value);
      if (mayBeGeneric && types.signature(targetAt(index), "parameters")) this.box(targetAt(index));
    }
  }

  private isFromOutside(value: SyntaxNode): boolean {
    const node = bare(value);
    if (isInstantiation(node)) return this.isFromOutside(first(node));
    return this.types.outline.isQualifier(isQualified(node) ? first(node) : node);
  }

  private inspect(node: SyntaxNode): void {
    const { types } = this;
    switch (node.type) {
      case "call_expression":
      case "type_conversion_expression":
        this.call(node);
        break;
      case "assignment_statement":
      case "short_var_declaration":
        if (!declaresOne(node)) this.move(last(node).children, (index) => this.assigned(first(node).children[index]));
        break;
      case "var_spec":
        if (node.get("type") && node.get("value")) this.move(last(node).children, () => node.get("type"));
        break;
      case "range_clause":
      case "receive_statement":
        if (node.has("=")) this.box(types.typeOf(last(node)));
        break;
      case "return_statement":
        this.move(first(node).children, (index) => types.signature(enclosingFunction(node), "result")?.[index]);
        break;
      case "send_statement":
        this.move([last(node)], () => types.element(types.typeOf(first(node))));
        break;
      case "literal_value":
        this.literal(node);
        break;
      case "index_expression":
      case "type_elem":
        this.brackets(node);
        break;
      case "type_instantiation_expression":
        for (const argument of node.children.slice(1)) this.box(argument);
        break;
      case "binary_expression":
        this.compare(first(node), last(node));
        break;
      case "expression_case": {
        const subject = parentOf(node).get("value");
        if (subject) for (const value of first(node).children) this.compare(subject, value);
        break;
      }
      // These do not compile unless the type has the interface's methods.
      case "type_assertion_expression":
        this.box(last(node));
        break;
      case "type_case":
        for (const type of node.getAll("type")) this.box(type);
        break;
    }
  }

  /** Assigning to `_` boxes nothing, so it is given a type that is no interface. */
  private assigned(target: SyntaxNode | undefined): Type {
    return target && (target.text === "_" ? target.parent : this.types.typeOf(target));
  }

  /** Type arguments and the terms of a constraint, or else a map's key. */
  private brackets(node: SyntaxNode): void {
    const { types } = this;
    for (const item of node.type === "type_elem" ? node.children : [last(node)]) {
      if (isConstant(item)) continue;
      if (types.isType(item)) this.box(item);
      else if (node.type === "type_elem") this.box(types.typeOf(item));
      else this.useAsKey(item, types.typeOf(first(node)));
    }
  }

  private useAsKey(key: SyntaxNode, container: Type): void {
    const shape = this.types.underlying(container);
    if (isNode(shape) && shape.type !== "map_type") return;
    const keyType = this.types.key(container);
    this.move([key], () => keyType);
    this.comparesInterfaces ||= isNode(keyType) && !this.types.isConcrete(keyType);
  }

  private compare(left: SyntaxNode, right: SyntaxNode): void {
    if (this.types.outline.isPlainValue(left) || this.types.outline.isPlainValue(right)) return;
    const [one, other] = [this.types.typeOf(left), this.types.typeOf(right)];
    this.move([left], () => other);
    this.move([right], () => one);
    const mayBeInterface = (type: Type) => type !== FOREIGN && !this.types.isConcrete(type);
    this.comparesInterfaces ||= mayBeInterface(one) && mayBeInterface(other);
  }

  private call(call: SyntaxNode): void {
    const { types } = this;
    const values = argumentsOf(call);
    const subject = values[0];
    if (!subject || values.every(isConstant)) return;
    const builtin = types.freeCallee(call);
    if (builtin === "append") {
      this.move(values.slice(1), () => types.element(types.typeOf(subject)));
    } else if (builtin === "delete") {
      for (const key of values.slice(1)) this.useAsKey(key, types.typeOf(subject));
    } else if (!builtin || !KEEP_TYPES.has(builtin)) {
      this.move(values, (index) => this.parameter(call, index));
    }
  }

  /** Unknown for a generic function, which boxes all that it is given. */
  private parameter(call: SyntaxNode, index: number): Type {
    const { types } = this;
    const named = first(call);
    if (types.isType(named)) return named;
    const callee = types.callee(call);
    if (!isNode(callee) || callee.get("type_parameters")) return undefined;
    // In a method expression, `T.method(receiver)`, the arguments are shifted.
    if (named.type === "selector_expression" && types.isType(first(named))) return undefined;
    const parameters = types.signature(callee, "parameters");
    const parameter = parameters?.[Math.min(index, parameters.length - 1)];
    return isNode(parameter) && parameter.type === "variadic_parameter_declaration" ? last(parameter) : parameter;
  }

  private resultCount(value: SyntaxNode): number {
    return (isCall(value) && this.types.signature(this.types.callee(value), "result")?.length) || 1;
  }

  private literal(body: SyntaxNode): void {
    const { types } = this;
    const type = types.ofLiteral(body);
    const shape = types.underlying(type);
    const struct = isNode(shape) && shape.type === "struct_type" ? shape : undefined;
    let positional: Type[] | undefined;
    body.children.forEach((element, index) => {
      const key = element.type === "keyed_element" ? first(first(element)) : undefined;
      if (key && !struct) this.useAsKey(key, type);
      const value = first(key ? last(element) : element);
      // A literal without a type has the very type of its place.
      if (isConstant(value) || value.type === "literal_value") return;
      this.move([value], () => {
        if (!struct) return types.element(type);
        if (key && isName(key)) return types.member(struct, key.text);
        positional ??= fieldTypes(struct);
        return positional[index];
      });
    });
  }
}

/** A lone new variable takes the type of its value. Among several, some may be old. */
function declaresOne(statement: SyntaxNode): boolean {
  return statement.type === "short_var_declaration" && first(statement).children.length === 1;
}

function fieldTypes(struct: SyntaxNode): SyntaxNode[] {
  return first(struct).children.flatMap((field) =>
    Array(Math.max(field.getAll("name").length, 1)).fill(part(field, "type")),
  );
}
