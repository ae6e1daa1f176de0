import { isFirstTime, wordSet } from "../../collections";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Boxing } from "./boxing";
import { namesTypes } from "./formats";
import { argumentsOf, type Inference, isCall, namesIn } from "./inference";
import { mayReadTypeNames } from "./library";
import { Misfits } from "./misfits";
import { enclosingFunction, first, last, parentOf } from "./nodes";
import { printedValues } from "./printing";
import { INCOMPARABLE, isNode, isQualified, type Type } from "./types";

/** Methods of `reflect.Type` and `reflect.Value` that give away no name. */
const NAMELESS = wordSet("Kind Size Len Cap NumField NumMethod IsNil IsZero IsValid Comparable Pointer Int Float Bool");
const SCANNERS = /^(?:S|[FS]s)can(?:f|ln)?$/;
const UNENCODABLE = /^(?:function|channel|map)_type$/;

/** Pins the types whose names a program can print or read. */
export class TypeObservers {
  private readonly seen = { deep: new Set<SyntaxNode>(), shallow: new Set<SyntaxNode>() };
  private sawBoxed = false;

  constructor(
    private readonly types: Inference,
    private readonly boxing: Boxing,
  ) {}

  pinAll(): void {
    const { outline } = this.types;
    const misfits = new Misfits(this.types, this.boxing);
    for (const [verb, type] of printedValues(this.types)) {
      if (namesTypes(verb)) this.observe(type, verb === "#v");
      else if (verb !== "v") misfits.check(verb, type);
    }
    for (const use of outline.usesOf("fmt", SCANNERS)) this.scan(parentOf(use));
    this.contexts();
    for (const use of outline.usesOf("reflect", /^(?:TypeOf|ValueOf|TypeFor)$/)) this.reflect(use);
    if (outline.recovers.some((use) => this.isRead(parentOf(use)))) this.panics();

    const paths = [...outline.packages()];
    if (outline.names.settings.boundary === "module") this.exposeLocalTypes();
    if (paths.includes("encoding/json")) this.json();
    if (paths.some(mayReadTypeNames)) for (const name of this.boxing.boxed) outline.pin(name, "escapes");
  }

  /** Other files cannot name a function's own type, but they can print the name of a value that it boxes. */
  private exposeLocalTypes(): void {
    const { outline } = this.types;
    for (const name of outline.typeNames) {
      if (enclosingFunction(name) && this.boxing.boxed.has(name)) outline.pin(name, "escapes");
    }
  }

  /** The error names a target that cannot be scanned into. */
  private scan(call: SyntaxNode): void {
    for (const target of isCall(call) && this.isRead(call) ? argumentsOf(call) : []) {
      const type = this.types.typeOf(target);
      if (isNode(this.types.underlying(type)) && this.types.isConcrete(type)) this.observe(type, false);
    }
  }

  /** A context prints the types of its key and value. That is seen when it, or its variable, goes straight to `fmt`. */
  private contexts(): void {
    const { outline } = this.types;
    const callsOf = (path: string, names: RegExp) => outline.usesOf(path, names).map(parentOf).filter(isCall);
    const made = callsOf("context", /^WithValue$/);
    if (made.length === 0) return;
    const printed = new Set(callsOf("fmt", /[pP]rint/).flatMap((call) => argumentsOf(call).map(({ text }) => text)));
    for (const call of made) {
      if (!printed.has(call.text) && !printed.has(parentOf(call).parent?.get("left")?.text ?? "")) continue;
      for (const value of argumentsOf(call).slice(1)) this.observe(this.types.typeOf(value), false);
    }
  }

  private reflect(use: SyntaxNode): void {
    const call = parentOf(use);
    if (!isCall(call) || first(call) !== use || argumentsOf(call).length === 0) {
      this.observeBoxed();
      return;
    }
    const user = parentOf(call);
    if (user.type === "binary_expression" || (isQualified(user) && NAMELESS.has(last(user).text))) return;
    this.observe(this.types.nthValue(argumentsOf(call), 0), true);
  }

  /** The errors of `encoding/json` name the type that a value did not fit, or that could not be encoded. */
  private json(): void {
    const { types } = this;
    let encodes = false;
    for (const use of types.outline.selectors) {
      const name = last(use).text;
      const call = parentOf(use);
      if (!/^(?:Unmarshal|Decode|Marshal|MarshalIndent|Encode)$/.test(name) || !isCall(call) || !this.isRead(call))
        continue;
      const target = argumentsOf(call).at(-1);
      if (name !== "Unmarshal" && name !== "Decode") encodes = true;
      else if (target) this.observe(types.typeOf(target), true);
    }
    for (const name of encodes ? this.boxing.boxed : []) {
      const shape = types.underlying(name);
      const mayFail = ["MarshalJSON", "MarshalText"].some((method) => isNode(types.member(name, method)));
      if (mayFail || (isNode(shape) && UNENCODABLE.test(shape.type))) types.pinDefined(name);
    }
  }

  /** The messages of a failed assertion and of a comparison of uncomparable values name types. */
  private panics(): void {
    const { types, boxing } = this;
    if (types.outline.assertions.some((assertion) => !isChecked(assertion))) this.observeBoxed();
    for (const name of boxing.boxed) {
      if (boxing.comparesInterfaces && this.mayBeUncomparable(name)) types.outline.pin(name, "observed");
    }
  }

  private mayBeUncomparable(name: SyntaxNode): boolean {
    const shape = this.types.underlying(name);
    if (!isNode(shape) || shape.type === "interface_type") return false;
    return descendants(shape).some((node) => INCOMPARABLE.has(node.type) || this.types.specOf(node));
  }

  /** Whether more is done with an error or a panic's value than to drop it or compare it with nil. */
  private isRead(call: SyntaxNode): boolean {
    const { type, parent } = parentOf(call);
    if (
      type === "expression_list" &&
      parentOf(call).children.length === 1 &&
      parent?.get("left")?.children.at(-1)?.text === "_"
    )
      return false;
    return type !== "expression_statement" && type !== "binary_expression" && type !== "defer_statement";
  }

  /** `deep` also observes the types that a value of this one holds. */
  private observe(root: Type, deep: boolean): void {
    const { types } = this;
    if (!types.isConcrete(root)) this.observeBoxed();
    if (!isNode(root)) return;
    const seen = deep ? this.seen.deep : this.seen.shallow;
    const pending = [root];
    for (let type = pending.pop(); type; type = pending.pop()) {
      if (!isFirstTime(seen, type)) continue;
      if (deep && descendants(type).some((node) => node.type === "interface_type")) this.observeBoxed();
      for (const name of namesIn(type)) {
        const spec = types.specOf(name);
        types.pinDefined(name);
        if (spec && (deep || spec.type === "type_alias")) pending.push(last(spec));
        if (types.isTypeParameter(name) || (deep && (name.text === "any" || name.text === "error")))
          this.observeBoxed();
      }
    }
  }

  private observeBoxed(): void {
    if (this.sawBoxed) return;
    this.sawBoxed = true;
    for (const name of this.boxing.boxed) this.types.pinDefined(name);
  }
}

/** `value, ok := x.(T)` does not panic. */
function isChecked(assertion: SyntaxNode): boolean {
  const list = parentOf(assertion);
  if (list.type !== "expression_list" || list.children.length > 1) return false;
  const statement = parentOf(list);
  return (statement.get("left")?.children ?? statement.getAll("name")).length === 2;
}
