import "../entries/node";

export { type CompileOptions, checkCompiles } from "./check";
export { type CompiledVerification, verifyCompiled } from "./verify";
