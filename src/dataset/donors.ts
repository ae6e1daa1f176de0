import { getOrCreate } from "../collections";
import { donorNames } from "../conditions/donor";
import { FaceoffError, orError } from "../errors";
import type { Program } from "../program/types";
import { Random, type Seed } from "../random";
import { analyzeRow } from "./analyse-row";
import type { RowView } from "./layouts/layout";

export type Donor = Pick<RowView, "layout" | "id" | "language" | "code" | "label">;

/** Limits for each language. The length, in UTF-16 units, gives way until the sample has `LEAST_DONORS`. */
const MOST_DONORS = 1024;
const MOST_LENGTH = 2 ** 20;
const LEAST_DONORS = 16;
/** So that a rare class is there to give to the common one. */
const MOST_OF_A_LABEL = 256;

interface Ranked {
  readonly rank: number;
  readonly donor: Donor;
}

/** Keeps the rows that rank first by a seeded hash: a sample of bounded size, the same in whatever order they come. */
export class DonorSample {
  private readonly byLanguage = new Map<string, Ranked[]>();

  constructor(private readonly seed: Seed) {}

  add({ layout, id, language, code, label }: Donor): void {
    const ranked = getOrCreate(this.byLanguage, language ?? "", () => []);
    const rank = new Random(this.seed, id, code).below(2 ** 32);
    ranked.push({ rank, donor: { layout, id, language, code, label } });
    if (ranked.length >= 2 * MOST_DONORS || code.length > MOST_LENGTH / LEAST_DONORS) {
      this.byLanguage.set(language ?? "", foremost(ranked));
    }
  }

  donors(): Donor[] {
    return inOrder([...this.byLanguage.values()].flatMap(foremost)).map(({ donor }) => donor);
  }
}

function inOrder(ranked: Ranked[]): Ranked[] {
  return ranked.sort((one, other) => one.rank - other.rank || (one.donor.code < other.donor.code ? -1 : 1));
}

function foremost(ranked: Ranked[]): Ranked[] {
  const kept: Ranked[] = [];
  const perLabel = new Map<string | undefined, number>();
  let length = 0;
  for (const candidate of inOrder(ranked)) {
    const { label, code } = candidate.donor;
    const count = perLabel.get(label) ?? 0;
    if (count >= MOST_OF_A_LABEL && label !== undefined) continue;
    if (candidate.rank === kept.at(-1)?.rank && code === kept.at(-1)?.donor.code) continue;
    length += code.length;
    if (kept.length >= MOST_DONORS || (length > MOST_LENGTH && kept.length >= LEAST_DONORS)) break;
    perLabel.set(label, count + 1);
    kept.push(candidate);
  }
  return kept;
}

/** Draws a donor for each row. Each is analysed when it is first drawn. */
export class DonorPool {
  private readonly programs = new Map<Donor, Program | null>();
  private readonly byLanguage = new Map<string | undefined, Donor[]>();

  constructor(
    private readonly donors: readonly Donor[],
    private readonly seed: Seed,
  ) {}

  /** Never the row or a copy of it, never one of its class, and one of its language if there is any. */
  draw(row: Donor): { id: string; program: Program } {
    const random = new Random(this.seed, "donor", row.id, row.code);
    const alike = getOrCreate(this.byLanguage, row.language, () =>
      this.donors.filter(({ language }) => language === row.language),
    );
    for (const donors of [alike, this.donors]) {
      const first = random.below(donors.length);
      for (let step = 0; step < donors.length; step++) {
        const donor = donors[(first + step) % donors.length] as Donor;
        if (donor.code === row.code || donor.id === row.id) continue;
        if (row.label !== undefined && donor.label === row.label) continue;
        const program = getOrCreate(this.programs, donor, programOf);
        if (program) return { id: donor.id, program };
      }
    }
    const wanted = row.label === undefined ? "other program" : "program with another label";
    throw new FaceoffError("empty-donor", `No ${wanted} has names to give; name a file of donors`);
  }
}

const NOTHING = [] as const;

/** Only its names, since thousands stay in memory. Null for one that does not parse, or has no names. */
function programOf(donor: Donor): Program | null {
  const program = orError(() => analyzeRow({ ...donor, companions: [], comments: "keep" }));
  if (program instanceof FaceoffError) return null;
  if (orError(() => donorNames(program, program.language)) instanceof FaceoffError) return null;
  const bindings = program.bindings.map((binding) => ({ ...binding, occurrences: NOTHING }));
  return { ...program, bindings, scopes: NOTHING, sites: NOTHING, claims: NOTHING };
}
