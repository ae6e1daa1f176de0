import type { OpenSite } from "../../program/open-scope";
import { FUNCTION, MEMBER, TYPE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import { type ClassFacts, FunctionFacts } from "./facts";
import { isName, isPrivate, lastName, parametersOf } from "./nodes";
import { isWrapping } from "./parse";
import { isMagic } from "./protocols";
import { CONSTANT, FIELD } from "./spaces";
import { ARROW_BODY, FUNCTION_BODY } from "./variables";

/** The part of the walk for names that handles functions, classes, members and namespaces. */
export class Declarations {
  /** The class and the function that the walk is in. */
  owner: ClassFacts | undefined;
  private callable: FunctionFacts | undefined;

  constructor(private readonly binder: Binder) {}

  /** False if the node declares nothing. */
  visit(node: SyntaxNode): boolean {
    const { binder } = this;
    const { names, namespaces, variables } = binder;
    switch (node.type) {
      case "function_definition":
      case "method_declaration":
      case "anonymous_function":
      case "arrow_function":
      case "property_hook":
        this.function(node);
        break;
      case "class_declaration":
      case "interface_declaration":
      case "trait_declaration":
      case "enum_declaration":
      case "anonymous_class":
        this.class(node);
        break;
      case "base_clause":
      case "class_interface_clause":
      case "use_declaration":
        for (const child of node.children) this.base(child);
        break;
      case "property_element":
      case "const_element":
      case "enum_case":
        this.constantOrField(node);
        break;
      case "global_declaration":
        for (const variable of node.children) {
          if (variable.type === "variable_name") variables.share(variable, names.root);
          else {
            variables.reach(undefined, names.root);
            binder.visit(variable);
          }
        }
        break;
      case "namespace_definition":
        namespaces.enter(node.get("name"));
        binder.visit(node.get("body"));
        break;
      case "namespace_use_declaration":
        namespaces.use(node);
        break;
      default:
        return false;
    }
    return true;
  }

  /** Pins what `__FUNCTION__` and its like spell. False for any other name. */
  magicConstant({ text }: SyntaxNode): boolean {
    if (!isMagic(text)) return false;
    const { names, facts } = this.binder;
    const constant = text.toUpperCase();
    if (/^__(NAMESPACE|FUNCTION|METHOD)__$/.test(constant)) this.binder.namespaces.observe();
    const [ofFunction, ofClass] = [/^__(FUNCTION|METHOD)__$/, /^__(METHOD|CLASS|TRAIT)__$/].map((magic) =>
      magic.test(constant),
    );
    if (ofFunction && this.callable?.site) names.pin(this.callable.site, "observed");
    if (ofClass && this.owner?.site) names.pin(this.owner.site, "observed");
    // In a trait it is the class that uses the trait.
    facts.observes ||= constant === "__CLASS__";
    return Boolean(ofFunction || ofClass);
  }

  private function(node: SyntaxNode): void {
    const { binder, callable: outer } = this;
    const { names, variables } = binder;
    const owner = node.type === "method_declaration" ? this.owner : undefined;
    const site = this.functionName(node);
    const isPublic = site !== undefined && (!isPrivate(node) || owner?.node.type === "trait_declaration");
    if (owner && isPublic) names.expose(site);

    const around = names.scope;
    const scope = names.open(node.type === "arrow_function" ? ARROW_BODY : FUNCTION_BODY);
    const callable = new FunctionFacts(node, site, scope, owner);
    this.callable = callable;
    binder.facts.functions.push(callable);
    owner?.methods.push(callable);
    if (node.type === "property_hook" && !node.get("parameters")) names.declareImplicit("value");

    for (const parameter of parametersOf(node)) {
      for (const part of parameter.children) {
        if (part.field !== "name") {
          binder.visit(part);
          continue;
        }
        const declared = variables.parameter(part);
        callable.parameters.push(declared);
        if (parameter.type === "property_promotion_parameter") names.pin(declared, "field");
        else if (isPublic && parameter.type !== "variadic_parameter") names.expose(declared);
      }
    }
    for (const part of node.children) {
      if (part.type === "anonymous_function_use_clause") {
        for (const variable of part.children) variables.share(variable, around);
      } else if (part.field === "body" || (part.type !== "name" && part.field !== "parameters")) {
        binder.visit(part);
      }
    }
    names.scope = around;
    this.callable = outer;
  }

  private functionName(node: SyntaxNode): OpenSite | undefined {
    const { names, namespaces } = this.binder;
    const name = node.get("name");
    if (!name) return undefined;
    const isMethod = node.type === "method_declaration";
    const site = isMethod
      ? names.declare(name, name.text, "function", { spaces: MEMBER })
      : namespaces.declare(name, "function", FUNCTION);
    if (isMagic(site.key)) names.pin(site, "protocol");
    if (!isMethod && site.key === "main") names.pin(site, "entry-point");
    return site;
  }

  private class(node: SyntaxNode): void {
    const { binder, owner: outer } = this;
    const { names } = binder;
    const [name, bare] = [node.get("name"), isWrapping(node)];
    const site = name && !bare ? binder.namespaces.declare(name, "class", TYPE) : undefined;
    binder.visit(node.find("arguments"));

    this.owner = { node, site, scope: names.open(), bare, bases: [], methods: [] };
    binder.facts.classes.push(this.owner);
    for (const part of node.children) if (part !== name && part.type !== "arguments") binder.visit(part);
    names.close();
    this.owner = outer;
  }

  private base(node: SyntaxNode): void {
    const { binder } = this;
    if (isName(node)) {
      binder.classReference(node);
      this.owner?.bases.push(node);
      return;
    }
    // The rules `T::method insteadof U` and `method as alias`.
    for (const part of descendants(node)) {
      const { parent } = part;
      if (!isName(part) || !parent || isName(parent) || parent.type === "namespace_name") continue;
      const isScope = parent.type === "class_constant_access_expression" && parent.children[0] === part;
      if (isScope || parent.type === "use_instead_of_clause") binder.classReference(part);
      else binder.facts.aliasedMethods.push(part.text);
    }
  }

  private constantOrField(node: SyntaxNode): void {
    const { binder } = this;
    const declared = node.get("name") ?? node.children[0];
    if (!declared) return;
    const name = lastName(declared);
    if (this.owner) binder.names.declare(name, name.text, "variable", { spaces: FIELD, pin: "field" });
    else binder.namespaces.declare(name, "variable", CONSTANT);
    for (const part of node.children) if (part !== declared) binder.visit(part);
  }
}
