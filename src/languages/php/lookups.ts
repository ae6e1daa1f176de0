import { append, isFirstTime } from "../../collections";
import type { Names } from "../../program/names";
import type { Declaration } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { FUNCTION, MEMBER, type Spaces, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isConcatenation, isText, literalOf } from "./nodes";
import { CASELESS, CONSTANT, fold, lower, NAMEABLE } from "./spaces";

export const WORD = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/g;
/** `name`, `Some\name` or `Class::member`. */
const SPELLED_NAME = /^(?:[\w\\\u0080-\uffff]*\\)?([\w\u0080-\uffff]*)(?:::([\w\u0080-\uffff]+))?$/;

/** Pins the functions, classes, constants and methods that a program can reach through strings. */
export class Lookups {
  /** The name spaces in which the text declares something that a string could name. */
  private readonly declared: Spaces = 0;
  /** Told of each declaration that is reached, since its callers are then out of sight. */
  private onReach: ((declaration: Declaration) => void) | undefined;
  private readonly reached = new Set<Declaration>();
  private readonly nameable: Declaration[] = [];
  private readonly byKey = new Map<string, Declaration[]>();
  private readonly done = new Set<string>();

  constructor(
    private readonly names: Names,
    private readonly strings: readonly SyntaxNode[],
  ) {
    for (const declaration of names.declarations) {
      if (!(declaration.spaces & NAMEABLE) || declaration.role === null) continue;
      this.declared |= declaration.spaces & NAMEABLE;
      this.nameable.push(declaration);
      append(this.byKey, declaration.site.key, declaration);
    }
  }

  watch(onReach: (declaration: Declaration) => void): void {
    this.onReach = onReach;
    for (const declaration of this.reached) onReach(declaration);
  }

  /** The strings that are a whole name, unless they stand where they can only be printed or compared. */
  byLiterals(): void {
    for (const node of this.strings) {
      const literal = literalOf(node);
      const spelled = literal && SPELLED_NAME.exec(literal);
      if (!spelled || isInert(node)) continue;
      const { 1: name, 2: member } = spelled;
      if (name) this.byName(name, member ? TYPE : FUNCTION | TYPE | CONSTANT);
      if (member) this.byName(member, MEMBER);
    }
  }

  byName(name: string, spaces: Spaces, reason: Reason = "reflection"): void {
    this.byKind(name, spaces & this.declared & CASELESS, reason);
    this.byKind(name, spaces & this.declared & CONSTANT, reason);
  }

  /** Every word of every string, for when strings are known to be looked up or run. */
  byWords(spaces: Spaces, reason: Reason = "reflection"): void {
    if (!(spaces & this.declared) || !isFirstTime(this.done, `${spaces}`)) return;
    for (const part of this.strings.flatMap(({ children }) => children.filter(isText))) {
      for (const word of part.text.match(WORD) ?? []) this.byName(word, spaces, reason);
    }
  }

  /** A name that is put together at run time, between the two parts that are known. */
  byAffixes(prefix: string, suffix: string, spaces: Spaces, reason: Reason = "reflection"): void {
    if (!isFirstTime(this.done, `${spaces} ${prefix} ${suffix}`)) return;
    const [start, end] = [lower(prefix), lower(suffix)];
    for (const declaration of this.nameable) {
      if (!(declaration.spaces & spaces)) continue;
      const key = lower(declaration.site.key);
      if (key.startsWith(start) && key.endsWith(end)) this.reach(declaration, reason);
    }
  }

  /** Pins all names of some kinds that the program can list or print, without its calling them. */
  observeAll(spaces: Spaces): void {
    if (!isFirstTime(this.done, `observed ${spaces}`)) return;
    for (const { site, spaces: own } of this.nameable) if (own & spaces) this.names.pin(site, "observed");
  }

  /** For name spaces that all fold a name alike. */
  private byKind(name: string, spaces: Spaces, reason: Reason): void {
    if (!spaces) return;
    const key = fold(name, spaces);
    this.names.pinNamed(key, reason, spaces);
    for (const found of this.byKey.get(key) ?? []) if (found.spaces & spaces) this.reach(found, reason);
  }

  private reach(declaration: Declaration, reason: Reason): void {
    if (!isFirstTime(this.reached, declaration)) return;
    this.names.pin(declaration.site, reason);
    this.onReach?.(declaration);
  }
}

/** A key, or an operand of `echo` or of a comparison. The flow of values tells when keys are looked up. */
function isInert(literal: SyntaxNode): boolean {
  let node = literal;
  while (node.parent && (node.parent.type === "sequence_expression" || isConcatenation(node.parent)))
    node = node.parent;
  const { parent } = node;
  switch (parent?.type) {
    case "echo_statement":
    case "print_intrinsic":
    case "case_statement":
    case "match_condition_list":
      return true;
    case "subscript_expression":
      return parent.children[1] === node;
    case "array_element_initializer":
      return parent.children.length === 2 && parent.children[0] === node;
    case "binary_expression":
      return /^[=!]==?$/.test(parent.get("operator")?.type ?? "");
    default:
      return false;
  }
}
