import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Unit } from "../../../syntax/unit";
import type { Chunk } from "./chunks";
import { NOTHING_PRINTED, type Printed } from "./print";
import { Repairer } from "./repair";
import type { TokenStream } from "./stream";
import type { Token } from "./tokens";

/** Expanded tokens, and which of them each node of the chunk that was parsed last stands for. */
export class Code {
  printed = NOTHING_PRINTED;
  /** For each offset in the printed text, one more than the index of the token that starts there. */
  private indexes: readonly (number | undefined)[] = [];
  private readonly repairer: Repairer;

  constructor(
    readonly stream: TokenStream,
    unit: Unit,
  ) {
    this.repairer = new Repairer(stream, unit);
  }

  /** Gives a tree without errors. Throws a `Mismatch` for tokens that are plainly broken. */
  parse({ from, to }: Chunk): SyntaxNode {
    const { printed, root } = this.repairer.parse({ from, to, context: "file" });
    this.printed = printed;
    this.indexes = indexesOf(printed);
    return root;
  }

  /** The index of the token that a node starts with; -1 for a placeholder. */
  indexOf({ start }: SyntaxNode): number {
    return (this.indexes[start] ?? 0) - 1;
  }

  tokenOf(node: SyntaxNode): Token | undefined {
    const index = this.indexOf(node);
    return index < 0 ? undefined : this.stream.tokens[index];
  }

  /** The type of the token that the grammar saw before a node, such as its operator. */
  typeBefore({ start }: SyntaxNode): string {
    const { indexes } = this;
    let offset = start - 1;
    while (offset > 0 && !indexes[offset]) offset--;
    return this.stream.type((indexes[offset] ?? 0) - 1);
  }

  /** The name that a node without children spells. */
  nameOf(node: SyntaxNode | undefined): Token | undefined {
    const token = node && node.children.length === 0 ? this.tokenOf(node) : undefined;
    return token?.type === "name" ? token : undefined;
  }

  tokensOf({ start, end }: SyntaxNode): Token[] {
    const tokens: Token[] = [];
    for (let offset = start; offset < end; offset++) {
      const index = this.indexes[offset];
      if (index) tokens.push(this.stream.tokens[index - 1] as Token);
    }
    return tokens;
  }
}

function indexesOf({ text, from, offsets, changes }: Printed): number[] {
  const indexes: number[] = new Array(text.length + 1);
  for (let at = 0; at < offsets.length - 1; at++) indexes[offsets[at] as number] = from + at + 1;
  for (const change of changes) if (change.to > change.from) indexes[offsets[change.from - from] as number] = 0;
  return indexes;
}
