import { isOwnName } from "faceoff-rename";
import { percent } from "./check";

/** Counts how many of the names that programs declare a condition changed, going by its results. */
export class Shares {
  private all = 0;
  private renamed = 0;
  private readonly reasons = new Map<string, number>();

  add(program, result, counts = (_binding) => true) {
    const changed = new Set(result.renames.map(({ from, role }) => `${role} ${from.toLowerCase()}`));
    for (const binding of program.bindings.filter(isOwnName).filter(counts)) {
      this.all++;
      if (binding.eligible && changed.has(`${binding.role} ${binding.name.toLowerCase()}`)) this.renamed++;
      else this.reasons.set(binding.reason, (this.reasons.get(binding.reason) ?? 0) + 1);
    }
  }

  get share(): number {
    return this.renamed / this.all;
  }

  toString(): string {
    const left = [...this.reasons].sort((one, other) => other[1] - one[1]).map((pair) => pair.join(" "));
    return `${percent(this.share)} of ${this.all}${left.length > 0 ? ` (left: ${left.join(", ")})` : ""}`;
  }
}
