import { entry } from "../collections";
import { type Merged, mergeDeclarations } from "./merge";
import type { Names } from "./names";
import type { OpenSite } from "./open-scope";
import { findSubject } from "./subject";
import { type Binding, type Language, NONE, type Program, type Role, type Span } from "./types";

/** Turns what a binder stated into a `Program`. `names` is spent afterwards. */
export function seal(names: Names, language: Language, code: string, companions: readonly string[]): Program {
  names.resolve();
  const { sites, claims } = separateSites(names);
  const merged = mergeDeclarations(names);

  const owned: Merged[] = [];
  const occurrences: Span[][] = [];
  for (const site of sites) {
    if (site.binding === NONE) continue;
    const group = entry(merged, site.binding);
    if (group.binding === NONE && group.leader.role !== null && group.leader.site.start < code.length) {
      group.binding = owned.push(group) - 1;
      occurrences.push([]);
    }
    site.binding = group.binding;
    if (site.binding !== NONE && site.start < code.length) {
      entry(occurrences, site.binding).push({ start: site.start, end: site.end });
    }
  }
  for (const claim of claims) if (claim.binding !== NONE) claim.binding = entry(merged, claim.binding).binding;

  const { settings } = names;
  const subject = findSubject(owned, settings.subject);
  const forced = settings.forceSubject && subject?.reason !== undefined;
  if (forced) subject.reason = undefined;

  return {
    language,
    code,
    companions,
    settings,
    bindings: owned.map((group) => toBinding(group, entry(occurrences, group.binding))),
    subject: subject?.binding,
    preservesBehaviour: !forced,
    scopes: names.scopes.map(({ parent, rules, inherits }) => ({
      parent: parent ? parent.id : NONE,
      rules,
      inherits: inherits?.map(({ id }) => id),
    })),
    sites,
    claims,
  };
}

/** Sorts the sites and leaves one at each place in the text. A place with two meanings makes them one binding. */
function separateSites(names: Names): { sites: OpenSite[]; claims: OpenSite[] } {
  const { sites } = names;
  const claims: OpenSite[] = [];
  let count = 0;
  for (const site of sites) {
    if (site.start === NONE) claims.push(site);
    else sites[count++] = site;
  }
  sites.length = count;

  count = 0;
  let previous: OpenSite | undefined;
  for (const site of inTextOrder(sites)) {
    if (site.start !== previous?.start) {
      previous = sites[count++] = site;
    } else if (previous.binding === NONE) {
      claims.push(previous);
      site.expansion ??= previous.expansion;
      previous = sites[count - 1] = site;
    } else {
      claims.push(site);
      previous.expansion ??= site.expansion;
      if (site.binding !== NONE) names.link(previous, site);
    }
  }
  sites.length = count;
  return { sites, claims };
}

/** Binders mostly walk in text order, and looking is much cheaper than sorting. */
function inTextOrder(sites: OpenSite[]): OpenSite[] {
  for (let index = 1; index < sites.length; index++) {
    if (entry(sites, index).start < entry(sites, index - 1).start) return sites.sort((a, b) => a.start - b.start);
  }
  return sites;
}

function toBinding({ binding: id, leader, spaces, spelling, reason }: Merged, occurrences: Span[]): Binding {
  const { name, site } = leader;
  if (name === "_") reason = "blank";
  const binding: { -readonly [Field in keyof Binding]: Binding[Field] } = {
    id,
    name,
    role: leader.role as Role,
    occurrences,
    eligible: reason === undefined,
    key: site.key,
    spaces,
  };
  if (reason) binding.reason = reason;
  if (spelling) binding.spelling = spelling;
  return binding;
}
