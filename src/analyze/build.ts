import { DEFINITIONS } from "../languages/table";
import { Names } from "../program/names";
import { seal } from "../program/seal";
import type { Language, Program, Settings } from "../program/types";
import { checkLength, withinStack } from "./limits";

/** Parses and binds a text in a known language. */
export function buildProgram(
  code: string,
  language: Language,
  companions: readonly string[],
  settings: Settings,
): Program {
  const definition = DEFINITIONS[language];
  let length = 0;
  const units = [code, ...companions].map((text) => {
    const offset = length;
    length += text.length + 1;
    return { text, offset, filename: settings.filename };
  });
  checkLength(length - 1);

  return withinStack(() => {
    const names = new Names(settings, code.length, definition.naming.fold);
    const trees = units.map((unit) => definition.parse(unit));
    definition.bind(trees, names);
    return seal(names, language, code, companions);
  });
}
