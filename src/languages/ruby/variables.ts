import type { Names } from "../../program/names";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { Facts } from "./facts";
import { BUILTIN_GLOBAL, GLOBAL, KEYWORDS } from "./naming";
import { breaksBeforeComma, expansionOf, literalOf } from "./syntax";

/** The binder's part for the places that declare variables: the targets of assignments, parameters and patterns. */
export class Variables {
  private readonly facts: Facts;
  private readonly names: Names;

  constructor(private readonly binder: Binder) {
    this.facts = binder.facts;
    this.names = binder.facts.names;
  }

  target(node: SyntaxNode): void {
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
        if (this.binder.context.method && node.parent?.type === "assignment") {
          this.facts.reject(node, "a method cannot assign a constant");
        }
        this.binder.visit(node.get("scope"));
        facts.constants.define(node, this.binder.context.nesting, "variable");
        break;
      case "instance_variable":
      case "class_variable":
        facts.methods.field(node, this.binder.context.self);
        break;
      case "global_variable": {
        const name = node.text.slice(1);
        if (BUILTIN_GLOBAL.test(name)) break;
        const span = { start: node.start + 1, end: node.end };
        names.expose(names.declare(span, name, "variable", { spaces: GLOBAL, scope: names.root }));
        break;
      }
      default:
        this.binder.visit(node);
    }
  }

  parameters(list: SyntaxNode): void {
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
      this.binder.visit(parameter.type === "heredoc_body" ? parameter : parameter.get("value"));
    }
  }

  pattern(node: SyntaxNode, inAlternative: boolean): void {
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
      if (key?.type === "string" || KEYWORDS.has(label.name) || breaksBeforeComma(node))
        this.names.pin(site, "observed");
      else site.expansion = expansionOf(label, node);
    } else if (/^(?:array|find|hash|as|alternative|parenthesized)_pattern$|splat_parameter$/.test(node.type)) {
      for (const child of node.children) this.pattern(child, inAlternative || node.type === "alternative_pattern");
    } else {
      this.binder.visit(node);
    }
  }
}
