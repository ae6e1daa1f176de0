import { restrict, toProgram } from "../../analyze/analyze";
import { entry } from "../../collections";
import { FaceoffError } from "../../errors";
import { offsetsAfter } from "../../program/edits";
import type { Reason } from "../../program/reasons";
import { ALL_SPACES, type Binding, type Language, NONE, type Program, type Site } from "../../program/types";
import type { Rename } from "../../rename/result";
import type { AnalysisOptions } from "../analyse-row";
import { definitionsIn, Includes } from "./includes";
import type { SourceFile } from "./sources";

const QUOTED_WORD = /(?<=["'$#:])[A-Za-z_]\w*(?=["'])/g;
/** In these a subclass, a test or a framework can reach a private member by a string. */
const REFLECTIVE: readonly Language[] = ["java", "php"];

/** A file as analysed among its neighbours. Its own text starts at `start`, after their macros. */
export interface FileAnalysis {
  readonly program: Program;
  readonly start: number;
}

function isPreprocessed(language: Language): boolean {
  return language === "c" || language === "cpp";
}

/** What the other files of a tree mean for one of them, beyond what the module boundary keeps. */
export class Neighbours {
  private readonly includes = new Includes();
  /** For each word in quotes, a file that has it, or null if several do. */
  private readonly quoted = new Map<string, string | null>();

  /** Every file is added before any is asked about. */
  add({ path, language }: SourceFile, text: string): void {
    if (isPreprocessed(language)) this.includes.add(path, text.trimStart());
    if (!REFLECTIVE.includes(language)) return;
    for (const word of new Set(text.match(QUOTED_WORD))) this.quoted.set(word, this.quoted.has(word) ? null : path);
  }

  /** Analyses a text that has no BOM, and pins the names that another file can reach. */
  analyse({ path, language }: SourceFile, text: string, options: AnalysisOptions): FileAnalysis {
    const analyse = (code: string) => toProgram(code, { ...options, language, filename: path });
    if (isPreprocessed(language)) return this.analyseWithMacros(path, text, analyse);
    const program = analyse(text);
    const isQuoted = ({ name }: Binding) => this.quoted.has(name) && this.quoted.get(name) !== path;
    const quoted = new Set(outerBindings(program).filter(isQuoted));
    return { program: restrict(program, (binding) => (quoted.has(binding) ? "reflection" : undefined)), start: 0 };
  }

  /** The new names that mean something in another file: a macro, or at file scope anything in a header. */
  clashes(program: Program, renames: readonly Rename[]): string[] {
    if (!isPreprocessed(program.language)) return [];
    const outer = new Set(outerBindings(program).map(({ role, name }) => `${role} ${name}`));
    const { includes } = this;
    return renames.flatMap(({ from, to, role }) =>
      includes.isMacro(to) || (outer.has(`${role} ${from}`) && includes.isInIncludedFile(to)) ? to : [],
    );
  }

  /** Put before the code, the macros of other files are expanded as the file's own are. */
  private analyseWithMacros(path: string, text: string, analyse: (code: string) => Program): FileAnalysis {
    const { definitions, unsure } = this.includes.macrosFor(path);
    const preamble = definitions && `${definitions};\n`;
    let program: Program;
    try {
      program = analyse(preamble + text);
    } catch (error) {
      if (!preamble || !(error instanceof FaceoffError)) throw error;
      // If the file has an error of its own, this throws it with the right line.
      analyse(text);
      throw new FaceoffError(error.code, "It does not parse with the macros of its headers", { cause: error });
    }
    const start = (program.edits ?? []).reduce((at, edits) => offsetsAfter(edits)(at), preamble.length);

    // The macros of an included file are used by others, and so are the names that they share with its code.
    const isIncluded = this.includes.isIncluded(path);
    const outer = new Set(isIncluded ? outerBindings(program) : []);
    const inMacro = new Uint8Array(program.code.length);
    for (const span of isIncluded ? definitionsIn(program.code) : []) inMacro.fill(1, span.start, span.end);
    const reasonFor = (binding: Binding): Reason | undefined => {
      const { name, occurrences } = binding;
      if (unsure.has(name) || occurrences.some((span) => span.start < start)) return "macro";
      if (new Set(occurrences.map((span) => inMacro[span.start])).size > 1) return "macro";
      return outer.has(binding) ? "public" : undefined;
    };
    return { program: restrict(program, reasonFor), start };
  }
}

/** The same program, in which no condition hands out these names. */
export function reserve(program: Program, names: readonly string[]): Program {
  const nowhere = { start: NONE, end: NONE, scope: NONE, home: NONE, visibleFrom: NONE, binding: NONE };
  const claims = names.map((key): Site => ({ ...nowhere, key, spaces: ALL_SPACES, expansion: undefined }));
  // The index of a program's claims is cached under its list of sites.
  return { ...program, sites: [...program.sites], claims: [...program.claims, ...claims] };
}

/** The functions and classes, and the variables that no function holds. */
function outerBindings({ bindings, sites, scopes }: Program): Binding[] {
  const isLocal = (scope: number): boolean =>
    scope !== NONE && (entry(scopes, scope).rules.callable === true || isLocal(entry(scopes, scope).parent));
  const globals = new Set(sites.flatMap(({ binding, home }) => (binding === NONE || isLocal(home) ? [] : binding)));
  return bindings.filter(({ id, role }) => role !== "parameter" && (role !== "variable" || globals.has(id)));
}
