import type { Names } from "../../program/names";
import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import { NONE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { firstChild, lastChild, type ParameterSyntax } from "./nodes";

/** A scope with what Python knows of it. */
export interface Frame {
  /** "types" holds the type parameters of a generic definition. */
  readonly kind: "module" | "class" | "function" | "comprehension" | "types";
  readonly scope: OpenScope;
  readonly parent: Frame | undefined;
  /** The innermost `def`, `lambda` or `class` of which it is part. */
  readonly owner: Definition | undefined;
  /** The names in its `global` and `nonlocal` statements. */
  redirects: Map<string, "global" | "nonlocal"> | undefined;
}

/** A `def`, `lambda` or `class`. */
export interface Definition {
  readonly node: SyntaxNode;
  readonly site: OpenSite | undefined;
  /** Where its statement stands. */
  readonly outer: Frame;
  readonly decorators: readonly SyntaxNode[];
  readonly parameters: readonly ParameterSyntax[];
  /** The indices in `Names.sites` of those within it. */
  readonly firstSite: number;
  endOfSites: number;
  /** Its own scope. */
  scope: OpenScope;
  /** For a class: it has names that Python mangles with the name of the class. */
  mangles: boolean;
  /** It defines nothing and reads no names from values, so to value flow it is like any outside code. */
  isSimple: boolean;
}

export class Placed {
  constructor(
    readonly node: SyntaxNode,
    readonly frame: Frame,
    /** For a mention, the word that it stands for. */
    readonly word = "",
  ) {}
}

/** What the walk for names saw, for the passes that can only follow it. */
export class Facts {
  readonly frames: Frame[] = [];
  readonly functions: Definition[] = [];
  readonly classes: Definition[] = [];
  /** The identifiers that bind each name of the module or a class, where the order of statements matters. */
  readonly binders = new Map<Declaration, SyntaxNode[]>();
  /** How each name that is used as a decorator is bound, once asked. */
  readonly makers = new Map<Declaration, { byLibrary: boolean; byDefinition: boolean }>();
  /** The dotted name that each import stands for. */
  readonly imports = new Map<Declaration, string>();
  /** The targets of `+=` and its kin, and of `del`. */
  readonly changed: OpenSite[] = [];
  readonly deleted: OpenSite[] = [];
  readonly listComprehensions: { scope: OpenScope; outer: Frame; end: number }[] = [];
  readonly privateNames: { site: OpenSite; frame: Frame }[] = [];
  /** Identifiers and attributes that are spelled like a way to reach or read names at run time. */
  readonly mentions: Placed[] = [];
  readonly strings: SyntaxNode[] = [];
  /** The strings in annotations. */
  readonly quotedTypes: Placed[] = [];
  /** Kept only for bare methods. */
  readonly attributes: SyntaxNode[] = [];
  readonly handlers: SyntaxNode[] = [];
  /** The names in `global` statements, as the module sees them. */
  readonly globals = new Set<OpenSite>();
  /** The names after the dot in targets. */
  readonly assignedAttributes = new Set<string | undefined>();
  readonly keywords = new Set<string>();
  readonly keywordSplats: SyntaxNode[] = [];
  /** What is called with a keyword. */
  readonly keywordCallees: SyntaxNode[] = [];
  readonly callees: OpenSite[] = [];
  /** The names, and the whole scopes, that code given as a string may use. */
  readonly evaluated: OpenSite[] = [];
  readonly evaluatedScopes: OpenScope[] = [];
  /** The methods of a fragment that has no class around them. */
  readonly bareMethods = new Set<SyntaxNode>();
  /** By the sites of their names. */
  readonly testClasses = new Set<OpenSite | undefined>();
  /** The names of the errors that a handler binds to a variable. */
  readonly boundErrors = new Set<string>();
  /** The kinds of error whose messages the text reads. */
  readonly caughtMessages = new Set<string>();
  firstModuleCall = Number.POSITIVE_INFINITY;
  /** The offset of the last `import *` in the code. */
  lastStarImport = NONE;

  /** A dictionary or a keyword may carry the arguments of a callback. */
  mayPassKeywords = false;
  runsUnknownCode = false;
  readsExceptions = false;
  printsTracebacks = false;
  readsAnnotations = false;
  hasTypeDeclarations = false;
  /** Something may read the name of a value: an f-string, `print`, `__name__`. */
  hasObserver = false;

  constructor(readonly names: Names) {}

  /** The uses in a function of the variables of the functions around it. */
  freeVariablesOf({ scope, firstSite, endOfSites }: Definition): OpenSite[] {
    const isFree = ({ home }: OpenSite) => home > 0 && home < scope.id && this.frames[home]?.kind !== "class";
    return this.names.sites.slice(firstSite, endOfSites).filter((site) => site.visibleFrom === NONE && isFree(site));
  }

  /** What `a.b.c` stands for, with imports followed; undefined when it starts from one of the text's own names. */
  dottedName(node: SyntaxNode): string | undefined {
    if (node.type === "attribute") {
      const owner = this.dottedName(firstChild(node));
      return owner && (owner === "builtins" || owner === "__builtin__" ? "" : `${owner}.`) + lastChild(node).text;
    }
    if (node.type !== "identifier") return undefined;
    const declaration = this.names.declarationAt(node);
    return declaration ? this.imports.get(declaration)?.replace(/^builtins\./, "") : node.text;
  }

  /** The last part of the dotted name of a decorator, base class or callee from outside the text. */
  libraryName(node: SyntaxNode): string | undefined {
    if (node.type === "call" || node.type === "subscript") return this.libraryName(firstChild(node));
    const dotted = this.dottedName(node);
    return dotted?.slice(dotted.lastIndexOf(".") + 1);
  }
}

/** The frame that holds a statement, past comprehensions and type parameters. */
export function statementFrame(frame: Frame): Frame {
  return frame.parent && (frame.kind === "comprehension" || frame.kind === "types")
    ? statementFrame(frame.parent)
    : frame;
}

export function classAround(frame: Frame): Definition | undefined {
  let { owner } = frame;
  while (owner && owner.node.type !== "class_definition") owner = owner.outer.owner;
  return owner;
}
