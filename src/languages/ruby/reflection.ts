import type { Names } from "../../program/names";
import type { OpenScope } from "../../program/open-scope";
import { FUNCTION, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Constants } from "./constants";
import { BLOCK_SCOPE } from "./locals";
import type { Methods } from "./methods";
import type { Named } from "./named";
import type { Context } from "./namespace";
import { GLOBAL, LOCAL, WORD } from "./naming";
import {
  CHANGES_SELF,
  LISTS_METHODS,
  READS_STACK,
  REFLECTIVE,
  TAKES_CONSTANT_NAME,
  TAKES_METHOD_NAME,
} from "./reflective-names";
import { isFollowed, isInjected, mayNameMethod, sendsByPrefix, setsVisibility } from "./symbols";
import { argumentsOf, calleeOf, endsOf, isOnSelf, literalOf } from "./syntax";

const LOCAL_BY_NAME = /^local_variable_(?:get|set|defined\?)$/;

interface Use {
  /** The call, or the bare name. */
  readonly node: SyntaxNode;
  readonly name: string;
  readonly context: Context;
  readonly scope: OpenScope;
}

/** Pins the names that a program reaches through symbols, strings and bindings. */
export class Reflection {
  readonly symbols: SyntaxNode[] = [];
  /** Strings and hash keys: they name something only in a program that turns values into names. */
  readonly texts: SyntaxNode[] = [];
  /** Any method may be called from a string of code. */
  evaluates = false;
  /** Some block may be run with another `self`. */
  changesSelf = false;
  readsParameters = false;
  makesMethodObjects = false;
  /** Keywords are passed in calls that the text does not show. */
  hidesKeywords = false;

  private readonly uses: Use[] = [];
  private computesNames = false;

  constructor(
    private readonly names: Names,
    private readonly methods: Methods,
    private readonly constants: Constants,
    private readonly named: Named,
  ) {}

  note(node: SyntaxNode, name: string, context: Context): void {
    this.uses.push({ node, name, context, scope: this.names.scope });
    const [first] = name.startsWith("define_") ? argumentsOf(node) : [];
    if (!first || literalOf(first)) return;
    context.self.inherit("dynamic");
    context.self.namespace.instances.inherit("dynamic");
  }

  /** Code that the text does not show runs in this scope. */
  evaluateIn(scope: OpenScope): void {
    this.names.pinVisible(scope, "dynamic-scope", LOCAL);
    this.evaluates = true;
    this.hidesKeywords = true;
  }

  conclude(): void {
    for (const use of this.uses) this.apply(use);
    for (const symbol of this.symbols) {
      const name = literalOf(symbol)?.name;
      if (name === undefined) this.computesNames = true;
      else if (setsVisibility(symbol) && this.methods.top.methods.has(name.replace(/=$/, ""))) this.named.method(name);
      else if (mayNameMethod(symbol) && !this.methods.isNamesake(symbol, name)) this.named.method(name);
    }
    if (this.methods.byName.has("const_added")) this.named.constantsSpelledBy(undefined);
    if (this.methods.byName.has("json_create")) this.named.allClasses();
    for (const node of this.computesNames ? [...this.symbols, ...this.texts] : this.texts.filter(isInjected)) {
      const name = literalOf(node)?.name;
      if (name !== undefined && !isFollowed(node)) this.named.method(name);
    }
    if (!this.evaluates) return;
    for (const { site, spaces } of this.names.declarations) {
      if (spaces & (FUNCTION | TYPE | GLOBAL)) this.names.pin(site, "dynamic-scope");
    }
  }

  private apply(use: Use): void {
    const { methods } = this;
    const { node, name, context, scope } = use;
    const receiver = node.get("receiver");
    const [first] = argumentsOf(node);
    const isKernels =
      (isOnSelf(node) || receiver?.text === "Kernel") && !context.self.defines(name) && !methods.top.defines(name);

    if (TAKES_METHOD_NAME.has(name)) {
      this.takeMethodName(use);
    } else if (TAKES_CONSTANT_NAME.has(name)) {
      this.takeConstantName(use);
    } else if (LISTS_METHODS.has(name)) {
      if (name.startsWith("private_") && this.named.isNew(name))
        methods.pinAll("reflection", methods.top.methods.values());
    } else if (READS_STACK.has(name)) {
      const readsStack = isKernels || (receiver && !name.startsWith("caller"));
      if (readsStack && this.named.isNew(name)) methods.pinAll("observed");
    } else if (CHANGES_SELF.has(name)) {
      if (first && first.type !== "block_argument" && name.endsWith("eval")) this.evaluate(first, scope);
      else this.changesSelf = true;
    } else {
      this.applyOther(use, isKernels);
    }
  }

  private applyOther({ node, name, context, scope }: Use, isKernels: boolean): void {
    const { names } = this;
    const [first, second] = argumentsOf(node);
    switch (name) {
      case "__method__":
      case "__callee__":
        if (context.method?.site && !/^(?:to_enum|enum_for)$/.test(calleeOf(node) ?? "")) {
          names.pin(context.method.site, "observed");
        }
        break;
      case "binding":
        if (isKernels) this.takeBinding(node, scope);
        else if (!first && !this.methods.byName.has(name) && this.named.isNew(name)) this.openAllBlocks();
        break;
      case "eval":
        if (isKernels && first) this.evaluate(first, second ? names.root : scope);
        break;
      case "local_variables":
        if (isKernels) names.pinVisible(scope, "dynamic-scope", LOCAL);
        break;
      case "global_variables":
      case "trace_var":
        names.pinVisible(scope, "reflection", GLOBAL);
        break;
      case "constants":
      case "defined_class":
      case "each_object":
        this.named.constantsListedBy(node, context);
        break;
      case "nesting":
        if (node.get("receiver")?.text === "Module") this.named.constantsSpelledBy(undefined);
        break;
      case "result":
      case "result_with_hash":
      case "run":
        // A template that is given no binding gets that of the top level.
        if ((!first || name === "result_with_hash") && this.constants.requires("erb")) this.evaluateIn(names.root);
        break;
      case "load":
        if (node.get("receiver")?.text === "Marshal" && !/^Marshal\.dump\b/.test(first?.text ?? ""))
          this.named.allClasses();
        break;
      case "unsafe_load":
      case "unsafe_load_file":
        if (!this.methods.byName.has(name)) this.named.allClasses();
        break;
      case "parameters":
        this.readsParameters = true;
        break;
      case "ruby2_keywords":
        names.pinNamed(name, "ambiguous", FUNCTION);
        this.hidesKeywords = true;
        break;
      default:
        this.computesNames = true;
    }
  }

  private takeMethodName({ node, name, scope }: Use): void {
    const [first, second] = argumentsOf(node);
    if (!first || first.text === "__method__" || first.text === "__callee__") return;
    if (/^(?:public_|singleton_)?(?:instance_)?method$/.test(name)) this.makesMethodObjects = true;
    for (const argument of name === "alias_method" ? [first, second] : [first]) {
      const literal = literalOf(argument)?.name;
      if (literal !== undefined) {
        if (isOnSelf(node) || !this.methods.isNamesake(node, literal)) this.named.method(literal);
        if (name.includes("send") && /^(?:binding|eval|local_variables|\w+_eval)$/.test(literal))
          this.evaluateIn(scope);
        if (name.includes("send") && TAKES_CONSTANT_NAME.has(literal)) this.named.constantsSpelledBy(second);
      } else if (name.startsWith("define_")) {
        if (endsOf(argument).join("") !== "") this.named.methodsMatching(endsOf(argument), "any");
        this.computesNames = true;
      } else {
        this.computesNames = true;
        if (sendsByPrefix(name, argument)) this.named.methodsMatching(endsOf(argument), "any");
        else if (isOnSelf(node)) this.named.methodsMatching(endsOf(argument), "top-level");
      }
    }
  }

  private takeConstantName({ node, name }: Use): void {
    const list = argumentsOf(node);
    for (const argument of name.endsWith("_constant") ? list : list.slice(0, 1))
      this.named.constantsSpelledBy(argument);
  }

  private takeBinding(node: SyntaxNode, scope: OpenScope): void {
    const call = node.field === "receiver" ? node.parent : undefined;
    const readsLocals = call && LOCAL_BY_NAME.test(call.get("method")?.text ?? "");
    const literal = readsLocals ? literalOf(argumentsOf(call)[0]) : undefined;
    if (literal) this.names.referImplicit(literal.name, "reflection", LOCAL, scope);
    else if (readsLocals) this.names.pinVisible(scope, "dynamic-scope", LOCAL);
    else this.evaluateIn(scope);
  }

  /** `block.binding` gives the variables around a block, and any block may be meant. */
  private openAllBlocks(): void {
    for (const { rules, parent } of this.names.scopes) if (rules === BLOCK_SCOPE && parent) this.evaluateIn(parent);
  }

  /** Code that is written out in full reaches only the names that it spells. */
  private evaluate(code: SyntaxNode, scope: OpenScope): void {
    const spelled = literalOf(code)?.name.match(WORD);
    if (!spelled || spelled.some((word) => REFLECTIVE.has(word) || word === "name" || word === "class")) {
      this.evaluateIn(scope);
      return;
    }
    for (const word of spelled) {
      this.names.referImplicit(word.replace(/[?!]$/, ""), "dynamic-scope", LOCAL, scope);
      this.names.pinNamed(word, "dynamic-scope", FUNCTION | TYPE | GLOBAL);
      this.named.methodNames.add(word);
      this.named.constantNames.add(word);
    }
    this.hidesKeywords ||= code.text.includes(":");
  }
}
