import { append, entry } from "../../collections";
import { applyEdits, offsetsAfter } from "../../program/edits";
import {
  ALL_SPACES,
  type Binding,
  type Edit,
  NONE,
  type Program,
  type Site,
  type Span,
  VALUE,
} from "../../program/types";
import type { AliasPlan, ExternalUse } from "./plan";

/** An edit whose text holds an alias, `at` characters in. */
interface AliasEdit extends Edit {
  readonly alias?: { readonly id: number; readonly at: number };
}

/**
 * The program with the block inserted and, unless it is the control, the uses rewritten. The aliases are its first
 * bindings. It is derived, not analysed afresh: through aliases the analysis could no longer tell what a call does.
 */
export function withAliases(program: Program, plan: AliasPlan, control: boolean): Program {
  const usesByExternal = new Map<string, ExternalUse[]>();
  for (const use of plan.uses.toSorted(byPlace)) append(usesByExternal, `${use.kind} ${use.name}`, use);
  const externals = [...usesByExternal.values()];
  const names = aliasNames(program, externals);

  const writing = (id: number, { start, end }: Span, before: string, after: string): AliasEdit => {
    return { start, end, text: before + names[id] + after, alias: { id, at: before.length } };
  };
  const place = { start: plan.at, end: plan.at };
  const block = externals.map((uses, id) => writing(id, place, ...plan.declaration(entry(uses, 0))));
  const rewrites = externals.flatMap((uses, id) =>
    uses.flatMap((use) => [...(use.opener ? [use.opener] : []), writing(id, use, use.before, use.after)]),
  );
  const edits: AliasEdit[] = [...block, ...(control ? [] : rewrites)].sort(byPlace);

  const aliasSites = sitesOfAliases(edits, names);
  const moved = moveSites(program, edits, names.length);
  const sites = [...aliasSites, ...moved.sites].sort(byPlace);
  const code = applyEdits(program.code, edits);
  const occurrences = new Map<number, Span[]>();
  for (const { binding, start, end } of sites) if (start < code.length) append(occurrences, binding, { start, end });

  const aliases = names.map((name, id) => {
    const role = entry(externals, id).some(({ called }) => called) ? "function" : "variable";
    return { name, role, eligible: true, key: name, spaces: VALUE } as const;
  });
  return {
    ...program,
    code,
    bindings: [...aliases, ...program.bindings].map(
      (binding, id): Binding => ({ ...binding, id, occurrences: occurrences.get(id) ?? [] }),
    ),
    subject: program.subject === undefined ? undefined : program.subject + names.length,
    sites,
    claims: [...moved.claims, ...plan.needs.map((key) => everywhere(key, NONE, NONE))],
    edits: [...(program.edits ?? []), edits.map(({ start, end, text }) => ({ start, end, text }))],
  };
}

/** `len` is aliased as `len_`, which is its name under the original condition. */
function aliasNames({ sites, claims }: Program, externals: readonly ExternalUse[][]): string[] {
  const taken = new Set([...sites, ...claims].map(({ key }) => key));
  return externals.map((uses) => {
    let name = `${entry(uses, 0).name}_`;
    while (taken.has(name)) name += "_";
    taken.add(name);
    return name;
  });
}

function sitesOfAliases(edits: readonly AliasEdit[], names: readonly string[]): Site[] {
  let growth = 0;
  return edits.flatMap(({ start, end, text, alias }) => {
    const newStart = start + growth;
    growth += text.length - (end - start);
    return alias ? everywhere(entry(names, alias.id), newStart + alias.at, alias.id) : [];
  });
}

/** The old sites at their new offsets. Those that an alias replaced live on as claims, since the block spells them. */
function moveSites(program: Program, edits: readonly Edit[], aliasCount: number): { sites: Site[]; claims: Site[] } {
  const after = offsetsAfter(edits);
  const replaced = new Set(edits.filter(({ start, end }) => end > start).map(({ end }) => end));
  const move = (site: Site): Site => {
    const binding = site.binding === NONE ? NONE : site.binding + aliasCount;
    if (site.start === NONE || replaced.has(site.end)) return { ...site, binding, start: NONE, end: NONE };
    const shift = after(site.start) - site.start;
    const expansion = site.expansion && { ...site.expansion, end: site.expansion.end + shift };
    const visibleFrom = site.visibleFrom > 0 ? after(site.visibleFrom) : site.visibleFrom;
    return { ...site, binding, start: site.start + shift, end: site.end + shift, visibleFrom, expansion };
  };
  const sites = program.sites.map(move);
  return {
    sites: sites.filter(({ start }) => start !== NONE),
    claims: [...program.claims.map(move), ...sites.filter(({ start }) => start === NONE)],
  };
}

/** A site that clashes with its name in every scope. */
function everywhere(key: string, start: number, binding: number): Site {
  const end = start === NONE ? NONE : start + key.length;
  return {
    start,
    end,
    key,
    spaces: ALL_SPACES,
    scope: NONE,
    home: NONE,
    visibleFrom: NONE,
    binding,
    expansion: undefined,
  };
}

function byPlace(one: Span, other: Span): number {
  return one.start - other.start || one.end - other.end;
}
