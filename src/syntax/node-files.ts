import { createRequire } from "node:module";
import type { WasmFile, WasmSource } from "./grammars";

/** `require` as the installed package sees it. Going by its name also works once a bundler has moved this code. */
export function packageRequire(): NodeJS.Require {
  return createRequire(createRequire(import.meta.url).resolve("faceoff-rename/package.json"));
}

function readSync(file: WasmFile): BufferSource {
  const load = packageRequire();
  // Importing node:fs as an ES module would load its streams and promises too, which start-up can do without.
  const { readFileSync } = load("node:fs") as typeof import("node:fs");
  return readFileSync(load.resolve(`./grammars/${file}.wasm`));
}

export const nodeFiles: WasmSource = { read: async (file) => readSync(file), readSync };
