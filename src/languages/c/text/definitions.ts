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

function hasNames({ body }: Macro): boolean {
  return body.some(({ type }) => type === "name");
}

/** The macros that are in force at one point of one reading. */
export class Definitions {
  /** The most definitions that one use of a macro could mean. Each needs a reading. */
  choices = 1;
  private readonly byName = new Map<string, Macro[]>();
  /** Whether any macro starts with a character, which spares most tokens a lookup. */
  private readonly initials: boolean[] = new Array(128).fill(false);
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
    if (macro) this.initials[macro.name.text.charCodeAt(0) & 127] = true;
    return true;
  }

  meaningOf(token: Token): Macro | undefined {
    const all = this.initials[token.text.charCodeAt(0) & 127] ? this.byName.get(token.text) : undefined;
    return all && this.choose(all, token);
  }

  private choose(all: readonly Macro[], { text, branch, hidden }: Token): Macro | undefined {
    const latest = all.findLast((macro) => !areRivals(macro.branch, branch));
    if (!latest) return undefined;
    for (let outer = hidden; outer; outer = outer.next) if (outer.name === text) return undefined;
    if (encloses(latest.branch, branch)) return latest;
    const candidates: Macro[] = [];
    for (const macro of all) if (!areRivals(macro.branch, branch) && candidates.push(macro) > MOST_READINGS) break;
    const telling = candidates.every((macro) => this.isSelfContained(macro, latest))
      ? candidates.filter(hasNames)
      : candidates;
    this.choices = Math.max(this.choices, telling.length);
    return telling[this.reading % telling.length] ?? latest;
  }

  /**
   * It is nothing, a call, in brackets or a `do` loop, and so does not change what the names around it mean. Of such
   * rivals, those without names need no reading: they switch a trace off, say.
   */
  private isSelfContained({ body, parameters }: Macro, rival: Macro): boolean {
    if (parameters?.length !== rival.parameters?.length) return false;
    const [first] = body;
    if (!first || (first.type === "do" && body.at(-1)?.type === ")")) return true;
    const isCall = first.type === "name" && !this.byName.has(first.text) && positionIn(parameters ?? [], first) < 0;
    let depth = 0;
    const end = body.findIndex(({ type }, at) => {
      depth += type === "(" ? 1 : type === ")" ? -1 : 0;
      return depth === 0 && !(isCall && at === 0);
    });
    return body[end]?.type === ")" && body.slice(end + 1).every(({ type }) => type === ";");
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
