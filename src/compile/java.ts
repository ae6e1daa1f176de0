import { loadGrammar } from "../syntax/grammars";
import { parseTree } from "../syntax/parse-tree";

/** javac wants a public type in a file of its name, and a rename may have changed that name. */
export async function publicTypeOf(code: string): Promise<string> {
  await loadGrammar("java");
  const declaration = parseTree("java", { text: code, offset: 0, filename: undefined }).children.find(({ children }) =>
    children.some(({ type, all }) => type === "modifiers" && all.some((modifier) => modifier.type === "public")),
  );
  return declaration?.children.find(({ type }) => type === "identifier")?.text ?? "Program";
}
