import { getOrCreate, isFirstTime, wordSet } from "../../collections";
import { checkAncestry } from "../../program/ancestry";
import type { OpenScope } from "../../program/open-scope";
import { TYPE, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Class, type Facts, METHOD } from "./facts";
import type { Imports } from "./imports";
import { LIBRARY_TYPES } from "./library-types";
import { pathOf, simpleNameOf } from "./nodes";
import type { Types } from "./typing";

/** Gives each class its bases, so that lookups see what it inherits, or doubt where that cannot be known. */
export class Hierarchy {
  private readonly settled = new Set<Class>();
  private readonly libraryScopes = new Map<string, OpenScope>();

  constructor(
    private readonly facts: Facts,
    private readonly imports: Imports,
    private readonly types: Types,
  ) {}

  settle(subclass: Class): void {
    if (!isFirstTime(this.settled, subclass)) return;
    const { node, header, body, outer } = subclass;
    if (outer) this.settle(outer);

    if (node.type === "enum_constant" && outer) this.extend(subclass, outer);
    if (node.type === "enum_declaration") this.extendLibrary(subclass, "Enum");
    if (node.type === "record_declaration") this.extendLibrary(subclass, "Record");
    for (const written of supertypesOf(node)) {
      const base =
        node.type === "object_creation_expression"
          ? this.types.created(node, header)
          : this.types.named(written, header);
      const name = simpleNameOf(written);
      if (base?.own) {
        this.extend(subclass, base.own, written);
      } else if (this.imports.isLibraryType(name, pathOf(written))) {
        this.extendLibrary(subclass, name);
      } else {
        subclass.foreignBases.add(name);
        subclass.open = true;
      }
    }

    checkAncestry(subclass, ({ bases }) => bases);
    subclass.size = subclass.bases.reduce((sum, { size }) => sum + size, 1 + subclass.methods.length);
    if (subclass.open) body.mayHold = doubtIn(subclass);
  }

  private extend(subclass: Class, base: Class, written?: SyntaxNode): void {
    this.settle(base);
    if (base.size === 0) {
      // Only invalid code inherits from itself.
      subclass.open = true;
      return;
    }
    subclass.bases.push(base);
    subclass.writtenBases.push(written);
    base.heirs.push(subclass);
    subclass.body.inherit(base.body);
    subclass.open ||= base.open || base.node.type === "annotation_type_declaration";
    for (const library of base.libraries) if (!subclass.libraries.includes(library)) subclass.libraries.push(library);
    for (const name of base.foreignBases) subclass.foreignBases.add(name);
  }

  private extendLibrary(subclass: Class, name: string): void {
    const [, bases = "", members = ""] = LIBRARY_TYPES[name] ?? [];
    subclass.foreignBases.add(name);
    if (members) {
      const scope = getOrCreate(this.libraryScopes, name, () => this.scopeOf(members));
      subclass.libraries.push(scope);
      subclass.body.inherit(scope);
    }
    if (bases) for (const base of wordSet(bases)) this.extendLibrary(subclass, base);
  }

  private scopeOf(members: string): OpenScope {
    const { names } = this.facts;
    const scope = names.open();
    for (const member of wordSet(members)) {
      const spaces = member.startsWith(".") ? VALUE : member.startsWith("+") ? TYPE : METHOD;
      names.declareImplicit(spaces === METHOD ? member : member.slice(1), { spaces });
    }
    names.close();
    return scope;
  }
}

/** Any name may be inherited from an unseen base, but the class's own type parameters win over what it inherits. */
function doubtIn({ site, header }: Class): OpenScope["mayHold"] {
  return (key, spaces) => (site && header.own(key, spaces) ? undefined : "unseen-base");
}

function supertypesOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === "object_creation_expression") return node.getAll("type");
  return node.children
    .flatMap(({ type, children }) => {
      if (type === "superclass") return children;
      return type === "super_interfaces" || type === "extends_interfaces" ? (children[0]?.children ?? []) : [];
    })
    .map((type) => (type.type === "annotated_type" ? (type.children.at(-1) ?? type) : type));
}
