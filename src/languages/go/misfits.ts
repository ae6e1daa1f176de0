import { append, getOrCreate, isFirstTime } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Boxing } from "./boxing";
import { suits } from "./formats";
import { type Inference, namesIn } from "./inference";
import { isExported } from "./naming";
import { embeddedName, first, isName, last, parentOf, part } from "./nodes";
import { FOREIGN, isNode, type Type } from "./types";

/** Pins the types that `fmt` names when a verb does not suit a value, or some part of it. */
export class Misfits {
  private readonly seen = new Map<string, Set<Type | string>>();
  private owners: Map<string, SyntaxNode[]> | undefined;

  constructor(
    private readonly types: Inference,
    private readonly boxing: Boxing,
  ) {}

  /** `fmt` cannot call the methods of what is `hidden` in an unexported field. */
  check(verb: string, type: Type, hidden = false): void {
    const seen = getOrCreate(this.seen, `${verb} ${hidden}`, () => new Set<Type | string>());
    if (type === FOREIGN || seen.has(type)) return;
    seen.add(type);
    const { types } = this;
    if (!hidden && this.printsItself(verb, type)) return;
    const shape = types.follow(type, true);
    if (!type || !isNode(shape) || !types.isConcrete(shape)) {
      for (const holder of this.heldBy(shape, seen)) if (types.isConcrete(holder)) this.check(verb, holder, hidden);
      return;
    }

    const kind = type.type === "pointer_type" ? type.type : isName(shape) ? shape.text : shape.type;
    const hasAddress = /^(?:pointer|slice|map|function|channel)_type$/.test(kind);
    if (verb === "w" || (verb === "p" ? !hasAddress : !suits(verb, kind))) {
      for (const name of isName(type) ? [type] : namesIn(type)) types.pinDefined(name);
      const defined = types.follow(type);
      if (isNode(defined)) types.pinDefined(defined);
    }
    if (verb === "w" || verb === "p") return;
    for (const field of shape.type === "struct_type" ? first(shape).children : []) {
      const names = field.get("name") ? field.getAll("name") : [embeddedName(field)];
      this.check(verb, part(field, "type"), hidden || names.some((name) => !isExported(name?.text ?? "")));
    }
    if (shape.type === "channel_type") return;
    for (const inner of [types.key(shape), types.element(shape)]) if (inner) this.check(verb, inner, hidden);
  }

  private printsItself(verb: string, type: Type): boolean {
    const has = (name: string) => {
      const method = this.types.member(type, name);
      if (!isNode(method) || !method.get("parameters")) return false;
      // Values of a basic type go by value, which leaves such a method behind.
      const byPointer = method.get("receiver")?.text.includes("*") && isNode(type) && type.type !== "pointer_type";
      return !byPointer || this.types.underlying(type) !== FOREIGN;
    };
    const isError = has("Error") || (isNode(type) && type.text === "error");
    return verb === "w" ? isError : has("Format") || ("sqxX".includes(verb) && (isError || has("String")));
  }

  /** The boxed types that have what it takes to be in an interface. None if one of the same demands was `seen`. */
  private heldBy(shape: Type, seen: Set<Type | string>): SyntaxNode[] {
    const { types } = this;
    const isNew = (demand: string) => isFirstTime(seen, `?${demand}`);
    const boxedWith = (demand: string, test: (name: SyntaxNode) => boolean) =>
      isNew(demand) ? [...this.boxing.boxed].filter(test) : [];
    if (shape === FOREIGN) {
      return boxedWith("an exported method", (name) => [...(types.methodsOf(name)?.keys() ?? [])].some(isExported));
    }
    const elements =
      shape?.type === "interface_type" ? shape.children.filter(({ type }) => type === "method_elem") : [];
    const methods = shape?.text === "error" ? ["Error"] : elements.map((element) => first(element).text);
    if (!isNew(methods.join())) return [];
    const [rarest = [...this.boxing.boxed]] = methods
      .map((name) => this.ownersOf(name))
      .sort((a, b) => a.length - b.length);
    return [
      ...rarest.filter((name) => methods.every((method) => types.methodsOf(name)?.has(method))),
      ...boxedWith("promoted methods", (name) => types.outline.embeds && last(parentOf(name)).type === "struct_type"),
    ];
  }

  /** The boxed types that declare a method. */
  private ownersOf(method: string): readonly SyntaxNode[] {
    if (!this.owners) {
      this.owners = new Map();
      for (const owner of this.boxing.boxed) {
        for (const name of this.types.methodsOf(owner)?.keys() ?? []) append(this.owners, name, owner);
      }
    }
    return this.owners.get(method) ?? [];
  }
}
