import { CALLBACK, checkOptions, type OptionRules, TEXT } from "../../analyze/options";
import { entry } from "../../collections";
import { DEFINITIONS } from "../../languages/table";
import { candidatesFrom, type MaskedName, maskName } from "./candidates";
import { type DownloadProgress, loadMaskedModel, type MaskedModel } from "./masked-model";
import { cosine, Representations } from "./representations";
import { respell } from "./respell";
import type { Suggester } from "./suggester";

export const DEFAULT_MODEL = "onnx-community/CodeBERTa-small-v1-ONNX";

/** Holds ranked candidates, each a list of words, under a key that covers the model, the name and its context. */
export interface SuggestionCache {
  get(key: string): string[][] | undefined;
  set(key: string, candidates: string[][]): unknown;
}

export interface ModelSuggesterOptions {
  /** A masked language model in ONNX form: a name on the Hugging Face hub, or a folder. */
  model?: string | undefined;
  /** Default: the most recent suggestions, in memory. A `Map` will do; one backed by a file outlasts the process. */
  cache?: SuggestionCache | undefined;
  onDownload?: ((progress: DownloadProgress) => void) | undefined;
  /** Called as the names of one program are worked through. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

const RULES: OptionRules<ModelSuggesterOptions> = {
  model: TEXT,
  cache: {
    expected: "an object with get and set",
    accepts: (value) => CALLBACK.accepts((value as SuggestionCache)?.get),
  },
  onDownload: CALLBACK,
  onProgress: CALLBACK,
};

const NAMES_A_ROUND = 32;
const MOST_REMEMBERED = 50_000;

/**
 * The paper's method: masks a name's occurrences, takes a masked language model's candidates, and ranks them by the
 * similarity of the model's representations. The model runs in this process and is loaded on first use.
 */
export function modelSuggester(options: ModelSuggesterOptions = {}): Suggester {
  checkOptions(options, RULES);
  const { model: modelName = DEFAULT_MODEL, onDownload, onProgress } = options;
  let loading: Promise<MaskedModel> | undefined;
  const load = () => {
    loading ??= loadMaskedModel(modelName, onDownload).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
  return suggesterOn(`model:${modelName}`, load, options.cache ?? recentSuggestions(), onProgress);
}

export function suggesterOn(
  name: string,
  load: () => Promise<MaskedModel>,
  cache: SuggestionCache,
  onProgress?: ModelSuggesterOptions["onProgress"],
): Suggester {
  let representations: Representations | undefined;
  const keyOf = ({ words, text }: MaskedName) => `${name}\n${words.join(" ")}\n${text}`;

  return {
    name,
    async suggest(code, names, language) {
      const model = await load();
      representations ??= new Representations(model);
      const masked = names.map((wanted) => maskName(code, wanted, model.mask));
      const ranked = new Map(masked.map((one) => [one, cache.get(keyOf(one))]));
      const missing = masked.filter((one) => !ranked.get(one));
      for (let done = 0; done < missing.length; done += NAMES_A_ROUND) {
        const round = missing.slice(done, done + NAMES_A_ROUND);
        (await rank(round, model, representations)).forEach((candidates, index) => {
          ranked.set(entry(round, index), candidates);
          cache.set(keyOf(entry(round, index)), candidates);
        });
        onProgress?.(done + round.length, missing.length);
      }
      const { styles } = DEFINITIONS[language].naming;
      return names.map(({ name, role }, index) =>
        (ranked.get(entry(masked, index)) ?? []).map((words) => respell(words, name, styles[role])),
      );
    },
  };
}

async function rank(names: MaskedName[], model: MaskedModel, representations: Representations): Promise<string[][][]> {
  const texts = names.map(({ text }) => text);
  const candidates = await model.read(texts, (reading, index) => candidatesFrom(reading, entry(names, index), model));

  // A candidate differs from its name in one word, so comparing those two words ranks it, and words recur.
  const changes = names.map(({ words }, index) =>
    entry(candidates, index).map((candidate) => {
      const at = candidate.findIndex((word, position) => word !== words[position]);
      return { candidate, from: words[at] ?? "name", to: entry(candidate, at) };
    }),
  );
  const vectors = await representations.of(changes.flat().flatMap(({ from, to }) => [from, to]));
  const vectorOf = (word: string) => vectors.get(word) as Float32Array;
  return changes.map((ofOneName) =>
    ofOneName
      .map(({ candidate, from, to }) => ({ candidate, similarity: cosine(vectorOf(from), vectorOf(to)) }))
      .sort((one, other) => other.similarity - one.similarity)
      .map(({ candidate }) => candidate),
  );
}

function recentSuggestions(): SuggestionCache {
  const recent = new Map<string, string[][]>();
  return {
    get: (key) => recent.get(key),
    set(key, candidates) {
      if (recent.size >= MOST_REMEMBERED) recent.clear();
      recent.set(key, candidates);
    },
  };
}
