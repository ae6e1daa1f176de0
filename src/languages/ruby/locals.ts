import type { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { NONE, type Role, type ScopeRules, type Span } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isCapitalised, LOCAL, LOWER, NUMBERED_PARAMETER } from "./naming";

export const METHOD_SCOPE: ScopeRules = { callable: true, hides: LOCAL };
export const CLASS_SCOPE: ScopeRules = { hides: LOCAL };
export const BLOCK_SCOPE: ScopeRules = { callable: true };

/** Escapes and character classes are matched only to be passed over. */
const NAMED_GROUP = /\\.|\[(?:\\.|[^\]\\[])*\]|\(\?[<']([\p{L}_][\p{L}\p{N}_]*)[>']/gsu;

/** Called for what the grammar accepts and Ruby does not. */
export type Reject = (node: SyntaxNode, message: string) => void;

/** Local variables. A name is one from the point where the parser has seen it assigned, so each is resolved at once. */
export class Locals {
  /** Inside a heredoc, the offset of its opener: that is when Ruby parses its body. */
  heredocAt: number | undefined = undefined;

  constructor(
    private readonly names: Names,
    private readonly reject: Reject,
  ) {}

  /** Undefined when the name is no local variable here. */
  read(span: Span, name: string): OpenSite | undefined {
    const { names } = this;
    const declaration = names.lookup(name, LOCAL, names.scope, this.heredocAt);
    if (!declaration) return undefined;
    const site = names.attach(span, declaration);
    site.scope = names.scope.id;
    return site;
  }

  assign(span: Span, name: string, visibleFrom = span.start): OpenSite {
    const known = this.read(span, name);
    if (known) return known;
    const { names } = this;
    const site = this.declare(span, name, "variable", visibleFrom);
    const declaration = names.declarationOf(site);
    if (names.scope.rules === BLOCK_SCOPE && declaration) {
      // The variable is the block's own only as long as no outer one has its name.
      const outward = names.attach(span, declaration);
      outward.scope = (names.scope.parent as OpenScope).id;
      outward.home = NONE;
    }
    return site;
  }

  assignTo(target: SyntaxNode): OpenSite {
    const name = target.text;
    if (name.length === 2 && NUMBERED_PARAMETER.test(name)) this.reject(target, `${name} cannot be assigned`);
    return this.assign(target, name);
  }

  parameter(node: SyntaxNode): OpenSite {
    const name = node.text;
    const repeated = this.names.scope.own(name, LOCAL) !== undefined;
    if (repeated && !name.startsWith("_")) this.reject(node, `duplicated parameter "${name}"`);
    const site = this.declare(node, name, node.field === "locals" ? "variable" : "parameter", node.start);
    if (repeated) this.keepUnderscore(site);
    return site;
  }

  /** For the places where only a name with a leading underscore is legal. */
  keepUnderscore(site: OpenSite): void {
    this.names.constrain(site, { prefix: "_" });
  }

  /** `/(?<name>.)/ =~ text` assigns a variable for each named group, unless the pattern is interpolated. */
  captures(match: SyntaxNode): void {
    let regex = match.get("left");
    while (regex?.type === "parenthesized_statements") regex = regex.children.at(-1);
    if (regex?.type !== "regex" || regex.has("interpolation")) return;
    for (const { 1: name, index } of regex.text.matchAll(NAMED_GROUP)) {
      if (name === undefined || isCapitalised(name)) continue;
      const start = regex.start + index + "(?<".length;
      this.names.pin(this.assign({ start, end: start + name.length }, name, match.end), "observed");
    }
  }

  private declare(span: Span, name: string, role: Role, from: number): OpenSite {
    const site = this.names.declare(span, name, role, { visibleFrom: this.heredocAt ?? from, spelling: LOWER });
    // The grammar takes capitals outside ASCII for small letters; to Ruby they start a constant.
    if (name.charCodeAt(0) > 127 && isCapitalised(name)) this.names.pinNamed(name, "unparsed");
    return site;
  }
}
