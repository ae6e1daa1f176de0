// Has a copy of TypeScript check, compile and format this package's sources, and prints the results.
const { readFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const ts = require(process.argv[2]);
const entry = join(__dirname, "../../../src/program/flow/flow.ts");
// The old target and library make the compiler rewrite much, and find errors.
const options = { strict: true, target: ts.ScriptTarget.ES5, lib: ["lib.es2015.d.ts"], declaration: true, types: [] };
const host = ts.createCompilerHost(options);
host.getDefaultLibLocation = () => dirname(require.resolve("typescript"));

const program = ts.createProgram([entry], options, host);
console.log(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host));
program.emit(undefined, (_path, text) => console.log(text));

const service = ts.createLanguageService({
  ...host,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => options,
  getScriptFileNames: () => [entry],
  getScriptVersion: () => "1",
  getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFileSync(path, "utf8")),
});
console.log(JSON.stringify(service.getFormattingEditsForDocument(entry, ts.getDefaultFormatCodeSettings())));
console.log(JSON.stringify(service.getNavigationTree(entry)));
console.log(Object.keys(ts).join());
