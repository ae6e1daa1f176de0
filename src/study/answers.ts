import { setTimeout } from "node:timers/promises";
import { entry } from "../collections";
import { FaceoffError, misuse } from "../errors";
import type { Message, Model, Sampling } from "./models/model";
import type { Store } from "./store";

export interface Prompt extends Sampling {
  readonly messages: readonly Message[];
  /** Tells apart the several answers that are sampled for one prompt. */
  readonly attempt?: number;
}

/** A prompt to answer, or a text to embed. */
export type Request = Prompt | string;

export interface Pace {
  readonly concurrency: number;
  readonly requestsPerMinute?: number | undefined;
}

const TEXTS_A_BATCH = 16;
/** In characters. */
const BATCH_SIZE = 8000;

const PROBE: Prompt = { messages: [{ role: "user", content: "Say OK." }], maxTokens: 8, temperature: 0 };

/** A model's answers, each asked for once and saved as it arrives. */
export class Answers {
  /** How many requests failed, by what the model said. */
  readonly failures = new Map<string, number>();
  private nextStart = 0;

  constructor(
    private readonly model: Model,
    private readonly store: Store<string>,
    private readonly pace: Pace,
  ) {}

  /** The text of an answer, or what `toVector` reads. Undefined if it failed or was not asked for. */
  get(request: Request): string | undefined {
    return this.store.get(this.keyOf(request));
  }

  distinct(requests: readonly Request[]): Request[] {
    return [...new Map(requests.map((request) => [this.keyOf(request), request])).values()];
  }

  /** Throws unless the model answers a trivial request, or has done so in this folder before. */
  async check(use: "generate" | "embed"): Promise<void> {
    await this.askAll([use === "embed" ? "probe" : PROBE]);
    const [failure] = this.failures.keys();
    if (failure !== undefined) {
      throw misuse(`The model ${this.model.name} cannot ${use}: ${failure}`);
    }
  }

  async askAll(requests: readonly Request[], onProgress?: (done: number, total: number) => void): Promise<void> {
    const missing = this.distinct(requests).filter((request) => this.get(request) === undefined);
    const prompts = missing.filter((request) => typeof request !== "string");
    const texts = missing.filter((request) => typeof request === "string");
    let done = 0;
    let fatal: unknown;
    const queue = [...prompts.map((prompt) => [prompt]), ...batchesOf(texts)].values();
    // After a fatal error nothing new starts, but the answers on their way are awaited: they are paid for.
    const work = async () => {
      for (const batch of queue) {
        if (fatal) return;
        await this.ask(batch).catch((error) => (fatal ??= error));
        done += batch.length;
        onProgress?.(done, missing.length);
      }
    };
    await Promise.all(Array.from({ length: Math.min(this.pace.concurrency, missing.length) }, work));
    if (fatal) throw fatal;
  }

  private async ask(batch: readonly Request[]): Promise<void> {
    await this.turn();
    let answers: string[];
    try {
      answers = await this.call(batch);
    } catch (error) {
      if (error instanceof FaceoffError) throw error;
      // One text that is too long should not fail its neighbours.
      if (batch.length > 1) for (const request of batch) await this.ask([request]);
      else this.noteFailure(error instanceof Error ? error.message : String(error));
      return;
    }
    for (const [index, request] of batch.entries()) this.store.set(this.keyOf(request), entry(answers, index));
  }

  private async call(batch: readonly Request[]): Promise<string[]> {
    const first = entry(batch, 0);
    if (typeof first !== "string") {
      const { messages, maxTokens, temperature } = first;
      const text = await this.model.generate?.(messages, { maxTokens, temperature });
      if (typeof text !== "string") throw new Error("It gave no text");
      return [text];
    }
    const vectors = (await this.model.embed?.(batch as string[]))?.map((vector) => Float32Array.from(vector));
    const isUsable = (vector: Float32Array) => vector.every(Number.isFinite) && vector.some((value) => value !== 0);
    if (vectors?.length !== batch.length || !vectors.every(isUsable)) throw new Error("It gave no usable vector");
    return vectors.map(({ buffer }) => Buffer.from(buffer).toString("base64"));
  }

  private noteFailure(message: string): void {
    this.failures.set(message, (this.failures.get(message) ?? 0) + 1);
  }

  private async turn(): Promise<void> {
    if (!this.pace.requestsPerMinute) return;
    const wait = Math.max(this.nextStart - Date.now(), 0);
    this.nextStart = Date.now() + wait + 60_000 / this.pace.requestsPerMinute;
    await setTimeout(wait);
  }

  private keyOf(request: Request): string {
    if (typeof request === "string") return JSON.stringify([this.model.name, request]);
    const { messages, maxTokens, temperature, attempt = 0 } = request;
    const turns = messages.map(({ role, content }) => [role, content]);
    return JSON.stringify([this.model.name, turns, maxTokens, temperature, attempt]);
  }
}

/** A saved embedding, scaled to length 1. */
export function toVector(answer: string): Float32Array {
  const vector = new Float32Array(new Uint8Array(Buffer.from(answer, "base64")).buffer);
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** Texts of like length go together, so that little is padding. */
function batchesOf(texts: readonly string[]): string[][] {
  const batches: string[][] = [];
  for (const text of texts.toSorted((one, other) => one.length - other.length)) {
    const last = batches.at(-1);
    if (last && last.length < TEXTS_A_BATCH && (last.length + 1) * text.length <= BATCH_SIZE) last.push(text);
    else batches.push([text]);
  }
  return batches;
}
