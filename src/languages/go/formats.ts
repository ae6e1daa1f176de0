import type { SyntaxNode } from "../../syntax/syntax-node";

const DIRECTIVE = /%([-+# 0]*)((?:\[\d+\]|[\d.*])*)(.)/gs;
const INDEX_OR_STAR = /\[(\d+)\]|\*/g;

/** The verbs that suit each kind of basic type. `fmt` answers any other with the name of the type. */
const VERBS: readonly [kind: RegExp, verbs: string][] = [
  [/^(?:u?int|byte|rune)/, "vbcdoOqxXU"],
  [/^(?:float|complex)/, "vbeEfFgGxX"],
  [/^string$/, "vsqxX"],
  [/^bool$/, "vt"],
];

export interface Verb {
  /** A letter, or "#v". */
  readonly verb: string;
  /** The position of its operand among the arguments after the format. */
  readonly operand: number;
}

/** Reads a format string as `fmt` does. */
export function verbsOf(format: SyntaxNode): Verb[] {
  const verbs: Verb[] = [];
  let operand = 0;
  for (const [, flags = "", width = "", letter = ""] of format.text.slice(1, -1).matchAll(DIRECTIVE)) {
    for (const [, index] of width.matchAll(INDEX_OR_STAR)) operand = index ? Number(index) - 1 : operand + 1;
    if (letter !== "%") verbs.push({ verb: letter === "v" && flags.includes("#") ? "#v" : letter, operand: operand++ });
  }
  return verbs;
}

export function namesTypes({ verb }: Verb): boolean {
  return verb === "T" || verb === "#v";
}

export function suitsBasicType(verb: string, basic: string): boolean {
  return VERBS.find(([kind]) => kind.test(basic))?.[1].includes(verb) ?? true;
}
