import { getOrCreate } from "../../collections";
import { TYPE, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Class, type Facts, METHOD } from "./facts";
import { LIBRARY_TYPES } from "./library-types";
import { lastPartOf, pathOf } from "./nodes";
import { nameOf } from "./parse";

/** Binds the imports, and remembers where simple names come from. */
export class Imports {
  /** The paths of the imports that name nothing of the text. */
  readonly foreign: string[] = [];
  private readonly pathsByName = new Map<string, string>();
  private readonly openedStatically = new Set<Class>();
  private opensForeignStatics = false;

  constructor(private readonly facts: Facts) {
    for (const node of facts.imports) this.bind(node);
    // Methods that two imports supply under one name are overloads of each other.
    const suppliers = new Map<string, Class>();
    const contested = new Set<string>();
    const methods = [...this.openedStatically].flatMap((opened) => opened.methods);
    for (const { name, owner } of methods) if (getOrCreate(suppliers, name, () => owner) !== owner) contested.add(name);
    for (const { name, site } of methods) {
      if (this.opensForeignStatics || contested.has(name) || this.pathsByName.has(name))
        facts.names.pin(site, "ambiguous");
    }
  }

  /** Whether the text mentions nothing but itself and the JDK, so that no outside signature names its types. */
  get selfContained(): boolean {
    const { packages, names, classByBody } = this.facts;
    const standsAlone = names.settings.boundary === "snippet" && packages.size === 0 && !classByBody.has(names.root);
    return standsAlone && this.foreign.every((path) => /^javax?\./.test(path));
  }

  /** Whether a type that the text does not declare, written as `path`, is the JDK's type of this simple name. */
  isLibraryType(name: string, path: string): boolean {
    const home = Object.hasOwn(LIBRARY_TYPES, name) ? LIBRARY_TYPES[name]?.[0] : undefined;
    const { packages } = this.facts;
    // Within its own package, a type has more members to inherit.
    if (!home || packages.has(home)) return false;
    const fullPath = this.pathsByName.get(path) ?? path;
    if (name === "Entry") return fullPath === "Map.Entry" || fullPath === "java.util.Map.Entry";
    if (fullPath !== name) return fullPath === `${home}.${name}`;
    return home === "java.lang" || packages.size === 0 || this.foreign.includes(home);
  }

  private bind(node: SyntaxNode): void {
    const { names, classByDeclaration } = this.facts;
    const [path = node] = node.children;
    const isStatic = node.has("static");
    const onDemand = node.has("asterisk") || /^import\s+module\s+[^.\s]/.test(node.text);
    const identifier = lastPartOf(path);
    const name = nameOf(identifier);
    const qualifier = path.get("scope");

    const owner = this.ownClass(isStatic && !onDemand ? qualifier : path);
    if (!owner) {
      const written = pathOf(path);
      if (!this.facts.packages.has(written)) this.foreign.push(written);
      names.reserve(written.replace(/\..*/, ""), TYPE, names.root);
      this.opensForeignStatics ||= isStatic && onDemand;
      if (onDemand) return;
      this.pathsByName.set(name, written);
      const spaces = isStatic ? VALUE | METHOD | TYPE : TYPE;
      names.declare(identifier, name, isStatic ? "function" : "class", { spaces, pin: "import" });
    } else if (onDemand) {
      names.root.inherit(owner.body);
      if (isStatic) this.openedStatically.add(owner);
    } else {
      const holder = isStatic ? owner : this.ownClass(qualifier);
      for (const spaces of isStatic ? [VALUE, METHOD, TYPE] : [TYPE]) {
        const member = holder?.body.own(name, spaces);
        if (!member) continue;
        const alias = names.declare(identifier, name, null, { spaces });
        names.link(alias, member.site);
        const aliased = classByDeclaration.get(member.id);
        if (aliased) classByDeclaration.set(alias.binding, aliased);
      }
    }
  }

  /** The class of the text that a canonical name means. Its parts become uses. */
  private ownClass(path: SyntaxNode | undefined): Class | undefined {
    const qualifier = path?.get("scope");
    if (!path || !qualifier) return undefined;
    const { names, packages, classByDeclaration } = this.facts;
    const holder = packages.has(pathOf(qualifier)) ? names.root : this.ownClass(qualifier)?.body;
    const identifier = lastPartOf(path);
    const declaration = holder?.own(nameOf(identifier), TYPE);
    const found = declaration && classByDeclaration.get(declaration.id);
    if (found) names.attach(identifier, declaration);
    else if (holder) names.reserve(nameOf(identifier), TYPE, holder);
    return found;
  }
}
