import { wordSet } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Boxing } from "./boxing";
import { namesTypes, suitsBasicType, verbsOf } from "./formats";
import { argumentsOf, type Inference, isCall, namesIn } from "./inference";
import { mayReadTypeNames } from "./library";
import { bare, descendants, enclosingFunction, first, isConstant, isName, last, parentOf } from "./nodes";
import { INCOMPARABLE, isNode, isQualified, type Type } from "./types";

/** Methods of `reflect.Type` and `reflect.Value` that give away no name. */
const NAMELESS = wordSet("Kind Size Len Cap NumField NumMethod IsNil IsZero IsValid Comparable Pointer Int Float Bool");
const HOLDS_ANYTHING = /^(?:any|interface\s*\{\s*\})$/;
const TEST_REPORTS = wordSet("Errorf Fatalf Logf Skipf");

/** Pins the types whose names a program can print or read. */
export class TypeObservers {
  private readonly seen = { deep: new Set<SyntaxNode>(), shallow: new Set<SyntaxNode>() };
  private readonly verbsOnAnything = new Set<string>();
  private sawBoxed = false;

  constructor(
    private readonly types: Inference,
    private readonly boxing: Boxing,
  ) {}

  pinAll(): void {
    const { outline } = this.types;
    for (const format of outline.strings) if (format.text.includes("%")) this.format(format);
    for (const use of outline.usesOf("reflect", /^(?:TypeOf|ValueOf|TypeFor)$/)) this.reflect(use);
    if (outline.recovers.some((use) => this.isRead(parentOf(use)))) this.panics();

    const paths = outline.packages();
    if (outline.names.settings.boundary === "module") this.exposeLocalTypes();
    if (paths.includes("encoding/json")) this.decoding();
    if (paths.some(mayReadTypeNames)) for (const name of this.boxing.boxed) outline.pin(name, "escapes");
  }

  /** Other files cannot name a function's own type, but they can print the name of a value that it boxes. */
  private exposeLocalTypes(): void {
    const { outline } = this.types;
    for (const name of outline.typeNames) {
      if (enclosingFunction(name) && this.boxing.boxed.has(name)) outline.pin(name, "escapes");
    }
  }

  private format(format: SyntaxNode): void {
    const verbs = verbsOf(format);
    const list = parentOf(format);
    const operands = list.type === "argument_list" ? list.children.slice(list.children.indexOf(format) + 1) : [];
    if (operands.length === 0 || operands.some(({ type }) => type === "variadic_argument")) {
      if (verbs.some(namesTypes)) this.observeBoxed();
      return;
    }
    const callee = first(parentOf(list));
    if (this.reportsFailure(callee)) return;
    const formats = callee.text.endsWith("f") && !/[sS]canf$/.test(callee.text);
    for (const directive of verbs) {
      const type = this.types.nthValue(operands, directive.operand);
      if (directive.operand >= operands.length && operands.length > 1) continue;
      const operand = operands[directive.operand];
      if (operand && isConstant(operand)) continue;
      if (namesTypes(directive)) this.observe(type, directive.verb === "#v");
      else if (formats && directive.verb !== "v" && isNode(type)) this.misfits(directive.verb, type);
    }
    // Operands that no verb takes are printed with their types.
    if (!formats || format.text.includes("%[")) return;
    for (const extra of operands.slice((verbs.at(-1)?.operand ?? -1) + 1))
      this.observe(this.types.typeOf(extra), false);
  }

  private reportsFailure(callee: SyntaxNode): boolean {
    if (!isQualified(callee) || !TEST_REPORTS.has(last(callee).text)) return false;
    const type = this.types.typeOf(first(callee));
    return isNode(type) && bare(type).text.startsWith("testing.");
  }

  private misfits(verb: string, type: SyntaxNode): void {
    if (!HOLDS_ANYTHING.test(type.text)) {
      this.misfitsAmong(new Set(namesIn(type)), bare(type), verb);
    } else if (!this.verbsOnAnything.has(verb)) {
      this.verbsOnAnything.add(verb);
      for (const name of this.boxing.boxed) this.misfitsAmong(new Set([name]), name, verb);
    }
  }

  /** A verb applies to each part of a value that has no method to print it. */
  private misfitsAmong(names: Set<SyntaxNode>, operand: SyntaxNode, verb: string): void {
    const { types } = this;
    const has = (method: string) => isNode(types.member(operand, method));
    // Only the operand's own method is sure to be called: that of an unexported field is not.
    if (has("Format") || ("sqxXw".includes(verb) && (has("String") || has("Error")))) return;
    for (const name of names) {
      const spec = types.specOf(name);
      if (!spec) continue;
      const basic = types.follow(name, true);
      if (isNode(basic) && isName(basic) && !suitsBasicType(verb, basic.text))
        types.outline.pin(first(spec), "observed");
      for (const part of namesIn(last(spec))) names.add(part);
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

  /** The errors of `encoding/json` name the struct and the type that a value did not fit. */
  private decoding(): void {
    for (const use of this.types.outline.selectors) {
      const name = last(use).text;
      const call = parentOf(use);
      if ((name !== "Unmarshal" && name !== "Decode") || !isCall(call) || !this.isRead(call)) continue;
      const target = argumentsOf(call).at(-1);
      if (target) this.observe(this.types.typeOf(target), true);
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
    if (type === "expression_list" && parent?.get("left")?.text === "_") return false;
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
      if (seen.has(type)) continue;
      seen.add(type);
      if (deep && descendants(type).some((node) => node.type === "interface_type")) this.observeBoxed();
      for (const name of namesIn(type)) {
        const spec = types.specOf(name);
        if (spec?.type === "type_spec") types.outline.pin(name, "observed");
        if (spec && (deep || spec.type === "type_alias")) pending.push(last(spec));
        if (types.isTypeParameter(name) || (deep && (name.text === "any" || name.text === "error")))
          this.observeBoxed();
      }
    }
  }

  private observeBoxed(): void {
    if (this.sawBoxed) return;
    this.sawBoxed = true;
    const { outline } = this.types;
    for (const name of this.boxing.boxed) if (parentOf(name).type === "type_spec") outline.pin(name, "observed");
  }
}

/** `value, ok := x.(T)` does not panic. */
function isChecked(assertion: SyntaxNode): boolean {
  const list = parentOf(assertion);
  if (list.type !== "expression_list" || list.children.length > 1) return false;
  const statement = parentOf(list);
  return (statement.get("left")?.children ?? statement.getAll("name")).length === 2;
}
