import type { OpenScope } from "../../program/open-scope";
import { withinNamespace } from "../cpp/namespaces";
import { mayMentionNames, type Placed } from "./directives";
import { concludeChange } from "./hidden";
import { type Chunk, chunksIn } from "./text/chunks";
import type { Aside } from "./text/macros";
import type { Change } from "./text/stream";
import { visit } from "./walk/visit";
import type { Walker } from "./walk/walker";

/** Parses and walks one reading chunk by chunk, and finds the scopes of what the grammar does not get to see. */
export class Reader {
  /** A `Mismatch` now comes from the walk, not from the parse. */
  walking = false;
  private readonly changes: [Change, OpenScope][] = [];
  private nextAside = 0;

  constructor(
    private readonly walker: Walker,
    private readonly asides: readonly Aside[],
    private readonly placed: Placed[],
  ) {}

  read(start: number, end: number): void {
    const { walker } = this;
    const { stream } = walker.code;
    for (const chunk of chunksIn(stream, start, end)) {
      const { from, to, brace } = chunk;
      if (brace === undefined) this.walk(chunk);
      else withinNamespace(walker, stream.tokens.slice(from + 1, brace), false, () => this.read(brace + 1, to - 1));
    }
  }

  /** States the hidden names, once all that they could mean is declared. */
  conclude(): void {
    const { walker } = this;
    const { names, symbols } = walker;
    symbols.region = symbols.global;
    for (const [change, scope] of this.changes) concludeChange(walker, change, scope);
    names.scope = names.root;
    // Different bindings would not be spelled alike in the renamed text.
    for (const [{ origin: word }, { origin: use }] of walker.code.stream.namesakes) {
      if (word.site?.binding !== use.site?.binding) names.pinNamed(word.text, "macro");
    }
  }

  private walk(chunk: Chunk): void {
    const { walker } = this;
    const root = walker.code.parse(chunk);
    this.walking = true;
    for (const node of root.children) {
      const isStatement = node.type.endsWith("_statement") && node.type !== "expression_statement";
      if (isStatement || node.type === "for_range_loop") walker.reject(node, "a statement must be inside a function");
      visit(walker, node);
    }
    this.walking = false;
    this.place(chunk);
  }

  private place({ to }: Chunk): void {
    const { walker } = this;
    const { changes } = walker.code.printed;
    const first = this.nextAside;
    while ((this.asides[this.nextAside]?.before ?? to + 1) <= to) this.nextAside++;
    const asides = this.asides.slice(first, this.nextAside).filter(({ token }) => mayMentionNames(token));
    const scopes = walker.scopesAround([...changes.map(({ from }) => from), ...asides.map(({ before }) => before)]);
    const stated: Change[] = [];
    for (const change of changes) {
      if (change.treatment === "stated") stated.push(change);
      else this.changes.push([change, scopes.get(change.from) as OpenScope]);
    }
    let next = 0;
    for (const { token, before } of asides) {
      while ((stated[next]?.to ?? before + 1) <= before) next++;
      if ((stated[next]?.from ?? before) >= before) this.placed.push({ token, scope: scopes.get(before) as OpenScope });
    }
  }
}
