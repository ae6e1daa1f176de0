import { withinStack } from "../analyze/limits";
import { entry } from "../collections";
import { orError, positionAt } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { REASONS } from "../program/reasons";
import { type Edit, type Expansion, NONE, type Program, type Site } from "../program/types";
import { conform } from "../rename/spelling";
import { splice } from "../rename/splice";

// Each comparison gives what differs between two programs, or undefined when nothing does.

const IDENTIFIER = /[\p{ID_Continue}$]+/uy;

/** Bindings are numbered by first appearance, so equal occurrences means the same sequence of numbers. */
export function occurrenceDifference(original: Program, renamed: Program): string | undefined {
  const [ours, theirs] = [boundSites(original), boundSites(renamed)];
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const [our, their] = [ours[index], theirs[index]];
    if (our?.binding === their?.binding) continue;
    const said = (program: Program, site: Site | undefined) =>
      site ? `"${entry(program.bindings, site.binding).name}" ${place(program, site.start)}` : "no further name";
    return `the bindings differ: the original has ${said(original, our)}, the other ${said(renamed, their)}`;
  }
  return undefined;
}

/** For programs with equal occurrences: a name that must stay in `original` and is another in `renamed`. */
export function changedPin(original: Program, renamed: Program): string | undefined {
  for (const { id, key, name, reason } of original.bindings) {
    const other = entry(renamed.bindings, id);
    if (reason && other.key !== key) return `"${name}" became "${other.name}", but it ${REASONS[reason]}`;
  }
  return undefined;
}

export interface TextComparison {
  /** A change to anything but identifiers and the shorthands that they expand. */
  readonly difference: string | undefined;
  /** Whether the only identifiers that changed are the program's own. */
  readonly onlyBindingsChanged: boolean;
}

/** Lines the two texts up at the names of `original`. What each of those became goes into `edits`, if given. */
export function compareText(original: Program, renamed: Program, edits?: Edit[]): TextComparison {
  const [before, after] = [wholeText(original), wholeText(renamed)];
  let onlyBindingsChanged = true;
  let [from, to, next] = [0, 0, 0];
  const skipSitesBefore = (offset: number) => {
    while ((renamed.sites[next]?.start ?? offset) < offset) next++;
  };
  const differenceUpTo = (end: number): TextComparison => {
    while (from < end && before[from] === after[to]) [from, to] = [from + 1, to + 1];
    return { difference: `the text differs ${place(renamed, to)}`, onlyBindingsChanged: false };
  };

  for (const { start, end, binding, expansion } of original.sites) {
    if (!after.startsWith(before.slice(from, start), to)) return differenceUpTo(start);
    to += start - from;
    const newStart = to;
    skipSitesBefore(to);
    const expanded = expansion && isExpanded(renamed, next, after, to, expansion);
    if (expanded) to += expansion.before.length;

    skipSitesBefore(to);
    IDENTIFIER.lastIndex = to;
    const counterpart = renamed.sites[next];
    const nameEnd = counterpart?.start === to ? counterpart.end : to + (IDENTIFIER.exec(after)?.[0].length ?? 0);
    if (binding === NONE && after.slice(to, nameEnd) !== before.slice(start, end)) onlyBindingsChanged = false;
    [from, to] = [expanded ? expansion.end : end, nameEnd];
    if (expanded && after.startsWith(expansion.after, to)) to += expansion.after.length;
    edits?.push({ start, end: from, text: after.slice(newStart, to) });
  }
  return after.slice(to) === before.slice(from)
    ? { difference: undefined, onlyBindingsChanged }
    : differenceUpTo(before.length);
}

/** A shorthand is written out when its old text is there and a name follows, in a site at index `next` or the one after. */
function isExpanded({ sites }: Program, next: number, text: string, at: number, { before }: Expansion): boolean {
  const name = at + before.length;
  return text.startsWith(before, at) && (sites[next]?.start === name || sites[next + 1]?.start === name);
}

/** For programs with equal occurrences: gives both the same names, and compares their syntax trees. */
export function structureDifference(original: Program, renamed: Program): string | undefined {
  const definition = DEFINITIONS[original.language];
  const commonNames = original.bindings.map(({ id, eligible, spelling }) =>
    eligible ? conform(`common${id}`, spelling, definition.naming) : undefined,
  );
  const structureOf = (program: Program) =>
    splice(program, commonNames)
      .map((text) => definition.structure(definition.parse({ text, offset: 0, filename: program.settings.filename })))
      .join("\n");
  const isSame = orError(() => withinStack(() => structureOf(original) === structureOf(renamed)), "syntax");
  return isSame === true ? undefined : "the programs differ in more than their own names, layout and comments";
}

function boundSites({ sites }: Program): Site[] {
  return sites.filter(({ binding }) => binding !== NONE);
}

function wholeText({ code, companions }: Program): string {
  return [code, ...companions].join("\n");
}

function place({ code }: Program, offset: number): string {
  if (offset > code.length) return "in a companion";
  const { line, column } = positionAt(code, offset);
  return `at line ${line}, column ${column}`;
}
