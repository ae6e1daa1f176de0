import type { Names } from "../../../program/names";
import type { OpenScope, OpenSite } from "../../../program/open-scope";
import type { ScopeRules } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Symbols } from "../symbols";
import type { Code } from "../text/code";
import { Mismatch } from "../text/stream";
import type { Token } from "../text/tokens";

export const CALLABLE: ScopeRules = { callable: true };

const STATEMENT_KEYWORD = /^(if|else|for|while|do|switch|case|break|continue|return|goto)$/;

interface Extent {
  readonly start: number;
  readonly end: number;
  readonly scope: OpenScope;
}

/** What surrounds the node that is being visited. */
export class Walker {
  readonly names: Names;
  readonly cpp: boolean;
  /** The name of each function with a body, by its scope. An operator or destructor has none. */
  readonly functions = new Map<OpenScope, OpenSite | undefined>();
  /** Parts of a class that can see all its members, and so are visited once it is complete. */
  deferred: (() => void)[] | undefined = undefined;
  /** Inside an unnamed namespace. */
  internal = false;
  /** Inside `extern "C"`. */
  exported = false;
  /** The names that have been declared, by the index of their token. */
  readonly declared = new Map<number, OpenSite>();
  /** The index that ends the last declaration that an attribute exported. */
  exportedUpTo = 0;
  private readonly extents: Extent[] = [];

  constructor(
    readonly code: Code,
    readonly symbols: Symbols,
  ) {
    this.names = symbols.names;
    this.cpp = symbols.cpp;
  }

  /** The scope of the function whose body this is. */
  get enclosing(): OpenScope | undefined {
    let scope: OpenScope | undefined = this.names.scope;
    while (scope && !this.functions.has(scope)) scope = scope.parent;
    return scope;
  }

  /** Opens a scope that lasts to the end of a node. */
  open(node: SyntaxNode, rules?: ScopeRules): OpenScope {
    return this.enter(this.names.open(rules), node.start, node.end);
  }

  enter(scope: OpenScope, start: number, end: number): OpenScope {
    this.extents.push({ start, end, scope });
    this.names.scope = scope;
    return scope;
  }

  /** Visits something now or, inside a class, once the class is complete. */
  whenComplete(work: () => void): void {
    if (!this.deferred) {
      work();
      return;
    }
    const { names, symbols } = this;
    const { scope } = names;
    const { region, templateDepth } = symbols;
    this.deferred.push(() => {
      names.scope = scope;
      symbols.region = region;
      symbols.templateDepth = templateDepth;
      work();
    });
  }

  /** For what the grammar accepts and the language does not. */
  reject(node: SyntaxNode, message: string): void {
    const token = this.code.tokenOf(node) ?? this.code.tokensOf(node)[0];
    if (token && !token.branch && !token.conditional) throw new Mismatch(token, message);
  }

  /** The grammars take a keyword for a name where no keyword fits. Only a macro's argument can be one. */
  rejectKeyword(node: SyntaxNode): void {
    const { stream } = this.code;
    const at = this.code.indexOf(node);
    const isArgument = /^[(,]$/.test(stream.type(at - 1)) && /^[),]$/.test(stream.type(at + 1));
    if (at >= 0 && STATEMENT_KEYWORD.test(stream.type(at)) && !isArgument)
      this.reject(node, `unexpected "${stream.text(at)}"`);
  }

  /** After the walk of a chunk: the scope around each of these tokens, which the tree does not show. */
  scopesAround(indexes: readonly number[]): Map<number, OpenScope> {
    const scopes = new Map<number, OpenScope>();
    const { offsets, from } = this.code.printed;
    const waiting = this.extents.splice(0);
    if (indexes.length === 0) return scopes;
    waiting.sort((one, other) => other.start - one.start || one.end - other.end);
    const around: Extent[] = [];
    for (const index of indexes.toSorted((one, other) => one - other)) {
      const offset = offsets[index - from] ?? 0;
      while ((waiting.at(-1)?.start ?? offset) < offset) around.push(waiting.pop() as Extent);
      while ((around.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= offset) around.pop();
      scopes.set(index, around.at(-1)?.scope ?? this.names.scope);
    }
    return scopes;
  }

  /** What a name means here, without stating a use. */
  entityAt(token: Token | undefined, spaces?: number) {
    return token && this.symbols.entityOf(this.symbols.find(token, spaces));
  }
}
