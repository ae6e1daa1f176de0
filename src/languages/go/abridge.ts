import { abridge } from "../../syntax/abridge";
import type { Drafted } from "../../syntax/draft";
import { Words } from "../../syntax/words";
import { HALF_KEYWORDS, KEYWORDS } from "./naming";

/** Whatever is not closed runs on, and the parser reports it. */
const COMMENT_OR_LITERAL =
  /\/\/[^\n]*|\/\*[^*]*(?:\*(?!\/)[^*]*)*(?:\*\/)?|`[^`]*`?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/g;
const SPELLED_OUT = new Words([...KEYWORDS, ...HALF_KEYWORDS]);

export function abridgeGo(text: string): Drafted {
  return abridge(text, COMMENT_OR_LITERAL, SPELLED_OUT);
}
