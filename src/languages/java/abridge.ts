import { Draft } from "../../syntax/draft";
import type { Wrapper } from "../../syntax/parse-tree";
import { respelled, translated } from "./disguise";

/** Literals are matched only to be passed over. Whatever is not closed runs on, and the parser reports it. */
const COMMENT_OR_LITERAL =
  /\/\/[^\n]*|\/\*[^*]*(?:\*(?!\/)[^*]*)*(?:\*\/)?|"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:""")?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/g;

/** The disguise of a text, with its comments emptied. Much of a documented file's parse goes into those. */
export function abridge(written: string): Wrapper {
  const text = translated(written);
  const draft = new Draft(text);
  for (const { 0: passage, index } of text.matchAll(COMMENT_OR_LITERAL)) {
    const end = index + passage.length - (passage.startsWith("/*") ? 2 : 0);
    if (passage.startsWith("/") && end > index + 3) draft.replace(index + 2, end, " ");
  }
  const wrapper = draft.finish();
  return { ...wrapper, text: respelled(wrapper.text ?? "") };
}
