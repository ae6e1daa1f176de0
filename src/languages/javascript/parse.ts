import type { ParserPlugin } from "@babel/parser";
import type { ClassExpression, Node, ObjectExpression } from "@babel/types";
import { wordSet } from "../../collections";
import { type BabelTree, parseBabel, type Reading } from "../../syntax/babel";
import { syntaxError, type Unit } from "../../syntax/unit";

interface FragmentReading extends Reading {
  /** The text is the inside of a class or an object. */
  readonly members?: boolean;
}

export type Tree = BabelTree<FragmentReading>;

/** Gives the sets of plugins that may parse a unit, the likeliest first. */
export type Syntax = (unit: Unit) => ParserPlugin[][];

const LEADING_COMMENTS = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
const ANONYMOUS_FUNCTION = /(?:async\s+)?function\s*(?:\*\s*)?[(<]/y;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|override|readonly|async|get|set)\s+)*(?:\*\s*)?`;
const NAME = String.raw`(?!(?:if|for|while|switch|with|function|return|await)\b)#?[\w$\x80-\uffff]+\s*`;
/** Surely a method, and what may be one if the text is not a program. */
const METHOD = new RegExp(String.raw`${MODIFIERS}${NAME}\([^()]*\)\s*[{:]`, "y");
/** The member of an object, though it can also be a label and a function. */
const PROPERTY = new RegExp(String.raw`${NAME}:\s*(?:async\b|function\b|\(|[\w$]+\s*=>)`, "y");
const MEMBER = new RegExp(String.raw`@|${MODIFIERS}(?:[["']|${NAME}[(<:])|(?:public|private|protected|static)\s`, "y");
// Looking behind from the keyword is several times quicker than trying each start of a line.
const MODULE_SYNTAX = /(?:im|ex)port[ {*"'](?<=(?:^[ \t]*|[;}]).{7})/m;
const DECORATOR_AFTER_EXPORT = /export\s+(?:default\s+)?@/;
const RARE_SYNTAX = /accessor|assert\s*\{/;

const CLASS = "(class extends Object {";
const OBJECT = "({";

/** A fragment uses what its class, which is out of sight, declares. */
const OF_AN_UNSEEN_CLASS = wordSet("InvalidPrivateFieldResolution NonAbstractClassHasAbstractMethod");

export function parseProgram(unit: Unit, syntax: Syntax): Tree {
  const tree = parseBabel(unit, readingsOf(unit, syntax));
  if (tree.reading.members && !bareMembers(tree)) throw syntaxError(unit, unit.offset, "Unexpected token");
  return tree;
}

export function mayHaveJsx(text: string): boolean {
  return text.includes("</") || text.includes("/>");
}

/** The class or object that was put around bare methods, unless the text closes it and goes on. */
export function bareMembers({ program, reading }: Tree): ClassExpression | ObjectExpression | undefined {
  const [statement] = program.body;
  if (!reading.members || program.body.length > 1 || statement?.type !== "ExpressionStatement") return undefined;
  const wrapper: Node = statement.expression;
  return wrapper.type === "ClassExpression" || wrapper.type === "ObjectExpression" ? wrapper : undefined;
}

/** A look at the text puts the right reading first; the others are made only if it fails. */
function* readingsOf(unit: Unit, syntax: Syntax): Generator<FragmentReading> {
  const { text } = unit;
  LEADING_COMMENTS.lastIndex = 0;
  LEADING_COMMENTS.test(text);
  const startsWith = (pattern: RegExp) => {
    pattern.lastIndex = LEADING_COMMENTS.lastIndex;
    return pattern.test(text);
  };
  const before = startsWith(ANONYMOUS_FUNCTION) ? "0," : "";
  const looksLikeMethod = startsWith(METHOD);
  const likely = text.includes("port") && MODULE_SYNTAX.test(text) ? "module" : "script";
  const unlikely = likely === "module" ? "script" : "module";

  for (const plugins of withExtensions(syntax(unit), text)) {
    if (looksLikeMethod) yield* memberReadings(plugins);
    else if (startsWith(PROPERTY)) yield* memberReadings(plugins, [OBJECT]);
    yield { sourceType: likely, plugins, before };
    if (/\b(?:import|export)\b/.test(text)) yield { sourceType: unlikely, plugins, before };
    if (text.includes("await")) yield { sourceType: "script", plugins, before, awaitIsName: true };
    if (!looksLikeMethod && startsWith(MEMBER)) yield* memberReadings(plugins);
  }
}

/** Babel checks its plugins on every call, and rare syntax is looked for only once the text has failed without it. */
function* withExtensions(dialects: ParserPlugin[][], text: string): Generator<ParserPlugin[]> {
  const mayDecorate = text.includes("@");
  for (const plugins of dialects) yield mayDecorate ? [...plugins, "decorators-legacy"] : plugins;
  const decorators = DECORATOR_AFTER_EXPORT.test(text) ? "decorators" : "decorators-legacy";
  if (decorators === "decorators-legacy" && !RARE_SYNTAX.test(text)) return;
  for (const plugins of dialects) yield [...plugins, decorators, "decoratorAutoAccessors", "deprecatedImportAssert"];
}

function* memberReadings(plugins: ParserPlugin[], openings = [CLASS, OBJECT]): Generator<FragmentReading> {
  for (const before of openings) {
    yield { sourceType: "script", plugins, tolerates: OF_AN_UNSEEN_CLASS, before, after: "\n})", members: true };
  }
}
