import type { Names } from "../../program/names";
import type { Declaration } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { declareFields, declareImport, declareInterfaceMethod } from "./fixed-names";
import { checkedName, declare, refer } from "./identifiers";
import { first, isName, last, operatorOf, parentOf, part } from "./nodes";
import type { Outline } from "./outline";
import { bindParameters } from "./parameters";
import { repeatUses, useUnspelled } from "./unspelled";

const CALLABLE = { callable: true };

/** States Go's scopes. Types, functions and variables share one name space; what needs types is left to later passes. */
export class Binder {
  private readonly names: Names;
  /** The named results of the function being walked. */
  private results: readonly Declaration[] = [];

  constructor(readonly outline: Outline) {
    this.names = outline.names;
  }

  visit(node: SyntaxNode): void {
    const { names, outline } = this;
    switch (node.type) {
      case "identifier":
      case "type_identifier":
      case "package_identifier":
      case "nil":
      case "true":
      case "false":
      case "iota":
        refer(this.outline, node);
        return;
      case "int_literal":
        return;
      case "argument_list":
      case "expression_list":
      case "literal_element":
        break;
      case "selector_expression":
      case "qualified_type":
        this.selector(node);
        return;
      case "interpreted_string_literal":
      case "raw_string_literal":
        if (node.text.includes("%")) outline.strings.push(node);
        return;
      case "binary_expression":
        this.chain(node);
        return;
      case "if_statement":
        this.ladder(node);
        return;
      case "block":
      case "for_statement":
      case "expression_switch_statement":
      case "expression_case":
      case "default_case":
      case "communication_case":
      case "struct_type":
        if (node.type === "expression_case") outline.transfers.push(node);
        names.open();
        for (const child of node.children) this.visit(child);
        names.close();
        return;
      case "short_var_declaration":
      case "range_clause":
      case "receive_statement":
        outline.transfers.push(node);
        if (!node.has(":=")) break;
        for (const name of first(node).children) declare(this.outline, checkedName(name), "variable", node.end, true);
        this.visit(last(node));
        return;
      case "var_spec":
        outline.transfers.push(node);
        this.valueSpec(node, node);
        return;
      case "const_declaration":
        this.constants(node);
        return;
      case "type_spec":
      case "type_alias":
        this.typeSpec(node);
        return;
      case "function_declaration":
      case "method_declaration":
      case "func_literal":
      case "function_type":
      case "method_elem":
        this.function(node);
        return;
      case "type_switch_statement":
        this.typeSwitch(node);
        return;
      case "field_declaration":
        declareFields(outline, node);
        this.visit(part(node, "type"));
        return;
      case "literal_value":
        outline.transfers.push(node);
        this.literal(node);
        return;
      case "import_spec":
        declareImport(outline, node);
        return;
      case "package_clause":
        return;
      case "return_statement":
        // A bare return does not compile where a result is shadowed.
        if (node.children.length === 0) for (const result of this.results) useUnspelled(names, result);
        else outline.transfers.push(node);
        break;
      default:
        outline.note(node);
    }
    for (const child of node.children) this.visit(child);
  }

  private selector(selector: SyntaxNode): void {
    const operand = first(selector);
    this.outline.selectors.push(selector);
    const site = isName(operand) && refer(this.outline, operand);
    if (site) this.outline.namedSelectors.push({ selector, site });
    else this.visit(operand);
  }

  /** `a + b + c` nests to the left, in generated code too deeply to recurse. */
  private chain(whole: SyntaxNode): void {
    let node = whole;
    while (node.type === "binary_expression") node = first(node);
    this.visit(node);
    while (node !== whole) {
      node = parentOf(node);
      const operator = operatorOf(node);
      if (operator === "==" || operator === "!=") this.outline.transfers.push(node);
      this.visit(last(node));
    }
  }

  /** An `if` and all its `else if`s. Only an initializer can declare something in their scopes. */
  private ladder(top: SyntaxNode): void {
    const { names } = this;
    const outer = names.scope;
    for (let step: SyntaxNode | undefined = top; step; ) {
      const { children }: SyntaxNode = step;
      step = undefined;
      for (const child of children) {
        if (child.field === "initializer") names.open();
        if (child.type === "if_statement") step = child;
        else this.visit(child);
      }
    }
    names.scope = outer;
  }

  private valueSpec(spec: SyntaxNode, typedBy: SyntaxNode): void {
    for (const child of spec.children) {
      if (child.field !== "name") {
        this.visit(child);
        continue;
      }
      const { binding } = declare(this.outline, child, "variable", spec.end);
      if (typedBy !== spec) this.outline.typedBy.set(binding, typedBy);
    }
  }

  /** A spec without values repeats the last ones. */
  private constants(group: SyntaxNode): void {
    const { names } = this;
    let repeated = group;
    for (const spec of group.children) {
      if (spec.get("value") || repeated === group) repeated = spec;
      else if (names.scope !== names.root) repeatUses(names, repeated);
      this.valueSpec(spec, repeated);
    }
  }

  private typeSpec(spec: SyntaxNode): void {
    const name = first(spec);
    declare(this.outline, name, "class", name.start);
    if (spec.type === "type_spec") this.outline.typeNames.push(name);
    this.names.open();
    const typeParameters = spec.get("type_parameters");
    if (typeParameters) bindParameters(this, typeParameters, "class", 0);
    this.visit(last(spec));
    this.names.close();
  }

  /** Parameters share the scope of the body, but the signature's own types do not see them. */
  private function(node: SyntaxNode): void {
    const { names, outline, results: outerResults } = this;
    if (node.type === "function_declaration") declare(this.outline, first(node), "function", 0);
    else if (node.type === "method_declaration") outline.methods.push(node);
    else if (node.type === "method_elem") declareInterfaceMethod(outline, first(node));

    const body = node.get("body");
    const visibleFrom = body ? body.start : node.end;
    names.open(CALLABLE);
    this.results = [];
    for (const child of node.children) {
      if (child === body) {
        for (const statement of body.children) this.visit(statement);
      } else if (child.type === "type_parameter_list") {
        bindParameters(this, child, "class", 0);
      } else if (child.type !== "parameter_list") {
        if (child.field === "result") this.visit(child);
      } else if (child.field === "result") {
        const firstResult = names.declarations.length;
        bindParameters(this, child, "variable", visibleFrom);
        this.results = names.declarations
          .slice(firstResult)
          .filter(({ scope, name }) => scope === names.scope && name !== "_");
      } else {
        bindParameters(this, child, "parameter", visibleFrom);
      }
    }
    names.close();
    this.results = outerResults;
  }

  /** Each clause declares the variable anew, after its list of types. Sharing one span makes them one binding. */
  private typeSwitch(node: SyntaxNode): void {
    const { names } = this;
    const alias = node.get("alias");
    names.open();
    for (const child of node.children) {
      if (child.type === "type_case" || child.type === "default_case") {
        this.outline.transfers.push(child);
        names.open();
        if (alias) {
          const { binding } = declare(this.outline, checkedName(first(alias)), "variable", child.find(":")?.start ?? 0);
          this.outline.typedBy.set(binding, child);
        }
        for (const inner of child.children) this.visit(inner);
        names.close();
      } else if (child !== alias) {
        this.visit(child);
      }
    }
    names.close();
  }

  private literal(body: SyntaxNode): void {
    let keys: SyntaxNode[] | undefined;
    for (const element of body.children) {
      const key = element.type === "keyed_element" ? first(first(element)) : undefined;
      if (key && isName(key)) {
        if (!keys) {
          keys = [];
          this.outline.literals.push({ body, keys, scope: this.names.scope });
        }
        keys.push(key);
        this.visit(last(element));
      } else {
        this.visit(element);
      }
    }
  }
}
