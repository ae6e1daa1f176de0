import { entry } from "../../collections";
import { FaceoffError } from "../../errors";
import { importOptional } from "../../optional";

/** A text as the model read it: for each token, a score for every token of the vocabulary. */
export interface Reading {
  readonly ids: readonly number[];
  scoresAt(position: number): Float32Array;
}

/** What the suggester needs of a masked language model. */
export interface MaskedModel {
  readonly mask: string;
  readonly maskId: number;
  decode(id: number): string;
  /** Runs the texts in batches. A reading is large, so it is digested at once and not kept. */
  read<Digest>(texts: readonly string[], digest: (reading: Reading, index: number) => Digest): Promise<Digest[]>;
}

export interface DownloadProgress {
  readonly file: string;
  readonly loaded: number;
  readonly total: number;
}

/** The part of @huggingface/transformers that is used, stated here so that building does not need the package. */
interface Transformers {
  AutoTokenizer: Loader<Tokenizer>;
  AutoModelForMaskedLM: Loader<(inputs: object) => Promise<{ logits?: { data: Float32Array; dims: number[] } }>>;
}
interface Loader<Loaded> {
  from_pretrained(model: string, options: object): Promise<Loaded>;
}
interface Tokenizer {
  (texts: string[], options: object): { input_ids: { tolist(): bigint[][] }; attention_mask: { tolist(): bigint[][] } };
  mask_token: string;
  mask_token_id: number;
  decode(ids: number[]): string;
}

/** In characters. The scores of a batch take about 100 KB for each. */
const BATCH_SIZE = 1200;
const MOST_TOKENS = 256;

export async function loadMaskedModel(
  model: string,
  onDownload?: (progress: DownloadProgress) => void,
): Promise<MaskedModel> {
  const transformers = await importOptional<Transformers>(
    "@huggingface/transformers",
    "Perturbative naming with a model",
  );
  const options = {
    // Quantised models scale by the whole batch, so a name's suggestions would depend on its neighbours.
    dtype: "fp32",
    progress_callback: (event: DownloadProgress & { status: string }) =>
      event.status === "progress" && onDownload?.(event),
  };
  const [tokenizer, network] = await Promise.all([
    transformers.AutoTokenizer.from_pretrained(model, options),
    transformers.AutoModelForMaskedLM.from_pretrained(model, options),
  ]).catch((cause: Error) => {
    throw unusable(model, cause.message, cause);
  });

  return {
    mask: tokenizer.mask_token,
    maskId: tokenizer.mask_token_id,
    decode: (id) => tokenizer.decode([id]),
    async read(texts, digest) {
      const digests = new Array(texts.length);
      for (const batch of batchesOf(texts)) {
        const batchTexts = batch.map((index) => entry(texts, index));
        const inputs = tokenizer(batchTexts, { padding: true, truncation: true, max_length: MOST_TOKENS });
        const { logits } = await network(inputs);
        if (!logits) throw unusable(model, "it has no masked-language-model head");
        const [, length = 0, vocabulary = 0] = logits.dims;
        const attended = inputs.attention_mask.tolist();
        inputs.input_ids.tolist().forEach((padded, row) => {
          const ids = padded.filter((_, position) => attended[row]?.[position]).map(Number);
          const scoresAt = (position: number) => {
            const start = (row * length + position) * vocabulary;
            return logits.data.subarray(start, start + vocabulary);
          };
          digests[entry(batch, row)] = digest({ ids, scoresAt }, entry(batch, row));
        });
      }
      return digests;
    },
  };
}

/** Indexes of the texts, those of like length together so that little is padding. */
function batchesOf(texts: readonly string[]): number[][] {
  const lengthOf = (index: number) => entry(texts, index).length + 8;
  const batches: number[][] = [];
  for (const index of [...texts.keys()].sort((one, other) => lengthOf(one) - lengthOf(other))) {
    const last = batches.at(-1);
    if (last && (last.length + 1) * lengthOf(index) <= BATCH_SIZE) last.push(index);
    else batches.push([index]);
  }
  return batches;
}

function unusable(model: string, why: string, cause?: unknown): FaceoffError {
  const advice = "Give a masked language model in ONNX form, by hub name or folder, or choose the lexicon suggester";
  return new FaceoffError(
    "missing-dependency",
    `Cannot load the model "${model}": ${why.replace(/\.$/, "")}. ${advice}`,
    { cause },
  );
}
