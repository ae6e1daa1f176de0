import { append } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenSite } from "../../program/open-scope";
import { MEMBER, type Role, type ScopeRules, VALUE } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { classAround, type Definition, type Facts, type Frame, Placed, statementFrame } from "./facts";
import { fold, isPrivate, isSpecial, PRIVATE } from "./naming";
import type { Dialect } from "./parse";

const RULES: Record<Frame["kind"], ScopeRules> = {
  module: {},
  class: { skipped: true },
  function: { callable: true },
  comprehension: {},
  types: {},
};

/** Python's rules for where a name is bound, stated to `Names`. */
export class Scopes {
  readonly names: Names;
  readonly module: Frame;
  frame: Frame;
  private readonly assignedInComprehensions: Placed[] = [];
  private readonly nonlocals: { node: SyntaxNode; site: OpenSite; dialect: Dialect }[] = [];

  constructor(readonly facts: Facts) {
    this.names = facts.names;
    this.module = { kind: "module", scope: this.names.root, parent: undefined, owner: undefined, redirects: undefined };
    this.frame = this.module;
    facts.frames.push(this.module);
  }

  open(kind: Frame["kind"], owner: Definition | undefined = this.frame.owner): Frame {
    this.frame = { kind, scope: this.names.open(RULES[kind]), parent: this.frame, owner, redirects: undefined };
    this.facts.frames.push(this.frame);
    return this.frame;
  }

  enter(frame: Frame): void {
    this.frame = frame;
    this.names.scope = frame.scope;
  }

  refer(node: SyntaxNode, name = node.text): OpenSite {
    const site = this.names.refer(node, name);
    if (name.startsWith("__")) this.notePrivate(site);
    return site;
  }

  /** Binds a name in a frame, or wherever that frame's `global` or `nonlocal` statement sends it. */
  declare(node: SyntaxNode, role: Role, frame = this.frame): OpenSite {
    const { names } = this;
    const name = node.text;
    const redirect = frame.redirects?.get(fold(name));
    if (redirect === "nonlocal") return this.refer(node, name);
    const { kind, scope } = redirect ? this.module : frame;

    const site = names.declare(node, name, role, { scope, spaces: kind === "class" ? VALUE | MEMBER : VALUE });
    // The functions around it cannot capture a name that is declared global.
    if (redirect && frame === this.frame) site.scope = scope.id;
    if (name.startsWith("__")) {
      if (isSpecial(name, role, kind !== "module" && kind !== "class")) names.pin(site, "protocol");
      else if (isPrivate(name)) names.constrain(site, PRIVATE);
      this.notePrivate(site);
    }
    if (kind === "class" && role !== "function") names.pin(site, "field");
    const declaration = kind === "class" || kind === "module" ? names.declarationOf(site) : undefined;
    if (declaration) append(this.facts.binders, declaration, node);
    return site;
  }

  /** The target of `:=`. */
  declareOutsideComprehensions(node: SyntaxNode): OpenSite {
    if (this.frame.kind === "comprehension") this.assignedInComprehensions.push(new Placed(node, this.frame));
    return this.declare(node, "variable", statementFrame(this.frame));
  }

  /** `x += 1` and `del x` make a local, but at the module's level they need a name that is bound elsewhere. */
  change(node: SyntaxNode): OpenSite {
    const { kind, redirects } = this.frame;
    if (kind === "module" || redirects?.has(fold(node.text))) return this.refer(node);
    if (kind === "class") this.refer(node);
    return this.declare(node, "variable");
  }

  redirect(node: SyntaxNode, where: "global" | "nonlocal", dialect: Dialect): void {
    const { names, frame } = this;
    const name = node.text;
    if (frame.kind === "module") {
      if (where === "nonlocal" && !dialect.indented) throw errorAt(node, "nonlocal is not allowed at module level");
      const site = this.refer(node);
      // The body of a function, cut out of its file, shares the name with the rest of that file.
      if (dialect.indented) names.pin(site, "external");
      return;
    }
    const role = frame.scope.own(fold(name), VALUE)?.role;
    const earlier = frame.redirects?.get(fold(name));
    if (role === "parameter") throw errorAt(node, `"${name}" is both a parameter and ${where}`);
    if (role && !dialect.python2) throw errorAt(node, `"${name}" is assigned before it is declared ${where}`);
    if (earlier && earlier !== where) throw errorAt(node, `"${name}" is both nonlocal and global`);

    frame.redirects ??= new Map();
    frame.redirects.set(fold(name), where);
    if (where === "nonlocal") this.nonlocals.push({ node, site: this.refer(node), dialect });
    else {
      const alias = names.declare(node, name, null);
      const global = names.refer(node, name, VALUE, names.root);
      names.link(alias, global);
      this.facts.globals.add(global);
      this.notePrivate(global);
    }
  }

  resolve(): void {
    this.names.resolve();
    for (const { node, frame } of this.assignedInComprehensions) {
      if (frame.scope.own(fold(node.text), VALUE))
        throw errorAt(node, `:= cannot rebind the comprehension's "${node.text}"`);
    }
    for (const { node, site, dialect } of this.nonlocals) {
      const declaration = this.names.declarationOf(site);
      if (declaration?.role && declaration.scope !== this.names.root) continue;
      if (!dialect.indented && node.text !== "__class__") throw errorAt(node, `no binding for nonlocal "${node.text}"`);
      this.names.pin(site, "external");
    }
  }

  /** For a name or attribute that starts with two underscores. */
  noteMangling(name: string): void {
    const owner = isPrivate(name) ? classAround(this.frame) : undefined;
    if (owner) owner.mangles = true;
  }

  private notePrivate(site: OpenSite): void {
    if (!isPrivate(site.key)) return;
    this.noteMangling(site.key);
    this.facts.privateNames.push({ site, frame: this.frame });
  }
}
