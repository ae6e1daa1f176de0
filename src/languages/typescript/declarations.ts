import type {
  Node,
  TSEnumDeclaration,
  TSImportEqualsDeclaration,
  TSInterfaceDeclaration,
  TSModuleDeclaration,
  TSTypeAliasDeclaration,
} from "@babel/types";
import { getOrCreate } from "../../collections";
import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import { NAMESPACE, TYPE, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder, Dialect } from "../javascript/binder";
import { bindFunctionDeclaration } from "../javascript/functions";
import { isHostGlobal } from "../javascript/globals";
import { bindDefaultExport, declareImport, EVERY_MEANING } from "../javascript/modules";
import { visit, visitAll } from "../javascript/visit";
import { TypeBinder } from "./types";

export function isDeclarationFile(filename: string): boolean {
  return /\.d\.[cm]?ts$/i.test(filename);
}

/** Binds the statements that TypeScript adds, and hands types on. */
export class TypeScriptDialect implements Dialect {
  readonly types: TypeBinder;
  /** The members that all the declarations of one namespace or enum share. */
  private readonly members = new Map<Declaration, OpenScope>();
  /** The type parameters of the first declaration of each interface and class. */
  private readonly generics = new Map<Declaration, OpenScope>();
  /** Those of the top-level interfaces and classes that are not exported where they are declared. */
  private readonly topParameters: [type: string, parameter: OpenSite][] = [];
  /** Inside `declare namespace` and its like, all is exported and nothing is the text's own. */
  private ambient: boolean;

  constructor(private readonly binder: Binder) {
    this.types = new TypeBinder(binder);
    this.ambient = isDeclarationFile(binder.tree.unit.filename ?? "");
    if (this.ambient) binder.marking = { from: binder.names.root, pin: "external" };
    binder.deferred.push(
      () => this.linkMerged(),
      () => this.reserveMemberNames(),
    );
    if (binder.names.settings.boundary === "module") binder.deferred.push(() => this.exposeTopParameters());
  }

  visit(node: Node): unknown {
    switch (node.type) {
      case "TSInterfaceDeclaration":
      case "TSTypeAliasDeclaration":
        return this.bindNamedType(node);
      case "TSDeclareFunction":
        return bindFunctionDeclaration(this.binder, node);
      case "TSEnumDeclaration":
        return this.bindEnum(node);
      case "TSModuleDeclaration":
        return this.bindNamespace(node);
      case "TSImportEqualsDeclaration":
        return this.bindImportAlias(node);
      case "TSExportAssignment":
        return bindDefaultExport(this.binder, node.expression);
      case "TSNamespaceExportDeclaration":
        return;
      default:
        return this.types.visit(node);
    }
  }

  private bindNamedType(node: TSInterfaceDeclaration | TSTypeAliasDeclaration): void {
    const { binder } = this;
    const site = binder.declare(node.id, "class", TYPE);
    binder.seen.types.push([site, node]);
    binder.names.open();
    this.types.visit(node.typeParameters);
    if (node.type === "TSTypeAliasDeclaration") {
      this.types.visit(node.typeAnnotation);
    } else {
      this.shareTypeParameters(site);
      visitAll(binder, node.extends);
      this.types.visitAll(node.body.body);
    }
    binder.names.close();
    if (node.type === "TSInterfaceDeclaration" && this.mayAugment(site)) binder.names.pin(site, "external");
  }

  /** All declarations of one interface, or of a class and an interface, must spell their type parameters alike. */
  shareTypeParameters(type: OpenSite): void {
    const { names, marking } = this.binder;
    const declaration = names.declarationOf(type);
    const parameters = [...names.scope.all()];
    if (!declaration || parameters.length === 0) return;
    const first = getOrCreate(this.generics, declaration, () => names.scope);
    for (const { name, site } of parameters) {
      const counterpart = first.own(name, TYPE);
      if (counterpart && counterpart.site !== site) names.link(counterpart.site, site);
      // The other declarations may be out of sight.
      if (this.ambient || this.mayAugment(type)) names.pin(site, "external");
      else if (marking?.from.id === type.scope) names.expose(site);
      else if (type.home === names.root.id) this.topParameters.push([type.key, site]);
    }
  }

  /** Another file can add a declaration to any type that it can name. */
  private exposeTopParameters(): void {
    const { names, seen, isModule } = this.binder;
    const exported = new Set(seen.exportedNames);
    for (const [type, parameter] of this.topParameters) if (!isModule || exported.has(type)) names.expose(parameter);
  }

  /** At the top of a script, an interface or namespace with the name of a global adds to that global. */
  private mayAugment({ key, home }: OpenSite): boolean {
    return !this.binder.isModule && home === this.binder.names.root.id && isHostGlobal(key);
  }

  private bindEnum({ id, members, declare }: TSEnumDeclaration): void {
    const { binder } = this;
    const { names } = binder;
    const site = binder.declare(id, "class", EVERY_MEANING);
    if (declare) names.pin(site, "external");
    const scope = this.membersOf(site);
    names.open().inherit(scope);
    for (const { id: key, initializer } of members) {
      const options = { scope, pin: "field" } as const;
      if (key.type === "Identifier") names.declare(spanOf(key), key.name, "variable", options);
      else names.declareImplicit(key.value, options);
      visit(binder, initializer);
    }
    names.close();
  }

  private bindNamespace(node: TSModuleDeclaration, nested = false): void {
    const { binder, ambient } = this;
    const { names, frame } = binder;
    const { id, body } = node;
    this.ambient ||= Boolean(node.declare);
    let site: OpenSite | undefined;
    if (id.type === "Identifier" && node.kind !== "global") {
      const marking = nested ? ({ from: names.scope, into: frame.exports, pin: "export" } as const) : undefined;
      binder.marked(marking, () => {
        site = binder.declare(id, "class", hasValues(node) ? NAMESPACE | VALUE : NAMESPACE);
        if (this.ambient || this.mayAugment(site)) names.pin(site, "external");
      });
    }
    const exports = this.membersOf(site);
    const scope = names.open();
    scope.inherit(exports);
    binder.frame = { ...frame, scope, bodyStart: 0, interceptors: 0, exports };
    binder.marked(this.ambient ? { from: scope, into: exports, pin: "external" } : undefined, () => {
      if (body?.type === "TSModuleDeclaration") this.bindNamespace(body, true);
      else visitAll(binder, body?.body);
    });
    names.close();
    binder.frame = frame;
    this.ambient = ambient;
    // A top-level name would hide what `declare global` adds.
    if (node.kind === "global") for (const { name, spaces } of exports.all()) names.reserve(name, spaces, names.root);
  }

  private membersOf(owner: OpenSite | undefined): OpenScope {
    const { names } = this.binder;
    const create = () => {
      const scope = names.open();
      names.close();
      return scope;
    };
    const declaration = names.declarationOf(owner);
    return declaration ? getOrCreate(this.members, declaration, create) : create();
  }

  private bindImportAlias({ id, moduleReference, isExport }: TSImportEqualsDeclaration): void {
    const { binder } = this;
    const marking = { from: binder.names.scope, into: binder.frame.exports, pin: "export" } as const;
    binder.marked(isExport ? marking : undefined, () => declareImport(binder, id));
    if (moduleReference.type !== "TSExternalModuleReference") this.types.referEntity(moduleReference, NAMESPACE);
  }

  /** Compiled code reaches a member through the name of its namespace or enum, so the two must differ. */
  private reserveMemberNames(): void {
    for (const [owner, members] of this.members) {
      for (const { name } of members.all()) this.binder.names.reserve(name, NAMESPACE, owner.scope);
    }
  }

  /** A class merges with both an interface and a namespace that were declared before it, apart from each other. */
  private linkMerged(): void {
    const { names } = this.binder;
    for (const { site, spaces, namesake } of names.declarations) {
      for (let other = namesake; other; other = other.namesake) if (other.spaces & spaces) names.link(site, other.site);
    }
  }
}

/** A namespace of types alone leaves nothing behind at run time. */
function hasValues(node: Node): boolean {
  switch (node.type) {
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
      return false;
    case "TSModuleDeclaration":
      return !node.body || hasValues(node.body);
    case "TSModuleBlock":
      return node.body.some(hasValues);
    case "ExportNamedDeclaration":
      return !node.declaration || hasValues(node.declaration);
    case "TSImportEqualsDeclaration":
      return node.isExport;
    default:
      return true;
  }
}
