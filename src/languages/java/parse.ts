import { NO_WRAPPER, parseCleanly, parseTree, type Wrapper } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { abridgeJava } from "./abridge";
import { asOlderJava, disguise, withoutEscapes } from "./disguise";

/** The grammar takes methods and statements at the top level, but a constructor or initializer only in a class. */
const CLASS_WRAPPER = { before: "class Fragment {", after: "\n}" };
const CONSTRUCTOR = /^\s*(?:(?:public|protected|private)\s+)?[A-Z][\w$]*\s*\([^;]*?\{/;

export function parse(unit: Unit): SyntaxNode {
  const wrappers = CONSTRUCTOR.test(unit.text) ? [CLASS_WRAPPER, NO_WRAPPER] : [NO_WRAPPER, CLASS_WRAPPER];
  const root = parseTree("java", unit, { ...wrappers[0], draft: abridgeJava });
  return root.hasError ? parseThoroughly(unit, wrappers) : root;
}

function parseThoroughly(unit: Unit, wrappers: readonly Wrapper[]): SyntaxNode {
  const disguisedAs = (text: string) => wrappers.map((wrapper) => ({ ...wrapper, text, disguised: true }));
  const text = disguise(unit.text);
  try {
    return parseCleanly("java", unit, disguisedAs(text));
  } catch (error) {
    const older = asOlderJava(text);
    if (older === text) throw error;
    return parseCleanly("java", unit, disguisedAs(older));
  }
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
  return text.includes("\\") ? withoutEscapes(text).replace(/\p{Cf}/gu, "") : text;
}

/** The type of a record pattern, whose qualified name was disguised as one identifier. */
export function recordTypeOf(name: SyntaxNode): SyntaxNode {
  if (name.type !== "identifier" || !name.text.includes(".")) return name;
  const unit = { ...name.source.unit, text: name.text, offset: name.start };
  const root = parseTree("java", unit, { text: disguise(unit.text), disguised: true, after: " x;" });
  return root.children[0]?.get("type") ?? name;
}
