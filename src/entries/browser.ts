// The entry for browsers. Nothing is fetched until `load` asks for a grammar.
import { browserFiles } from "../syntax/browser-files";
import { useWasmSource } from "../syntax/grammars";

useWasmSource(browserFiles);

export * from "../index";
