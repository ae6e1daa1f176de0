// The entry for CommonJS, which cannot wait for the runtime: `load` starts it.
import { useWasmSource } from "../syntax/grammars";
import { nodeFiles } from "../syntax/node-files";

useWasmSource(nodeFiles);

export * from "../index";
