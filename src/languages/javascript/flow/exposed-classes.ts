import type { Class, Node } from "@babel/types";
import type { OpenSite } from "../../../program/open-scope";
import type { Reason } from "../../../program/reasons";
import { MEMBER, NONE, VALUE } from "../../../program/types";
import type { Binder } from "../binder";
import { exportsOf } from "../modules";
import { rootOf } from "../nodes";
import type { Tree } from "../parse";
import { ERROR_CLASS } from "./library";

/**
 * The methods that stay however values move: those of the top-level classes that are exported, or whose base is from
 * elsewhere. Most modules have no others.
 */
export function exposedMethods(binder: Binder, trees: readonly Tree[]): [OpenSite, Reason][] {
  const statements = trees.flatMap(({ program }) => program.body);
  const exported = new Set(statements.flatMap((statement) => exportsOf(binder, statement)).map(nameOrSelf));
  const classes = statements.flatMap(classesOf);
  // Outside code that holds a class holds its base too.
  for (const node of classes.toReversed()) {
    if (node.superClass && exported.has(nameOrSelf(node))) exported.add(nameOrSelf(node.superClass));
  }

  const isForeign = foreignTest(binder);
  const open = new Set<string | Node>();
  return classes.flatMap((node) => {
    const { superClass, body } = node;
    const name = nameOrSelf(node);
    if (superClass && (open.has(nameOrSelf(superClass)) || isForeign(superClass))) open.add(name);
    const reason = open.has(name) ? "unseen-base" : exported.has(name) ? "escapes" : undefined;
    return body.body.flatMap((member): [OpenSite, Reason][] => {
      const site = binder.seen.namers.get(member);
      return reason && site?.spaces === MEMBER ? [[site, reason]] : [];
    });
  });
}

function classesOf(statement: Node): Class[] {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  const node = isExport ? statement.declaration : statement;
  return node?.type === "ClassDeclaration" ? [node] : [];
}

function nameOrSelf(node: Node): string | Node {
  if (node.type === "ClassDeclaration" && node.id) return node.id.name;
  return node.type === "Identifier" ? node.name : node;
}

/** Tells the expressions at the top level that are an import, a global other than an error's class, or a member of one. */
function foreignTest({ names, seen }: Binder): (node: Node) => boolean {
  const imported = new Set(seen.imports.map(({ binding }) => binding));
  return (node) => {
    const root = rootOf(node);
    if (root.type !== "Identifier") return false;
    const binding = names.root.own(root.name, VALUE)?.id ?? NONE;
    return binding === NONE ? !ERROR_CLASS.test(root.name) : imported.has(binding);
  };
}
