import type { ParserPlugin } from "@babel/parser";
import { descendantsOf } from "../../syntax/babel";
import { syntaxError, type Unit } from "../../syntax/unit";
import { RESERVED } from "../javascript/naming";
import { mayHaveJsx, parseProgram, type Tree } from "../javascript/parse";
import { isDeclarationFile } from "./declarations";

/** Not after a word, as it would be in the prose of a comment. */
const NAMESPACE_NAME = /(?:namespace|module)(?<!\w [a-z]+)(?:[ \t]|\/\*.*?\*\/)+([a-z]+)/g;

/** Babel does not reject a keyword as the name of a namespace: it leaves a hole among the statements, or trips over it. */
export function parseTypeScript(unit: Unit): Tree {
  const keyword = keywordAsNamespace(unit.text);
  if (keyword === undefined) return parseProgram(unit, plugins);
  try {
    const tree = parseProgram(unit, plugins);
    const parts = descendantsOf(tree.program).flatMap((node) => Object.values(node));
    if (!parts.some((part) => Array.isArray(part) && part.includes(undefined))) return tree;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw syntaxError(unit, unit.offset + keyword, "Unexpected keyword");
}

/** The offset of the first one, though it may be in a string or a comment. */
function keywordAsNamespace(text: string): number | undefined {
  NAMESPACE_NAME.lastIndex = 0;
  for (let match = NAMESPACE_NAME.exec(text); match; match = NAMESPACE_NAME.exec(text)) {
    const [, name = ""] = match;
    if (RESERVED.has(name)) return NAMESPACE_NAME.lastIndex - name.length;
  }
  return undefined;
}

/** `<T>x` is a cast without JSX and a tag with it. Where no file name decides, only a closing tag speaks for JSX. */
function plugins({ text, filename = "", offset }: Unit): ParserPlugin[][] {
  const plain: ParserPlugin[] = [["typescript", { dts: offset === 0 && isDeclarationFile(filename) }]];
  const withJsx: ParserPlugin[] = [...plain, "jsx"];
  if (/\.tsx$/i.test(filename)) return [withJsx];
  if (/\.[cm]?ts$/i.test(filename) || !mayHaveJsx(text)) return [plain];
  return [withJsx, plain];
}
