import { append } from "../../collections";
import type { Names } from "../../program/names";
import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { conventionalPath } from "./library";
import { first, isConstant, isName, isValueWord, last } from "./nodes";

/** A literal with names for keys, which are fields or values depending on its type. */
export interface KeyedLiteral {
  readonly body: SyntaxNode;
  readonly keys: readonly SyntaxNode[];
  readonly scope: OpenScope;
}

/** What the walk over the scopes sets aside for the passes that need every name resolved. */
export class Outline {
  /** By declaration id, the identifier that first declared it. */
  readonly origins: SyntaxNode[] = [];
  /** By declaration id, the spec that a constant repeats, or the clause that types a type switch's variable. */
  readonly typedBy = new Map<number, SyntaxNode>();
  /** The path of each import, by the name that it goes by. */
  readonly imports = new Map<string, string>();
  readonly dotImports: string[] = [];
  /** Every use of a name that scopes resolve. */
  readonly identifiers: SyntaxNode[] = [];
  readonly methods: SyntaxNode[] = [];
  /** The names of defined types. Aliases are left out, since no program can read theirs. */
  readonly typeNames: SyntaxNode[] = [];
  readonly interfaceMethods = new Set<string>();
  readonly fieldNames = new Set<string>();
  /** Every `x.name`. */
  readonly selectors: SyntaxNode[] = [];
  /** Those whose `x` is a name, with its site. */
  readonly namedSelectors: { readonly selector: SyntaxNode; readonly site: OpenSite }[] = [];
  readonly literals: KeyedLiteral[] = [];
  /** Those with more than one argument, which may be a format and its operands. */
  readonly calls: SyntaxNode[] = [];
  /** Those that hand on or compare a value, or give a type argument: where a type can get into an interface. */
  readonly transfers: SyntaxNode[] = [];
  /** Those that may hold a verb. */
  readonly strings: SyntaxNode[] = [];
  readonly assertions: SyntaxNode[] = [];
  readonly recovers: SyntaxNode[] = [];
  /** The uses of `make` and `new`. */
  readonly allocators: SyntaxNode[] = [];
  /** Some struct has an embedded field, and so methods that it does not declare. */
  embeds = false;
  /** The code has no package clause. */
  readonly isFragment: boolean;
  private paths: ReadonlySet<string> | undefined;
  private byPackage: Map<string, SyntaxNode[]> | undefined;

  constructor(
    readonly trees: readonly SyntaxNode[],
    readonly names: Names,
  ) {
    this.isFragment = trees[0]?.children[0]?.type !== "package_clause";
  }

  /** Sets aside a node that declares nothing, if a later pass needs it. */
  note(node: SyntaxNode): void {
    switch (node.type) {
      case "call_expression":
        if (last(node).children.length > 1) this.calls.push(node);
        break;
      case "type_assertion_expression":
        this.assertions.push(node);
        break;
      case "assignment_statement":
      case "index_expression":
      case "send_statement":
      case "type_conversion_expression":
      case "type_elem":
      case "type_instantiation_expression":
        break;
      default:
        return;
    }
    this.transfers.push(node);
  }

  declarationOf(identifier: SyntaxNode): Declaration | undefined {
    return this.names.declarationAt(identifier);
  }

  pin(identifier: SyntaxNode, reason: Reason): void {
    const site = this.names.siteAt(identifier.start);
    if (site) this.names.pin(site, reason);
  }

  /** The identifier that declares what this one means. */
  originOf(identifier: SyntaxNode): SyntaxNode | undefined {
    const declaration = this.declarationOf(identifier);
    return declaration && this.origins[declaration.id];
  }

  /** A literal, or one of the predeclared `nil`, `true`, `false` and `iota`. */
  isPlainValue(node: SyntaxNode): boolean {
    return isConstant(node) || (isValueWord(node) && !this.declarationOf(node));
  }

  /** Whether the `x` of `x.name` is a package, or at any rate nothing that the text declares. */
  isQualifier(operand: SyntaxNode): boolean {
    return isName(operand) && isOutside(this.originOf(operand));
  }

  pathOf(qualifier: SyntaxNode): string {
    return this.imports.get(qualifier.text) ?? conventionalPath(qualifier.text);
  }

  /** The places that name certain members of a package, by a qualifier or through a dot import. */
  usesOf(path: string, members: RegExp): SyntaxNode[] {
    const uses = (this.qualified().get(path) ?? []).filter((use) => members.test(last(use).text));
    if (!this.dotImports.includes(path)) return uses;
    return uses.concat(this.identifiers.filter((use) => members.test(use.text) && !this.declarationOf(use)));
  }

  /** The paths of all packages in use. A fragment may have lost its imports, but not its qualifiers. */
  packages(): ReadonlySet<string> {
    this.paths ??= new Set([
      ...this.imports.values(),
      ...this.dotImports,
      ...(this.isFragment ? this.qualified().keys() : []),
    ]);
    return this.paths;
  }

  /** The selectors that name a member of a package, by its path. */
  private qualified(): ReadonlyMap<string, SyntaxNode[]> {
    if (this.byPackage) return this.byPackage;
    this.byPackage = new Map();
    for (const { selector, site } of this.namedSelectors) {
      if (isOutside(this.origins[site.binding])) append(this.byPackage, this.pathOf(first(selector)), selector);
    }
    return this.byPackage;
  }
}

function isOutside(origin: SyntaxNode | undefined): boolean {
  return !origin || origin.parent?.type === "import_spec";
}
