import { wordSet } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { type ScopeRules, VALUE } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Facts } from "./facts";
import { LOCAL_MAGIC, SUPERGLOBALS } from "./naming";
import { lastName, literalOf } from "./nodes";

export const FUNCTION_BODY: ScopeRules = { callable: true, hides: VALUE };
export const ARROW_BODY: ScopeRules = { callable: true };

const COMMAND_LINE = ["argc", "argv"];
/** An argument counts, since the callee may take it by reference. */
const WRITERS = wordSet(`argument by_ref list_literal pair catch_clause static_variable_declaration update_expression
  anonymous_function_use_clause reference_assignment_expression global_declaration`);

/** A function has one set of variables, whatever its blocks. An arrow function adds its parameters to those around it. */
export class Variables {
  constructor(
    private readonly names: Names,
    private readonly facts: Facts,
  ) {
    for (const name of COMMAND_LINE) names.declareImplicit(name);
  }

  /** A mention of a variable. At the top level, one that is only ever read comes from an including file. */
  use(variable: SyntaxNode, name: SyntaxNode = lastName(variable)): OpenSite | undefined {
    const { names } = this;
    const { text } = name;
    if (LOCAL_MAGIC.has(text)) return undefined;
    if (SUPERGLOBALS.has(text)) {
      if (text === "GLOBALS") this.useGlobals(variable);
      return undefined;
    }
    let scope = names.scope;
    while (scope.rules !== FUNCTION_BODY && scope.parent && !scope.own(text, VALUE)) scope = scope.parent;
    if (scope === names.scope && scope.parent) return names.declare(name, text, "variable");
    if (scope.parent) return names.declare(name, text, "variable", { scope });
    if (!isWritten(variable) || COMMAND_LINE.includes(text)) return names.refer(name, text);
    const site = names.declare(name, text, "variable", { scope });
    names.expose(site);
    return site;
  }

  parameter(variable: SyntaxNode): OpenSite {
    const name = lastName(variable);
    const { text } = name;
    if (SUPERGLOBALS.has(text) || text === "this") throw errorAt(variable, `cannot use $${text} as a parameter`);
    if (this.names.scope.own(text, VALUE)) throw errorAt(variable, `$${text} is already a parameter`);
    const site = this.names.declare(name, text, "parameter");
    if (LOCAL_MAGIC.has(text)) this.names.pin(site, "external");
    return site;
  }

  /** Makes a variable of the current scope the same as the one in `outer`: a closure's `use`, or `global`. */
  share(variable: SyntaxNode, outer: OpenScope): void {
    const { names } = this;
    const inner = this.use(variable);
    const current = names.scope;
    names.scope = outer;
    const shared = this.use(variable);
    names.scope = current;
    if (!inner || !shared) return;
    names.link(shared, inner);
    this.facts.sharedVariables.push([shared, inner]);
  }

  /** A variable is reached through a string: this one or, if the string is not known, any in the scope. */
  reach(name: string | undefined, scope: OpenScope, reason: Reason = "dynamic-scope"): void {
    if (name !== undefined) {
      this.facts.namedVariables.push(this.names.referImplicit(name, reason, VALUE, scope));
    } else if (!this.facts.dynamicScopes.has(scope)) {
      this.names.pinVisible(scope, "dynamic-scope", VALUE);
      this.facts.dynamicScopes.add(scope);
    }
  }

  private useGlobals(variable: SyntaxNode): void {
    const { parent } = variable;
    const key = parent?.type === "subscript_expression" && parent.children[0] === variable && parent.children[1];
    this.reach(key ? literalOf(key) : undefined, this.names.root, "reflection");
  }
}

function isWritten(variable: SyntaxNode): boolean {
  let target = variable;
  while (target.parent?.type === "subscript_expression" && target.parent.children[0] === target) target = target.parent;
  const { parent } = target;
  if (!parent) return false;
  if (parent.type === "foreach_statement") return parent.children[0] !== target;
  return WRITERS.has(parent.type) || (target.field === "left" && parent.type !== "binary_expression");
}
