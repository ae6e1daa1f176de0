import { entry, isFirstTime } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import { NONE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import { type Call, type Facts, METHOD, type Method, type Use } from "./facts";
import { OBJECT_METHODS } from "./naming";
import { SCALARS, type Type } from "./type";
import type { Types } from "./typing";

const INITIALIZER = /^(?:(?:compact_)?constructor_declaration|field_declaration|block)$/;
const CONSOLE = /^System\.(?:out|err)$/;

/** The code that running some statements can lead to. A call leads to all methods of its name. */
export class Reach {
  readonly nodes = new Set<SyntaxNode>();
  readonly calls: Call[] = [];

  private readonly pending: SyntaxNode[];
  private readonly callsByNode: ReadonlyMap<SyntaxNode, Call>;
  private readonly selections: ReadonlyMap<SyntaxNode, Use>;
  private readonly followed = new Set<string>();

  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    starts: readonly SyntaxNode[],
  ) {
    this.callsByNode = new Map(facts.calls.map((call) => [call.node, call]));
    this.selections = new Map(facts.selections.map((use) => [use.node, use]));
    this.pending = [...starts];
    for (let node = this.pending.pop(); node; node = this.pending.pop()) {
      if (!isFirstTime(this.nodes, node)) continue;
      for (const child of node.children) this.pending.push(child);
      this.follow(node);
    }
  }

  callAt(node: SyntaxNode): Call | undefined {
    return this.callsByNode.get(node);
  }

  typeOf(expression: SyntaxNode): Type | undefined {
    return this.types.of(expression, this.scopeOf(expression));
  }

  /** The walk has noted the scope of the first name in an expression, if not of the expression itself. */
  scopeOf(expression: SyntaxNode): OpenScope {
    const { names } = this.facts;
    for (let node: SyntaxNode | undefined = expression; node; node = node.children[0]) {
      const use = this.callAt(node) ?? this.selections.get(node);
      const site = node.children.length === 0 ? names.siteAt(node.start) : undefined;
      if (use || site) return use?.scope ?? entry(names.scopes, site?.scope ?? 0);
    }
    return names.root;
  }

  private follow(node: SyntaxNode): void {
    const call = this.callAt(node);
    if (call) {
      this.calls.push(call);
      this.call(call);
    } else if (node.type === "object_creation_expression" || node.type === "method_reference") {
      this.construct(node.get("type") ?? node.children[0]);
    } else if (node.get("operator")?.type.startsWith("+")) {
      this.enterNamed("toString");
    } else if (node.type === "enhanced_for_statement" || node.type === "resource") {
      for (const name of ["iterator", "hasNext", "next", "close"]) this.enterNamed(name);
    }
  }

  private call({ node, scope, name, label, receiver }: Call): void {
    const { names, methods } = this.facts;
    const overloads = methods.get(names.siteAt(label.start)?.binding ?? NONE);
    const type = receiver && this.types.receiverOf(node, scope);
    if (overloads || !type) this.enterNamed(name);
    if (overloads?.[0]?.node.get("body")) return;
    if (name === "invoke" || name === "newInstance") this.once("reflection", () => this.facts.trees);
    const onlyPrints = (type && !type.own && SCALARS.has(type.name)) || CONSOLE.test(receiver?.text ?? "");
    if (onlyPrints) this.enterNamed("toString");
    else this.once("callbacks", () => this.callbacks());
  }

  private construct(type: SyntaxNode | undefined): void {
    const { names, classByDeclaration, sweeps } = this.facts;
    const parts = type ? descendants(type.type === "generic_type" ? (type.children[0] ?? type) : type) : [];
    const created = parts.flatMap(({ start }) => classByDeclaration.get(names.siteAt(start)?.binding ?? NONE) ?? []);
    for (const { node } of sweeps.up("constructed", created)) {
      for (const member of node.get("body")?.children ?? [])
        if (INITIALIZER.test(member.type)) this.pending.push(member);
    }
  }

  /** What code outside the text can call: any lambda, method reference, or method that may implement one of its own. */
  private callbacks(): SyntaxNode[] {
    const { trees, classes } = this.facts;
    const functions = trees
      .flatMap(descendants)
      .filter(({ type }) => /^(?:lambda_expression|method_reference)$/.test(type));
    return functions.concat(classes.flatMap(({ methods }) => methods.filter(mayBeCalledBack)).map(({ node }) => node));
  }

  private enterNamed(name: string): void {
    this.once(`.${name}`, () => this.types.overloads.named(name)?.map(({ node }) => node) ?? []);
  }

  private once(key: string, code: () => readonly SyntaxNode[]): void {
    if (isFirstTime(this.followed, key)) for (const node of code()) this.pending.push(node);
  }
}

function mayBeCalledBack({ name, owner }: Method): boolean {
  return OBJECT_METHODS.has(name) || owner.open || owner.libraries.some((library) => library.own(name, METHOD));
}
