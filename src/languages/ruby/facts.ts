import type { Names } from "../../program/names";
import type { OpenSite } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Hierarchy } from "./classes";
import { Constants } from "./constants";
import { Locals, type Reject } from "./locals";
import { Methods } from "./methods";
import { Named } from "./named";
import type { Side } from "./namespace";
import { Reflection } from "./reflection";

/** What the walk over the names finds, for the passes that follow it. */
export class Facts {
  readonly locals: Locals;
  readonly constants: Constants;
  readonly hierarchy: Hierarchy;
  readonly methods: Methods;
  readonly named: Named;
  readonly reflection: Reflection;
  /** The `self` of each class body, and of each call that makes a class. */
  readonly bodies = new Map<SyntaxNode, Side>();
  /** The body of each heredoc, by its opener. */
  readonly heredocs = new Map<SyntaxNode, SyntaxNode>();
  /** Every call, with the bare names that are no variables. */
  readonly calls: SyntaxNode[] = [];
  readonly keywordParameters: OpenSite[] = [];
  /** Each `=> error` of a `rescue`, and each `$!`. */
  readonly errorVariables: SyntaxNode[] = [];
  /** A `rescue` can catch any error, and reads it. */
  showsErrors = false;
  /** It reads errors that describe what a core method was given, as "Box can't be coerced into Integer" does. */
  showsOperands = false;

  constructor(
    readonly names: Names,
    readonly reject: Reject,
  ) {
    this.locals = new Locals(names, reject);
    this.constants = new Constants(names);
    this.hierarchy = new Hierarchy(this.constants);
    this.methods = new Methods(names, this.constants);
    this.named = new Named(names, this.methods, this.constants);
    this.reflection = new Reflection(names, this.methods, this.constants, this.named);
  }
}
