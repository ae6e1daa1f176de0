import { entry } from "../../../collections";
import { FaceoffError } from "../../../errors";
import type { Reason } from "../../../program/reasons";
import { NONE } from "../../../program/types";
import { MOST_DEPTH } from "../../../syntax/read-tree";
import { type Definitions, type Macro, positionIn } from "./definitions";
import type { Keywords } from "./keywords";
import { type Hidden, Token, tokenize } from "./tokens";

/** A token that the compiler does not see as code: an argument that a macro drops, or a directive. */
export interface Aside {
  readonly token: Token;
  /** The index of the code that follows it. */
  readonly before: number;
}

/** Macros can double a text at each level. Their arguments count too, and so does each letter that they paste or quote. */
const MOST_EXPANDED_TOKENS = 2_000_000;

/** Expands the macros that the text defines. Each token that it gives still knows where the text spells it. */
export class Expander {
  readonly code: Token[] = [];
  readonly asides: Aside[] = [];
  private expanded = 0;

  constructor(
    private readonly keywords: Keywords,
    private readonly definitions: Definitions,
  ) {}

  expand(input: readonly Token[], output = this.code): Token[] {
    /** What has been expanded and is to be scanned again, last token first. */
    const pending: Token[] = [];
    let index = 0;
    const next = () => (pending.length > 0 ? pending.pop() : input[index++]);
    while (pending.length > 0 || index < input.length) {
      const token = next() as Token;
      const macro = this.definitions.meaningOf(token);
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
    if (!this.definitions.obey(directive)) this.asides.push({ token: directive, before: this.code.length });
  }

  private spend(count: number): void {
    this.expanded += count;
    if (this.expanded > MOST_EXPANDED_TOKENS) {
      throw new FaceoffError("too-large", `The macros expand to more than ${MOST_EXPANDED_TOKENS} tokens`);
    }
  }

  private collect({ parameters = [], variadic }: Macro, next: () => Token | undefined): Token[][] {
    const opener = next() as Token;
    const args: Token[][] = [[]];
    let depth = 0;
    for (let token = next(); token; token = next()) {
      this.spend(1);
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

  private replace({ name, parameters = [], variadic, body, branch }: Macro, call: Token, args: Token[][]): Token[] {
    const expandedArgs: Token[][] = [];
    const result: Token[] = [];
    const items = variadic ? withOptionalParts(body, (args[parameters.length - 1]?.length ?? 0) > 0) : body;
    let leftIsEmpty = true;
    for (let at = 0; at < items.length; at++) {
      const item = entry(items, at);
      if (item.type === "##") continue;
      const glued = at > 0 && entry(items, at - 1).type === "##";
      const position = positionIn(parameters, item);
      if (position < 0 && !glued && item.type !== "#") {
        result.push(item);
        leftIsEmpty = false;
        continue;
      }
      let piece = [item];
      if (item.type === "#" && positionIn(parameters, items[at + 1]) >= 0) {
        const quoted = args[positionIn(parameters, items[++at])] ?? [];
        for (const token of quoted) this.spend(fix(token, "observed").text.length);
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
      this.spend(piece.length);
      for (const token of piece) result.push(token);
    }
    for (let at = 0; at < args.length; at++) if (!expandedArgs[at]) this.setAside(entry(args, at));

    this.spend(items.length + 1);
    const hidden = hide(name.text, call.hidden);
    for (let at = 0; at < result.length; at++) result[at] = copy(entry(result, at), call, hidden, branch !== undefined);
    return result;
  }

  private paste(left: Token, right: Token): Token[] {
    fix(left, "macro");
    fix(right, "macro");
    this.spend(left.text.length + right.text.length);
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

/** Keeps or drops what `__VA_OPT__` encloses. */
function withOptionalParts(body: readonly Token[], keep: boolean): readonly Token[] {
  if (!body.some(({ text }) => text === "__VA_OPT__")) return body;
  const kept: Token[] = [];
  /** How many brackets are open, from that of a `__VA_OPT__` on. */
  let depth = 0;
  for (let at = 0; at < body.length; at++) {
    const token = entry(body, at);
    if (depth > 0) {
      depth += token.type === "(" ? 1 : token.type === ")" ? -1 : 0;
      if (keep && depth > 0) kept.push(token);
    } else if (token.text === "__VA_OPT__") {
      depth = 1;
      at++;
    } else {
      kept.push(token);
    }
  }
  return kept;
}

function fix(token: Token, reason: Reason): Token {
  token.origin.fixed ??= reason;
  return token;
}

function hide(name: string, next: Hidden | undefined): Hidden {
  const depth = (next?.depth ?? 0) + 1;
  if (depth > MOST_DEPTH)
    throw new FaceoffError("too-deep", `The macros are nested more than ${MOST_DEPTH} levels deep`);
  return { name, next, depth };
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
    if (earlier.name === token.text) made.hidden = hide(token.text, hidden);
  }
  return made;
}
