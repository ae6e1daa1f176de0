/* What `#define` and `#undef` say. */
import { append, getOrCreate } from "../../../collections";
import { NONE } from "../../../program/types";
import { areRivals, type Branch, encloses } from "./conditionals";
import { Token } from "./tokens";

export interface Macro {
  readonly name: Token;
  /** Undefined for an object-like macro. */
  readonly parameters: readonly Token[] | undefined;
  readonly variadic: boolean;
  readonly body: readonly Token[];
  readonly branch: Branch | undefined;
}

/** A branch or definition that no reading has come to by then keeps its names. */
export const MOST_READINGS = 12;
const VARIADIC = new Token("keyword", "__VA_ARGS__", NONE, NONE);

export function macroOf({ line = [], branch }: Token): Macro | undefined {
  const [word, name, opener] = line;
  if (word?.text !== "define" || !name) return undefined;
  if (opener?.type !== "(" || opener.start !== name.end) {
    return { name, parameters: undefined, variadic: false, body: line.slice(2), branch };
  }
  const close = line.findIndex(({ type }) => type === ")");
  const list = line.slice(3, close);
  const parameters = list.filter(({ type }) => type !== "," && type !== "...");
  const variadic = list.at(-1)?.type === "...";
  if (variadic && (list.at(-2)?.type ?? ",") === ",") parameters.push(VARIADIC);
  return { name, parameters, variadic, body: close < 0 ? [] : line.slice(close + 1), branch };
}

export function positionIn(parameters: readonly Token[], token: Token | undefined): number {
  for (let at = 0; at < parameters.length; at++) if (parameters[at]?.text === token?.text) return at;
  return -1;
}

/** The macros that are in force at one point of one reading. */
export class Definitions {
  /** The most definitions that one use of a macro could mean. Each needs a reading. */
  choices = 1;
  private readonly byName = new Map<string, Macro[]>();
  /** What `#pragma push_macro` has saved. */
  private readonly pushed = new Map<string, Macro[][]>();

  constructor(private readonly reading: number) {}

  /** False unless it is a `#define` or `#undef`. */
  obey(directive: Token): boolean {
    const macro = macroOf(directive);
    const [word, operand] = directive.line ?? [];
    if (word?.text === "pragma") this.pushOrPop(directive);
    if (!macro && word?.text !== "undef") return false;
    const all = getOrCreate(this.byName, operand?.text ?? "", () => []);
    while (all.length > 0 && encloses(directive.branch, all.at(-1)?.branch)) all.pop();
    if (macro) all.push(macro);
    return true;
  }

  meaningOf({ type, text, branch, hidden }: Token): Macro | undefined {
    const all =
      this.byName.size === 0 || (type !== "name" && text.charCodeAt(0) < 65) ? undefined : this.byName.get(text);
    const latest = all?.findLast((macro) => !areRivals(macro.branch, branch));
    if (!all || !latest) return undefined;
    for (let outer = hidden; outer; outer = outer.next) if (outer.name === text) return undefined;
    if (encloses(latest.branch, branch)) return latest;
    const candidates: Macro[] = [];
    for (const macro of all) if (!areRivals(macro.branch, branch) && candidates.push(macro) > MOST_READINGS) break;
    this.choices = Math.max(this.choices, candidates.length);
    return candidates[this.reading % candidates.length];
  }

  private pushOrPop({ line = [], branch }: Token): void {
    const [, action, , quoted] = line;
    const name = quoted?.text.slice(1, -1) ?? "";
    const current = this.byName.get(name) ?? [];
    if (action?.text === "push_macro") append(this.pushed, name, [...current]);
    const saved = action?.text === "pop_macro" ? this.pushed.get(name)?.pop() : undefined;
    if (!saved) return;
    // Where its branch is not compiled, the later definitions hold.
    const later = current.filter((macro) => !encloses(branch, macro.branch) && !saved.includes(macro));
    this.byName.set(name, [...later, ...saved.map((macro) => (later.length > 0 ? { ...macro, branch } : macro))]);
  }
}
