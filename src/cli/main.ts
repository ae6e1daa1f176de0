#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
// Node's own modules load more slowly once a flag has changed, so those that Commander needs come first.
import "commander";

// V8 starts optimising the parser after a few lines of input, and Node waits for that before it exits. With this
// budget only larger inputs set it off. It must be set before the runtime starts, hence the late import.
if (!["dataset", "study"].includes(process.argv[2] ?? "")) setFlagsFromString("--wasm-tiering-budget=100000000");

await import("./command");
