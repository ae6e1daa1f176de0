import { parseCleanly, parseTree, type Wrapper } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { KEYWORDS } from "./naming";
import { isMagic } from "./protocols";

const FILE: Wrapper = {};
const STATEMENTS: Wrapper = { before: "<?php ", after: "\n" };
const MEMBERS: Wrapper = { before: "<?php class _ {", after: "\n}" };

const OPEN_TAG = /<\?(php\b|=|\s)/i;
const MARKUP_FIRST = /^\s*(<|#!)/;
const PREAMBLE = /\s+|\/\*[\s\S]*?\*\/|(?:\/\/|#).*/y;
const MEMBER =
  /(?:(?:abstract|final|static|readonly)\s+){0,3}(?:(?:public|protected|private|var)\b|function\s*&?\s*(\w+))/iy;
const USES_CLASS = /\$this\b|\b(?:self|static|parent)::/;
const DECLARES_CLASS = /\b(?:class|trait|enum)\s+\w+[\s\w\\,:]{0,200}\{|\bnew\s+class\b/;

/** Text that is never a name, and that the grammar takes for code or fails on. */
const DATA = /(?<=<)\?(?=xml)|(?<=\b__halt_compiler\(\);)[\s\S]+/g;
const BARE_WORD_IN_STRING = /(?<=\$\w{1,99}(?:\[(?=[a-z]+\])|->))[a-z]+\b/g;

export function parse(unit: Unit): SyntaxNode {
  const wrappers = wrappersFor(unit.text);
  const hasData = unit.text.includes("<?xml") || unit.text.includes("__halt_compiler");
  const text = hasData ? unit.text.replace(DATA, (data) => " ".repeat(data.length)) : unit.text;
  const root = parseTree("php", unit, { ...wrappers[0], text });
  if (!root.hasError) return root;

  // The grammar reads the key in "$row[class]" as a keyword, unless it is spelled otherwise.
  const mended = text.replace(BARE_WORD_IN_STRING, (word) => (KEYWORDS.has(word) ? `_${word.slice(1)}` : word));
  const texts = mended === text ? [text] : [text, mended];
  return parseCleanly(
    "php",
    unit,
    texts.flatMap((text) => wrappers.map((wrapper) => ({ ...wrapper, text }))),
  );
}

/** The likeliest first. */
function wrappersFor(text: string): Wrapper[] {
  const tagged = OPEN_TAG.test(text);
  if (tagged && MARKUP_FIRST.test(text)) return [FILE];
  const wrappers = startsWithMember(text) ? [MEMBERS, STATEMENTS] : [STATEMENTS, MEMBERS];
  return tagged ? [...wrappers, FILE] : wrappers;
}

/** A function without modifiers is a method if it is named like one or needs a class that the text lacks. */
function startsWithMember(text: string): boolean {
  let start = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(text); ) start = PREAMBLE.lastIndex;
  MEMBER.lastIndex = start;
  const [head, name] = MEMBER.exec(text) ?? [];
  if (head === undefined) return false;
  if (name === undefined || !/^function/i.test(head) || isMagic(name) || KEYWORDS.has(name.toLowerCase())) return true;
  return USES_CLASS.test(text) && !DECLARES_CLASS.test(text);
}

/** Whether a node is part of what was put around a fragment. */
export function isWrapping(node: SyntaxNode): boolean {
  return node.start < node.source.unit.offset;
}

/** Whether a companion is a file of its own, so that the namespace and imports of the text before it end there. */
export function startsNewFile(previous: SyntaxNode, root: SyntaxNode): boolean {
  return !isWrapping(root) && !previous.source.unit.text.trimEnd().endsWith("?>");
}
