import { parseCleanly } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";

/** The grammar takes methods and statements at the top level, but a constructor or initializer only in a class. */
const CLASS_WRAPPER = { before: "class Fragment {", after: "\n}" };
const CONSTRUCTOR = /^\s*(?:(?:public|protected|private)\s+)?[A-Z][\w$]*\s*\([^;]*?\{/;

const NEEDS_TRANSLATION = /\\u|\r(?!\n)|^\uFEFF/;
const ESCAPE = /\\\\|\\u+([\da-fA-F]{4})/g;
const PUNCTUATION_OR_SPACE = /[\t\n\f\r -#%-/:-@[\]^{-~]/;
/** Stands for the backslash of an escape within a name. */
const ESCAPE_MARK = "$";

export function parse(unit: Unit): SyntaxNode {
  const text = NEEDS_TRANSLATION.test(unit.text) ? translated(unit.text) : unit.text;
  const wrappers = [{ text }, { ...CLASS_WRAPPER, text }];
  return parseCleanly("java", unit, CONSTRUCTOR.test(text) ? wrappers.reverse() : wrappers);
}

/** The declarations and statements of a text, without the class that a fragment was wrapped in. */
export function topLevelOf(root: SyntaxNode): readonly SyntaxNode[] {
  const [first, ...others] = root.children;
  return first && isWrapped(root) ? [...(first.get("body")?.children ?? []), ...others] : root.children;
}

function isWrapped({ source }: SyntaxNode): boolean {
  return source.shift !== source.unit.offset;
}

/** An identifier as the compiler reads it, with its Unicode escapes decoded and invisible ones dropped. */
export function nameOf(node: SyntaxNode): string {
  const { text } = node;
  if (!text.includes(ESCAPE_MARK)) return text;
  const { unit } = node.source;
  return unit.text
    .slice(node.start - unit.offset, node.end - unit.offset)
    .replace(ESCAPE, (written, digits) => (digits ? characterOf(digits) : written))
    .replace(/\p{Cf}/gu, "");
}

/** Java decodes Unicode escapes before it looks for tokens, so one can end a comment. This keeps every offset. */
function translated(text: string): string {
  return text
    .replace(ESCAPE, (written, digits) => {
      if (!digits) return written;
      const character = characterOf(digits);
      return PUNCTUATION_OR_SPACE.test(character) ? character.padEnd(written.length) : ESCAPE_MARK + written.slice(1);
    })
    .replace(/\r(?!\n)/g, "\n")
    .replace(/^\uFEFF/, " ");
}

function characterOf(digits: string): string {
  return String.fromCharCode(Number.parseInt(digits, 16));
}
