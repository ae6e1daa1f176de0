import { wordSet } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { bare, first, isName, isValueWord, last, operatorOf, parentOf, part } from "./nodes";
import { FOREIGN, isInstantiation, isNode, isQualified, type Type, Types, typeOfParameter } from "./types";

const COMPARISONS = wordSet("== != < <= > >=");
const GIVE_FIRST_ARGUMENT = wordSet("new make append");
const GIVE_BASIC = wordSet("len cap copy real imag complex recover");
const GIVE_SAME_SLICE = /^(?:Clone|Clip|Grow|Insert|Replace|(?:Compact|Delete)(?:Func)?)$/;
const GIVE_ELEMENT = /^(?:Min|Max)(?:Func)?$/;
const LONG_CHAIN = 100;

/** The grammar reads `f[i](x)` now as a call, now as a conversion. */
export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  return call.type === "call_expression" ? last(call).children : [last(call)];
}

/** Works out the static types of expressions, on demand. */
export class Inference extends Types {
  // Null stands for a type that cannot be told.
  private readonly byExpression = new Map<SyntaxNode, Type | null>();
  private readonly byDeclaration = new Array<Type | null>(this.outline.origins.length);
  private depth = 0;
  /** The declarations before this one have their types. */
  private caughtUp = 0;

  typeOf(expression: SyntaxNode): Type {
    const node = bare(expression);
    if (node.children.length === 0) return this.infer(node);
    let type = this.byExpression.get(node);
    if (type === undefined) {
      type = this.infer(node) ?? null;
      this.byExpression.set(node, type);
    }
    return type ?? undefined;
  }

  /** The type of the `index`th value that a list of expressions gives, also when one call gives them all. */
  nthValue(values: readonly SyntaxNode[], index: number): Type {
    const only = values.length === 1 && values[0] ? bare(values[0]) : undefined;
    if (only && index > 0) return isCall(only) ? this.result(only, index) : FOREIGN;
    const value = values[index];
    return value && this.typeOf(value);
  }

  /** The type of the function that a call calls. */
  callee(call: SyntaxNode): Type {
    const brackets = call.get("type_arguments");
    return brackets ? this.indexed(first(call), brackets) : this.typeOf(first(call));
  }

  /** The name of the function that a call calls, if the text does not declare it. */
  freeCallee(call: SyntaxNode): string | undefined {
    const callee = bare(first(call));
    return isName(callee) && !this.outline.declarationOf(callee) ? callee.text : undefined;
  }

  /** A cycle, which only an invalid program has, gives an unknown type. */
  private ofDeclaration(id: number): Type {
    const { byDeclaration } = this;
    if (byDeclaration[id] === undefined) {
      byDeclaration[id] = null;
      // Generated code computes each of thousands of variables from the last. From the top, that takes no deep stack.
      if (++this.depth === LONG_CHAIN) while (this.caughtUp < id) this.ofDeclaration(this.caughtUp++);
      byDeclaration[id] = this.declared(id) ?? null;
      this.depth--;
    }
    return byDeclaration[id] ?? undefined;
  }

  private infer(node: SyntaxNode): Type {
    const declaration = isName(node) ? this.outline.declarationOf(node) : undefined;
    if (declaration && declaration.role !== "class") return this.ofDeclaration(declaration.id);
    if (isCall(node)) return this.result(node, 0);
    if (isQualified(node)) {
      return this.outline.isQualifier(first(node)) ? FOREIGN : this.member(this.typeOf(first(node)), last(node).text);
    }
    if (this.isType(node)) return node;
    if (isName(node)) return isValueWord(node) ? FOREIGN : undefined;
    if (isInstantiation(node)) return this.indexed(first(node), last(node));
    switch (node.type) {
      case "composite_literal":
        return first(node);
      case "literal_value":
        return this.ofLiteral(node);
      case "func_literal":
        return node;
      case "type_assertion_expression":
        return last(node);
      case "slice_expression":
        return this.typeOf(first(node));
      case "unary_expression":
        return operatorOf(node) === "<-" ? this.element(this.typeOf(first(node))) : this.typeOf(first(node));
      case "binary_expression":
        return this.common(typedOperands(node));
      default:
        return FOREIGN;
    }
  }

  /** Operands have one type, but for constants, which adapt. */
  private common(operands: readonly SyntaxNode[]): Type {
    let common: Type = FOREIGN;
    for (const operand of operands) {
      const type = this.typeOf(operand);
      if (isNode(type)) return type;
      common &&= type;
    }
    return common;
  }

  private indexed(operand: SyntaxNode, brackets: SyntaxNode): Type {
    const type = this.typeOf(operand);
    if (type === FOREIGN) return isQualified(operand) && this.mentionsOwnType(brackets) ? undefined : FOREIGN;
    return type?.type === "function_declaration" ? type : this.element(type);
  }

  private result(call: SyntaxNode, index: number): Type {
    const callee = first(call);
    if (this.isType(callee)) return callee;
    const values = argumentsOf(call);
    const builtin = this.freeCallee(call) ?? "";
    if (GIVE_FIRST_ARGUMENT.has(builtin)) {
      const [value] = values;
      return value && (this.typeOf(value) ?? (builtin === "append" || !this.isFree(value) ? undefined : value));
    }
    if (GIVE_BASIC.has(builtin)) return FOREIGN;
    if (builtin === "min" || builtin === "max") return this.common(values);

    const type = this.callee(call);
    if (this.underlying(type) !== FOREIGN) return this.instantiated(this.signature(type, "result")?.[index], callee);
    if (
      isQualified(callee) &&
      this.outline.isQualifier(first(callee)) &&
      this.outline.pathOf(first(callee)) === "slices"
    ) {
      const name = last(callee).text;
      if (GIVE_SAME_SLICE.test(name)) return this.nthValue(values, 0);
      if (GIVE_ELEMENT.test(name)) return this.element(this.nthValue(values, 0));
    }
    // A library's generic function may give back any type that it is given.
    const mayBeGeneric = isQualified(bare(callee)) && this.outline.isQualifier(first(bare(callee)));
    const isOwn = (value: SyntaxNode) => {
      const given = this.typeOf(value);
      return given === undefined || (isNode(given) && this.mentionsOwnType(given));
    };
    return (mayBeGeneric || isInstantiation(callee)) && values.some(isOwn) ? undefined : FOREIGN;
  }

  /** The `T` that a method of `Stack[T]` gives is `job`, when it is called on a `Stack[job]`. */
  private instantiated(result: Type, callee: SyntaxNode): Type {
    const origin = isNode(result) && isQualified(callee) ? this.outline.originOf(bare(result)) : undefined;
    const declared = origin?.parent?.type === "type_elem" ? origin.parent.parent : undefined;
    const receiver = declared && this.typeOf(first(callee));
    const instance = isNode(receiver) ? bare(receiver) : undefined;
    if (!origin || !declared || instance?.type !== "generic_type") return result;
    const isOwner = this.specOf(first(instance)) === this.specOf(first(parentOf(declared)));
    const argument = isOwner ? last(instance).children[declared.children.indexOf(parentOf(origin))] : undefined;
    return argument ? first(argument) : result;
  }

  private isFree(node: SyntaxNode): boolean {
    return isName(node) && !this.outline.declarationOf(node);
  }

  private mentionsOwnType(type: SyntaxNode): boolean {
    return namesIn(type).some((name) => this.outline.declarationOf(name)?.role === "class");
  }

  private declared(id: number): Type {
    const name = this.outline.origins[id];
    if (!name) return undefined;
    const parent = parentOf(name);
    const position = parent.children.indexOf(name);
    const typedBy = this.outline.typedBy.get(id);
    switch (parent.type) {
      case "function_declaration":
        return parent;
      case "parameter_declaration":
      case "variadic_parameter_declaration":
        return typeOfParameter(parent);
      case "var_spec":
      case "const_spec": {
        const spec = typedBy ?? parent;
        return spec.get("type") ?? this.nthValue(spec.get("value")?.children ?? [], position);
      }
      case "expression_list":
        return this.assigned(parentOf(parent), position, typedBy);
      default:
        return undefined;
    }
  }

  private assigned(statement: SyntaxNode, position: number, clause: SyntaxNode | undefined): Type {
    if (clause) {
      const [only, ...others] = clause.children.filter(({ field }) => field === "type");
      return only && others.length === 0 && only.text !== "nil" ? only : this.typeOf(part(statement, "value"));
    }
    const right = last(statement);
    if (statement.type === "range_clause") return this.ranged(this.typeOf(right), position);
    return this.nthValue(right.type === "expression_list" ? right.children : [right], position);
  }

  private ranged(type: Type, position: number): Type {
    const shape = this.underlying(type);
    // Counting up to an integer gives its type, and so may not be taken for foreign.
    if (shape === FOREIGN) return this.isConcrete(type) && !this.isString(type) ? type : FOREIGN;
    const [yielder] = this.signature(shape, "parameters") ?? [];
    if (yielder) return this.signature(yielder, "parameters")?.[position];
    return position === 0 && shape?.type !== "channel_type" ? this.key(type) : this.element(type);
  }

  private isString(type: Type): boolean {
    const found = this.follow(type, true);
    return isNode(found) && found.text === "string";
  }
}

/** The operands of `a + b << c` that have the type of the whole, from the left. */
function typedOperands(chain: SyntaxNode): SyntaxNode[] {
  const operands: SyntaxNode[] = [];
  let node = chain;
  for (; node.type === "binary_expression"; node = first(node)) {
    const operator = operatorOf(node);
    if (COMPARISONS.has(operator)) return operands.reverse();
    if (operator !== "<<" && operator !== ">>") operands.push(last(node));
  }
  operands.push(node);
  return operands.reverse();
}

export function isCall({ type }: SyntaxNode): boolean {
  return type === "call_expression" || type === "type_conversion_expression";
}

/** The names that a type is written with. For a function, those of its signature. */
export function namesIn(type: SyntaxNode): SyntaxNode[] {
  const names: SyntaxNode[] = [];
  const visit = (node: SyntaxNode) => {
    if (isName(node) && node.field !== "name") names.push(node);
    for (const child of node.children) if (child.type !== "block") visit(child);
  };
  visit(type);
  return names;
}
