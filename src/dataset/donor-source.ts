import { FaceoffError, orError } from "../errors";
import type { Seed } from "../random";
import { type Donor, DonorSample } from "./donors";
import type { Input } from "./formats/input";
import { parseRow } from "./json-text";
import type { FieldOptions } from "./layouts/plain";
import { readRow } from "./layouts/recognise";

/** Reads a whole data set for a sample of donors. Each row is read under the first of `readings` that fits it. */
export async function sampleDonors(input: Input, seed: Seed, readings: readonly FieldOptions[]): Promise<Donor[]> {
  const sample = new DonorSample(seed);
  for await (const rows of input.batches) {
    for (const row of rows) {
      for (const options of readings) {
        const reading = orError(() => readRow(parseRow(row), options));
        if (reading instanceof FaceoffError) continue;
        sample.add(reading);
        break;
      }
    }
  }
  return sample.donors();
}
