import type { TreeOptions } from "../dataset";
import { misuse } from "../errors";
import { printJson, printTable } from "./output";
import { counted, describeTally } from "./summary";

/** `faceoff rename` for a folder. */
export async function runOnTree(root: string, { json, ...options }: Partial<TreeOptions> & { json?: boolean }) {
  const { renameTree, TREE_RULES } = await import("../dataset/tree/rename-tree");
  const [stray] = Object.keys(options).filter((name) => !(name in TREE_RULES));
  if (stray) throw misuse(`--${stray} is for one file, not a folder`);
  if (!options.naming) throw misuse("A folder needs --naming");
  const summary = await renameTree(root, { ...options, naming: options.naming });
  if (json) return printJson(summary);
  const { files, left } = summary;
  const lines = [`${counted(files, "source file")} renamed, ${left.length} left`, ...describeTally(summary)];
  printTable([...lines, ...left.map(({ path, cause }) => `Left as it is: ${path}: ${cause}`)].map((line) => [line]));
}
