import { FaceoffError } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { LANGUAGES, type Language, type Program } from "../program/types";

/** Analyses a text in the language that its syntax speaks for most. `preferred` is tried before all others. */
export function detect(code: string, analyzeAs: (language: Language) => Program, preferred?: Language): Program {
  const ranked = LANGUAGES.map((language) => ({
    language,
    score: DEFINITIONS[language].signs.reduce((sum, [sign, weight]) => sum + (sign.test(code) ? weight : 0), 0),
  })).sort((one, other) => other.score - one.score);

  let firstError: unknown;
  for (const language of new Set([...(preferred ? [preferred] : []), ...ranked.map(({ language }) => language)])) {
    try {
      return analyzeAs(language);
    } catch (error) {
      if (!(error instanceof FaceoffError) || (error.code !== "syntax" && error.code !== "not-supported")) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}
