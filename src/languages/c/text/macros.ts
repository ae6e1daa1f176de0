import { entry } from "../../../collections";
import { FaceoffError } from "../../../errors";
import type { Reason } from "../../../program/reasons";
import { NONE } from "../../../program/types";
import { areRivals, type Branch, encloses } from "./conditionals";
import type { Keywords } from "./keywords";
import { type Hidden, Token, tokenize } from "./tokens";

export interface Macro {
  readonly name: Token;
  /** Undefined for an object-like macro. */
  readonly parameters: readonly Token[] | undefined;
  readonly variadic: boolean;
  readonly body: readonly Token[];
  readonly branch: Branch | undefined;
}

/** A token that the compiler does not see as code: an argument that a macro drops, or a directive. */
export interface Aside {
  readonly token: Token;
  /** The index of the code that follows it. */
  readonly before: number;
}

/** Macros can double a text at each level. */
const MOST_EXPANDED_TOKENS = 2_000_000;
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

/** Expands the macros that the text defines. Each token that it gives still knows where the text spells it. */
export class Expander {
  readonly code: Token[] = [];
  readonly asides: Aside[] = [];
  /** The most definitions that one use of a macro could mean. Each needs a reading. */
  choices = 1;
  private readonly definitions = new Map<string, Macro[]>();
  private expanded = 0;

  constructor(
    private readonly keywords: Keywords,
    private readonly reading: number,
  ) {}

  expand(input: readonly Token[], output = this.code): Token[] {
    /** What has been expanded and is to be scanned again, last token first. */
    const pending: Token[] = [];
    let index = 0;
    const next = () => pending.pop() ?? input[index++];
    for (let token = next(); token; token = next()) {
      const macro = this.definitions.size > 0 ? this.meaningOf(token) : undefined;
      if (token.line) {
        this.obey(token);
      } else if (!macro || (macro.parameters && (pending.at(-1) ?? input[index])?.type !== "(")) {
        output.push(token);
      } else {
        const replacement = this.replace(macro, token, macro.parameters ? this.collect(macro, next) : []);
        for (let at = replacement.length - 1; at >= 0; at--) pending.push(entry(replacement, at));
      }
    }
    return output;
  }

  private obey(directive: Token): void {
    const macro = macroOf(directive);
    const [word, operand] = directive.line ?? [];
    const name = operand?.text ?? "";
    if (!macro && word?.text !== "undef") {
      this.asides.push({ token: directive, before: this.code.length });
      return;
    }
    const kept = this.definitions.get(name)?.filter(({ branch }) => !encloses(directive.branch, branch)) ?? [];
    this.definitions.set(name, macro ? [...kept, macro] : kept);
  }

  private meaningOf(token: Token): Macro | undefined {
    const all = token.text.charCodeAt(0) < 65 && token.type !== "name" ? undefined : this.definitions.get(token.text);
    if (!all) return undefined;
    const candidates = token.branch ? all.filter(({ branch }) => !areRivals(branch, token.branch)) : all;
    const latest = candidates.at(-1);
    if (!latest) return undefined;
    for (let hidden = token.hidden; hidden; hidden = hidden.next) if (hidden.name === token.text) return undefined;
    if (encloses(latest.branch, token.branch)) return latest;
    this.choices = Math.max(this.choices, candidates.length);
    return candidates[this.reading % candidates.length];
  }

  private collect({ parameters = [], variadic }: Macro, next: () => Token | undefined): Token[][] {
    const opener = next() as Token;
    const args: Token[][] = [[]];
    let depth = 0;
    for (let token = next(); token; token = next()) {
      if (token.type === ")" && depth-- === 0) return args;
      if (token.type === "(") depth++;
      if (token.type === "," && depth === 0 && !(variadic && args.length === parameters.length)) args.push([]);
      else if (token.line) this.obey(token);
      else entry(args, args.length - 1).push(token);
    }
    // The reader reports the bracket that is left open.
    this.code.push(opener);
    return args;
  }

  private replace({ name, parameters = [], body, branch }: Macro, call: Token, args: Token[][]): Token[] {
    const expandedArgs: Token[][] = [];
    const result: Token[] = [];
    const items = withOptionalParts(body, (args[parameters.length - 1]?.length ?? 0) > 0);
    let leftIsEmpty = true;
    for (let at = 0; at < items.length; at++) {
      const item = entry(items, at);
      if (item.type === "##") continue;
      const glued = items[at - 1]?.type === "##";
      const position = positionIn(parameters, item);
      if (position < 0 && !glued && item.type !== "#") {
        result.push(item);
        leftIsEmpty = false;
        continue;
      }
      let piece = [item];
      if (item.type === "#" && positionIn(parameters, items[at + 1]) >= 0) {
        const quoted = args[positionIn(parameters, items[++at])] ?? [];
        for (const token of quoted) fix(token, "observed");
        piece = [new Token("string", `"${quoted.map(({ text }) => text).join(" ")}"`, NONE, NONE)];
      } else if (position >= 0 && (glued || items[at + 1]?.type === "##")) {
        piece = args[position] ?? [];
      } else if (position >= 0) {
        expandedArgs[position] ??= this.expand(args[position] ?? [], []);
        piece = expandedArgs[position];
      }
      const left: Token | undefined = glued && !leftIsEmpty ? result.at(-1) : undefined;
      leftIsEmpty = piece.length === 0 && !left;
      if (left?.type === ",") {
        if (piece.length === 0) result.pop();
      } else if (left && piece[0]) {
        result.pop();
        piece = [...this.paste(left, piece[0]), ...piece.slice(1)];
      }
      for (const token of piece) result.push(token);
    }
    for (const [position, tokens] of args.entries()) if (!expandedArgs[position]) this.setAside(tokens);

    this.expanded += result.length + 1;
    if (this.expanded > MOST_EXPANDED_TOKENS) {
      throw new FaceoffError("too-large", `The macros expand to more than ${MOST_EXPANDED_TOKENS} tokens`);
    }
    const hidden = { name: name.text, next: call.hidden };
    return result.map((token) => copy(token, call, hidden, branch !== undefined));
  }

  private paste(left: Token, right: Token): Token[] {
    fix(left, "macro");
    fix(right, "macro");
    const text = (left.text + right.text).replace(/^[#/]/, " ");
    const tokens = tokenize({ text, offset: 0, filename: undefined }, this.keywords);
    return tokens.map(({ type, text }) => fix(new Token(type, text, NONE, NONE), "macro"));
  }

  private setAside(tokens: readonly Token[]): void {
    for (const [index, token] of tokens.entries()) {
      if (token.type !== "name" || token.origin.fixed === "macro") continue;
      if (/^(\.|->|::)$/.test(tokens[index - 1]?.type ?? "")) fix(token, "macro");
      this.asides.push({ token, before: this.code.length });
    }
  }
}

function positionIn(parameters: readonly Token[], token: Token | undefined): number {
  for (let at = 0; at < parameters.length; at++) if (parameters[at]?.text === token?.text) return at;
  return -1;
}

/** Keeps or drops what `__VA_OPT__` encloses. */
function withOptionalParts(body: readonly Token[], keep: boolean): readonly Token[] {
  const start = body.findIndex(({ text }) => text === "__VA_OPT__");
  if (start < 0) return body;
  let end = start + 2;
  for (let depth = 0; end < body.length; end++) {
    const { type } = entry(body, end);
    if (type === "(") depth++;
    if (type === ")" && depth-- === 0) break;
  }
  const rest = withOptionalParts(body.slice(end + 1), keep);
  return [...body.slice(0, start), ...(keep ? body.slice(start + 2, end) : []), ...rest];
}

function fix(token: Token, reason: Reason): Token {
  token.origin.fixed ??= reason;
  return token;
}

function copy(token: Token, call: Token, hidden: Hidden, conditional: boolean): Token {
  const made = new Token(token.type, token.text, token.start, token.end);
  made.origin = token.origin;
  made.at = call.at;
  made.branch = call.branch;
  made.hidden = hidden;
  made.conditional = conditional || call.conditional || token.conditional;
  // A name that its own expansion left in an argument stays unexpanded for good.
  for (let earlier = token.hidden; earlier; earlier = earlier.next) {
    if (earlier.name === token.text) made.hidden = { name: token.text, next: hidden };
  }
  return made;
}
