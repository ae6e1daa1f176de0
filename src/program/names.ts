import { entry, getOrCreate } from "../collections";
import { type Declaration, OpenScope, type OpenSite } from "./open-scope";
import type { Reason } from "./reasons";
import {
  ALL_SPACES,
  NONE,
  type Role,
  type ScopeRules,
  type Settings,
  type Spaces,
  type Span,
  type Spelling,
  VALUE,
} from "./types";

export interface DeclareOptions {
  /** Default: `VALUE`. */
  spaces?: Spaces;
  /** The scope that receives the name, when it is hoisted out of the current one. */
  scope?: OpenScope;
  /** The offset from which it can be seen. Default: the whole scope. */
  visibleFrom?: number;
  pin?: Reason | undefined;
  spelling?: Spelling | undefined;
  /** False hides it from scopes that inherit, as for a private member. */
  inheritable?: boolean;
}

const NOWHERE: Span = { start: NONE, end: NONE };
const NO_OPTIONS: DeclareOptions & ScopeRules = {};

/**
 * Collects the facts that a language's binder states about a text, and resolves its references.
 * `pin`, `link` and `constrain` take any site, resolved yet or not: they apply to whatever it turns out to mean.
 */
export class Names {
  readonly root = new OpenScope(0, undefined, NO_OPTIONS);
  /** The current scope. A binder may set it, to come back to a scope that it has left. */
  scope = this.root;

  readonly scopes = [this.root];
  readonly declarations: Declaration[] = [];
  readonly sites: OpenSite[] = [];
  readonly pins: [OpenSite, Reason][] = [];
  readonly links: [OpenSite, OpenSite][] = [];
  readonly constraints: [OpenSite, Spelling][] = [];
  readonly pinnedNames = new Map<string, { spaces: Spaces; reason: Reason }[]>();
  readonly pinnedScopes: { scope: OpenScope; spaces: Spaces; reason: Reason }[] = [];

  private unresolved: OpenSite[] = [];
  /** At each offset, one more than the index of the first site there. */
  private sitesByStart: Int32Array | undefined = undefined;
  private indexedSites = 0;

  constructor(
    readonly settings: Settings,
    /** The length of the code. Later offsets are in companions. */
    readonly codeLength: number,
    readonly fold?: (name: string, spaces: Spaces) => string,
    /** Where the last companion ends. */
    private readonly length = codeLength,
  ) {}

  /** Opens a scope inside the current one and makes it current. */
  open(rules: ScopeRules = NO_OPTIONS): OpenScope {
    this.scope = new OpenScope(this.scopes.length, this.scope, rules);
    this.scopes.push(this.scope);
    return this.scope;
  }

  close(): void {
    this.scope = this.scope.parent ?? this.root;
  }

  /** A null role makes an alias, such as Python's `global x`: `link` it to the site that it stands for. */
  declare(span: Span, name: string, role: Role | null, options: DeclareOptions = NO_OPTIONS): OpenSite {
    const { spaces = VALUE, scope = this.scope, spelling } = options;
    const site = this.addSite(span, name, spaces, this.scope.id);
    site.home = scope.id;
    site.visibleFrom = options.visibleFrom ?? 0;

    let declaration = scope.own(site.key, spaces);
    if (declaration) {
      declaration.spaces |= spaces;
      declaration.role ??= role;
      if (spelling) this.constrain(site, spelling);
    } else {
      const namesake = scope.declarations?.get(site.key);
      const inheritable = options.inheritable ?? true;
      declaration = { id: this.declarations.length, site, name, scope, role, spaces, spelling, inheritable, namesake };
      scope.add(declaration);
      this.declarations.push(declaration);
    }
    site.binding = declaration.id;
    if (options.pin) this.pin(site, options.pin);
    return site;
  }

  /** Declares a name that the text does not spell, such as `arguments`. It stays, and so does a redeclaration. */
  declareImplicit(name: string, options: DeclareOptions = NO_OPTIONS): OpenSite {
    const site = this.declare(NOWHERE, name, null, { pin: "external", ...options });
    site.scope = site.home;
    return site;
  }

  /** A use that the scopes resolve. Two sites at one span are linked if both resolve. */
  refer(span: Span, name: string, spaces: Spaces = VALUE, scope: OpenScope = this.scope): OpenSite {
    const site = this.addSite(span, name, spaces, scope.id);
    this.unresolved.push(site);
    return site;
  }

  /** A use that the binder knows to mean nothing that the text declares. */
  free(span: Span, name: string, spaces: Spaces = VALUE, scope: OpenScope = this.scope): OpenSite {
    return this.addSite(span, name, spaces, scope.id);
  }

  /** A use that the text does not spell, such as JSX's factory. What it finds stays. */
  referImplicit(name: string, reason: Reason, spaces: Spaces = VALUE, scope: OpenScope = this.scope): OpenSite {
    const site = this.refer(NOWHERE, name, spaces, scope);
    this.pin(site, reason);
    return site;
  }

  /** A use whose meaning the binder found by itself: a keyword argument, a qualified name, a method call. */
  attach(span: Span, declaration: Declaration): OpenSite {
    const site = this.addSite(span, declaration.name, declaration.spaces, declaration.scope.id);
    site.home = declaration.scope.id;
    site.binding = declaration.id;
    return site;
  }

  /** Keeps a name from being given to anything that `scope` declares or, without a scope, to anything in `spaces`. */
  reserve(name: string, spaces: Spaces, scope?: OpenScope): OpenSite {
    const site = this.addSite(NOWHERE, name, spaces, scope?.id ?? NONE);
    site.home = site.scope;
    return site;
  }

  /** Makes two sites one binding. If either is not the text's own, the other stays. */
  link(one: OpenSite, other: OpenSite): void {
    this.links.push([one, other]);
  }

  /** The first reason stated for a binding is the one reported. */
  pin(site: OpenSite, reason: Reason): void {
    this.pins.push([site, reason]);
  }

  /** States that other files can see a name, so that it stays under the module boundary. */
  expose(site: OpenSite): void {
    if (this.settings.boundary === "module") this.pin(site, "public");
  }

  /** Pins everything of this name in any scope, and reserves the name: for one spelled in a string, say. */
  pinNamed(name: string, reason: Reason, spaces: Spaces = ALL_SPACES): void {
    const pins = getOrCreate(this.pinnedNames, this.fold?.(name, spaces) ?? name, () => []);
    if (pins.some((pin) => pin.spaces === spaces)) return;
    pins.push({ spaces, reason });
    this.reserve(name, spaces);
  }

  /** Pins all that can be seen from a scope, also what is declared later. */
  pinVisible(scope: OpenScope, reason: Reason, spaces: Spaces = ALL_SPACES): void {
    this.pinnedScopes.push({ scope, spaces, reason });
  }

  constrain(site: OpenSite, spelling: Spelling): void {
    this.constraints.push([site, spelling]);
  }

  /** What a name means in a scope, going by the declarations so far. */
  lookup(name: string, spaces: Spaces = VALUE, scope: OpenScope = this.scope, at?: number): Declaration | undefined {
    return this.search(this.fold?.(name, spaces) ?? name, spaces, scope, at, undefined);
  }

  /** Resolves the references so far. Sealing does it too; a binder calls it when a second pass needs the answers. */
  resolve(): void {
    for (const site of this.unresolved) {
      const at = site.start === NONE ? undefined : site.start;
      const declaration = this.search(site.key, site.spaces, entry(this.scopes, site.scope), at, site);
      if (!declaration) continue;
      site.binding = declaration.id;
      site.home = declaration.scope.id;
    }
    this.unresolved = [];
  }

  /** What a declared or resolved site means; undefined when the text does not declare it. Links are not followed. */
  declarationOf(site: OpenSite | undefined): Declaration | undefined {
    return site === undefined || site.binding === NONE ? undefined : this.declarations[site.binding];
  }

  /** What the name at the start of a span means. */
  declarationAt({ start }: Span): Declaration | undefined {
    return this.declarationOf(this.siteAt(start));
  }

  /** The first site stated at an offset. */
  siteAt(start: number): OpenSite | undefined {
    this.sitesByStart ??= new Int32Array(this.length);
    const { sites, sitesByStart } = this;
    while (this.indexedSites < sites.length) {
      const site = entry(sites, this.indexedSites++);
      if (site.start >= 0) sitesByStart[site.start] ||= this.indexedSites;
    }
    const number = sitesByStart[start];
    return number ? sites[number - 1] : undefined;
  }

  private search(key: string, spaces: Spaces, from: OpenScope, at: number | undefined, site: OpenSite | undefined) {
    for (let scope: OpenScope | undefined = from; scope && spaces; scope = scope.parent) {
      if (scope === from || !scope.rules.skipped) {
        const found = scope.member(key, spaces, at);
        if (found) return found;
        const doubt = site && scope.mayHold?.(key, spaces);
        if (doubt) this.pin(site, doubt);
      }
      spaces &= ~(scope.rules.hides ?? 0);
    }
    return undefined;
  }

  private addSite({ start, end }: Span, name: string, spaces: Spaces, scope: number): OpenSite {
    const key = this.fold ? this.fold(name, spaces) : name;
    const site = { start, end, key, spaces, scope, home: NONE, visibleFrom: NONE, binding: NONE, expansion: undefined };
    this.sites.push(site);
    return site;
  }
}
