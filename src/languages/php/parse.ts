import { wordSet } from "../../collections";
import { parseCleanly, parseTree, type Wrapper } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { KEYWORDS } from "./naming";
import { isMagic } from "./protocols";
import { abridgePhp, withoutHeredocs } from "./scanner";
import { lower } from "./spaces";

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

/** Text outside the tags that the grammar would take for a tag or a comment. */
const CODE_LIKE_MARKUP = /<\?(?=xml)|\?>\s*[#/]|<\s+(?:#|\/(?=[/*]))(?=.{0,200}<\?)/g;
/** To PHP all that is not ASCII is a letter. The grammar takes these for spaces, or fails on them. */
const MISREAD_LETTER = /[\u00a0\u200b\u2060\ud800-\udfff\ufeff](?<!^\ufeff)/g;
/** A keyword used as a name in a string, as in "$row[class]", "$cell->list" and "${parent}". */
const WORD_IN_STRING = /(?<=\$\{|\$\w{1,99}(?:\[(?=[a-z_]+\])|->))[a-z_]+\b|\benum(?=\()/gi;
const ARGUMENT_NAME = /(?<=[(,]\s{0,200})\b[a-z_]+(?=\s?:(?!:))/gi;
/** Places that take any word, and where the grammar takes no keyword: after `function &`, `const` and `as private`. */
const MEMBER_NAME =
  /(?<=\b(?:function\s{0,9}&\s{0,9}|const\s{1,9}|as\s{1,9}p(?:ublic|rotected|rivate)\s{1,9}))[a-z_]+(?=\s{0,99}[(=;])/gi;
const FIRST_SEGMENT = /\b(?:abstract|class|final|private|protected|public|readonly|static|var)(?=\\)/gi;
const NOT_NAMES = wordSet("self parent enum null true false");
/** The offsets of PHP 7: `$text{0}`. */
const BRACED_OFFSET = /(?<=\$\w{1,99}(?:->\w{1,99})?|\])\{([\w$ +-]{1,99}|strlen\(\$\w+\) ?- ?1)\}/g;

export function parse(unit: Unit): SyntaxNode {
  const wrappers = wrappersFor(unit.text);
  let text = unit.text.replace(CODE_LIKE_MARKUP, maskLast).replace(MISREAD_LETTER, "_");
  const root = parseTree("php", unit, disguise(wrappers[0] ?? FILE, text, abridgePhp));
  const end = endOfCode(root);
  if (!root.hasError && end === text.length) return root;

  text = text.slice(0, end).padEnd(text.length);
  const respelled = respell(text);
  const texts = new Set([text, respelled, respelled.replace(BRACED_OFFSET, "[$1]")]);
  const draft = text.includes("<<<") ? withoutHeredocs : undefined;
  const attempts = wrappers.flatMap((wrapper) => [...texts].map((text) => disguise(wrapper, text, draft)));
  return parseCleanly("php", unit, attempts);
}

function disguise(wrapper: Wrapper, text: string, draft: Wrapper["draft"]): Wrapper {
  const { before = "", after = "" } = wrapper;
  const masked = wrapper === FILE ? text.replace(/^\s*[#/]/, maskLast) : text;
  return { before, after, text: masked, disguised: true, draft };
}

function maskLast(text: string): string {
  return `${text.slice(0, -1)}_`;
}

/** Spells otherwise the names that are legal and that the grammar fails on. */
function respell(text: string): string {
  const mask = (word: string) => (KEYWORDS.has(lower(word)) || NOT_NAMES.has(lower(word)) ? `_${word.slice(1)}` : word);
  return text
    .replace(WORD_IN_STRING, mask)
    .replace(ARGUMENT_NAME, mask)
    .replace(FIRST_SEGMENT, mask)
    .replace(MEMBER_NAME, maskLast);
}

/** The index in the unit's text after which there is only data, which follows `__halt_compiler();`. */
export function endOfCode(root: SyntaxNode): number {
  const { text, offset } = root.source.unit;
  if (!text.includes("__halt_compiler")) return text.length;
  const isHalt = (statement: SyntaxNode) => /^__halt_compiler\s*\(/.test(statement.text);
  const halt = root.children.find((statement) => statement.hasError || isHalt(statement));
  return (halt && isHalt(halt) && text.indexOf(";", halt.start - offset) + 1) || text.length;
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

/** Outside the tags, the grammar still finds a comment after a `<`. */
export function mayBeMarkup({ source, start }: SyntaxNode): boolean {
  return source.text
    .slice(0, start - source.shift)
    .trimEnd()
    .endsWith("<");
}
