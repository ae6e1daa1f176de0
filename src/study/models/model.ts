export interface Message {
  readonly role: "user" | "assistant";
  readonly content: string;
}

export interface Sampling {
  readonly maxTokens: number;
  /** 0 is greedy. */
  readonly temperature: number;
}

/**
 * A model under study, with the function that its task needs. To stop the run, as for a wrong key, it throws a
 * `FaceoffError`. Any other error fails one answer, which is counted, and asked for again by the next run.
 */
export interface Model {
  /** Saved answers are filed under it, so it must differ between models that answer differently. */
  readonly name: string;
  generate?(messages: readonly Message[], sampling: Sampling): Promise<string>;
  /** A vector for each text. */
  embed?(texts: readonly string[]): Promise<ArrayLike<number>[]>;
}
