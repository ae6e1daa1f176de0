import ts from "typescript";
import type { Runner } from "../runner";
import { runner as javascript } from "./javascript";

/** Strips the types with esbuild, without checking them. */
export const runner: Runner = {
  needs: [],
  run: (submissions) => javascript.run(submissions.map((submission) => ({ ext: "ts", ...submission }))),
};

const libraries = new Map();

/** The errors that the compiler finds in these files, given by absolute path. Any other file is read from disk. */
export function typeErrors(files: Record<string, string>, options: ts.CompilerOptions = {}): string[] {
  const settings = { strict: true, target: ts.ScriptTarget.ES2022, jsx: ts.JsxEmit.React, types: [], ...options };
  const host = ts.createCompilerHost(settings);
  const { getSourceFile } = host;
  host.getSourceFile = (path, version) => {
    if (path in files) return ts.createSourceFile(path, files[path], version);
    if (!libraries.has(path)) libraries.set(path, getSourceFile(path, version));
    return libraries.get(path);
  };
  const program = ts.createProgram(Object.keys(files), settings, host);
  return Object.keys(files)
    .flatMap((path) => ts.getPreEmitDiagnostics(program, program.getSourceFile(path)))
    .map(
      ({ file, code, messageText }) =>
        `${file?.fileName} TS${code}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
}
