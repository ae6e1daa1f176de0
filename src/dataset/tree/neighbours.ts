import { restrict } from "../../analyze/analyze";
import { entry, getOrCreate } from "../../collections";
import { DEFINITIONS } from "../../languages/table";
import type { Reason } from "../../program/reasons";
import { ALL_SPACES, type Binding, type Language, NONE, type Program, type Site } from "../../program/types";
import type { Rename } from "../../rename/result";
import { Includes } from "./includes";
import type { SourceFile } from "./sources";

const QUOTED_WORD = /(?<=["'$#:])[A-Za-z_]\w*(?=["'])/g;
/** In these a subclass, a test or a framework can reach a private member by a string. */
const REFLECTIVE: readonly Language[] = ["java", "php"];

export function isPreprocessed(language: Language): boolean {
  return language === "c" || language === "cpp";
}

/** What the other files of a tree mean for one of them, beyond what the module boundary keeps. */
export class Neighbours {
  readonly includes = new Includes();
  /** The names that the files of a language declare outside their functions, and that stay. */
  private readonly declared = new Map<Language, Set<string>>();
  /** For each word in quotes, a file that has it, or null if several do. */
  private readonly quoted = new Map<string, string | null>();
  private includedWords: Set<string> | undefined;

  /** Every file is added before any is asked about. `program` is missing for one that does not parse. */
  add({ path, language }: SourceFile, text: string, program: Program | undefined): void {
    if (isPreprocessed(language)) this.includes.add(path, text);
    if (!REFLECTIVE.includes(language)) return;
    for (const word of new Set(text.match(QUOTED_WORD))) this.quoted.set(word, this.quoted.has(word) ? null : path);
    const declared = getOrCreate(this.declared, language, () => new Set());
    for (const { name, eligible } of program ? outerBindings(program) : []) {
      if (!eligible) declared.add(name.toLowerCase());
    }
  }

  /** Pins the names that another file can reach. The first `preamble` characters of the code are that file's macros. */
  pin(program: Program, path: string, preamble: number): Program {
    const outer = new Set(outerBindings(program));
    const shared = isPreprocessed(program.language) ? this.includes.sharedWords(path) : undefined;
    return restrict(program, (binding): Reason | undefined => {
      if (binding.occurrences.some(({ start }) => start < preamble)) return "macro";
      if (!outer.has(binding)) return undefined;
      if (shared) return this.includes.isIncluded(path) || shared.has(binding.name) ? "public" : undefined;
      return this.quoted.has(binding.name) && this.quoted.get(binding.name) !== path ? "reflection" : undefined;
    });
  }

  /** The new names that mean something in another file: a macro, a header's function, a base class's method. */
  clashes(program: Program, renames: readonly Rename[]): string[] {
    const { language } = program;
    const outer = new Set(outerBindings(program).map(({ role, name }) => `${role} ${name}`));
    this.includedWords ??= this.includes.includedWords();
    const clashing = renames.filter(({ from, to, role }) => {
      const isOuter = outer.has(`${role} ${from}`);
      if (isPreprocessed(language)) return this.includes.isMacro(to) || (isOuter && this.includedWords?.has(to));
      return isOuter && this.declared.get(language)?.has(to.toLowerCase());
    });
    return clashing.map(({ to }) => to);
  }
}

/** The same program, in which no condition hands out these names. */
export function reserve(program: Program, names: readonly string[]): Program {
  const { fold } = DEFINITIONS[program.language].naming;
  const nowhere = { start: NONE, end: NONE, scope: NONE, home: NONE, visibleFrom: NONE, binding: NONE };
  const claims = names
    .flatMap((name) => [name, fold?.(name, ALL_SPACES) ?? name])
    .map((key): Site => ({ ...nowhere, key, spaces: ALL_SPACES, expansion: undefined }));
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
