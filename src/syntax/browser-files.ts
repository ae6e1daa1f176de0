import { FaceoffError } from "../errors";
import type { WasmFile, WasmSource } from "./grammars";

// Relative to dist/. Each is spelled out, since that is the form in which bundlers find a file and copy it.
const ADDRESSES: Readonly<Record<WasmFile, () => URL>> = {
  runtime: () => new URL("../grammars/runtime.wasm", import.meta.url),
  python: () => new URL("../grammars/python.wasm", import.meta.url),
  java: () => new URL("../grammars/java.wasm", import.meta.url),
  go: () => new URL("../grammars/go.wasm", import.meta.url),
  ruby: () => new URL("../grammars/ruby.wasm", import.meta.url),
  php: () => new URL("../grammars/php.wasm", import.meta.url),
  c: () => new URL("../grammars/c.wasm", import.meta.url),
  cpp: () => new URL("../grammars/cpp.wasm", import.meta.url),
};

export const browserFiles: WasmSource = {
  async read(file) {
    const address = ADDRESSES[file]();
    const fail = (cause: unknown): never => {
      throw new FaceoffError("not-loaded", `Cannot fetch ${address}: ${cause}`, { cause });
    };
    const response = await fetch(address).catch(fail);
    if (!response.ok) fail(`status ${response.status}`);
    // Development servers answer for a missing file with the site's front page.
    if (response.headers.get("content-type")?.startsWith("text/html")) fail("the server sent a web page");
    return response.arrayBuffer().catch(fail);
  },
};
