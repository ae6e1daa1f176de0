import { wordSet } from "../../collections";
import { abridge, passagesWith } from "../../syntax/abridge";
import type { Drafted } from "../../syntax/draft";
import { Words } from "../../syntax/words";
import { respelled, translated } from "./disguise";
import { KEYWORDS } from "./naming";

const COMMENT_OR_LITERAL = passagesWith(/"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:""")?/);
const CONTEXTUAL = wordSet(
  "exports module non open opens permits provides record requires sealed to transitive uses var when with yield",
);
const SPELLED_OUT = new Words([...KEYWORDS, ...CONTEXTUAL]);

/** The disguise of a text, made short. */
export function abridgeJava(written: string): Drafted {
  const { text, origins } = abridge(translated(written), COMMENT_OR_LITERAL, SPELLED_OUT);
  return { text: respelled(text), origins };
}
