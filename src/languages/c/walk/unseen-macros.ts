/* What a macro from a header that is not in the text may do with the names around it. */
import type { OpenScope } from "../../../program/open-scope";
import { MEMBER } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { looksLikeUnseenMacro } from "../library";
import type { Symbols } from "../symbols";
import type { Token } from "../text/tokens";
import type { Walker } from "./walker";

/** By convention these macros only evaluate their arguments, or quote them in the report of a failure. */
const TRANSPARENT =
  /^(?:\w*_)?(?:(?:FF)?(?:MIN|MAX|ABS)|(?:UN)?LIKELY|UNUSED|ARRAY_(?:SIZE|ELEMS)|ASSERT|X?(?:IN|DE)CREF)$|^(?:ASSERT|EXPECT|D?CHECK)_(?:EQ|NE|[LG][TE]|TRUE|FALSE|NEAR|THAT|STR\w+|(?:FLOAT|DOUBLE)_EQ)$|^(?:D?CHECK|REQUIRE)$|^__[a-z](?!tring)/;
/** These take the name of a member. */
const TAKES_MEMBER = /^(container_of|\w*list_\w*entry\w*|rb_entry)$/;

/** For the call of something that the text has not declared, which may be a macro that misuses its arguments. */
export function noteMacroCall({ symbols, code }: Walker, macro: Token | undefined, args: SyntaxNode): void {
  if (macro && (looksLikeUnseenMacro(macro.text) ? !TRANSPARENT.test(macro.text) : TAKES_MEMBER.test(macro.text))) {
    symbols.suspects.push({ macro, args: code.tokensOf(args).filter((token) => token !== macro), scope: undefined });
  }
}

/** A macro from an unseen header may quote or paste its arguments, or take them for members. */
export function pinArguments({ code, symbols }: Walker, list: SyntaxNode): void {
  pinTokens(symbols, code.tokensOf(list));
}

function pinTokens({ names, cpp }: Symbols, tokens: readonly Token[]): void {
  for (const token of tokens) {
    if (token.type !== "name") continue;
    token.origin.fixed ??= "macro";
    if (cpp) names.pinNamed(token.text, "macro", MEMBER);
  }
}

/**
 * For the statement that starts at a token. A macro that is a statement may mention the locals in scope, and must if it
 * takes nothing. With arguments, it counts only where the text includes a header that could define it.
 */
export function noteStatementMacro({ code: { stream }, symbols }: Walker, at: number): void {
  const token = stream.tokens[at];
  if (token?.type !== "name") return;
  const end = stream.afterCall(at);
  if (end > at + 3 && !symbols.unseenHeaders) return;
  const isStatement = /^[;{]$/.test(stream.type(end)) || stream.tokens[end]?.startsLine;
  if (!isStatement || !looksLikeUnseenMacro(token.text) || symbols.find(token)) return;
  if (TRANSPARENT.test(token.text) || /^(ASSERT|EXPECT)_/.test(token.text)) return;
  symbols.suspects.push({ macro: token, args: [], scope: symbols.names.scope });
}

export function concludeSuspects(symbols: Symbols): void {
  const { names, regions, unseenHeaders } = symbols;
  const exposed = new Set<OpenScope>();
  for (const { macro, args, scope: innermost } of symbols.suspects) {
    const { site, fixed } = macro.origin;
    if (!unseenHeaders && !fixed && names.declarationOf(site)?.role === "function") continue;
    pinTokens(symbols, args);
    for (let scope = innermost; scope?.parent && !regions.has(scope); scope = scope.parent) exposed.add(scope);
  }
  for (const scope of exposed) for (const { site } of scope.all()) names.pin(site, "macro");
}
