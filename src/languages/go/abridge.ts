import { abridge, passagesWith } from "../../syntax/abridge";
import type { Drafted } from "../../syntax/draft";
import { Words } from "../../syntax/words";
import { HALF_KEYWORDS, KEYWORDS } from "./naming";

const COMMENT_OR_LITERAL = passagesWith(/`[^`]*`?/);
const SPELLED_OUT = new Words([...KEYWORDS, ...HALF_KEYWORDS]);

export function abridgeGo(text: string): Drafted {
  return abridge(text, COMMENT_OR_LITERAL, SPELLED_OUT);
}
