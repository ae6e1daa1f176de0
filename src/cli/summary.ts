import type { Tally } from "../dataset";
import { ROLES } from "../program/types";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The largest first. */
export function describeCounts(counts: Partial<Record<string, number>>): string {
  const entries = Object.entries(counts).sort(([, one = 0], [, other = 0]) => other - one);
  return entries.map((pair) => pair.join(" ")).join(", ") || "none";
}

export function describeTally({ names, renamed, skipped }: Tally): string[] {
  const shares = ROLES.flatMap((role) => {
    const [all, changed = 0] = [names[role], renamed[role]];
    // Rounded down, so that 100% means all.
    return all ? `${role} ${Math.floor((1000 * changed) / all) / 10}% of ${all}` : [];
  });
  return [`  renamed: ${shares.join(", ") || "none"}`, `  skipped: ${describeCounts(skipped)}`];
}
