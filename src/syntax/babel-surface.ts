import type { Span } from "../program/types";
import { type BabelTree, descendantsOf, parseBabel, spanOf } from "./babel";
import { removalOf, type Surface, type Token } from "./surface";

interface BabelToken extends Span {
  /** A string for comments. */
  readonly type: string | { readonly label: string };
}

/** Comments that a compiler or bundler acts on. */
const DIRECTIVE = /@jsx|@ts-(?:ignore|expect-error|nocheck|check)|^\/\/\/\s*<(?:reference|amd-)|^#!/;

export function babelSurface(tree: BabelTree): Surface {
  const isRemark = ({ start, end }: Span) => !DIRECTIVE.test(tree.unit.text.slice(start, end));
  return {
    tokens: () => babelTokens(tree),
    documentation: () => (tree.comments as readonly Span[]).filter(isRemark).map(removalOf),
    bodyAt: (nameStart) => babelBody(tree, nameStart),
  };
}

function babelTokens({ unit, reading }: BabelTree): Token[] {
  const { program, tokens = [] } = parseBabel(unit, [{ ...reading, tokens: true }]);
  // Babel's lexer also calls `let`, `async` and the like names; only the tree tells which are identifiers.
  const identifiers = new Set<number>();
  const templateEnds = new Map<number, number>();
  for (const node of descendantsOf(program)) {
    const { start, end } = spanOf(node);
    if (node.type === "Identifier" || node.type === "JSXIdentifier") identifiers.add(start);
    if (node.type === "TemplateLiteral") templateEnds.set(start, end);
  }

  const result: Token[] = [];
  for (const { type, start, end } of tokens as readonly BabelToken[]) {
    if (typeof type === "string" || start < (result.at(-1)?.end ?? 0) || end > unit.text.length) continue;
    if (!unit.text.slice(start, end).trim()) continue;
    result.push({ start, end: templateEnds.get(start) ?? end, kind: identifiers.has(start) ? "identifier" : "other" });
  }
  return result;
}

function babelBody({ program }: BabelTree, nameStart: number): Span | undefined {
  for (const node of descendantsOf(program)) {
    const name = "id" in node ? node.id : "key" in node ? node.key : undefined;
    if (name?.start !== nameStart) continue;
    const holder = node.type === "VariableDeclarator" ? node.init : node.type === "ClassProperty" ? node.value : node;
    const body = holder && "params" in holder && "body" in holder ? holder.body : undefined;
    const statements = body?.type === "BlockStatement" ? body.body : [body];
    const [first, last] = [statements[0], statements.at(-1)];
    if (first && last) return { start: spanOf(first).start, end: spanOf(last).end };
  }
  return undefined;
}
