import { wordSet } from "../../collections";
import { python } from "../../languages/python";
import { MEMBER, type Program } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type AliasPlan, type ExternalUse, externalSites, lineAt } from "./plan";

/** Builtins that every Python has. The alias of any other undeclared name is guarded, since it may not exist. */
const BUILTINS = wordSet(`abs all any bin bool bytearray bytes callable chr classmethod complex dict divmod enumerate
  filter float format frozenset getattr hasattr hash hex id input int isinstance issubclass iter len list map max min next
  object oct open ord pow print property range repr reversed round set setattr slice sorted staticmethod str sum tuple type zip
  Exception ValueError TypeError KeyError IndexError AttributeError RuntimeError StopIteration NotImplementedError`);

/** Where a name or attribute is not evaluated as an expression. */
const NOT_EXPRESSIONS = wordSet(`type case_pattern import_statement import_from_statement future_import_statement
  global_statement nonlocal_statement delete_statement decorator`);
const TARGET_LISTS = wordSet("pattern_list tuple_pattern list_pattern list_splat_pattern as_pattern_target");
const ASSIGNERS = wordSet("assignment augmented_assignment for_statement for_in_clause");

/** `len(xs.pop())` becomes `len_(getattr(xs, pop_)())`, after `len_ = len` and `pop_ = "pop"`. */
export function planPython(program: Program): AliasPlan {
  const { code, sites, bindings, settings } = program;
  const root = python.parse({ text: code, offset: 0, filename: settings.filename });
  const { start: at, indent, lineBreak } = lineAt(code, firstStatement(root, code)?.start ?? code.length);
  const external = externalSites(program, at);
  const imported = new Set(bindings.filter(({ reason }) => reason === "import").map(({ name }) => name));
  const ownAttributes = new Set(bindings.filter(isMember).map(({ name }) => name));

  const uses: ExternalUse[] = [];
  const visit = (node: SyntaxNode): void => {
    // A star import after the block may replace any name, and `f"{x=}"` prints its own text.
    if (node.type === "wildcard_import" && node.start > at) external.clear();
    if (node.type === "import_from_statement") node.children.filter(isStar).forEach(visit);
    if (NOT_EXPRESSIONS.has(node.type) || (node.type === "interpolation" && node.find("="))) return;
    const called = node.field === "function";
    const name = node.type === "attribute" ? node.get("attribute") : undefined;
    const object = name && node.get("object");
    if (name && object && isTarget(node)) {
      ownAttributes.add(name.text);
    } else if (name && object && code[object.start] !== "*") {
      const opener = { start: node.start, end: node.start, text: "getattr(" };
      uses.push({
        name: name.text,
        kind: "attribute",
        called,
        start: object.end,
        end: node.end,
        before: ", ",
        after: ")",
        opener,
      });
    } else if (node.type === "identifier" && node.field !== "attribute") {
      uses.push({ name: node.text, kind: "name", called, start: node.start, end: node.end, before: "", after: "" });
    }
    node.children.forEach(visit);
  };
  visit(root);

  const hasGetattr = !sites.some(({ key, home }) => key === "getattr" && home >= 0);
  // `super()` and `exec` work only under their own names.
  const canAlias = ({ kind, name, start }: ExternalUse) =>
    !name.startsWith("__") &&
    (kind === "name"
      ? external.has(start) && name !== "super" && name !== "exec"
      : hasGetattr && !ownAttributes.has(name));

  return {
    uses: uses.filter(canAlias),
    at,
    needs: ["getattr", "NameError"],
    declaration({ kind, name }) {
      if (kind === "attribute") return [indent, ` = "${name}"${lineBreak}`];
      if (BUILTINS.has(name) || imported.has(name)) return [indent, ` = ${name}${lineBreak}`];
      return [`${indent}try: `, ` = ${name}${lineBreak}${indent}except NameError: pass${lineBreak}`];
    },
  };
}

/** The first statement after the opening imports and docstring, or the first on the same line as that. */
function firstStatement({ children }: SyntaxNode, code: string): SyntaxNode | undefined {
  const isOpening = ({ type, children: [first] }: SyntaxNode) =>
    type.includes("import") || (type === "expression_statement" && first?.type === "string");
  const first = children.find((statement) => !isOpening(statement));
  return first && children.find(({ start }) => start >= lineAt(code, first.start).start);
}

function isTarget({ parent, field }: SyntaxNode): boolean {
  if (!parent) return false;
  if (TARGET_LISTS.has(parent.type)) return true;
  return /^(tuple|list|parenthesized_expression)$/.test(parent.type)
    ? isTarget(parent)
    : field === "left" && ASSIGNERS.has(parent.type);
}

function isStar({ type }: SyntaxNode): boolean {
  return type === "wildcard_import";
}

function isMember({ spaces, reason }: Program["bindings"][number]): boolean {
  return (spaces & MEMBER) !== 0 || reason === "field";
}
