import { DEFINITIONS } from "../languages/table";
import { LANGUAGES, type Language } from "../program/types";
import { loadGrammar } from "../syntax/grammars";
import { checkOptions } from "./options";

/**
 * Loads the grammars of these languages, or of all when none is named. CommonJS and browser programs call it once
 * before anything else; Node's ES modules, JavaScript and TypeScript never need it.
 */
export async function load(...languages: Language[]): Promise<void> {
  for (const language of languages) checkOptions({ language });
  const grammars = (languages.length > 0 ? languages : LANGUAGES).flatMap((name) => DEFINITIONS[name].grammar ?? []);
  await Promise.all(grammars.map(loadGrammar));
}
