import type { Names } from "../../program/names";
import { FUNCTION, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Declarations } from "./declarations";
import { Facts } from "./facts";
import { NOTEWORTHY } from "./library";
import { Namespaces } from "./namespaces";
import { callablePair, isName, isSelf, isSimplyInterpolated, isText, lastName, literalOf } from "./nodes";
import { REBINDERS } from "./protocols";
import { CONSTANT, lower } from "./spaces";
import { Variables } from "./variables";

const BARE_WORD = /^(name|null|boolean)$/;
const RELATIVE_CLASS = /^(self|static|parent)$/i;
/** By convention such a file only registers an autoloader. */
const AUTOLOADER = /autoload\.php['"][\s)]*$/;

/** The walk for names: expressions and statements here, and what declares something in `Declarations`. */
export class Binder {
  readonly facts = new Facts();
  readonly namespaces: Namespaces;
  readonly variables: Variables;
  private readonly declarations: Declarations;

  constructor(readonly names: Names) {
    this.namespaces = new Namespaces(names);
    this.variables = new Variables(names, this.facts);
    this.declarations = new Declarations(this);
  }

  visit(node: SyntaxNode | undefined): void {
    if (!node) return;
    const { children } = node;
    switch (node.type) {
      case "variable_name":
        this.variables.use(node);
        return;
      case "dynamic_variable_name":
        this.dynamicVariable(node);
        return;
      case "name":
      case "qualified_name":
      case "relative_name":
        if (!this.declarations.magicConstant(node)) this.namespaces.refer(node, CONSTANT);
        return;
      case "string":
        this.facts.strings.push(node);
        return;
      case "encapsed_string":
        this.facts.strings.push(node);
        for (const part of children) if (!isText(part)) this.visit(part);
        return;
      case "subscript_expression":
        if (children[1]?.type !== "name" || !isSimplyInterpolated(node)) break;
        this.visit(children[0]);
        return;
      case "member_access_expression":
      case "nullsafe_member_access_expression":
        this.visit(children[0]);
        if (children[1]?.type === "name") return;
        this.facts.listsProperties = true;
        this.visit(children[1]);
        return;
      case "member_call_expression":
      case "nullsafe_member_call_expression":
        this.visit(children[0]);
        this.methodCall(node);
        return;
      case "scoped_call_expression":
        this.classReference(children[0]);
        this.methodCall(node);
        return;
      case "scoped_property_access_expression":
        this.classReference(children[0]);
        if (children[1]?.type === "dynamic_variable_name") this.visit(children[1].children[0]);
        return;
      case "class_constant_access_expression":
        this.classConstant(node);
        return;
      case "function_call_expression":
        this.functionCall(node);
        return;
      case "object_creation_expression":
      case "attribute":
        if (children[0] && node.parent?.type !== "throw_expression") this.facts.instantiated.push(children[0]);
        this.classReference(children[0]);
        this.visit(children[1]);
        return;
      case "argument":
        if (children[0]?.field === "name") this.facts.namesArguments = true;
        if (children.at(-1)?.type === "variadic_unpacking") this.facts.spreads = true;
        this.visit(children.at(-1));
        return;
      case "binary_expression":
        if (node.get("operator")?.type !== "instanceof") break;
        this.visit(children[0]);
        this.classReference(children[1]);
        return;
      case "named_type":
        this.classReference(children[0]);
        return;
      case "array_creation_expression":
        this.arrayCallable(node);
        break;
      case "cast_expression":
        this.facts.observes ||= node.get("type")?.text.toLowerCase() === "array";
        break;
      case "catch_clause":
        if (node.get("name")) this.facts.catches.push(node);
        break;
      case "include_expression":
      case "include_once_expression":
      case "require_expression":
      case "require_once_expression":
        if (AUTOLOADER.test(node.text.slice(-40))) break;
        this.variables.reach(undefined, this.names.scope);
        this.facts.runsUnseenCode = true;
        break;
      case "variadic_placeholder":
        this.facts.makesClosures = true;
        return;
      case "goto_statement":
      case "named_label_statement":
        return;
      default:
        if (children.length === 0 || this.declarations.visit(node)) return;
    }
    for (const child of children) this.visit(child);
  }

  /** A place that takes a class: by its name, or by a value. */
  classReference(node: SyntaxNode | undefined): void {
    if (!node || node.type === "relative_scope") return;
    if (!isName(node)) {
      this.facts.looksUp ||= node.type !== "anonymous_class";
      this.visit(node);
    } else if (!RELATIVE_CLASS.test(node.text)) {
      const { key } = this.namespaces.refer(node, TYPE);
      this.facts.observes ||= key.startsWith("reflection");
    }
  }

  /** `$$name`, `${expression}`, and in a string `${name}` or `${name[key]}`. */
  private dynamicVariable(node: SyntaxNode): void {
    const [inner] = node.children;
    const [name, key] = inner?.type === "subscript_expression" ? inner.children : [inner];
    if (name && BARE_WORD.test(name.type) && isSimplyInterpolated(node)) {
      this.variables.use(name);
      this.visit(key);
    } else {
      this.variables.reach(literalOf(inner), this.names.scope, "reflection");
      this.visit(inner);
    }
  }

  private functionCall(node: SyntaxNode): void {
    const [callee, args] = node.children;
    if (callee && isName(callee)) {
      const site = this.namespaces.refer(callee, FUNCTION);
      const name = this.namespaces.libraryName(site);
      if (NOTEWORTHY.has(name)) this.facts.libraryCalls.push({ node, name, site, scope: this.names.scope });
    } else {
      this.facts.looksUp = true;
      this.visit(callee);
    }
    this.visit(args);
  }

  private methodCall(node: SyntaxNode): void {
    const [receiver, name, args] = node.children;
    const { facts } = this;
    if (name?.type === "name") {
      const { owner } = this.declarations;
      if (owner?.bare && isSelf(receiver)) facts.selfCalls.push([name, owner]);
      const key = lower(name.text);
      facts.readsMessages ||= key === "getmessage";
      facts.readsTraces ||= key === "gettrace" || key === "gettraceasstring";
      if (REBINDERS.has(key)) facts.rebinders.add(key);
      facts.looksUp ||= key === "fromcallable";
    } else {
      this.visit(name);
    }
    this.visit(args);
  }

  private classConstant({ children: [holder, name] }: SyntaxNode): void {
    this.classReference(holder);
    if (!holder || !name) return;
    if (name.children[0]) this.visit(name.children[0]);
    else if (lower(name.text) !== "class") return;
    else if (isName(holder)) this.facts.classNames.push(lastName(holder));
    else this.facts.observes = true;
  }

  private arrayCallable(array: SyntaxNode): void {
    const method = literalOf(callablePair(array)?.[1]);
    if (method !== undefined) this.facts.callableMethods.push(method);
  }
}
