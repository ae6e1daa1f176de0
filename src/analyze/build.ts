import { FaceoffError } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { applyEdits } from "../program/edits";
import { Names } from "../program/names";
import { seal } from "../program/seal";
import type { Language, Program, Settings } from "../program/types";
import { commentEdits } from "./comments";
import { checkLength, withinStack } from "./limits";

/** Parses and binds a text in a known language. */
export function buildProgram(
  code: string,
  language: Language,
  companions: readonly string[],
  settings: Settings,
): Program {
  checkLength(companions.reduce((length, companion) => length + companion.length, code.length));
  const bindText = (text: string) => bind(text, language, companions, settings);
  return withinStack(() => {
    if (settings.comments === "keep") return bindText(code);
    const edits = commentEdits(code, language, settings.filename);
    try {
      return { ...bindText(applyEdits(code, edits)), edits: [edits] };
    } catch (error) {
      // The original has the same error, at the line that the caller knows.
      if (error instanceof FaceoffError) bindText(code);
      throw error;
    }
  });
}

function bind(code: string, language: Language, companions: readonly string[], settings: Settings): Program {
  const definition = DEFINITIONS[language];
  let offset = 0;
  const trees = [code, ...companions].map((text) => {
    const tree = definition.parse({ text, offset, filename: settings.filename });
    offset += text.length + 1;
    return tree;
  });
  const names = new Names(settings, code.length, definition.naming.fold, offset);
  definition.bind(trees, names);
  return seal(names, language, code, companions);
}
