const CHUNK = 8192;
/** Making typed arrays costs more than drafting a short text, so every draft starts in these. */
const FIRST_CODES = new Uint16Array(CHUNK);
const FIRST_ORIGINS = new Int32Array(CHUNK);

export interface Drafted {
  readonly text: string;
  /** Where each of its offsets lies in the original. */
  readonly origins: Int32Array;
}

/**
 * The text that the grammar is shown, written from left to right. Each character stands for a stretch of the original.
 * It must be parsed before the next draft is begun.
 */
export class Draft {
  length = 0;
  private codes = FIRST_CODES;
  /** Where each character's stretch starts. It ends where the next one starts. */
  private origins = FIRST_ORIGINS;
  private reached = 0;

  constructor(readonly original: string) {}

  replace(start: number, end: number, character: string): void {
    this.copyUpTo(start);
    this.write(character.charCodeAt(0), start);
    this.reached = end;
  }

  /** Adds characters that stand for nothing. */
  pad(character: string, count: number): void {
    for (; count > 0; count--) this.write(character.charCodeAt(0), this.reached);
  }

  /** Changes one character, which may have been passed already. */
  respell(at: number, character: string): void {
    this.copyUpTo(at + 1);
    this.codes[this.origins.lastIndexOf(at, this.length - 1)] = character.charCodeAt(0);
  }

  finish(): Drafted {
    this.copyUpTo(this.original.length);
    const { codes, origins, length } = this;
    origins[length] = this.reached;
    let text = "";
    for (let at = 0; at < length; at += CHUNK) {
      text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, Math.min(length, at + CHUNK)));
    }
    return { text, origins };
  }

  private copyUpTo(end: number): void {
    for (; this.reached < end; this.reached++) this.write(this.original.charCodeAt(this.reached), this.reached);
  }

  private write(code: number, origin: number): void {
    this.codes[this.length] = code;
    this.origins[this.length] = origin;
    if (++this.length === this.codes.length) this.grow();
  }

  private grow(): void {
    const { codes, origins, length } = this;
    this.codes = new Uint16Array(length * 4);
    this.origins = new Int32Array(length * 4);
    this.codes.set(codes);
    this.origins.set(origins);
  }
}
