import type { Edit, Span } from "../program/types";

export interface Token extends Span {
  readonly kind: "identifier" | "other";
}

/** What can be asked of a text apart from its names, whichever parser reads it. */
export interface Surface {
  /** The tokens of the text, without comments. A string is one token, whatever it interpolates. */
  tokens(): Token[];
  /** Edits that remove the comments and docstrings, but for those that a compiler or interpreter reads. */
  documentation(): Edit[];
  /** The statements of the function whose name is declared at an offset, if it has a body there. */
  bodyAt(nameStart: number): Span | undefined;
}

export function removalOf({ start, end }: Span): Edit {
  return { start, end, text: "" };
}
