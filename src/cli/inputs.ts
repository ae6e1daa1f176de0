import { FaceoffError, misuse } from "../errors";
import { nameOfInput, readSource, STANDARD_INPUT } from "../files/read-source";
import type { AnalysisFlags } from "./flags";

/** JSON is valid Python and JavaScript, so these would come back with every name still in them. */
const DATA_SET = /\.((jsonl?|ndjson)(\.gz)?|parquet)$/i;
const NOTEBOOK = /\.ipynb$/i;

/** Reads the program that a command is about. */
export function readProgram(file: string, { language, filename }: AnalysisFlags): Promise<string> {
  if (language === undefined && filename === undefined) {
    if (DATA_SET.test(file)) throw misuse(`${file} is not a program; \`faceoff dataset\` renames a data set`);
    if (NOTEBOOK.test(file)) throw misuse(`${file} is a notebook; export its code as a script first`);
  }
  return readSource(file);
}

export function readAll(paths: readonly string[] = []): Promise<string[]> {
  return Promise.all(paths.map(readSource));
}

/** The library's options for the code in `file`. Flags of other kinds are passed through. */
export async function optionsFor<Flags extends AnalysisFlags>(file: string, { companion, json: _, ...options }: Flags) {
  const filename = options.filename ?? (file === STANDARD_INPUT ? undefined : file);
  return { ...options, filename, companions: await readAll(companion) };
}

/** Puts a file's name before the message of an error: the donor's or a companion's, if the error is about that. */
export async function blamingFiles<Result>(
  files: { code: string; donor?: string | undefined; companions?: string[] | undefined },
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FaceoffError)) throw error;
    const { code, donor = code, companions = [] } = files;
    const aboutDonor = error.code === "empty-donor" || error.message.startsWith("In the donor");
    const culprits = aboutDonor ? [donor] : /^Syntax error in (a )?companion/.test(error.message) ? companions : [code];
    error.message = `${culprits.map(nameOfInput).join(" or ")}: ${error.message}`;
    throw error;
  }
}
