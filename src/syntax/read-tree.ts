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
const HIDDEN = -1;

/** What one grammar rule says of its children, by position among those that are not extras. */
interface Production {
  readonly aliases: readonly (Kind | undefined)[];
  readonly fields: readonly (string | undefined)[];
}

const ERROR: Kind = { symbol: ERROR_SYMBOL, type: "ERROR", named: true, significant: true };
const NO_PRODUCTION: Production = { aliases: [], fields: [] };

/** The children of one subtree, while they are read. There is one for each depth, used over and over. */
class Run {
  slot = 0;
  left = 0;
  production = NO_PRODUCTION;
  position = 0;
  /** The nearest visible subtree: hidden ones give their children, and their field, to it. */
  parent: SyntaxNode | undefined = undefined;
  field: string | undefined = undefined;
  /** Where the children start among the pending nodes; `HIDDEN` when they are not all that `parent` has. */
  firstPending = HIDDEN;
  private inner: Run | undefined = undefined;

  constructor(readonly outer: Run | undefined) {}

  enter(slot: number, count: number, production: Production): Run {
    this.inner ??= new Run(this);
    const { inner } = this;
    inner.slot = slot;
    inner.left = count;
    inner.production = production;
    inner.position = 0;
    return inner;
  }
}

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
    let offset = 0;
    let depth = 0;

    for (let run: Run | undefined = new Run(undefined).enter(rootSlot, 1, NO_PRODUCTION); run; ) {
      const { slot, parent, production }: Run = run;
      if (run.left-- === 0) {
        if (parent && run.firstPending !== HIDDEN) {
          adopt(parent, pending, significant, run.firstPending, pendingCount);
          pendingCount = run.firstPending;
          depth--;
        }
        run = run.outer;
        continue;
      }
      run.slot += SUBTREE_BYTES;

      const pointer = words[slot >> 2] as number;
      const inline = (pointer & 1) === 1;
      const flags = inline ? (pointer >> 1) & 0x7f : (bytes[pointer + SUBTREE.flags] as number);
      const symbol = (inline ? bytes[slot + INLINE.symbol] : halves[(pointer + SUBTREE.symbol) >> 1]) as number;
      const padding = (inline ? bytes[slot + INLINE.padding] : words[(pointer + SUBTREE.padding) >> 2]) as number;
      const size = (inline ? bytes[slot + INLINE.size] : words[(pointer + SUBTREE.size) >> 2]) as number;
      const childCount = inline ? 0 : (words[(pointer + SUBTREE.childCount) >> 2] as number);
      const alias = flags & EXTRA ? undefined : production.aliases[run.position];
      const field: string | undefined = flags & EXTRA ? undefined : (production.fields[run.position++] ?? run.field);
      // The text is UTF-16, so an offset is half a byte count.
      const start = offset + (padding >> 1);
      const end = start + (size >> 1);

      let node: SyntaxNode | undefined;
      if (alias || flags & VISIBLE) {
        const kind = alias ?? (symbol === ERROR_SYMBOL ? ERROR : entry(kinds, symbol));
        const hasError = inline
          ? (flags & INLINE_MISSING) !== 0
          : kind === ERROR || words[(pointer + SUBTREE.errorCost) >> 2] !== 0 || isMissing(halves, pointer);
        const from = shift + (origins ? (origins[start] as number) : start);
        const to = shift + (origins ? (origins[end] as number) : end);
        if (parent && !kind.named && !field && childCount === 0 && !hasError && start < end) {
          parent.lastToken = tokens.add(kind, from, to, parent.lastToken);
        } else {
          node = new SyntaxNode(kind.type, kind.named, field, from, to, parent, hasError, source);
          pending[pendingCount] = node;
          significant[pendingCount++] = kind.significant;
        }
      }

      if (childCount === 0) {
        offset = end;
        continue;
      }
      if (node && depth++ > MOST_DEPTH) throw tooDeep(node);
      const rule = this.production(halves[(pointer + SUBTREE.production) >> 1] as number);
      run = run.enter(pointer - childCount * SUBTREE_BYTES, childCount, rule);
      run.parent = node ?? parent;
      run.field = node ? undefined : field;
      run.firstPending = node ? pendingCount : HIDDEN;
    }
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
