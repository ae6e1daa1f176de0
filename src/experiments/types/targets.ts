import { analyze } from "../../analyze/analyze";
import { withinStack } from "../../analyze/limits";
import type { Options } from "../../analyze/options";
import { append } from "../../collections";
import { FaceoffError } from "../../errors";
import { python } from "../../languages/python";
import { type Binding, NONE, type Program, type Site, type Source } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Environment, either, elementType, type Inferred, operate, typeOf } from "./expressions";
import type { TypeLabel } from "./rules";

/** A variable whose type follows from the code, whatever it is called. */
export interface TypeTarget {
  readonly binding: Binding;
  readonly type: TypeLabel;
}

/** Finds the Python variables to which every assignment gives the same type, by Python 3's rules. */
export function findTypeTargets(source: Source, options?: Options): TypeTarget[] {
  const program = analyze(source, options);
  if (program.language !== "python") {
    throw new FaceoffError("not-supported", `The type control is not supported in ${program.language}, only in python`);
  }
  const types = withinStack(() => inferTypes(program));
  return program.bindings.flatMap((binding) => {
    const type = types.get(binding.id);
    return type && type !== "pending" ? { binding, type } : [];
  });
}

/** Starts every variable as pending and widens until nothing changes, so that `n = 0; n += 1` is an int. */
function inferTypes(program: Program): Map<number, Inferred> {
  const { code, sites, bindings, settings } = program;
  const root = python.parse({ text: code, offset: 0, filename: settings.filename });
  const siteAt = new Map(sites.map((site) => [site.start, site]));
  const writes = writesOf(root, siteAt);
  const types = new Map<number, Inferred>();
  for (const { id, role, eligible } of bindings) if (eligible && role === "variable") types.set(id, "pending");
  for (const { start, binding } of sites) if (start > code.length) types.delete(binding);

  const hidesBuiltins = /\bimport\s+\*/.test(code);
  const environment: Environment = {
    typeOfName: ({ start }) => types.get(siteAt.get(start)?.binding ?? NONE),
    builtinAt: (node) =>
      node?.type === "identifier" && !hidesBuiltins && siteAt.get(node.start)?.home === NONE ? node.text : undefined,
  };
  for (let changed = true; changed; ) {
    changed = false;
    for (const [id, type] of types) {
      const widened = (writes.get(id) ?? []).reduce(
        (sum, target) => either(sum, typeWritten(target, environment)),
        type,
      );
      if (widened === type) continue;
      types.set(id, widened);
      changed = true;
    }
  }
  return types;
}

/** For each binding, the identifiers through which it may get a value. */
function writesOf(root: SyntaxNode, siteAt: ReadonlyMap<number, Site>): Map<number, SyntaxNode[]> {
  const writes = new Map<number, SyntaxNode[]>();
  const visit = (node: SyntaxNode): void => {
    const site = node.type === "identifier" ? siteAt.get(node.start) : undefined;
    if (site && mayWrite(node, site)) append(writes, site.binding, node);
    node.children.forEach(visit);
  };
  visit(root);
  return writes;
}

function mayWrite({ parent, field }: SyntaxNode, { visibleFrom }: Site): boolean {
  const holder = parent?.type ?? "";
  if (/^(global|nonlocal|delete)_statement$/.test(holder)) return false;
  return (
    visibleFrom !== NONE ||
    /pattern|dotted_name|aliased_import/.test(holder) ||
    (field === "left" && /assignment$|^for_/.test(holder)) ||
    (field === "name" && holder !== "keyword_argument")
  );
}

function typeWritten(target: SyntaxNode, environment: Environment): Inferred {
  const holder = target.parent;
  const value = () => typeOf(holder?.get("right") ?? holder?.get("value"), environment);
  switch (holder?.type) {
    case "assignment":
      // An annotation would give the answer away.
      return holder.get("type") ? undefined : value();
    case "named_expression":
      return value();
    case "augmented_assignment":
      return operate(holder.get("operator")?.type.slice(0, -1) ?? "", environment.typeOfName(target), value());
    case "for_statement":
    case "for_in_clause":
      return holder.getAll("right").length === 1 ? elementType(value()) : undefined;
    case "pattern_list":
    case "tuple_pattern":
      return typeUnpacked(holder, holder.children.indexOf(target), environment);
    default:
      return undefined;
  }
}

/** `a, b = 0, []`, and the counter of `for i, x in enumerate(xs)`. */
function typeUnpacked({ parent, children: targets }: SyntaxNode, position: number, environment: Environment): Inferred {
  const source = parent?.get("right");
  if (!source || targets.length < 2 || [...targets, ...source.children].some(({ type }) => type.includes("splat")))
    return undefined;
  if (parent?.type === "assignment") {
    return /^(expression_list|tuple)$/.test(source.type) ? typeOf(source.children[position], environment) : undefined;
  }
  const counts = source.type === "call" && environment.builtinAt(source.get("function")) === "enumerate";
  return counts && position === 0 ? "int" : undefined;
}
