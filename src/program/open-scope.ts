import type { Reason } from "./reasons";
import type { Role, ScopeRules, Site, Spaces, Spelling } from "./types";

/** A site while its text is being bound. Until the program is sealed, `binding` is the id of a `Declaration`. */
export type OpenSite = { -readonly [Field in keyof Site]: Site[Field] };

/** A name in one scope. Declaring it there again adds a site to the same declaration. */
export interface Declaration {
  readonly id: number;
  /** The first site that declared it. */
  readonly site: OpenSite;
  readonly name: string;
  readonly scope: OpenScope;
  /** Null when only aliases and implicit declarations have stated it. */
  role: Role | null;
  spaces: Spaces;
  spelling: Spelling | undefined;
  /** Whether scopes that inherit from its scope see it. */
  readonly inheritable: boolean;
  /** The next declaration of the same name in this scope, in other name spaces. */
  readonly namesake: Declaration | undefined;
}

/** A scope while its text is being bound. */
export class OpenScope {
  declarations: Map<string, Declaration> | undefined = undefined;
  inherits: OpenScope[] | undefined = undefined;
  /**
   * For a scope with names that the text does not show (`with`, an unseen base class): a reference that looks
   * through it pins what it finds further out, if this gives a reason.
   */
  mayHold: ((key: string, spaces: Spaces) => Reason | undefined) | undefined = undefined;

  private isBase = false;

  constructor(
    readonly id: number,
    readonly parent: OpenScope | undefined,
    readonly rules: ScopeRules,
    /** All that any base in the text declares. Most names are not among them, and need no walk through the bases. */
    private readonly keysOfBases: Set<string> = parent ? parent.keysOfBases : new Set(),
  ) {}

  add(declaration: Declaration): void {
    this.declarations ??= new Map();
    this.declarations.set(declaration.site.key, declaration);
    if (this.isBase) this.keysOfBases.add(declaration.site.key);
  }

  /** Makes lookups search `base` after this scope and before its parent. */
  inherit(base: OpenScope): void {
    this.inherits ??= [];
    this.inherits.push(base);
    if (base.isBase) return;
    base.isBase = true;
    for (const key of base.declarations?.keys() ?? []) this.keysOfBases.add(key);
  }

  /** What this scope itself declares under `key`, as seen from the offset `at`. */
  own(key: string, spaces: Spaces, at = Number.POSITIVE_INFINITY): Declaration | undefined {
    for (let found = this.declarations?.get(key); found; found = found.namesake) {
      if (found.spaces & spaces && found.site.visibleFrom <= at) return found;
    }
    return undefined;
  }

  /** What this scope declares or inherits under `key`. */
  member(key: string, spaces: Spaces, at?: number): Declaration | undefined {
    const own = this.own(key, spaces, at);
    if (own || !this.inherits || !this.keysOfBases.has(key)) return own;
    const bases = new Set(this.inherits);
    for (const base of bases) {
      const found = base.own(key, spaces, at);
      if (found?.inheritable) return found;
      for (const next of base.inherits ?? []) bases.add(next);
    }
    return undefined;
  }

  *all(): Generator<Declaration> {
    for (const first of this.declarations?.values() ?? []) {
      for (let found: Declaration | undefined = first; found; found = found.namesake) yield found;
    }
  }
}
