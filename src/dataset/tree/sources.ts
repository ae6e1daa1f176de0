import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { FaceoffError } from "../../errors";
import { languageOfFile } from "../../languages/table";
import type { Language } from "../../program/types";

/** What a version control system or a package manager put there is copied, but is not the project's own code. */
const FOREIGN_FOLDERS = new Set([".git", ".hg", ".svn", "node_modules", "site-packages", "vendor"]);

export interface SourceFile {
  /** From the root, with forward slashes, so that a seed gives the same tree on every system. */
  readonly path: string;
  readonly language: Language;
}

/** The source files under a folder, in a fixed order, and the folders that were not entered. No link is followed. */
export async function findSources(root: string): Promise<{ sources: SourceFile[]; foreign: string[] }> {
  const found: SourceFile[] = [];
  const foreign: string[] = [];
  const visit = async (folder: string): Promise<void> => {
    const entries = await readdir(join(root, folder), { withFileTypes: true });
    for (const item of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const path = folder + item.name;
      if (item.name.includes("\uFFFD") && !existsSync(join(root, path))) {
        throw new FaceoffError("invalid-input", `${join(root, path)}: the name is not UTF-8; give it another`);
      }
      const language = item.isFile() ? languageOfFile(item.name) : undefined;
      if (language) found.push({ path, language });
      else if (item.isDirectory() && !FOREIGN_FOLDERS.has(item.name)) await visit(`${path}/`);
      else if (item.isDirectory() && !item.name.startsWith(".")) foreign.push(path);
    }
  };
  await visit("");
  // C++ reads nearly every C header, but not the other way round.
  const hasCpp = found.some(({ language }) => language === "cpp");
  const sources = found.map(
    (file): SourceFile => (hasCpp && /\.h$/i.test(file.path) ? { ...file, language: "cpp" } : file),
  );
  return { sources, foreign };
}
