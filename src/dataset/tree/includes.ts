import { basename } from "node:path";
import { append } from "../../collections";
import type { Span } from "../../program/types";

const WORD = /[A-Za-z_$][\w$]*/g;
const DEFINE = /^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?(?:\\\r?\n|\/\*[\s\S]*?\*\/|.)*/gm;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;

interface Macro {
  readonly path: string;
  readonly definition: string;
  /** The words of its body that are not its parameters. */
  readonly mentions: readonly string[];
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(WORD));
}

export function definitionsIn(text: string): Span[] {
  return Array.from(text.matchAll(DEFINE), ({ 0: { length }, index }) => ({ start: index, end: index + length }));
}

/** What the preprocessor carries from one C or C++ file into another. Files are matched by their names alone. */
export class Includes {
  private readonly words = new Map<string, Set<string>>();
  private readonly macros = new Map<string, Macro[]>();
  private readonly included = new Set<string>();
  private includedWords: Set<string> | undefined;

  /** Every file is added before any is asked about. */
  add(path: string, text: string): void {
    this.words.set(path, wordsOf(text));
    for (const [definition, name = "", parameters = ""] of text.matchAll(DEFINE)) {
      const own = wordsOf(`define ${name} ${parameters}`);
      append(this.macros, name, {
        path,
        definition,
        mentions: [...wordsOf(definition)].filter((word) => !own.has(word)),
      });
    }
    for (const [, name = ""] of text.matchAll(INCLUDE)) this.included.add(basename(name));
  }

  isMacro(name: string): boolean {
    return this.macros.has(name);
  }

  isIncluded(path: string): boolean {
    return this.included.has(basename(path));
  }

  isInIncludedFile(word: string): boolean {
    this.includedWords ??= new Set(
      [...this.words].flatMap(([path, words]) => (this.isIncluded(path) ? [...words] : [])),
    );
    return this.includedWords.has(word);
  }

  /**
   * The definitions, in included files, of the macros that a file uses and of those that they use. Where a macro has
   * several, there is no telling which holds, so the names that any of them can reach are `unsure`.
   */
  macrosFor(path: string): { definitions: string; unsure: Set<string> } {
    const reached = new Set(this.words.get(path));
    const unsure = new Set<string>();
    const definitions = new Set<string>();
    const visible = (name: string) =>
      (this.macros.get(name) ?? []).filter((macro) => macro.path === path || this.isIncluded(macro.path));
    for (const name of reached) {
      const macros = visible(name);
      const foreign = macros.filter((macro) => macro.path !== path);
      for (const { definition, mentions } of foreign) {
        definitions.add(`${definition}\n`);
        for (const word of mentions) reached.add(word);
      }
      if (foreign.length > 0 && macros.length > 1) unsure.add(name);
    }
    for (const name of unsure) for (const word of visible(name).flatMap(({ mentions }) => mentions)) unsure.add(word);
    return { definitions: [...definitions].join(""), unsure };
  }
}
