import { append, entry, getOrCreate } from "../collections";
import { NONE, type Program, type Site } from "../program/types";

/** The sites and claims of a program, arranged for conflict checks. */
export interface SiteIndex {
  readonly byKey: ReadonlyMap<string, readonly Site[]>;
  /** Indexed by binding id. */
  readonly byBinding: readonly (readonly Site[])[];
}

const indexes = new WeakMap<Program["sites"], SiteIndex>();

/** Built on first use, so that a program that is only analysed does not pay for it. */
export function siteIndex(program: Program): SiteIndex {
  return indexes.get(program.sites) ?? buildIndex(program);
}

function buildIndex({ bindings, sites, claims }: Program): SiteIndex {
  const index = { byKey: new Map<string, Site[]>(), byBinding: bindings.map((): Site[] => []) };
  for (const site of sites.concat(claims)) {
    append(index.byKey, site.key, site);
    if (site.binding !== NONE) entry(index.byBinding, site.binding).push(site);
  }
  indexes.set(sites, index);
  return index;
}

export function stays({ bindings }: Program, site: Site): boolean {
  return site.binding === NONE || !entry(bindings, site.binding).eligible;
}

const stayingIndexes = new WeakMap<Program["bindings"], Map<string, Site[]>>();

/** The sites of a name that no condition changes. Remembered, since a shuffle offers one name to many bindings. */
export function stayingSites(program: Program, key: string): readonly Site[] {
  const known = getOrCreate(stayingIndexes, program.bindings, () => new Map<string, Site[]>());
  return getOrCreate(
    known,
    key,
    () =>
      siteIndex(program)
        .byKey.get(key)
        ?.filter((site) => stays(program, site)) ?? [],
  );
}
