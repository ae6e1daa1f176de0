import { basename } from "node:path";
import { append } from "../../collections";

const WORD = /[A-Za-z_$][\w$]*/g;
const DEFINE = /^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\\\r?\n|\/\*[\s\S]*?\*\/|.)*/gm;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
const HEADER = /\.h(h|pp|xx)?$/i;

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(WORD));
}

/** What the preprocessor carries from one C or C++ file into another. Files are matched by their names alone. */
export class Includes {
  private readonly texts = new Map<string, string>();
  private readonly macros = new Map<string, { path: string; definition: string }[]>();
  private readonly includers = new Map<string, string[]>();

  add(path: string, text: string): void {
    this.texts.set(path, text);
    for (const [definition, name = ""] of text.matchAll(DEFINE)) append(this.macros, name, { path, definition });
    for (const name of includedBy(text)) append(this.includers, name, path);
  }

  isMacro(name: string): boolean {
    return this.macros.has(name);
  }

  isIncluded(path: string): boolean {
    return this.includers.has(basename(path));
  }

  /** The definitions, in other files, of the macros that a file uses and of those that they use. */
  macrosFor(path: string): string {
    const words = wordsOf(this.texts.get(path) ?? "");
    const definitions = new Set<string>();
    for (const word of words) {
      for (const macro of this.macros.get(word) ?? []) {
        if (macro.path === path) continue;
        definitions.add(`${macro.definition}\n`);
        for (const used of wordsOf(macro.definition)) words.add(used);
      }
    }
    return [...definitions].join("");
  }

  /** The words of the files that are pasted into this one other than as headers, and that it is pasted into. */
  sharedWords(path: string): Set<string> {
    const partners = new Set([path]);
    for (const partner of partners) {
      if (!HEADER.test(partner))
        for (const includer of this.includers.get(basename(partner)) ?? []) partners.add(includer);
      const pasted = includedBy(this.texts.get(partner) ?? "").filter((name) => !HEADER.test(name));
      if (pasted.length === 0) continue;
      for (const other of this.texts.keys()) if (pasted.includes(basename(other))) partners.add(other);
    }
    partners.delete(path);
    return wordsOf([...partners].map((partner) => this.texts.get(partner)).join("\n"));
  }

  /** Every word of every file that another includes. */
  includedWords(): Set<string> {
    return wordsOf([...this.texts].flatMap(([path, text]) => (this.isIncluded(path) ? text : [])).join("\n"));
  }
}

function includedBy(text: string): string[] {
  return Array.from(text.matchAll(INCLUDE), ([, path = ""]) => basename(path));
}
