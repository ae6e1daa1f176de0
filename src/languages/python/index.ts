import { FaceoffError } from "../../errors";
import { parseCleanly } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import type { LanguageDefinition } from "../definition";

export const python: LanguageDefinition<SyntaxNode> = {
  name: "python",
  extensions: [".py"],
  grammar: "python",
  naming: {
    identifier: /^[A-Za-z_]\w*$/,
    styles: { function: "snake", parameter: "snake", variable: "snake", class: "pascal" },
    forbids: () => undefined,
    avoids: () => false,
  },
  signs: [],
  parse: (unit) => parseCleanly("python", unit),
  bind() {
    throw new FaceoffError("not-supported", "python has no binder");
  },
  structure: treeStructure,
};
