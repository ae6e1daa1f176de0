import { Names } from "../../program/names";
import type { OpenScope } from "../../program/open-scope";
import type { Settings } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { classMakerOf } from "./classes";
import { DECLARATIONS, Definitions } from "./definitions";
import { Facts } from "./facts";
import { BLOCK_SCOPE } from "./locals";
import type { Context } from "./namespace";
import { BUILTIN_GLOBAL, GLOBAL, KEYWORDS, LOCAL } from "./naming";
import { REFLECTIVE } from "./reflection";
import { literalOf } from "./syntax";

const STRAY_KEYWORD = /^(?:end|else|elsif|when|rescue|ensure|then|do|def|class|module|if|unless|while|case|begin)$/;

/** Walks a tree in the order in which Ruby parses it, stating each name. */
export class Binder {
  context: Context;
  private readonly names: Names;
  private readonly definitions: Definitions;
  /** The heredocs that are open. A body comes after the end of its opener's line, maybe in another scope. */
  private openers: { node: SyntaxNode; scope: OpenScope; context: Context }[] = [];

  constructor(readonly facts: Facts) {
    const { top } = facts.constants;
    const nesting = { namespace: top, outer: undefined };
    this.context = { nesting, definee: top.instances, self: top.instances, method: undefined };
    this.names = facts.names;
    this.definitions = new Definitions(this);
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
        facts.constants.refer(node, this.context.nesting);
        if (node.text === "TOPLEVEL_BINDING") facts.reflection.evaluateIn(this.names.root);
        return;
      case "assignment":
      case "operator_assignment":
        if (this.definitions.namesClass(node)) return;
        break;
      case "exception_variable":
        facts.rescues.push(node.parent as SyntaxNode);
        for (const child of node.children) this.target(child);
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
        this.names.refer({ start: node.start + 1, end: node.end }, node.text.slice(1), GLOBAL);
        return;
      case "super":
        if (this.context.method) this.context.method.callsSuper = true;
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
      if (child.field === "left" && node.type !== "binary") this.target(child);
      else if (child.field !== "pattern" || node.type === "when") this.visit(child);
      else if (node.type === "for") this.target(child);
      else this.pattern(child, false);
    }
    if (node.type === "binary" && node.all[1]?.type === "=~") facts.locals.captures(node);
  }

  /** A block, lambda or method: its parameters and body, in the scope that the caller has opened. */
  callable(node: SyntaxNode, context: Context): void {
    const outer = this.context;
    this.context = context;
    for (const child of node.children) {
      if (child.field === "parameters") this.parameters(child);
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

  private identifier(node: SyntaxNode): void {
    const name = node.text;
    if (this.facts.locals.read(node, name)) return;
    if (STRAY_KEYWORD.test(name) && !node.parent?.hasError) throw errorAt(node, `unexpected "${name}"`);
    this.facts.methods.call(node, name, this.context, true);
    this.special(node, name);
  }

  private call(node: SyntaxNode): void {
    if (node.all[0]?.type === "constant" && classMakerOf(node)) {
      this.definitions.madeClass(node, this.facts.constants.anonymous());
      return;
    }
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

  private target(node: SyntaxNode): void {
    const { facts, names } = this;
    switch (node.type) {
      case "identifier":
        facts.locals.assignTo(node);
        break;
      case "left_assignment_list":
      case "destructured_left_assignment":
      case "rest_assignment":
        for (const child of node.children) this.target(child);
        break;
      case "constant":
      case "scope_resolution":
        if (this.context.method && node.parent?.type === "assignment") {
          throw errorAt(node, "a method cannot assign a constant");
        }
        this.visit(node.get("scope"));
        facts.constants.define(node, this.context.nesting, "variable");
        break;
      case "instance_variable":
      case "class_variable":
        facts.methods.field(node, this.context.self);
        break;
      case "global_variable": {
        const name = node.text.slice(1);
        if (BUILTIN_GLOBAL.test(name)) break;
        const span = { start: node.start + 1, end: node.end };
        names.expose(names.declare(span, name, "variable", { spaces: GLOBAL, scope: names.root }));
        break;
      }
      default:
        this.visit(node);
    }
  }

  private parameters(list: SyntaxNode): void {
    for (const parameter of list.children) {
      if (parameter.type === "destructured_parameter") {
        this.parameters(parameter);
        continue;
      }
      const name = parameter.type === "identifier" ? parameter : parameter.get("name");
      const site = name && this.facts.locals.parameter(name);
      if (site && parameter.type === "keyword_parameter") {
        this.facts.keywordParameters.push(site);
        if (KEYWORDS.has(site.key)) this.names.pin(site, "keyword");
        this.names.expose(site);
      }
      this.visit(parameter.type === "heredoc_body" ? parameter : parameter.get("value"));
    }
  }

  private pattern(node: SyntaxNode, inAlternative: boolean): void {
    const { locals } = this.facts;
    if (node.type === "identifier") {
      const site = locals.assignTo(node);
      if (inAlternative && site.key.startsWith("_")) locals.keepUnderscore(site);
    } else if (node.type === "keyword_pattern") {
      const [key, value] = [node.get("key"), node.get("value")];
      const label = literalOf(key);
      if (value) this.pattern(value, inAlternative);
      if (value || !label) return;
      const site = locals.assign(label, label.name);
      if (key?.type === "string" || KEYWORDS.has(label.name)) this.names.pin(site, "observed");
      else site.expansion = { before: `${label.name}: `, after: "", end: label.end + 1 };
    } else if (/^(?:array|find|hash|as|alternative|parenthesized)_pattern$|splat_parameter$/.test(node.type)) {
      for (const child of node.children) this.pattern(child, inAlternative || node.type === "alternative_pattern");
    } else {
      this.visit(node);
    }
  }

  /** `{ name: }` reads a variable or constant, or calls a method. */
  private shorthand(pair: SyntaxNode): void {
    const { facts } = this;
    const label = literalOf(pair.get("key"));
    if (!label) return;
    const { name } = label;
    const local = facts.locals.read(label, name);
    const site = local ?? facts.methods.call(label, name, this.context, true);
    site.expansion = { before: `${name}: `, after: "", end: label.end + 1 };
    if (/^[A-Z]/.test(name)) this.names.pinNamed(name, "observed");
    // One name cannot stand for both a method and a keyword parameter.
    else if (!local && pair.parent?.type !== "hash") this.names.pinNamed(name, "keyword", LOCAL);
  }

  private heredoc(body: SyntaxNode): void {
    const { names, facts, context } = this;
    const opener = this.openers.shift();
    const end = body.find("heredoc_end");
    if (!opener) return;
    if (!end?.text && !body.parent?.hasError) throw errorAt(opener.node, "the heredoc has no end");
    facts.heredocs.set(opener.node, body);

    const [scope, openers, at] = [names.scope, this.openers, facts.locals.heredocAt];
    [names.scope, this.context, this.openers] = [opener.scope, opener.context, []];
    facts.locals.heredocAt = at ?? opener.node.start;
    for (const child of body.children) this.visit(child);
    [names.scope, this.context, this.openers, facts.locals.heredocAt] = [scope, context, openers, at];
  }
}

/** The offsets at which a tree, errors and all, names a local variable. */
export function localUses(root: SyntaxNode): Set<number> {
  const names = new Names({ boundary: "snippet" } as Settings, root.end);
  new Binder(new Facts(names)).visit(root);
  return new Set(names.sites.filter(({ spaces }) => spaces === LOCAL).map(({ start }) => start));
}
