// What `fmt` makes of a format string.
const DIRECTIVE = /%([-+# 0]*)((?:\[\d+\]|[\d.*])*)(.)/gs;
const INDEX_OR_STAR = /\[(\d+)\]|\*/g;

/** The verbs that suit each kind of type. `fmt` answers any other with the name of the type. */
const VERBS: readonly [kind: RegExp, verbs: string][] = [
  [/^(?:u?int|byte|rune)/, "bcdoOqxXU"],
  [/^(?:float|complex)/, "beEfFgGxX"],
  [/^string$/, "sqxX"],
  [/^bool$/, "t"],
  [/^(?:pointer|function|channel)_type$/, "pbodxX"],
];

export interface Verb {
  /** A letter, or "#v". */
  readonly verb: string;
  /** The position of its operand among the arguments after the format. */
  readonly operand: number;
}

export function verbsOf(format: string): Verb[] {
  const verbs: Verb[] = [];
  let operand = 0;
  for (const [, flags = "", width = "", letter = ""] of format.matchAll(DIRECTIVE)) {
    for (const [, index] of width.matchAll(INDEX_OR_STAR)) operand = index ? Number(index) - 1 : operand + 1;
    if (letter !== "%") verbs.push({ verb: letter === "v" && flags.includes("#") ? "#v" : letter, operand: operand++ });
  }
  return verbs;
}

export function namesTypes(verb: string): boolean {
  return verb === "T" || verb === "#v";
}

/** `kind` is the name of a basic type, or the kind of node that writes any other. */
export function suits(verb: string, kind: string): boolean {
  return VERBS.find(([kinds]) => kinds.test(kind))?.[1].includes(verb) ?? true;
}
