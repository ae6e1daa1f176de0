import { append, entry } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenSite } from "../../program/open-scope";
import type { Role } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { CORE_CONSTANTS } from "./core-names";
import { type Constant, type Context, Namespace, type Nesting } from "./namespace";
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

  private readonly references: [SyntaxNode, Context][] = [];
  private readonly met = new Map<SyntaxNode, Constant | undefined>();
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

  refer(path: SyntaxNode, context: Context): void {
    this.references.push([path, context]);
    if (!context.method) this.meet(path, context.nesting);
  }

  /** What a reference meant when the walk first asked. */
  meet(path: SyntaxNode, nesting: Nesting): Constant | undefined {
    if (!this.met.has(path)) this.met.set(path, this.find(path, nesting));
    return this.met.get(path);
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
    for (const [path, context] of this.references) {
      const node = path.get("name") ?? path;
      const name = node.text;
      const namesakes = this.byName.get(name);
      const qualifier = path.get("scope");
      // `self.class::LIMIT` is whichever LIMIT the receiver's class has.
      const isLate = qualifier !== undefined && /^self(?:\.class)?$/.test(qualifier.text);
      const found = namesakes && (isLate ? namesakes[0] : this.meaning(path, context));
      const declaration = names.declarationOf(found?.site);
      if (declaration) names.attach(node, declaration);
      else names.free(node, name, CONSTANT);
      if (!namesakes) continue;
      if (isLate) late.add(name);
      if (isLate ? context.nesting.namespace.instances.inherits("unseen") : !found && !this.isInCoreClass(path))
        unresolved.add(name);
    }
    for (const sites of Array.from(late, (name) => this.sitesOf(name))) {
      for (const site of sites) names.link(entry(sites, 0), site);
    }
    for (const name of unresolved) for (const site of this.sitesOf(name)) names.pin(site, "ambiguous");
  }

  /** A path such as `Float::EPSILON`, which cannot mean a constant of the text. */
  isInCoreClass(path: SyntaxNode): boolean {
    const qualifier = path.get("scope")?.text;
    return (
      qualifier !== undefined && qualifier !== "Object" && CORE_CONSTANTS.has(qualifier) && !this.byName.has(qualifier)
    );
  }

  sitesOf(name: string): OpenSite[] {
    return this.byName.get(name)?.map(({ site }) => site) ?? [];
  }

  /** The top level and the bodies of classes run in the order of the text. Methods and blocks may run at any time. */
  private meaning(path: SyntaxNode, { nesting, method, definee }: Context): Constant | undefined {
    const early = this.met.get(path);
    if (!method && definee && (early || !isProbed(path))) return early;
    const final = this.find(path, nesting);
    return early && early !== final ? undefined : final;
  }

  private inherited(namespace: Namespace | undefined, name: string): Constant | undefined {
    if (!namespace || !this.byName.has(name)) return undefined;
    const own = namespace.constants.get(name);
    if (own || namespace.instances.bases.length === 0) return own;
    const owner = namespace.instances.lineageSoFar().find((side) => side.namespace.constants.has(name));
    return owner?.namespace.constants.get(name);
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

/** Whether a reference is the operand of `defined?`, and so may come before its constant. */
function isProbed({ parent }: SyntaxNode): boolean {
  const operation = parent?.type === "parenthesized_statements" ? parent.parent : parent;
  return operation?.get("operator")?.type === "defined?";
}

/** A scope that no lookup passes through, for names that are not resolved lexically. */
export function detachedScope(names: Names) {
  const current = names.scope;
  names.scope = names.root;
  const scope = names.open();
  names.scope = current;
  return scope;
}
