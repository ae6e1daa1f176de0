import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Copies the working tree, less what git ignores. */
async function copyCheckout(folder: string): Promise<void> {
  const { stdout: files } = await execa({ cwd: ROOT, lines: true })`git ls-files --cached --others --exclude-standard`;
  for (const file of files) await cp(join(ROOT, file), join(folder, file));
}

/** Builds and packs a copy, since a build empties dist/, which other tests are reading. Returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  await copyCheckout(folder);
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const { stdout } = await execa({ cwd: folder })`npm pack --silent`;
  return join(folder, stdout.split("\n").at(-1));
}

/** Commits the working tree to a new repository. Returns its URL. */
export async function publishToGit(folder: string): Promise<string> {
  await copyCheckout(folder);
  const run = execa({ cwd: folder });
  await run`git init --quiet`;
  await run`git add --all`;
  await run`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m test`;
  return `git+${pathToFileURL(folder)}`;
}

/** Makes a user's project that depends on the package. */
export async function install(project: string, from: string): Promise<void> {
  await mkdir(project);
  await writeFile(join(project, "package.json"), '{ "private": true }');
  await execa({ cwd: project })`npm install --prefer-offline --no-audit --no-fund ${from}`;
}
