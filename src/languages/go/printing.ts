import { wordSet } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { namesTypes, verbsOf } from "./formats";
import type { Inference } from "./inference";
import { bare, enclosingFunction, first, isConstant, isName, last } from "./nodes";
import { isNode, isQualified, type Type } from "./types";

const TEST_REPORTS = wordSet("Errorf Fatalf Logf Skipf");
const FORMATTER = /(?<![sS]can)(?<=[a-z])f$/;
const FORMAT_SECOND = /(?:Fprintf|Appendf|Wrapf)$/;
const TAKES_ANYTHING = /\.\.\.\s*(?:any|interface\s*\{\s*\})$/;
/** Constants that are built from each other can spell a format of any length. */
const MOST_CONSTANTS = 1000;

/** A verb, and the type of a value that it may be applied to. */
export type Printed = readonly [verb: string, type: Type];

/** Matches the verbs of all format strings with their operands. */
export function printedValues(types: Inference): Printed[] {
  const { calls, strings, trees } = types.outline;
  const wrappers = new Set(
    trees.flatMap(({ children }) => children.filter(wraps).map((node) => node.get("name")?.text)),
  );
  const printed: Printed[] = [];
  const matched = new Set<SyntaxNode>();
  const unmatched = new Set<Type>();

  for (const call of calls) {
    const args = last(call).children;
    const spelled = args.findIndex((value) => value.type.endsWith("string_literal") && value.text.includes("%"));
    const callee = first(call);
    const name = (isQualified(callee) ? last(callee) : callee).text;
    if (spelled < 0 && !name.endsWith("f") && !wrappers.has(name)) continue;
    const declared = formatPosition(types, call, spelled);
    const position = declared ?? spelled;
    const format = args[position];
    const operands = args.slice(position + 1);
    if (!format || operands.length === 0) continue;
    const pieces = piecesOf(types, format);
    const isSpread = operands.at(-1)?.type === "variadic_argument";
    for (const piece of pieces) if (piece && piece.start >= call.start && piece.end <= call.end) matched.add(piece);
    if (reportsFailure(types, callee)) continue;

    const typeAt = (index: number) => (isSpread ? undefined : types.nthValue(operands, index));
    const text = pieces.map((piece) => piece?.text.slice(1, -1)).join("");
    const verbs = verbsOf(text);
    for (const { verb, operand } of verbs) {
      const value = operands[operand];
      if (!isSpread && (value ? isConstant(value) : operands.length > 1)) continue;
      if (declared !== undefined || namesTypes(verb)) printed.push([verb, typeAt(operand)]);
    }
    if (declared === undefined) continue;

    const isWhole = !pieces.includes(undefined);
    // The calls of a wrapper are matched in their turn.
    if (!isWhole && isSpread && wraps(enclosingFunction(call))) continue;
    const taken = text.includes("%[") ? operands.length : (verbs.at(-1)?.operand ?? -1) + 1;
    for (const [index, value] of operands.entries()) {
      if (isConstant(value)) continue;
      if (!isWhole) unmatched.add(typeAt(index));
      // Operands that no verb takes are printed with their types.
      else if (index >= taken && (verbs.length > 0 || FORMATTER.test(name))) printed.push(["T", typeAt(index)]);
    }
  }

  // A format that is put together at run time may be made of any other string.
  const loose = strings.filter((string) => !matched.has(string));
  for (const verb of new Set(loose.flatMap(({ text }) => verbsOf(text.slice(1, -1)).map(({ verb }) => verb)))) {
    for (const type of namesTypes(verb) ? [undefined] : unmatched) printed.push([verb, type]);
  }
  return printed;
}

/** Which argument is the format, if the callee takes one. */
function formatPosition(types: Inference, call: SyntaxNode, spelled: number): number | undefined {
  const callee = types.callee(call);
  if (isNode(callee) && types.signature(callee, "parameters")) {
    return wraps(types.underlying(callee)) ? (types.signature(callee, "parameters")?.length ?? 0) - 2 : undefined;
  }
  const name = first(call).text;
  if (!FORMATTER.test(name)) return undefined;
  return spelled === 1 || FORMAT_SECOND.test(name) ? 1 : 0;
}

/** Whether a function ends in `format string, operands ...any`. */
function wraps(signature: Type): boolean {
  const [format, operands] = (isNode(signature) && signature.get("parameters")?.children.slice(-2)) || [];
  return !!format && !!operands && last(format).text === "string" && TAKES_ANYTHING.test(operands.text);
}

/** The literals that a string is joined from, with undefined for a piece that is not a constant. */
function piecesOf(types: Inference, expression: SyntaxNode): (SyntaxNode | undefined)[] {
  const pieces: (SyntaxNode | undefined)[] = [];
  const pending = [expression];
  let constants = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = bare(next);
    const value = constantValue(types, node);
    if (node.type === "binary_expression") pending.push(last(node), first(node));
    else if (value && constants++ < MOST_CONSTANTS) pending.push(value);
    else pieces.push(node.type.endsWith("string_literal") ? node : undefined);
  }
  return pieces;
}

function constantValue({ outline }: Inference, node: SyntaxNode): SyntaxNode | undefined {
  const name = isName(node) ? outline.originOf(node) : undefined;
  const spec = name?.parent;
  return name && spec?.type === "const_spec" ? spec.get("value")?.children[spec.children.indexOf(name)] : undefined;
}

function reportsFailure(types: Inference, callee: SyntaxNode): boolean {
  if (!isQualified(callee) || !TEST_REPORTS.has(last(callee).text)) return false;
  const type = types.typeOf(first(callee));
  return isNode(type) && bare(type).text.startsWith("testing.");
}
