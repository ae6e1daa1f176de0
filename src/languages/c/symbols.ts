import { wordSet } from "../../collections";
import type { Names } from "../../program/names";
import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { MEMBER, NONE, type Role, type ScopeRules, type Spaces, type Span, VALUE } from "../../program/types";
import { isLibraryWord, looksLikeUnseenMacro } from "./library";
import { type Entity, isClosed, ORDINARY_IN_CPP, Region, TAG, TEMPLATE_PARAMETER, type Type, UNKNOWN } from "./model";
import { encloses } from "./text/conditionals";
import type { Token } from "./text/tokens";
import type { MemberUse, Suspect, Use } from "./uses";

/** For the scope of template parameters, and for the view into a class that an out-of-line member has. */
export const TRANSPARENT: ScopeRules = {};

const CLOSED_TYPES = wordSet(`
  string wstring string_view stringstream istringstream ostringstream size_t int8_t int16_t int32_t int64_t uint8_t
  uint16_t uint32_t uint64_t`);

const NOWHERE: Span = { start: NONE, end: NONE };

/**
 * The symbol table. A name is resolved as soon as it is read, because the syntax that follows depends on what it
 * means, and because a name in a macro means something else at each expansion.
 */
export class Symbols {
  readonly global = new Region("namespace", "", undefined);
  readonly regions = new Map<OpenScope, Region>();
  /** By declaration id. */
  readonly entities: (Entity | undefined)[] = [];
  /** Unqualified names that mean nothing yet or, in C++, a function. */
  readonly uses: Use[] = [];
  /** The tokens of the text that have been given a meaning. */
  readonly stated: Token[] = [];
  readonly memberUses: MemberUse[] = [];
  /** The classes of which the text has only out-of-line members. */
  readonly unseenClasses = new Map<string, Region>();
  /** Bits that declarations get once the text is read. */
  readonly marks: [OpenSite, Spaces][] = [];
  /** Each `using namespace` of the text, as where it stands and what it opens. */
  readonly openedNamespaces: [OpenScope, OpenScope][] = [];
  /**
   * What the text can read: the signature of a function, the name of a type, or any symbol by a computed name.
   * With "addresses", a function or variable can be a template argument, and so be part of the first two.
   */
  readonly observers = new Set<"types" | "typeid" | "symbols" | "addresses">();
  /** The functions with a class or lambda inside, whose type is named after them. */
  readonly typeOwners: OpenSite[] = [];
  /** The undeclared names, and those that the text takes from `std`. */
  readonly foreignNames = new Set<string>();
  /** The members that are used on values of foreign or unknown types. */
  readonly foreignMembers = new Set<string>();
  readonly suspects: Suspect[] = [];
  /** The name spaces that a name in an expression can be found in. */
  readonly ordinary: Spaces;
  /** The innermost class or namespace whose members are in scope. */
  region = this.global;
  templateDepth = 0;
  opensStd = false;
  usesForeignTypes = false;

  constructor(
    readonly names: Names,
    readonly cpp: boolean,
    /** A header is included whose contents are not known. */
    readonly unseenHeaders: boolean,
  ) {
    this.ordinary = cpp ? ORDINARY_IN_CPP : VALUE;
    this.global.scope = names.root;
    this.regions.set(names.root, this.global);
  }

  find({ text, at }: Token, spaces = this.ordinary, scope = this.names.scope): Declaration | undefined {
    const found = this.names.lookup(text, spaces, scope, at);
    // A variable or function hides a class of its own scope, whichever comes first.
    return found?.namesake && spaces & VALUE ? (found.scope.own(text, VALUE, at) ?? found) : found;
  }

  entityOf(declaration: Declaration | undefined): Entity | undefined {
    return declaration && this.entities[declaration.id];
  }

  declare(token: Token, role: Role | null, spaces: Spaces, scope = this.names.scope, pin?: Reason): OpenSite {
    const inClass = this.regions.get(scope)?.kind === "class";
    const spelled = token.start !== NONE;
    const site = this.names.declare(token, token.text, spelled ? role : null, {
      spaces,
      scope,
      pin,
      visibleFrom: inClass ? 0 : token.at,
    });
    // The first declaration is not the first site, when a macro repeats it.
    if (token.start < token.at) site.visibleFrom = this.names.declarationOf(site)?.site.visibleFrom ?? 0;
    if (this.templateDepth > 0) this.claim(site, TEMPLATE_PARAMETER, this.names.scope);
    return this.note(token, site);
  }

  /** Says what a site declares. A second declaration that disagrees about the type makes it unknown. */
  describe(site: OpenSite, token: Token, kind: Entity["kind"], type: Type): Entity {
    const known = this.entities[site.binding];
    if (known) {
      if (known.branch !== token.branch) known.branch = undefined;
      if (known.type.name !== type.name || known.type.depth !== type.depth || type.element) known.type = UNKNOWN;
      if (kind === "function") known.kind = kind;
      return known;
    }
    const { branch } = token;
    const entity: Entity = {
      kind,
      type,
      site,
      branch,
      defined: false,
      virtual: false,
      internal: false,
      overloads: undefined,
    };
    this.entities[site.binding] = entity;
    return entity;
  }

  /** Makes the name of `site` mean the same in another scope. */
  alias(site: OpenSite, spaces: Spaces, visibleFrom: number, scope = this.names.scope): void {
    const alias = this.names.declare(NOWHERE, site.key, null, { spaces, scope, visibleFrom });
    alias.scope = scope.id;
    this.names.link(alias, site);
    this.entities[alias.binding] ??= this.entities[site.binding];
  }

  /** States a use of an unqualified name. */
  use(token: Token, spaces = this.ordinary, scope = this.names.scope): Entity | undefined {
    const found = this.find(token, spaces, scope);
    const entity = this.entityOf(found);
    if (!found) {
      if (this.cpp) this.foreignNames.add(token.text);
      this.uses.push({ token, scope, site: undefined, args: undefined });
      return undefined;
    }
    const site = this.attach(token, found, spaces, scope);
    if (this.cpp && entity?.kind === "function") this.uses.push({ token, scope, site, args: undefined });
    if (entity?.branch && !encloses(entity.branch, token.branch)) this.linkToFallback(site, token, found);
    if (this.region !== this.global) this.doubtUnseenBases(site, found);
    return entity;
  }

  /** A type that the text does not declare, with its template arguments. */
  foreignType(name: string, args?: readonly Type[]): Type {
    if (!this.cpp) return UNKNOWN;
    const element = args?.[0];
    const isKnown = name === "std" || isLibraryWord(name);
    if (!isKnown) this.usesForeignTypes = true;
    // A trait such as `decay_t<T>`, or a wrapper from an unseen header, may stand for its argument.
    const mayBeOwn = element && (!isKnown || name.endsWith("_t"));
    const closed = element ? !mayBeOwn && args?.every(isClosed) : CLOSED_TYPES.has(name);
    return { origin: mayBeOwn ? "unknown" : "foreign", name, depth: 0, region: undefined, element, closed };
  }

  /** For a name in a place where only a macro can stand. */
  mayBeUnseenMacro(name: string): boolean {
    return looksLikeUnseenMacro(name) || ((this.unseenHeaders || name.includes("_")) && !isLibraryWord(name));
  }

  /** States a use of `receiver.name` or `Receiver::name`. */
  useMember(token: Token, receiver: Type, spaces = ORDINARY_IN_CPP): Entity | undefined {
    const { region } = receiver;
    if (region === this.global) return this.use(token, spaces, this.names.root);
    const found = this.cpp && !region?.unseen ? region?.member(token.text, spaces) : undefined;
    if (found) {
      this.attach(token, found, spaces, region?.scope);
    } else if (this.cpp && (receiver.origin === "unknown" || region?.kind === "class" || receiver.name === "this")) {
      this.memberUses.push({ token, receiver, scope: this.names.scope, site: undefined, args: undefined });
    } else {
      this.free(token, region ? 0 : MEMBER);
    }
    if (found || !this.cpp) return this.entityOf(found);
    (receiver.name === "std" ? this.foreignNames : this.foreignMembers).add(token.text);
    // Neither the class itself, nor a base, nor a member of the namespace may come to answer to it.
    if (region?.scope) {
      const { scope, kind } = region;
      const claim = this.names.reserve(token.text, kind === "class" ? TAG : ORDINARY_IN_CPP, scope);
      if (scope.inherits) claim.home = scope.parent?.id ?? NONE;
    }
    return undefined;
  }

  attach(token: Token, declaration: Declaration, spaces: Spaces, scope = declaration.scope): OpenSite {
    const site = this.names.attach(token, declaration);
    site.scope = scope.id;
    site.spaces = spaces;
    // A name in a macro's body stands before the declarations that its expansion can see.
    if (token.start < token.at) this.claim(site, spaces, scope).home = site.home;
    return this.note(token, site);
  }

  /** States a name that means nothing that the text declares. */
  free(token: Token, spaces: Spaces, scope = this.names.scope): OpenSite {
    const site = this.names.free(token, token.text, spaces, scope);
    if (token.start < token.at) this.claim(site, spaces, scope);
    return this.note(token, site);
  }

  /** Keeps the name of a site apart from all in `spaces` that can be seen from a scope, or without one from anywhere. */
  claim({ key, binding }: OpenSite, spaces: Spaces, scope?: OpenScope): OpenSite {
    const claim = this.names.reserve(key, spaces, scope);
    claim.binding = binding;
    claim.home = NONE;
    return claim;
  }

  /** Opens a view of the members of a class or namespace, and of those around it, for an out-of-line definition. */
  enter(region: Region): void {
    const view = this.names.open(TRANSPARENT);
    const seen = new Set<Region>();
    for (let around: Region | undefined = this.region; around; around = around.outer) seen.add(around);
    for (let around: Region | undefined = region; around && !seen.has(around); around = around.outer) {
      for (const scope of around.scopes) view.inherit(scope);
    }
    this.region = region;
  }

  /** Gives a scope to a region that has no body in the text. */
  openBodiless(region: Region): OpenScope {
    region.scope = this.names.open();
    this.names.close();
    this.regions.set(region.scope, region);
    return region.scope;
  }

  /** The scope that receives what is declared here. */
  get home(): OpenScope {
    let { scope } = this.names;
    while (scope.rules === TRANSPARENT && scope.parent) scope = scope.parent;
    return scope;
  }

  /** The scope of the innermost namespace. */
  get namespace(): OpenScope {
    let { region } = this;
    while (region.kind !== "namespace") region = region.outer ?? this.global;
    return region.scope ?? this.names.root;
  }

  /** A token that is read several times, in expansions or under other `#if` branches, joins all its meanings. */
  private note({ origin }: Token, site: OpenSite): OpenSite {
    if (!origin.site) this.stated.push(origin);
    origin.site ??= site;
    if (origin.site.binding !== site.binding) this.names.link(origin.site, site);
    if (origin.start === NONE) this.names.pin(site, "macro");
    return site;
  }

  /** Where the branch that declares a name is not compiled, the name means something further out. */
  private linkToFallback(site: OpenSite, token: Token, { scope }: Declaration): void {
    const fallback = scope.parent && this.find(token, this.ordinary, scope.parent);
    if (scope.parent) this.claim(site, this.ordinary, scope.parent).home = fallback?.scope.id ?? NONE;
    if (fallback) this.names.link(site, fallback.site);
    else if (!scope.parent && (this.unseenHeaders || isLibraryWord(token.text))) this.names.pin(site, "external");
  }

  private doubtUnseenBases(site: OpenSite, found: Declaration): void {
    if (!this.regions.has(found.scope)) return;
    for (let region: Region | undefined = this.region; region?.kind === "class"; region = region.outer) {
      if (region.member(found.name, ORDINARY_IN_CPP) === found) return;
      if (region.open === "library") this.marks.push([site, MEMBER]);
      if (region.open === "unseen" || (region.open === "library" && isLibraryWord(found.name))) {
        this.names.pin(site, "unseen-base");
      }
    }
  }
}
