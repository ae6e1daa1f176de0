import type { Node } from "@babel/types";
import { wordSet } from "../../collections";
import { DEFINITIONS } from "../../languages/table";
import type { Program } from "../../program/types";
import { type BabelTree, childrenOf, spanOf } from "../../syntax/babel";
import { type AliasPlan, type ExternalUse, externalSites, lineAt } from "./plan";

/** Globals of every engine. The alias of any other undeclared name is guarded, since it may not exist. */
const GLOBALS =
  wordSet(`Array BigInt Boolean Date Error Infinity JSON Map Math NaN Number Object Promise RangeError RegExp
  Set String Symbol TypeError WeakMap WeakSet console isFinite isNaN parseFloat parseInt`);
/** Names that work only as they are spelled, or that bundlers look for. */
const SPELLED = wordSet("eval arguments require module exports undefined");
const NOT_EXPRESSIONS = wordSet("ImportDeclaration ExportSpecifier WithStatement Decorator TSEnumDeclaration");
const TYPED_CODE = /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(TypeAssertion|Module|ParameterProperty)/;

/** `Math.max(a)` becomes `Math_[max_](a)`, after `const Math_ = Math;` and `const max_ = "max";`. */
export function planJavaScript(program: Program): AliasPlan {
  const { code, language, settings, bindings, sites } = program;
  const tree = DEFINITIONS[language].parse({ text: code, offset: 0, filename: settings.filename }) as BabelTree;
  const statements = statementsOf(tree);
  const first = statements.find((statement) => !isImport(statement))?.start ?? code.length;
  const { start: lineStart, indent, lineBreak } = lineAt(code, first);
  const at = lineStart + indent.length === first ? lineStart : first;
  const external = externalSites(program, at);
  const imported = new Set(bindings.filter(({ reason }) => reason === "import").map(({ name }) => name));

  const uses: ExternalUse[] = [];
  const ownAttributes = new Set(bindings.filter(({ reason }) => reason === "field").map(({ name }) => name));
  /** Names whose value may change after the block has copied it. Companions may create theirs later. */
  const changing = new Set(
    sites.filter(({ start, key }) => start > code.length && !GLOBALS.has(key)).map(({ key }) => key),
  );

  const visit = (node: Node, parent: Node | undefined, written: boolean, evaluated: boolean): void => {
    if ("key" in node && node.key.type === "Identifier") ownAttributes.add(node.key.name);
    evaluated &&= !NOT_EXPRESSIONS.has(node.type) && (!node.type.startsWith("TS") || TYPED_CODE.test(node.type));
    const called = parent !== undefined && "callee" in parent && parent.callee === node;
    const { start, end } = spanOf(node);

    if ((node.type === "MemberExpression" || node.type === "OptionalMemberExpression") && !node.computed) {
      const name = node.property.type === "Identifier" ? node.property.name : undefined;
      const dot = code.lastIndexOf(".", spanOf(node.property).start);
      if (name && written) {
        ownAttributes.add(name);
        // It may be a property of the global object.
        if (!imported.has(name)) changing.add(name);
      } else if (name && evaluated && code.slice(dot + 1, end).trim() === name) {
        uses.push({
          name,
          kind: "attribute",
          called,
          start: node.optional ? dot + 1 : dot,
          end,
          before: "[",
          after: "]",
        });
      }
      visit(node.object, node, false, evaluated);
      return;
    }
    const site = node.type === "Identifier" && evaluated ? external.get(start) : undefined;
    if (site && !(parent && "key" in parent && parent.key === node && !("computed" in parent && parent.computed))) {
      // An import is a live view of a variable, so only one that is called or looked into is taken for constant.
      const isSteady = called || (parent !== undefined && "object" in parent && parent.object === node);
      if (written || (imported.has(site.key) && !isSteady)) changing.add(site.key);
      const { before = "", after = "" } = site.expansion ?? {};
      uses.push({ name: site.key, kind: "name", called, start, end: site.end, before, after });
    }
    for (const child of childrenOf(node)) visit(child, node, isWritten(child, node, written), evaluated);
  };
  for (const statement of statements) visit(statement, undefined, false, true);

  const bound = new Set(sites.filter(({ binding }) => binding >= 0).map(({ end }) => end));
  const canAlias = ({ kind, name, start, end }: ExternalUse) =>
    start >= at &&
    (kind === "name" ? !SPELLED.has(name) && !changing.has(name) : !ownAttributes.has(name) && !bound.has(end));
  const [lead, trail] = at === lineStart ? [`${indent}const `, `;${lineBreak}`] : ["const ", "; "];

  return {
    uses: uses.filter(canAlias),
    at,
    needs: ["undefined"],
    declaration({ kind, name }) {
      if (kind === "attribute") return [lead, ` = "${name}"${trail}`];
      const exists = GLOBALS.has(name) || imported.has(name);
      return [lead, ` = ${exists ? "" : `typeof ${name} === "undefined" ? undefined : `}${name}${trail}`];
    },
  };
}

/** The statements that the block goes before: the program's or, in a bare method or anonymous function, its own. */
function statementsOf({ program, reading }: BabelTree): readonly Node[] {
  if (!reading.before) return program.body;
  const nodes: Node[] = [program];
  for (const node of nodes) {
    if (node.type === "BlockStatement" && spanOf(node).start >= 0) return node.body;
    nodes.push(...childrenOf(node));
  }
  return [];
}

function isImport(statement: Node): boolean {
  if (statement.type !== "VariableDeclaration") return /^(ImportDeclaration|TSImportEquals)/.test(statement.type);
  return statement.declarations.every(
    ({ init }) =>
      init?.type === "CallExpression" && init.callee.type === "Identifier" && init.callee.name === "require",
  );
}

function isWritten(child: Node, parent: Node, parentIsWritten: boolean): boolean {
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left === child;
    case "UpdateExpression":
      return true;
    case "UnaryExpression":
      return parent.operator === "delete";
    default:
      return parentIsWritten && parent.type !== "MemberExpression";
  }
}
