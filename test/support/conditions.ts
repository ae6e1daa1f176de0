import { renameAnonymous, renameConfusing, renameShuffled } from "faceoff-rename";

/** The behaviour-preserving conditions that need no model, each as `(code, donor, options) => Result`. */
export const CONDITIONS = {
  anonymous: (code, _donor, options) => renameAnonymous(code, options),
  confusing: renameConfusing,
  shuffled: (code, _donor, options) => renameShuffled(code, options),
};

export function hasWord(text: string, word: string): boolean {
  return new RegExp(`(?<![\\p{ID_Continue}])${word.replaceAll("$", "\\$")}(?![\\p{ID_Continue}])`, "u").test(text);
}
