import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Unit } from "../../../syntax/unit";
import type { Draft, Printed } from "./draft";
import { Repairer } from "./repair";

import type { Token } from "./tokens";

/** Expanded tokens and their tree, which has no error. The offsets of its nodes are those of `printed`. */
export class Code {
  readonly printed: Printed;
  readonly root: SyntaxNode;

  /** Throws a `Mismatch` for tokens that are plainly broken. */
  constructor(
    readonly draft: Draft,
    unit: Unit,
    unseenHeaders: boolean,
  ) {
    ({ printed: this.printed, root: this.root } = new Repairer(draft, unit, unseenHeaders).parse());
  }

  /** The index of the token that a node starts with; -1 for a placeholder. */
  indexOf({ start }: SyntaxNode): number {
    return (this.printed.indexes[start] ?? 0) - 1;
  }

  tokenOf(node: SyntaxNode): Token | undefined {
    const index = this.indexOf(node);
    return index < 0 ? undefined : this.draft.tokens[index];
  }

  /** The name that a node without children spells. */
  nameOf(node: SyntaxNode | undefined): Token | undefined {
    const token = node && node.children.length === 0 ? this.tokenOf(node) : undefined;
    return token?.type === "name" ? token : undefined;
  }

  tokensOf({ start, end }: SyntaxNode): Token[] {
    const tokens: Token[] = [];
    for (const index of this.printed.indexes.subarray(start, end))
      if (index > 0) tokens.push(this.draft.tokens[index - 1] as Token);
    return tokens;
  }
}
