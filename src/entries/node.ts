// The entry for Node's ES modules. With the runtime started here, every later call can be synchronous.
import { startRuntime, useWasmSource } from "../syntax/grammars";
import { nodeFiles } from "../syntax/node-files";

useWasmSource(nodeFiles);
await startRuntime();

export * from "../index";
