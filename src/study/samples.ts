import { getOrCreate } from "../collections";
import { analyzeRow } from "../dataset/analyse-row";
import { DonorPool, DonorSample } from "../dataset/donors";
import { FaceoffError } from "../errors";
import type { Program } from "../program/types";
import { Random, type Seed } from "../random";
import type { Row } from "./rows";

/** A row that is analysed, without its comments and docstrings. */
export interface Analysed {
  readonly row: Row;
  readonly program: Program;
}

export interface Sample extends Analysed {
  readonly seed: string;
  /** Whose names confusing naming takes. */
  readonly donor: Analysed;
  /** A random row that is neither this one nor its donor: the negative, and the baseline for direction. */
  readonly stranger: Analysed;
}

/** Gives rows their donors and strangers, out of a pool of rows. */
export class Sampler {
  private readonly donors: DonorPool;
  /** A row is the donor or stranger of many others. */
  private readonly drawn = new Map<string, Analysed>();
  private readonly byId: ReadonlyMap<string, Row>;

  constructor(
    pool: readonly Row[],
    private readonly seed: Seed,
  ) {
    const sample = new DonorSample(seed);
    for (const row of pool) sample.add(row);
    this.donors = new DonorPool(sample.donors(), seed);
    this.byId = new Map(pool.map((row) => [row.id, row]));
  }

  sample(row: Row): Sample {
    const own = analysed(row);
    const donor = this.draw(row);
    return { ...own, seed: `${this.seed} ${row.id}`, donor, stranger: this.strangerTo(row, donor.row) };
  }

  private draw(row: Row): Analysed {
    return getOrCreate(this.drawn, this.donors.draw(row).id, (id) =>
      analysed({ ...(this.byId.get(id) as Row), companions: [] }),
    );
  }

  /** Drawn as donors are, so that the two differ only in whether their names were taken. */
  private strangerTo(row: Row, donor: Row): Analysed {
    const random = new Random(this.seed, "stranger", row.id);
    const isLike = (one: Row, other: Row) =>
      one.id === other.id || (one.description !== undefined && one.description === other.description);
    for (let tries = 0; tries < 100; tries++) {
      const stranger = this.draw({ ...row, id: `${row.id} ${random.below(2 ** 32)}` });
      if (!isLike(stranger.row, row) && !isLike(stranger.row, donor)) return stranger;
    }
    throw new FaceoffError("invalid-input", "Too few rows differ from this one and its donor");
  }
}

function analysed(row: Row): Analysed {
  return { row, program: analyzeRow(row, { comments: "strip" }) };
}
