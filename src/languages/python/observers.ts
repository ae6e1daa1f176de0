import type { Facts } from "./facts";
import {
  EXCEPTION_READERS,
  MESSAGE_READERS,
  NAME_ATTRIBUTES,
  OBSERVING_WORDS,
  SIGNATURE_READERS,
  TRACEBACK_FORMATTERS,
} from "./library";

/** Notes what the text may read from its values. A variable of its own that is called `help` reads nothing. */
export function noteObservers(facts: Facts): void {
  for (const { node, frame, word } of facts.mentions) {
    if (!OBSERVING_WORDS.has(word) || (node.type === "identifier" && facts.dottedName(node) === undefined)) continue;
    facts.hasObserver = true;
    facts.readsAnnotations ||= SIGNATURE_READERS.has(word);
    facts.readsExceptions ||= EXCEPTION_READERS.has(word);
    facts.printsTracebacks ||= TRACEBACK_FORMATTERS.has(word);
    if (MESSAGE_READERS.has(word)) facts.caughtMessages.add("Exception");
    if (frame.owner && (NAME_ATTRIBUTES.has(word) || SIGNATURE_READERS.has(word))) frame.owner.isSimple = false;
  }
}
