/*
 * Copies a tree out of WASM memory in one pass. Through web-tree-sitter's node API, which marshals every step, reading
 * a tree costs more than parsing it. The offsets below are those of tree-sitter's `Subtree` and `TSLanguage` structs on
 * wasm32; the package bundles one exact version, and a test compares the result with that API for every grammar.
 */
import type { Tree, Language as TreeSitterLanguage } from "web-tree-sitter";
import { entry } from "../collections";
import { FaceoffError, positionAt } from "../errors";
import { isCommentType, type ParsedText, SyntaxNode } from "./syntax-node";
import { type Kind, TokenLog } from "./token-log";

/** Binders recurse, and this much fits the call stack with room to spare. */
export const MOST_DEPTH = 2500;

/** The views are replaced when the memory grows. */
export interface Heap {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU16: Uint16Array;
  readonly HEAP32: Int32Array;
}

const SUBTREE = {
  padding: 4,
  size: 16,
  errorCost: 32,
  childCount: 36,
  symbol: 40,
  flags: 44,
  descendants: 56,
  production: 66,
};
const INLINE = { symbol: 1, padding: 6, size: 7 };
const LANGUAGE = { productions: 28, aliasLength: 36, fieldSlices: 64, fieldEntries: 68, metadata: 72, aliases: 84 };
const SUBTREE_BYTES = 8;
const ERROR_SYMBOL = 0xffff;
const VISIBLE = 1;
const EXTRA = 4;
const INLINE_MISSING = 16;

/** What one grammar rule says of its children, by position among those that are not extras. */
interface Production {
  readonly aliases: readonly (Kind | undefined)[];
  readonly fields: readonly (string | undefined)[];
}

/** Where to go on reading after a hidden subtree. */
interface Run {
  readonly slot: number;
  readonly count: number;
  readonly production: Production;
  readonly position: number;
  readonly outerField: string | undefined;
  readonly outer: Run | undefined;
}

const ERROR: Kind = { symbol: ERROR_SYMBOL, type: "ERROR", named: true, significant: true };
const NO_PRODUCTION: Production = { aliases: [], fields: [] };

export class TreeReader {
  private readonly kinds: Kind[];
  private readonly productions: (Production | undefined)[];
  private readonly fieldNames: string[];
  private readonly address: number;

  constructor(
    private readonly heap: Heap,
    language: TreeSitterLanguage,
  ) {
    this.address = addressOf(language);
    const metadata = this.word(this.address + LANGUAGE.metadata);
    this.kinds = Array.from({ length: language.nodeTypeCount }, (_, symbol) => {
      const type = interned(language.types[symbol] ?? "");
      const named = heap.HEAPU8[metadata + symbol * 3 + 1] === 1;
      return { symbol, type, named, significant: named && !isCommentType(type) && type !== "line_continuation" };
    });
    this.fieldNames = language.fields.map((field) => interned(field ?? ""));
    this.productions = new Array(this.word(this.address + LANGUAGE.productions)).fill(undefined);
  }

  read(tree: Tree, { unit, text, shift }: ParsedText, origins?: Int32Array): SyntaxNode {
    const { HEAPU8: bytes, HEAPU16: halves, HEAP32: words } = this.heap;
    const { kinds } = this;
    // A tree starts with its root subtree.
    const rootSlot = addressOf(tree);
    const tokens = new TokenLog(kinds, this.word(this.word(rootSlot) + SUBTREE.descendants));
    const source = { unit, text, shift, tokens };
    /** The nodes read so far whose parents are still being read. */
    const pending: SyntaxNode[] = [];
    const significant: boolean[] = [];
    let pendingCount = 0;

    /** Reads `count` subtrees from `slot` on. Hidden ones give their children, and their field, to `parent`. */
    const readRun = (
      slot: number,
      count: number,
      production: Production,
      offset: number,
      parent: SyntaxNode | undefined,
      outerField: string | undefined,
      depth: number,
    ): void => {
      let paused: Run | undefined;
      for (let position = 0; count > 0; count--, slot += SUBTREE_BYTES) {
        const pointer = words[slot >> 2] as number;
        const inline = (pointer & 1) === 1;
        const flags = inline ? (pointer >> 1) & 0x7f : (bytes[pointer + SUBTREE.flags] as number);
        const symbol = (inline ? bytes[slot + INLINE.symbol] : halves[(pointer + SUBTREE.symbol) >> 1]) as number;
        const padding = (inline ? bytes[slot + INLINE.padding] : words[(pointer + SUBTREE.padding) >> 2]) as number;
        const size = (inline ? bytes[slot + INLINE.size] : words[(pointer + SUBTREE.size) >> 2]) as number;
        const childCount = inline ? 0 : (words[(pointer + SUBTREE.childCount) >> 2] as number);

        let alias: Kind | undefined;
        let field: string | undefined;
        if (!(flags & EXTRA)) {
          alias = production.aliases[position];
          field = production.fields[position++] ?? outerField;
        }
        const firstSlot = pointer - childCount * SUBTREE_BYTES;
        const rule =
          childCount > 0 ? this.production(halves[(pointer + SUBTREE.production) >> 1] as number) : undefined;
        // The text is UTF-16, so an offset is half a byte count.
        const start = offset + (padding >> 1);
        const end = start + (size >> 1);

        if (alias || flags & VISIBLE) {
          const kind = alias ?? (symbol === ERROR_SYMBOL ? ERROR : entry(kinds, symbol));
          const hasError = inline
            ? (flags & INLINE_MISSING) !== 0
            : kind === ERROR || words[(pointer + SUBTREE.errorCost) >> 2] !== 0 || isMissing(halves, pointer);
          const from = shift + (origins ? (origins[start] as number) : start);
          const to = shift + (origins ? (origins[end] as number) : end);
          if (parent && !kind.named && !field && !rule && !hasError && start < end) {
            parent.lastToken = tokens.add(kind, from, to, parent.lastToken);
          } else {
            const node = new SyntaxNode(kind.type, kind.named, field, from, to, parent, hasError, source);
            if (rule) {
              if (depth > MOST_DEPTH) throw tooDeep(node);
              const pendingBefore = pendingCount;
              readRun(firstSlot, childCount, rule, offset, node, undefined, depth + 1);
              adopt(node, pending, significant, pendingBefore, pendingCount);
              pendingCount = pendingBefore;
            }
            pending[pendingCount] = node;
            significant[pendingCount++] = kind.significant;
          }
        } else if (rule) {
          // Hidden rules wrap each other many times over, so they take no stack frame of their own.
          if (count > 1) paused = { slot, count, production, position, outerField, outer: paused };
          slot = firstSlot - SUBTREE_BYTES;
          count = childCount + 1;
          production = rule;
          position = 0;
          outerField = field;
          continue;
        }
        offset = end;
        if (count === 1 && paused) ({ slot, count, production, position, outerField, outer: paused } = paused);
      }
    };

    readRun(rootSlot, 1, NO_PRODUCTION, 0, undefined, undefined, 0);
    return entry(pending, 0);
  }

  private production(id: number): Production {
    this.productions[id] ??= id === 0 ? NO_PRODUCTION : this.readProduction(id);
    return this.productions[id];
  }

  private readProduction(id: number): Production {
    const length = this.half(this.address + LANGUAGE.aliasLength);
    const aliasRow = this.word(this.address + LANGUAGE.aliases) + id * length * 2;
    const aliases = Array.from({ length }, (_, position) => {
      const symbol = this.half(aliasRow + position * 2);
      return symbol === 0 ? undefined : this.kinds[symbol];
    });

    const fields = new Array<string | undefined>(length).fill(undefined);
    const slice = this.word(this.address + LANGUAGE.fieldSlices) + id * 4;
    let fieldEntry = this.word(this.address + LANGUAGE.fieldEntries) + this.half(slice) * 4;
    for (let count = this.half(slice + 2); count > 0; count--, fieldEntry += 4) {
      const [position, inherited] = this.heap.HEAPU8.subarray(fieldEntry + 2, fieldEntry + 4);
      if (!inherited) fields[position as number] ??= this.fieldNames[this.half(fieldEntry)];
    }
    return { aliases, fields };
  }

  private word(address: number): number {
    return this.heap.HEAP32[address >> 2] as number;
  }

  private half(address: number): number {
    return this.heap.HEAPU16[address >> 1] as number;
  }
}

function isMissing(halves: Uint16Array, pointer: number): boolean {
  return ((halves[(pointer + SUBTREE.flags) >> 1] as number) & 0x200) !== 0;
}

/** Gives a node its children. Arrays of the exact size, shared where they can be, are most of what reading allocates. */
function adopt(node: SyntaxNode, nodes: SyntaxNode[], significant: boolean[], from: number, to: number): void {
  if (from === to) return;
  const all = new Array<SyntaxNode>(to - from);
  let count = 0;
  for (let at = from; at < to; at++) {
    all[at - from] = nodes[at] as SyntaxNode;
    if (significant[at]) count++;
  }
  node.made = all;
  if (count === 0) return;
  const children = count === all.length ? all : new Array<SyntaxNode>(count);
  for (let at = to - 1; children !== all && count > 0; at--) {
    if (significant[at]) children[--count] = nodes[at] as SyntaxNode;
  }
  node.children = children;
}

function addressOf(handle: Tree | TreeSitterLanguage): number {
  return (handle as unknown as { 0: number })[0];
}

/** Property keys are interned, which lets a binder's `switch` compare pointers instead of characters. */
function interned(text: string): string {
  return entry(Object.keys({ [text]: true }), 0);
}

function tooDeep({ source: { unit }, start }: SyntaxNode): FaceoffError {
  const message = `The code is nested more than ${MOST_DEPTH} levels deep`;
  return new FaceoffError("too-deep", message, positionAt(unit.text, start - unit.offset));
}
