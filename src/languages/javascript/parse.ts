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

/** What sets the syntax of JavaScript and TypeScript apart. */
export interface Syntax {
  /** The sets of plugins that may parse a unit, the likeliest first. */
  plugins(unit: Unit): ParserPlugin[][];
  readonly tolerates?: ReadonlySet<string>;
}

/** Comments that a compiler or bundler acts on. */
export const DIRECTIVES = /@jsx|@ts-(?:ignore|expect-error|nocheck|check)|^\/\/\/\s*<(?:reference|amd-)|^#!/;

const LEADING_COMMENTS = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
const ANONYMOUS_FUNCTION = /(?:async\s+)?function\s*(?:\*\s*)?[(<]/y;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|override|readonly|async|get|set)\s+)*(?:\*\s*)?`;
const NAME = String.raw`(?!(?:if|for|while|switch|with|function|return|await)\b)#?[\w$\x80-\uffff]+\s*`;
/** Surely a method, and what may be one if the text is not a program. */
const METHOD = new RegExp(String.raw`${MODIFIERS}${NAME}\([^()]*\)\s*[{:]`, "y");
const MEMBER = new RegExp(String.raw`@|${MODIFIERS}(?:[["']|${NAME}[(<:])|(?:public|private|protected|static)\s`, "y");
// Looking behind from the keyword is several times quicker than trying each start of a line.
const MODULE_SYNTAX = /(?:im|ex)port[ {*"'](?<=^[ \t]*.{7})/m;
const DECORATOR_AFTER_EXPORT = /export\s+(?:default\s+)?@/;

/** A fragment uses what its class, which is out of sight, declares. */
const OF_AN_UNSEEN_CLASS = wordSet("InvalidPrivateFieldResolution NonAbstractClassHasAbstractMethod");

export function parseProgram(unit: Unit, syntax: Syntax): Tree {
  const tree = parseBabel(unit, readingsOf(unit, syntax));
  if (tree.reading.members && !bareMembers(tree)) throw syntaxError(unit, unit.offset, "Unexpected token");
  return tree;
}

/** The class or object that was put around bare methods, unless the text closes it and goes on. */
export function bareMembers({ program, reading }: Tree): ClassExpression | ObjectExpression | undefined {
  const [statement] = program.body;
  if (!reading.members || program.body.length > 1 || statement?.type !== "ExpressionStatement") return undefined;
  const wrapper: Node = statement.expression;
  return wrapper.type === "ClassExpression" || wrapper.type === "ObjectExpression" ? wrapper : undefined;
}

/** A look at the text puts the right reading first; the others are made only if it fails. */
function* readingsOf(unit: Unit, { plugins: pluginsFor, tolerates }: Syntax): Generator<FragmentReading> {
  const { text } = unit;
  LEADING_COMMENTS.lastIndex = 0;
  LEADING_COMMENTS.test(text);
  const startsWith = (pattern: RegExp) => {
    pattern.lastIndex = LEADING_COMMENTS.lastIndex;
    return pattern.test(text);
  };
  const before = startsWith(ANONYMOUS_FUNCTION) ? "0," : "";
  const looksLikeMethod = startsWith(METHOD);
  const [likely, unlikely] = MODULE_SYNTAX.test(text)
    ? (["module", "script"] as const)
    : (["script", "module"] as const);

  for (const dialect of pluginsFor(unit)) {
    const plugins = withExtensions(dialect, text);
    if (looksLikeMethod) yield* memberReadings(plugins, tolerates);
    yield { sourceType: likely, plugins, before, tolerates };
    if (/\b(?:import|export)\b/.test(text)) yield { sourceType: unlikely, plugins, before, tolerates };
    if (text.includes("await")) yield { sourceType: "script", plugins, before, tolerates, awaitIsName: true };
    if (!looksLikeMethod && startsWith(MEMBER)) yield* memberReadings(plugins, tolerates);
  }
}

function* memberReadings(plugins: ParserPlugin[], tolerated: Iterable<string> = []): Generator<FragmentReading> {
  const tolerates = new Set([...tolerated, ...OF_AN_UNSEEN_CLASS]);
  for (const before of ["(class extends Object {", "({"]) {
    yield { sourceType: "script", plugins, tolerates, before, after: "\n})", members: true };
  }
}

/** Babel checks its plugins on every call, so they are named only when the text may need them. */
function withExtensions(dialect: ParserPlugin[], text: string): ParserPlugin[] {
  const plugins = [...dialect];
  if (text.includes("@") || text.includes("accessor")) {
    plugins.push(DECORATOR_AFTER_EXPORT.test(text) ? "decorators" : "decorators-legacy", "decoratorAutoAccessors");
  }
  if (text.includes("assert {")) plugins.push("deprecatedImportAssert");
  return plugins;
}
