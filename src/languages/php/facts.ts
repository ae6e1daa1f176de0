import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";

/** A class, interface, trait or enum. */
export interface ClassFacts {
  readonly node: SyntaxNode;
  /** Undefined for an anonymous class, and for the one that bare methods are wrapped in. */
  readonly site: OpenSite | undefined;
  readonly scope: OpenScope;
  readonly bare: boolean;
  /** What it extends, implements and uses. */
  readonly bases: SyntaxNode[];
  readonly methods: FunctionFacts[];
}

/** A function, method, closure or property hook. */
export class FunctionFacts {
  constructor(
    readonly node: SyntaxNode,
    readonly site: OpenSite | undefined,
    readonly scope: OpenScope,
    /** The class of which it is a method. */
    readonly owner: ClassFacts | undefined,
    readonly parameters: OpenSite[] = [],
  ) {}
}

/** A call of a builtin function that does something with names. */
export interface LibraryCall {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly site: OpenSite;
  readonly scope: OpenScope;
}

/** What the walk for names leaves for the passes after it. */
export class Facts {
  readonly classes: ClassFacts[] = [];
  readonly functions: FunctionFacts[] = [];
  readonly strings: SyntaxNode[] = [];
  /** The strings that stand where an array callable has its method. */
  readonly callableMethods: string[] = [];
  /** The methods that the rules of a trait use mention. */
  readonly aliasedMethods: string[] = [];
  /** The names before `::class`. */
  readonly classNames: SyntaxNode[] = [];
  readonly libraryCalls: LibraryCall[] = [];
  /** The classes after `new`, unless the instance is thrown at once. */
  readonly instantiated: SyntaxNode[] = [];
  readonly catches: SyntaxNode[] = [];
  /** The names of the methods called on `$this`, `self` or `static` in bare methods. */
  readonly selfCalls: [name: SyntaxNode, owner: ClassFacts][] = [];
  /** Pairs of sites that are one variable, through `use` or `global`. */
  readonly sharedVariables: [OpenSite, OpenSite][] = [];
  /** Variables that are also reached by a string, and scopes in which all are. */
  readonly namedVariables: OpenSite[] = [];
  readonly dynamicScopes = new Set<OpenScope>();
  /** The methods of `Closure` that change its `$this`, as far as methods of these names are called. */
  readonly rebinders = new Set<string>();

  namesArguments = false;
  /** Arguments are unpacked from an array, whose string keys would name parameters. */
  spreads = false;
  /** A function, class or constant is chosen by a value. */
  looksUp = false;
  /** The class of a value, or the whole value, is turned into text. */
  observes = false;
  /** Through `include` or `eval`. */
  runsUnseenCode = false;
  /** Properties are reached other than by their spelled names. */
  listsProperties = false;
  /** Through `name(...)`. */
  makesClosures = false;
  /** A closure may be given another `$this`. */
  rebinds = false;
  /** A handler is given the errors that nothing catches. */
  handlesErrors = false;
  /** The program holds an error that it may turn into text, trace and all. */
  holdsErrors = false;
  /** A handler is given the text of warnings, or `error_get_last` is called. */
  handlesWarnings = false;
  readsMessages = false;
  readsTraces = false;
}
