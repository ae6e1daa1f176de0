import {
  analyze,
  FaceoffError,
  lexiconSuggester,
  load,
  type NamingOptions,
  type Options,
  type Program,
  type Result,
  renameWith,
} from "faceoff-rename";

/** Does some work, fetching each grammar that it turns out to need. */
async function withGrammars<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FaceoffError && error.code === "not-loaded" && error.language)) throw error;
    await load(error.language);
    return withGrammars(work);
  }
}

export function read(code: string, options: Options): Promise<Program> {
  return withGrammars(() => analyze(code, options));
}

export function renameProgram(program: Program, options: NamingOptions): Promise<Result> {
  return withGrammars(() => renameWith(program, { ...options, suggester: lexiconSuggester() }));
}
