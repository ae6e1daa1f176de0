import { append, entry } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenSite } from "../../program/open-scope";
import type { Role } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { CORE_CONSTANTS } from "./core-names";
import { type Constant, Namespace, type Nesting } from "./namespace";
import { CONSTANT, KEYWORDS, UPPER } from "./naming";

/** The constants of standard libraries that are not simply named after their file. */
const LIBRARY_CONSTANTS = new Map(
  Object.entries({
    bigdecimal: "BigDecimal BigMath",
    date: "Date DateTime",
    fileutils: "FileUtils",
    matrix: "Matrix Vector",
    openssl: "OpenSSL",
    optparse: "OptionParser OptParse",
    ostruct: "OpenStruct",
    securerandom: "SecureRandom",
    socket: "Socket BasicSocket IPSocket TCPSocket TCPServer UDPSocket UNIXSocket UNIXServer Addrinfo SocketError",
    stringio: "StringIO",
    strscan: "StringScanner",
    delegate: "Delegator SimpleDelegator",
    observer: "Observable",
    time: "Date DateTime",
    tsort: "TSort",
    yaml: "YAML Psych",
  }),
);

/** Libraries load each other, so after any `require` these may exist. */
const OFTEN_LOADED =
  "Base64 Benchmark CGI Date Digest ERB Etc FileUtils Forwardable JSON Logger OpenStruct OptionParser Pathname PP Singleton Socket StringIO Tempfile Timeout URI";

/** Defines constants as the text is walked, and looks them up as Ruby does: lexically first, then by inheritance. */
export class Constants {
  readonly top = new Namespace(undefined, undefined);
  readonly namespaces = [this.top];
  readonly byName = new Map<string, Constant[]>();

  private readonly references: [SyntaxNode, Nesting][] = [];
  private readonly settled = new Map<SyntaxNode, Constant>();
  private readonly libraries = new Set<string>();

  constructor(private readonly names: Names) {}

  /** Notes a `require`: a class that is named after the library is taken to reopen the library's. */
  require(path: string): void {
    if (this.libraries.size === 0) for (const name of OFTEN_LOADED.split(" ")) this.names.reserve(name, CONSTANT);
    const library = path.replace(/\/.*/s, "");
    const camelised = library.replace(/(?:^|[-_])(.)/g, (_, letter: string) => letter.toUpperCase());
    for (const name of LIBRARY_CONSTANTS.get(library)?.split(" ") ?? [camelised, library.toUpperCase()]) {
      this.libraries.add(name.toLowerCase());
      this.names.reserve(name, CONSTANT);
    }
  }

  requires(library: string): boolean {
    return this.libraries.has(library);
  }

  /** A class that no constant names. */
  anonymous(): Namespace {
    return this.register(new Namespace(undefined, undefined));
  }

  /** Declares `A` or `A::B`. The caller walks the `A` of the latter. */
  define(path: SyntaxNode, nesting: Nesting, role: Role): Constant {
    const { names } = this;
    const owner = this.ownerOf(path, nesting) ?? this.anonymous().makeForeign();
    const node = path.get("name") ?? path;
    const name = node.text;
    owner.scope ??= detachedScope(names);
    const site = names.declare(node, name, role, { spaces: CONSTANT, scope: owner.scope, spelling: UPPER });
    const known = owner.constants.get(name);
    if (known) return known;

    const isLibrarys = owner === this.top && this.requires(name.toLowerCase());
    const reopens = isLibrarys || (owner === this.top && CORE_CONSTANTS.has(name)) || owner.foreign;
    if (reopens || CORE_CONSTANTS.has(name) || KEYWORDS.has(name)) names.pin(site, "external");
    names.expose(site);
    const namespace = role === "class" ? this.register(new Namespace(site, owner)) : undefined;
    if (reopens) namespace?.makeForeign();
    const constant = { site, namespace };
    owner.constants.set(name, constant);
    append(this.byName, name, constant);
    return constant;
  }

  refer(path: SyntaxNode, nesting: Nesting): void {
    this.references.push([path, nesting]);
  }

  /** Resolves a reference now, for one that cannot mean what is defined later. */
  settle(path: SyntaxNode, nesting: Nesting): Constant | undefined {
    const found = this.find(path, nesting);
    if (found) this.settled.set(path, found);
    return found;
  }

  /** What `A` or `A::B` means, going by the definitions so far. */
  find(path: SyntaxNode | undefined, nesting: Nesting): Constant | undefined {
    if (path?.type === "scope_resolution")
      return this.inherited(this.ownerOf(path, nesting), path.get("name")?.text ?? "");
    if (path?.type !== "constant") return undefined;
    const name = path.text;
    for (let level = nesting; level.outer; level = level.outer) {
      const found = level.namespace.constants.get(name);
      if (found) return found;
    }
    return this.inherited(nesting.namespace, name) ?? this.top.constants.get(name);
  }

  resolve(): void {
    const { names } = this;
    const [late, unresolved] = [new Set<string>(), new Set<string>()];
    for (const [path, nesting] of this.references) {
      const node = path.get("name") ?? path;
      const name = node.text;
      const namesakes = this.byName.get(name);
      const qualifier = path.get("scope");
      // `self.class::LIMIT` is whichever LIMIT the receiver's class has.
      const isLate = qualifier !== undefined && /^self(?:\.class)?$/.test(qualifier.text);
      const found = namesakes && (isLate ? namesakes[0] : (this.settled.get(path) ?? this.find(path, nesting)));
      const declaration = names.declarationOf(found?.site);
      if (declaration) names.attach(node, declaration);
      else names.free(node, name, CONSTANT);
      if (!namesakes) continue;
      if (isLate) late.add(name);
      const isCores = qualifier && CORE_CONSTANTS.has(qualifier.text) && !this.byName.has(qualifier.text);
      if (isLate ? nesting.namespace.instances.inherits("unseen") : !found && !isCores) unresolved.add(name);
    }
    for (const sites of Array.from(late, (name) => this.sitesOf(name))) {
      for (const site of sites) names.link(entry(sites, 0), site);
    }
    for (const name of unresolved) for (const site of this.sitesOf(name)) names.pin(site, "ambiguous");
  }

  sitesOf(name: string): OpenSite[] {
    return this.byName.get(name)?.map(({ site }) => site) ?? [];
  }

  private inherited(namespace: Namespace | undefined, name: string): Constant | undefined {
    if (!this.byName.has(name)) return undefined;
    return namespace?.instances.nearest((side) => side.namespace.constants.has(name))?.namespace.constants.get(name);
  }

  private ownerOf(path: SyntaxNode, nesting: Nesting): Namespace | undefined {
    if (path.type === "constant") return nesting.namespace;
    const qualifier = path.get("scope");
    return !qualifier || qualifier.text === "Object" ? this.top : this.find(qualifier, nesting)?.namespace;
  }

  private register(namespace: Namespace): Namespace {
    this.namespaces.push(namespace);
    return namespace;
  }
}

/** A scope that no lookup passes through, for names that are not resolved lexically. */
export function detachedScope(names: Names) {
  const current = names.scope;
  names.scope = names.root;
  const scope = names.open();
  names.scope = current;
  return scope;
}
