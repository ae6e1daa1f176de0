import type { Identifier, Node } from "@babel/types";
import type { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { type Role, type Spaces, type Span, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { JsxSettings } from "./jsx";
import type { Tree } from "./parse";
import { Sightings } from "./sightings";

/** The function, namespace or file whose body is being bound. */
export interface Frame {
  /** Where `var` declarations go. */
  readonly scope: OpenScope;
  /** The start of the body. Parameters share its scope, but cannot see what it declares. */
  readonly bodyStart: number;
  readonly strict: boolean;
  /** What `this` is. In a sloppy function declaration that depends on the uses of its name, whose site is given. */
  readonly receiver: "global" | "bare" | "other" | OpenSite;
  /** Where the exports of a namespace go, which all its blocks can see. */
  readonly exports?: OpenScope;
  /** How many `catch` and `with` bodies are open, in which a `var` may assign to something other than it declares. */
  interceptors: number;
}

/** What holds for all that one statement, such as an export, declares in the scope where it stands. */
export interface Marking {
  readonly from: OpenScope;
  readonly into?: OpenScope | undefined;
  readonly pin: Reason;
}

/** The facts that TypeScript adds. */
export interface Dialect {
  /** Binds a node of a type that JavaScript does not have. */
  visit(node: Node): void;
  /** Binds a type, or a list of type parameters or arguments. */
  readonly types: { visit(node: Node | null | undefined): void };
  /** States that the current scope holds the type parameters of this class or interface. */
  shareTypeParameters(type: OpenSite): void;
}

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|((?:[\p{ID_Continue}$\u200c\u200d]|\\u\{\w+\}|\\u)+)/gu;

/** The state of the walk for names. */
export class Binder {
  readonly seen = new Sightings();
  /** Facts that can be stated only when all declarations are known. */
  readonly deferred: (() => void)[] = [];
  frame: Frame;
  marking: Marking | undefined = undefined;
  dialect: Dialect | undefined = undefined;
  /** For bare methods: the scope that holds them, and the variables that `this` is assigned to. */
  bare: { readonly scope: OpenScope; readonly aliases: Set<number> } | undefined = undefined;
  jsx: JsxSettings | undefined = undefined;

  constructor(
    readonly names: Names,
    public tree: Tree,
    readonly isModule: boolean,
    strict: boolean,
  ) {
    this.frame = { scope: names.root, bodyStart: 0, strict, receiver: "global", interceptors: 0 };
  }

  declare(id: Identifier, role: Role, spaces: Spaces = VALUE, scope: OpenScope = this.names.scope): OpenSite {
    const { marking, frame } = this;
    const marked = marking?.from === scope ? marking : undefined;
    const { name } = id;
    return this.names.declare(this.nameSpan(id), name, role, {
      spaces,
      scope: marked?.into ?? scope,
      visibleFrom: scope === frame.scope && role !== "parameter" && !marked?.into ? frame.bodyStart : 0,
      pin: name === "arguments" || name === "eval" ? "protocol" : marked?.pin,
    });
  }

  /** A reference to a value that may go anywhere from here. */
  use(id: Identifier, span = spanOf(id)): OpenSite {
    const site = this.names.refer(span, id.name);
    this.seen.uses.push(site);
    return site;
  }

  marked(marking: Marking | undefined, work: () => void): void {
    const outer = this.marking;
    this.marking = marking ?? outer;
    work();
    this.marking = outer;
  }

  /** Babel's span of a declared identifier also covers its decorators and its type. */
  nameSpan(id: Identifier): Span {
    const span = spanOf(id);
    const { name } = id;
    const { start } = span;
    if (span.end - start === name.length) return span;
    const { text, offset } = this.tree.unit;
    if (text.startsWith(name, start - offset)) return { start, end: start + name.length };
    const decorator = id.decorators?.at(-1);
    return this.locate(name, decorator ? spanOf(decorator).end : start);
  }

  /** The first place from an offset on where a name is spelled, perhaps with escapes. */
  locate(name: string, from: number): Span {
    const { text, offset } = this.tree.unit;
    TOKEN.lastIndex = from - offset;
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
      if (token[1] === name || token[1]?.includes("\\")) {
        return { start: token.index + offset, end: TOKEN.lastIndex + offset };
      }
    }
    return { start: from, end: from + name.length };
  }
}
