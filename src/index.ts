export { analyze } from "./analyze/analyze";
export { load } from "./analyze/load";
export type { Options } from "./analyze/options";
export { renameAnonymous } from "./conditions/anonymous";
export { mapDonor, renameConfusing } from "./conditions/confusing";
export { NAMINGS, type Naming, type NamingOptions, renameWith } from "./conditions/naming";
export { type OneOptions, type OneResult, renameOne } from "./conditions/one";
export { lexiconSuggester } from "./conditions/perturbative/lexicon-suggester";
export {
  type ModelSuggesterOptions,
  modelSuggester,
  type SuggestionCache,
} from "./conditions/perturbative/model-suggester";
export {
  type PerturbativeOptions,
  type PerturbativeResult,
  renamePerturbative,
} from "./conditions/perturbative/perturbative";
export type { NameInContext, Suggester } from "./conditions/perturbative/suggester";
export { renameShuffled } from "./conditions/shuffled";
export { type ErrorCode, FaceoffError } from "./errors";
export { type Completion, type CompletionOptions, makeCompletion } from "./experiments/completion";
export { renameDescription } from "./experiments/description";
export { type ExternalOptions, renameExternal } from "./experiments/external/external";
export { mapOffsets } from "./experiments/offsets";
export { type ShuffleOptions, shuffleTokens, tokenize } from "./experiments/token-shuffle";
export { makeTypeItems, type TypeItem } from "./experiments/types/items";
export { TYPE_LABELS, type TypeLabel } from "./experiments/types/rules";
export { findTypeTargets, type TypeTarget } from "./experiments/types/targets";
export { isOwnName, REASONS, type Reason } from "./program/reasons";
export type { Binding, Boundary, Edit, Language, Program, Role, Source, Span } from "./program/types";
export { LANGUAGES, ROLES } from "./program/types";
export { canRename, type Mapping, rename, type Verdict } from "./rename/rename";
export type { Rename, Result, Skipped } from "./rename/result";
export { isAlphaEquivalent, type Renamed, type Verification, verify } from "./verify/verify";
