import { type ParseError, type ParserOptions, type ParserPlugin, parse } from "@babel/parser";
import type { Comment, Node, Program } from "@babel/types";
import type { Span } from "../program/types";
import { syntaxError, type Unit } from "./unit";

/** One way to read a text. The nodes of `before` and `after`, which complete a fragment, lie outside its offsets. */
export interface Reading {
  readonly sourceType: "script" | "module";
  readonly plugins: ParserPlugin[];
  readonly before?: string;
  readonly after?: string;
  /** Reads `await` outside functions as a name. */
  readonly awaitIsName?: boolean;
  /** Asks for the tokens too. */
  readonly tokens?: boolean;
  /** The reason codes of errors that do not count. */
  readonly tolerates?: ReadonlySet<string> | undefined;
}

export interface BabelTree<Chosen extends Reading = Reading> {
  readonly program: Program;
  readonly comments: readonly Comment[];
  /** Present when the reading asks for them. Comments are among them. */
  readonly tokens?: readonly Span[] | undefined;
  readonly unit: Unit;
  readonly reading: Chosen;
}

/** Parses with the first reading that leaves no error. If none does, reports the error of the one that got furthest. */
export function parseBabel<Chosen extends Reading>(unit: Unit, readings: Iterable<Chosen>): BabelTree<Chosen> {
  // Babel takes a byte order mark for white space, and then rejects a `#!` line after it.
  const skipped = unit.text.startsWith("\uFEFF") ? 1 : 0;
  const text = unit.text.slice(skipped);
  let furthest = { at: Number.NEGATIVE_INFINITY, message: "" };
  for (const reading of readings) {
    const { before = "", after = "", tolerates } = reading;
    try {
      const file = parseWithoutTraces(
        before + text + after,
        optionsFor(reading, unit.offset + skipped - before.length),
      );
      const error = file.errors?.find(({ reasonCode }) => !tolerates?.has(reasonCode));
      if (error) throw error;
      return { program: file.program, comments: file.comments ?? [], tokens: file.tokens ?? undefined, unit, reading };
    } catch (error) {
      if (!isParseError(error)) throw error;
      if (error.loc.index > furthest.at) furthest = { at: error.loc.index, message: describe(error) };
    }
  }
  throw syntaxError(unit, furthest.at, furthest.message);
}

/** Babel makes an error whenever it backs out of a guess, as at each `<` in TypeScript, and the stack is most of its cost. */
function parseWithoutTraces(text: string, options: ParserOptions): ReturnType<typeof parse> {
  const { stackTraceLimit } = Error;
  // Unlike an assignment, this does not throw where the built-in objects are frozen.
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return parse(text, options);
  } finally {
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  }
}

function optionsFor(
  { sourceType, plugins, awaitIsName, tolerates, tokens = false }: Reading,
  startIndex: number,
): ParserOptions {
  return {
    sourceType,
    plugins,
    tokens,
    startIndex,
    startColumn: 0,
    attachComment: false,
    errorRecovery: tolerates !== undefined,
    allowAwaitOutsideFunction: !awaitIsName,
    allowReturnOutsideFunction: true,
    allowNewTargetOutsideFunction: true,
    allowSuperOutsideMethod: true,
    allowUndeclaredExports: true,
  };
}

function isParseError(error: unknown): error is ParseError {
  return error instanceof SyntaxError && "reasonCode" in error;
}

function describe({ message, missingPlugin }: ParseError): string {
  return missingPlugin ? "Unexpected token" : message.replace(/\.? \(\d+:-?\d+\)$/, "");
}

/** Babel's types allow for nodes without a place, but its parser makes none. */
export function spanOf(node: Node): Span {
  return node as Span;
}

/** The nodes directly below a node of any type. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

export function descendantsOf(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}
