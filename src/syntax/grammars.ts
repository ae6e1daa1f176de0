import { Parser, Language as TreeSitterLanguage } from "web-tree-sitter";
import { FaceoffError } from "../errors";
import type { Language } from "../program/types";
import { type Heap, TreeReader } from "./read-tree";

export type GrammarName = Exclude<Language, "javascript" | "typescript">;
export type WasmFile = GrammarName | "runtime";

/** Where the `.wasm` files come from. Each entry point of the package sets its platform's. */
export interface WasmSource {
  read(file: WasmFile): Promise<BufferSource>;
  /** Where there is one, a grammar loads by itself on first use, once the runtime has started. */
  readSync?(file: WasmFile): BufferSource;
}

export interface Grammar {
  readonly parser: Parser;
  readonly reader: TreeReader;
}

let source: WasmSource;
let starting: Promise<void> | undefined;
let heap: Heap | undefined;
const grammars = new Map<GrammarName, Grammar>();

export function useWasmSource(platformSource: WasmSource): void {
  source = platformSource;
}

export function startRuntime(): Promise<void> {
  starting ??= (async () => {
    // Emscripten turns the options into its module object, which is how the memory views are reached.
    const module = { wasmBinary: await source.read("runtime") };
    await Parser.init(module as Parameters<typeof Parser.init>[0]);
    heap = module as unknown as Heap;
  })().catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

export async function loadGrammar(name: GrammarName): Promise<void> {
  if (grammars.has(name)) return;
  const [bytes] = await Promise.all([source.read(name), startRuntime()]);
  const language = await TreeSitterLanguage.load(new Uint8Array(bytes as ArrayBuffer));
  if (!grammars.has(name)) register(name, language);
}

export function grammarFor(name: GrammarName): Grammar {
  const loaded = grammars.get(name);
  if (loaded) return loaded;
  if (!heap || !source.readSync) {
    const message = `The ${name} grammar is not loaded: call \`await load("${name}")\` first`;
    throw new FaceoffError("not-loaded", message, { language: name });
  }
  return register(name, TreeSitterLanguage.loadSync(new WebAssembly.Module(source.readSync(name))));
}

function register(name: GrammarName, language: TreeSitterLanguage): Grammar {
  const grammar = { parser: new Parser().setLanguage(language), reader: new TreeReader(heap as Heap, language) };
  grammars.set(name, grammar);
  return grammar;
}
