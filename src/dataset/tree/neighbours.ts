import { restrict, toProgram } from "../../analyze/analyze";
import { entry } from "../../collections";
import { FaceoffError } from "../../errors";
import { offsetsThrough } from "../../experiments/offsets";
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

  /** A claim on each new name that means something in another file: a macro, or at file scope anything in a header. */
  clashes(program: Program, renames: readonly Rename[]): Site[] {
    if (!isPreprocessed(program.language)) return [];
    const outer = new Set(outerBindings(program));
    const homes = new Map<string, number>();
    for (const { binding, home } of program.sites) {
      const bound = program.bindings[binding];
      if (bound && outer.has(bound)) homes.set(`${bound.role} ${bound.name}`, home);
    }
    return renames.flatMap(({ from, to, role }) => {
      if (this.includes.isMacro(to)) return claim(to, NONE);
      const home = homes.get(`${role} ${from}`);
      if (home === undefined || !this.includes.isInIncludedFile(to)) return [];
      // Claimed in one scope, the name stays free for locals. If that did not keep it away, it is held everywhere.
      return claim(to, program.claims.some(({ key, start }) => key === to && start === NONE) ? NONE : home);
    });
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
    const start = offsetsThrough(program.edits)(preamble.length);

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

/** A declaration that is not in the text. In the scope `NONE` it holds the name everywhere. */
function claim(key: string, scope: number): Site {
  const nowhere = { start: NONE, end: NONE, binding: NONE, expansion: undefined };
  return { ...nowhere, key, spaces: ALL_SPACES, scope, home: scope, visibleFrom: scope === NONE ? NONE : 0 };
}

/** The same program, in which no condition hands out the claimed names. */
export function reserve(program: Program, claims: readonly Site[]): Program {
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
