export interface Contender {
  name: string;
  /** Does the work for one input. */
  run(input, index: number): unknown;
}

/** Each contender runs for about this long, and at least twice unless one pass takes longer than that. */
const BUDGET_MS = 2500;
const MOST_ROUNDS = 60;

/** The milliseconds of each contender's best pass over the inputs. They take turns, so noise hits all alike. */
export async function race(inputs: unknown[], contenders: Contender[]): Promise<Record<string, number>> {
  const best = {};
  const spent = new Map(contenders.map((contender) => [contender, 0]));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [contender, soFar] of spent) {
      if (soFar > BUDGET_MS * (round < 2 ? 4 : 1)) continue;
      const started = performance.now();
      for (const [index, input] of inputs.entries()) {
        const output = contender.run(input, index);
        if (output instanceof Promise) await output;
      }
      const time = performance.now() - started;
      spent.set(contender, soFar + time);
      best[contender.name] = Math.min(best[contender.name] ?? time, time);
    }
  }
  return best;
}

/** Makes V8 build a string that it has so far only noted the pieces of, so that the cost is counted. */
export function flat(text: string): number {
  return text.charCodeAt(text.length >> 1);
}

export function megabytesPerSecond(inputs: string[], milliseconds: number): string {
  const rate = inputs.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) / 1000 / milliseconds;
  return rate.toPrecision(rate < 99.5 ? 2 : 3);
}

/** A ratio, marked when it misses its target. */
export function judged(ratio: number, meetsTarget: boolean): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : 0)}${meetsTarget ? "" : " (missed)"}`;
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([`\n## ${title}\n`, line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n"));
}
