import type { SyntaxNode } from "../../syntax/syntax-node";
import { argumentsOf, type Inference, isCall, namesIn } from "./inference";
import { isExported } from "./naming";
import { enclosingFunction, first, isConstant, isName, last, parentOf, part } from "./nodes";
import { FOREIGN, isNode, type Type } from "./types";

/**
 * Finds the types that get into an interface or a type parameter. Code outside the text can meet no others, and no
 * others can hide behind an expression whose type is not known.
 */
export class Boxing {
  /** Two interfaces are compared, or one is a map's key: that panics, naming the type, unless it is comparable. */
  comparesInterfaces = false;
  private readonly stated = new Set<SyntaxNode>();
  private reached: ReadonlySet<SyntaxNode> | undefined;

  constructor(private readonly types: Inference) {}

  /** The declaring names of those types, and of all types that their values hold or their methods give. */
  get boxed(): ReadonlySet<SyntaxNode> {
    if (!this.reached) {
      for (const tree of this.types.outline.trees) this.visit(tree);
      this.reached = this.reach(this.stated);
    }
    return this.reached;
  }

  private reach(roots: Set<SyntaxNode>): Set<SyntaxNode> {
    const reached = new Set<SyntaxNode>();
    for (const type of roots) {
      for (const name of namesIn(type)) {
        const spec = this.types.specOf(name);
        if (!spec || reached.has(first(spec))) continue;
        reached.add(first(spec));
        roots.add(last(spec));
        for (const [method, declarations] of this.types.methodsOf(first(spec)) ?? []) {
          if (isExported(method)) for (const declaration of declarations) roots.add(declaration);
        }
      }
    }
    return reached;
  }

  private box(type: Type): void {
    if (isNode(type)) this.stated.add(type);
  }

  private move(from: Type, to: Type): void {
    if (isNode(from) && !this.stated.has(from) && !this.types.isConcrete(to)) this.box(from);
    // A generic function, as a library's may be, takes its type arguments from where it is put.
    const mayBeGeneric = !isNode(from) || from.get("type_parameters");
    if (mayBeGeneric && this.types.signature(to, "parameters")) this.box(to);
  }

  private moveAll(values: readonly SyntaxNode[], targets: readonly Type[]): void {
    for (let index = 0; index < targets.length; index++) this.move(this.types.nthValue(values, index), targets[index]);
  }

  private visit(node: SyntaxNode): void {
    const { types } = this;
    switch (node.type) {
      case "call_expression":
      case "type_conversion_expression":
        this.call(node);
        break;
      case "assignment_statement":
      case "short_var_declaration":
        if (!declaresOne(node)) this.moveAll(last(node).children, this.targets(first(node).children));
        break;
      case "var_spec":
        if (node.get("type") && node.get("value")) this.moveAll(last(node).children, this.targets(node.getAll("name")));
        break;
      case "range_clause":
      case "receive_statement":
        if (node.find("=")) this.box(types.typeOf(last(node)));
        break;
      case "return_statement":
        if (node.children.length > 0)
          this.moveAll(first(node).children, types.signature(enclosingFunction(node), "result") ?? [undefined]);
        break;
      case "send_statement":
        this.move(types.typeOf(last(node)), types.element(types.typeOf(first(node))));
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
        if (node.find("==") || node.find("!=")) this.compare(first(node), last(node));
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
    for (const child of node.children) if (child.children.length > 0) this.visit(child);
  }

  /** Assigning to `_` boxes nothing, unless it is declared with a type. */
  private targets(nodes: readonly SyntaxNode[]): Type[] {
    return nodes.map((node) =>
      node.text === "_" ? (parentOf(node).get("type") ?? node.parent) : this.types.typeOf(node),
    );
  }

  /** Type arguments and the terms of a constraint, or else a map's key. */
  private brackets(node: SyntaxNode): void {
    const { types } = this;
    for (const item of node.type === "type_elem" ? node.children : [last(node)]) {
      if (types.isType(item)) this.box(item);
      else if (node.type === "type_elem") this.box(types.typeOf(item));
      else this.useAsKey(item, types.typeOf(first(node)));
    }
  }

  private useAsKey(key: SyntaxNode, container: Type): void {
    const shape = this.types.underlying(container);
    if (isNode(shape) && shape.type !== "map_type") return;
    const keyType = this.types.key(container);
    this.move(this.types.typeOf(key), keyType);
    this.comparesInterfaces ||= isNode(keyType) && !this.types.isConcrete(keyType);
  }

  private compare(left: SyntaxNode, right: SyntaxNode): void {
    if (left.type === "nil" || right.type === "nil" || isConstant(left) || isConstant(right)) return;
    const [one, other] = [this.types.typeOf(left), this.types.typeOf(right)];
    this.move(one, other);
    this.move(other, one);
    const mayBeInterface = (type: Type) => type !== FOREIGN && !this.types.isConcrete(type);
    this.comparesInterfaces ||= mayBeInterface(one) && mayBeInterface(other);
  }

  private call(call: SyntaxNode): void {
    const { types } = this;
    const values = argumentsOf(call);
    const [subject, ...rest] = values;
    if (!subject) return;
    if (types.isType(first(call))) {
      this.moveAll(values, [first(call)]);
      return;
    }
    const builtin = types.freeCallee(call);
    if (builtin === "append") {
      for (const value of rest) this.move(types.typeOf(value), types.element(types.typeOf(subject)));
    } else if (builtin === "delete") {
      for (const key of rest) this.useAsKey(key, types.typeOf(subject));
    } else if (!builtin || !KEEP_TYPES.has(builtin)) {
      const parameters = this.parametersOf(call);
      const count = values.length > 1 ? values.length : this.resultCount(subject);
      for (let index = 0; index < count; index++) {
        const parameter = parameters[Math.min(index, parameters.length - 1)];
        const variadic = isNode(parameter) && parameter.type === "variadic_parameter_declaration";
        this.move(types.nthValue(values, index), variadic ? last(parameter) : parameter);
      }
    }
  }

  /** None for a generic function, which boxes all that it is given. */
  private parametersOf(call: SyntaxNode): Type[] {
    const callee = this.types.callee(call);
    if (!isNode(callee) || callee.get("type_parameters")) return [];
    // In a method expression, `T.method(receiver)`, the arguments are shifted.
    const { type, children } = first(call);
    if (type === "selector_expression" && children[0] && this.types.isType(children[0])) return [];
    return this.types.signature(callee, "parameters") ?? [];
  }

  private resultCount(value: SyntaxNode): number {
    return (isCall(value) && this.types.signature(this.types.callee(value), "result")?.length) || 1;
  }

  private literal(body: SyntaxNode): void {
    const { types } = this;
    const type = types.ofLiteral(body);
    const shape = types.underlying(type);
    const fields = isNode(shape) && shape.type === "struct_type" ? fieldTypes(shape) : undefined;
    for (const [index, element] of body.children.entries()) {
      const key = element.type === "keyed_element" ? first(first(element)) : undefined;
      const value = types.typeOf(key ? last(element) : element);
      if (fields) this.move(value, key && isName(key) ? types.member(shape, key.text) : fields[index]);
      else this.move(value, types.element(type));
      if (key && !fields) this.useAsKey(key, type);
    }
  }
}

const KEEP_TYPES = new Set(["len", "cap", "make", "new", "copy", "clear", "close", "min", "max"]);

/** A lone new variable takes the type of its value. Among several, some may be old. */
function declaresOne(statement: SyntaxNode): boolean {
  return statement.type === "short_var_declaration" && first(statement).children.length === 1;
}

function fieldTypes(struct: SyntaxNode): SyntaxNode[] {
  return first(struct).children.flatMap((field) =>
    Array(Math.max(field.getAll("name").length, 1)).fill(part(field, "type")),
  );
}
