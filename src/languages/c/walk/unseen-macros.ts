/* What a macro from a header that is not in the text may do with the names around it. */
import { MEMBER } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { looksLikeUnseenMacro } from "../library";
import type { Walker } from "./walker";

/** By convention these macros only evaluate their arguments, or quote them in the report of a failure. */
const TRANSPARENT =
  /^(?:\w*_)?(?:(?:FF)?(?:MIN|MAX|ABS)|(?:UN)?LIKELY|UNUSED|ARRAY_(?:SIZE|ELEMS)|ASSERT|X?(?:IN|DE)CREF)$|^(?:ASSERT|EXPECT|D?CHECK)_(?:EQ|NE|[LG][TE]|TRUE|FALSE|NEAR|THAT|STR\w+|(?:FLOAT|DOUBLE)_EQ)$|^(?:D?CHECK|REQUIRE)$|^__[a-z](?!tring)/;
/** These take the name of a member. */
const TAKES_MEMBER = /^(container_of|\w*list_\w*entry\w*|rb_entry)$/;

export function mayMisuseArguments(name: string): boolean {
  return TAKES_MEMBER.test(name) || (looksLikeUnseenMacro(name) && !TRANSPARENT.test(name));
}

/** A macro from an unseen header may quote or paste its arguments, or take them for members. */
export function pinArguments({ code, names, cpp }: Walker, list: SyntaxNode): void {
  for (const token of code.tokensOf(list)) {
    if (token.type !== "name") continue;
    token.origin.fixed ??= "macro";
    if (cpp) names.pinNamed(token.text, "macro", MEMBER);
  }
}

/**
 * For the statement that starts at a token. A macro that is a statement may mention the locals in scope, and must if it
 * takes nothing. With arguments, it counts only where the text includes a header that could define it.
 */
export function noteStatementMacro({ code: { draft }, symbols }: Walker, at: number): void {
  const token = draft.tokens[at];
  if (token?.type !== "name") return;
  const end = draft.afterCall(at);
  if (end > at + 3 && !symbols.unseenHeaders) return;
  const isStatement = /^[;{]$/.test(draft.type(end)) || draft.tokens[end]?.startsLine;
  if (!isStatement || !looksLikeUnseenMacro(token.text) || symbols.find(token)) return;
  if (TRANSPARENT.test(token.text) || /^(ASSERT|EXPECT)_/.test(token.text)) return;
  for (let { scope } = symbols.names; scope.parent && !symbols.regions.has(scope); scope = scope.parent) {
    symbols.exposedToMacros.add(scope);
  }
}
