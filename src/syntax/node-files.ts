import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { WasmFile, WasmSource } from "./grammars";

// Resolving through the package's own name also works once a bundler has moved this code elsewhere.
const readSync = (file: WasmFile) =>
  readFileSync(createRequire(import.meta.url).resolve(`faceoff-rename/grammars/${file}.wasm`));

export const nodeFiles: WasmSource = { read: async (file) => readSync(file), readSync };
