/** What a grammar says of one kind of node. */
export interface Kind {
  readonly symbol: number;
  readonly type: string;
  readonly named: boolean;
  /** It belongs in `children`. */
  readonly significant: boolean;
}

export const NO_TOKEN = -1;

const FIELDS = { symbol: 0, start: 1, end: 2, previous: 3, count: 4 };

/**
 * The keywords and punctuation of a tree, as numbers. They are about half of its nodes and are seldom asked for, so they
 * become objects only then. A token is its place in the log, and leads to the one before it under the same parent.
 */
export class TokenLog {
  private numbers: Int32Array;
  private length = 0;

  constructor(
    private readonly kinds: readonly Kind[],
    capacity: number,
  ) {
    this.numbers = new Int32Array(capacity * FIELDS.count);
  }

  add({ symbol }: Kind, start: number, end: number, previous: number): number {
    const { numbers, length: token } = this;
    numbers[token + FIELDS.symbol] = symbol;
    numbers[token + FIELDS.start] = start;
    numbers[token + FIELDS.end] = end;
    numbers[token + FIELDS.previous] = previous;
    this.length += FIELDS.count;
    return token;
  }

  /** Adds a token and those before it again, at other offsets. */
  copy(token: number, move: (offset: number) => number): number {
    if (token === NO_TOKEN) return token;
    const previous = this.copy(this.previous(token), move);
    if (this.length === this.numbers.length) {
      const { numbers } = this;
      this.numbers = new Int32Array(numbers.length * 2);
      this.numbers.set(numbers);
    }
    return this.add(this.kind(token), move(this.start(token)), move(this.end(token)), previous);
  }

  type(token: number): string {
    return this.kind(token).type;
  }

  start(token: number): number {
    return this.numbers[token + FIELDS.start] as number;
  }

  end(token: number): number {
    return this.numbers[token + FIELDS.end] as number;
  }

  previous(token: number): number {
    return this.numbers[token + FIELDS.previous] as number;
  }

  private kind(token: number): Kind {
    return this.kinds[this.numbers[token + FIELDS.symbol] as number] as Kind;
  }
}
