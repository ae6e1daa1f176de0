import { wordSet } from "../../collections";
import type { Names } from "../../program/names";
import type { OpenScope } from "../../program/open-scope";
import { FUNCTION, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Constants } from "./constants";
import { BLOCK_SCOPE } from "./locals";
import type { Methods } from "./methods";
import type { Context } from "./namespace";
import { GLOBAL, LOCAL } from "./naming";
import { argumentsOf, calleeOf, isOnSelf, literalOf, mayBeSpelledBy } from "./syntax";

/** These take the name of a method as their first argument. */
export const TAKES_METHOD_NAME = wordSet(`
  __send__ alias_method define_method define_singleton_method enum_for instance_method method method_defined?
  private_method_defined? protected_method_defined? public_instance_method public_method public_method_defined? public_send
  remove_method respond_to? send singleton_method to_enum undef_method
`);
export const LISTS_METHODS = wordSet(`
  instance_methods methods private_instance_methods private_methods protected_instance_methods protected_methods
  public_instance_methods public_methods singleton_methods
`);
/** The symbols that these are given follow the methods that they name. */
export const SETS_VISIBILITY = wordSet(
  "module_function private private_class_method protected public public_class_method",
);
export const CHANGES_SELF = wordSet("class_eval class_exec instance_eval instance_exec module_eval module_exec");
const TAKES_CONSTANT_NAME = wordSet(`
  autoload const_defined? const_get const_set const_source_location deprecate_constant private_constant public_constant
  remove_const
`);
const READS_STACK = wordSet("backtrace backtrace_locations caller caller_locations full_message set_trace_func");
const OTHER_REFLECTION = wordSet(`
  __callee__ __method__ binding constants eval global_variables intern local_variables parameters
  result result_with_hash ruby2_keywords run to_proc to_sym trace_var
`);
export const REFLECTIVE: ReadonlySet<string> = new Set(
  [TAKES_METHOD_NAME, LISTS_METHODS, CHANGES_SELF, TAKES_CONSTANT_NAME, READS_STACK, OTHER_REFLECTION].flatMap(
    (set) => [...set],
  ),
);

const WORD = /[\p{L}_][\p{L}\p{N}_]*[?!]?/gu;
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
  /** Methods that are called, or defined, in ways that value flow cannot follow. */
  readonly namedMethods = new Set<string>();
  /** Any method may be called from a string of code. */
  evaluates = false;
  /** Some block may be run with another `self`. */
  changesSelf = false;
  readsParameters = false;
  /** Keywords are passed in calls that the text does not show. */
  hidesKeywords = false;

  private readonly uses: Use[] = [];
  private computesNames = false;

  constructor(
    private readonly names: Names,
    private readonly methods: Methods,
    private readonly constants: Constants,
  ) {}

  note(node: SyntaxNode, name: string, context: Context): void {
    this.uses.push({ node, name, context, scope: this.names.scope });
  }

  nameMethod(spelled: string): void {
    const name = spelled.replace(/=$/, "");
    this.namedMethods.add(name);
    this.names.pinNamed(name, "reflection", FUNCTION);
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
      else if (mayNameMethod(symbol)) this.nameMethod(name);
    }
    for (const node of this.computesNames ? [...this.symbols, ...this.texts] : []) {
      const name = literalOf(node)?.name;
      if (name !== undefined && !isFollowed(node)) this.nameMethod(name);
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
      if (name.startsWith("private_")) methods.pinAll("reflection", () => true, methods.top.methods.values());
    } else if (READS_STACK.has(name)) {
      if (isKernels || (receiver && !name.startsWith("caller"))) methods.pinAll("observed", () => true);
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
        else if (!first && !this.methods.byName.has(name)) this.openAllBlocks();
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
        this.listConstants(node, context);
        break;
      case "result":
      case "result_with_hash":
      case "run":
        // A template that is given no binding gets that of the top level.
        if ((!first || name === "result_with_hash") && this.constants.requires("erb")) this.evaluateIn(names.root);
        break;
      case "parameters":
        this.readsParameters = true;
        break;
      case "ruby2_keywords":
        this.hidesKeywords = true;
        break;
      default:
        this.computesNames = true;
    }
  }

  private takeMethodName({ node, name, context, scope }: Use): void {
    const [first, second] = argumentsOf(node);
    if (!first || first.text === "__method__" || first.text === "__callee__") return;
    if (name.endsWith("method")) this.readsParameters = true;
    for (const argument of name === "alias_method" ? [first, second] : [first]) {
      const literal = literalOf(argument)?.name;
      if (literal !== undefined) {
        this.nameMethod(literal);
        if (name.includes("send") && /^(?:binding|eval|local_variables|\w+_eval)$/.test(literal))
          this.evaluateIn(scope);
        if (name.includes("send") && TAKES_CONSTANT_NAME.has(literal)) this.pinConstants(second);
      } else if (name.startsWith("define_")) {
        context.self.namespace.instances.dynamic = true;
        context.self.dynamic = true;
        if (argument) this.nameMatchingMethods(argument);
        this.computesNames = true;
      } else {
        this.computesNames = true;
        if (!isOnSelf(node)) continue;
        const matches = mayBeSpelledBy(argument);
        for (const method of this.methods.top.methods.keys()) if (matches(method)) this.nameMethod(method);
      }
    }
  }

  private nameMatchingMethods(text: SyntaxNode): void {
    if (!text.children[0]?.type.includes("content") && !text.children.at(-1)?.type.includes("content")) return;
    const matches = mayBeSpelledBy(text);
    for (const method of this.methods.byName.keys()) if (matches(method)) this.nameMethod(method);
  }

  private takeConstantName({ node, name }: Use): void {
    const list = argumentsOf(node);
    for (const argument of name.endsWith("_constant") ? list : list.slice(0, 1)) this.pinConstants(argument);
  }

  private pinConstants(argument: SyntaxNode | undefined): void {
    const literal = literalOf(argument)?.name;
    const matches = argument?.text.includes("::") ? () => true : mayBeSpelledBy(argument);
    const spelled = literal?.split("::") ?? [...this.constants.byName.keys()].filter(matches);
    for (const name of spelled) this.names.pinNamed(name, "reflection", TYPE);
  }

  private listConstants(node: SyntaxNode, { nesting }: Context): void {
    const owner = this.constants.find(node.get("receiver"), nesting)?.namespace;
    const listed = owner?.instances.lineage().flatMap(({ namespace }) => [...namespace.constants.keys()]);
    for (const name of listed ?? this.constants.byName.keys()) this.names.pinNamed(name, "reflection", TYPE);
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
      this.namedMethods.add(word);
    }
    this.hidesKeywords ||= code.text.includes(":");
  }
}

/** Value flow matches `&:name` and `private :name` with their methods. */
function isFollowed(symbol: SyntaxNode): boolean {
  if (symbol.type !== "simple_symbol") return false;
  return symbol.parent?.type === "block_argument" || SETS_VISIBILITY.has(calleeOf(symbol) ?? "");
}

/** A symbol may be handed on as a method's name, unless it is only a key or is only compared. */
function mayNameMethod(symbol: SyntaxNode): boolean {
  const type = symbol.parent?.type;
  if (symbol.field === "key" || type === "element_reference" || type === "pattern") return false;
  if (type === "binary") return !/^[=!]=$/.test(symbol.parent?.get("operator")?.type ?? "");
  return !isFollowed(symbol) && !calleeOf(symbol)?.startsWith("attr");
}
