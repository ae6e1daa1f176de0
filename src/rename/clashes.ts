import { append, entry } from "../collections";
import { MEMBER, NONE, type Scope, type Site, type Spaces } from "../program/types";

export type Clash = readonly [Site, Site];

/**
 * Given sites that would all be spelled alike, finds two that then stop meaning what they mean now.
 * Sites that are already spelled alike never clash: changing them together changes nothing between them.
 */
export function findClash(scopes: readonly Scope[], sites: readonly Site[]): Clash | undefined {
  if (sites.every(({ key }) => key === sites[0]?.key)) return undefined;
  return findUnscopedClash(sites) ?? findCapture(scopes, sites);
}

function findUnscopedClash(sites: readonly Site[]): Clash | undefined {
  const checked = new Set<string>();
  for (const site of sites) {
    const spaces = site.scope === NONE ? site.spaces : site.spaces & MEMBER;
    if (!spaces || checked.has(`${spaces} ${site.key}`)) continue;
    checked.add(`${spaces} ${site.key}`);
    const other = sites.find((candidate) => candidate.spaces & spaces && candidate.key !== site.key);
    if (other) return [site, other];
  }
  return undefined;
}

/** Repeats the lookup of each site, and reports a declaration of another name that it would now meet. */
function findCapture(scopes: readonly Scope[], sites: readonly Site[]): Clash | undefined {
  const declared = new Map<number, Site[]>();
  for (const site of sites) {
    if (site.visibleFrom === NONE) continue;
    const known = declared.get(site.home)?.some(({ key, spaces }) => key === site.key && spaces === site.spaces);
    if (!known) append(declared, site.home, site);
  }

  const rivalIn = (id: number, site: Site, spaces: Spaces): Site | undefined => {
    const anywhere = site.start === NONE || (site.visibleFrom !== NONE && site.home === id);
    return declared
      .get(id)
      ?.find(
        (rival) => rival.key !== site.key && rival.spaces & spaces && (anywhere || rival.visibleFrom <= site.start),
      );
  };

  for (const site of sites) {
    let { spaces } = site;
    let passedHome = false;
    for (let id = site.scope; id !== NONE && spaces; id = entry(scopes, id).parent) {
      const { rules, inherits } = entry(scopes, id);
      if (id === site.scope || id === site.home || !rules.skipped) {
        for (const searched of inherits && id !== site.home ? withBases(scopes, id) : [id]) {
          const rival = rivalIn(searched, site, spaces);
          if (rival) return [site, rival];
          passedHome ||= searched === site.home;
        }
      }
      if (passedHome && !(site.visibleFrom !== NONE && rules.unshadowing)) break;
      spaces &= ~(rules.hides ?? 0);
    }
  }
  return undefined;
}

function withBases(scopes: readonly Scope[], id: number): Set<number> {
  const found = new Set([id]);
  for (const next of found) for (const base of entry(scopes, next).inherits ?? []) found.add(base);
  return found;
}
