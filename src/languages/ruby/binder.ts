import { entry } from "../../collections";
import { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { FUNCTION, type Settings } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { classMakerOf } from "./classes";
import { DECLARATIONS, Definitions } from "./definitions";
import { Facts } from "./facts";
import { BLOCK_SCOPE } from "./locals";
import type { Context } from "./namespace";
import { GLOBAL, LOCAL } from "./naming";
import { REFLECTIVE } from "./reflective-names";
import { breaksBeforeComma, expansionOf, literalOf } from "./syntax";
import { Variables } from "./variables";

const STRAY_KEYWORD = /^(?:end|else|elsif|when|rescue|ensure|then|do|def|class|module|if|unless|while|case|begin)$/;

/** Walks a tree in the order in which Ruby parses it, stating each name. */
export class Binder {
  context: Context;
  private readonly names: Names;
  private readonly definitions: Definitions;
  private readonly variables: Variables;
  /** The heredocs that are open. A body comes after the end of its opener's line, maybe in another scope. */
  private openers: { node: SyntaxNode; scope: OpenScope; context: Context }[] = [];

  constructor(readonly facts: Facts) {
    const { top } = facts.constants;
    const nesting = { namespace: top, outer: undefined };
    this.context = { nesting, definee: top.instances, self: top.instances, method: undefined };
    this.names = facts.names;
    this.definitions = new Definitions(this);
    this.variables = new Variables(this);
  }

  visit(node: SyntaxNode | undefined): void {
    if (!node) return;
    const { facts } = this;
    switch (node.type) {
      case "identifier":
        this.identifier(node);
        return;
      case "call":
        this.call(node);
        return;
      case "constant":
      case "scope_resolution":
        this.visit(node.get("scope"));
        facts.constants.refer(node, this.context);
        if (node.text === "TOPLEVEL_BINDING") facts.reflection.evaluateIn(this.names.root);
        return;
      case "assignment":
      case "operator_assignment":
        if (node.children[0]?.type !== "constant" && node.children[0]?.type !== "scope_resolution") break;
        if (this.definitions.namesClass(node)) return;
        // In a module, `LIMIT = LIMIT * 2` reads the outer one.
        for (const child of node.children) if (child.field !== "left") this.visit(child);
        this.variables.target(node.children[0]);
        return;
      case "exception_variable":
        facts.errorVariables.push(node);
        for (const child of node.children) this.variables.target(child);
        return;
      case "method":
      case "singleton_method":
        this.definitions.method(node);
        return;
      case "class":
      case "module":
        this.definitions.namespace(node);
        return;
      case "singleton_class":
        this.definitions.singletonClass(node);
        return;
      case "block":
      case "do_block":
      case "lambda":
        this.block(node, { ...this.context, definee: undefined });
        return;
      case "pair":
        if (node.get("value")) break;
        this.shorthand(node);
        return;
      case "simple_symbol":
      case "delimited_symbol":
      case "bare_symbol":
        facts.reflection.symbols.push(node);
        break;
      case "string":
      case "bare_string":
      case "hash_key_symbol":
        facts.reflection.texts.push(node);
        break;
      case "global_variable":
        if (node.text === "$!" || node.text === "$ERROR_INFO") facts.errorVariables.push(node);
        this.names.refer({ start: node.start + 1, end: node.end }, node.text.slice(1), GLOBAL);
        return;
      case "super":
        this.context.method?.side.noteSuper(this.context.method.name);
        return;
      case "alias":
      case "undef":
        this.definitions.alias(node);
        return;
      case "heredoc_beginning":
        this.openers.push({ node, scope: this.names.scope, context: this.context });
        return;
      case "heredoc_body":
        this.heredoc(node);
        return;
    }
    for (const child of node.children) {
      if (child.field === "left" && node.type !== "binary") this.variables.target(child);
      else if (child.field !== "pattern" || node.type === "when") this.visit(child);
      else if (node.type === "for") this.variables.target(child);
      else this.variables.pattern(child, false);
    }
    const operator = node.type === "binary" ? node.get("operator") : undefined;
    if (operator?.type === "=~") facts.locals.captures(node);
    else if (operator?.type === "%") this.checkModulo(node, operator);
  }

  /** A block, lambda or method: its parameters and body, in the scope that the caller has opened. */
  callable(node: SyntaxNode, context: Context): void {
    const outer = this.context;
    this.context = context;
    for (const child of node.children) {
      if (child.field === "parameters") this.variables.parameters(child);
      else if (node.type === "lambda" && child.field === "body") this.callable(child, context);
      else if (child.field !== "name" && child.field !== "object") this.visit(child);
    }
    this.context = outer;
  }

  block(node: SyntaxNode, context: Context): void {
    this.names.open(BLOCK_SCOPE);
    this.callable(node, context);
    this.names.close();
  }

  /** After the name of a method, `size %n` starts a literal. The grammar falls back on a modulo if that has no end. */
  private checkModulo({ children: [left, right] }: SyntaxNode, operator: SyntaxNode): void {
    if (!left || left.end === operator.start || right?.start !== operator.end) return;
    let last = left;
    while (last.children.at(-1)?.end === left.end) last = entry(last.children, last.children.length - 1);
    const isVariable = last.field !== "method" && this.names.lookup(last.text, LOCAL);
    if (last.type === "identifier" && !isVariable) this.facts.reject(operator, "unknown type of % literal");
  }

  private identifier(node: SyntaxNode): void {
    const name = node.text;
    if (this.facts.locals.read(node, name)) return;
    if (STRAY_KEYWORD.test(name)) this.facts.reject(node, `unexpected "${name}"`);
    this.facts.calls.push(node);
    this.facts.methods.call(node, name, this.context, true);
    this.special(node, name);
  }

  private call(node: SyntaxNode): void {
    if (classMakerOf(node)) {
      this.definitions.madeClass(node, this.facts.constants.anonymous());
      return;
    }
    this.facts.calls.push(node);
    const method = node.get("method");
    const receiver = node.get("receiver");
    const isNamed = method?.type === "identifier" || method?.type === "constant";
    if (isNamed) {
      const name = method.text;
      if (!receiver || receiver.type === "self") {
        const list = node.get("arguments");
        this.facts.methods.call(method, name, this.context, !receiver && list?.start !== method.end);
      }
      this.special(node, name);
    }
    for (const child of node.children) if (child !== method || !isNamed) this.visit(child);
  }

  private special(node: SyntaxNode, name: string): void {
    if (REFLECTIVE.has(name)) this.facts.reflection.note(node, name, this.context);
    else if (DECLARATIONS.has(name)) this.definitions.declaration(node, name);
  }

  /** `{ name: }` reads a variable or constant, or calls a method. */
  private shorthand(pair: SyntaxNode): void {
    const { facts } = this;
    const label = literalOf(pair.get("key"));
    if (!label) return;
    const { name } = label;
    const local = facts.locals.read(label, name);
    const site = local ?? facts.methods.call(label, name, this.context, true);
    site.expansion = expansionOf(label, pair);
    if (/^[A-Z]/.test(name) || breaksBeforeComma(pair)) this.names.pinNamed(name, "observed");
    // One name cannot stand for both a method and a keyword parameter.
    else if (!local && pair.parent?.type !== "hash") this.names.pinNamed(name, "keyword", LOCAL);
  }

  private heredoc(body: SyntaxNode): void {
    const { names, facts, context } = this;
    const opener = this.openers.shift();
    const end = body.find("heredoc_end");
    if (!opener) return;
    if (!end?.text) this.facts.reject(opener.node, "the heredoc has no end");
    facts.heredocs.set(opener.node, body);

    const [scope, openers, at] = [names.scope, this.openers, facts.locals.heredocAt];
    [names.scope, this.context, this.openers] = [opener.scope, opener.context, []];
    facts.locals.heredocAt = at ?? opener.node.start;
    for (const child of body.children) this.visit(child);
    if (this.openers.length > 0) facts.reject(opener.node, "the grammar cannot parse a heredoc inside another");
    [names.scope, this.context, this.openers, facts.locals.heredocAt] = [scope, context, openers, at];
  }
}

/** The offsets at which a tree, errors and all, spells the name of a local variable, even if it reads a call there. */
export function localNames(root: SyntaxNode): Set<number> {
  const names = new Names({ boundary: "snippet" } as Settings, root.end);
  new Binder(new Facts(names, () => undefined)).visit(root);
  const isLocal = ({ key, spaces, scope, start }: OpenSite) =>
    spaces === LOCAL || (spaces === FUNCTION && names.lookup(key, LOCAL, names.scopes[scope], start));
  return new Set(names.sites.filter(isLocal).map(({ start }) => start));
}
