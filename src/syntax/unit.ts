import { FaceoffError, positionAt } from "../errors";

/** One text to parse: the code or a companion. */
export interface Unit {
  readonly text: string;
  /** Added to every position in its tree, so that the code and its companions share one range of offsets. */
  readonly offset: number;
  readonly filename: string | undefined;
}

/** `at` includes the unit's offset, as the positions in its tree do. */
export function syntaxError(unit: Unit, at: number, message: string): FaceoffError {
  const place = unit.offset > 0 ? " in a companion" : "";
  return new FaceoffError("syntax", `Syntax error${place}: ${message}`, positionAt(unit.text, at - unit.offset));
}
