import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { CALLBACK, checkOptions, type OptionRules, TEXT } from "../../analyze/options";
import type { DownloadProgress } from "../../conditions/perturbative/masked-model";
import { FaceoffError } from "../../errors";
import { importOptional } from "../../optional";
import { DEFAULT_EMBEDDING_MODEL } from "../choices";
import type { Message, Model } from "./model";

export interface LocalOptions {
  /** A model in ONNX form: a name on the Hugging Face hub, or a folder. Default: a small embedding model. */
  model?: string | undefined;
  /** Which weights to load, such as "q8". Default: "fp32", whose answers do not depend on the batch. */
  dtype?: string | undefined;
  onDownload?: ((progress: DownloadProgress) => void) | undefined;
}

const RULES: OptionRules<LocalOptions> = { model: TEXT, dtype: TEXT, onDownload: CALLBACK };

/** The part of @huggingface/transformers that is used, stated here so that building does not need the package. */
interface Pipelines {
  "feature-extraction": (texts: string[], options: object) => Promise<{ tolist(): number[][] }>;
  "text-generation": (messages: Message[], options: object) => Promise<{ generated_text: Message[] }[]>;
}
interface Transformers {
  pipeline<Kind extends keyof Pipelines>(kind: Kind, model: string, options: object): Promise<Pipelines[Kind]>;
}

/** A model that runs in this process, and is loaded on first use. Embeddings are the mean over the tokens. */
export async function localModel(options: LocalOptions = {}): Promise<Required<Model>> {
  checkOptions(options, RULES);
  const { model = DEFAULT_EMBEDDING_MODEL, dtype = "fp32", onDownload } = options;
  const isFolder = statSync(model, { throwIfNoEntry: false })?.isDirectory();

  function onFirstUse<Kind extends keyof Pipelines>(kind: Kind): () => Promise<Pipelines[Kind]> {
    let loading: Promise<Pipelines[Kind]> | undefined;
    const load = async () => {
      const { pipeline } = await importOptional<Transformers>("@huggingface/transformers", "A local model");
      return pipeline(kind, isFolder ? resolve(model) : model, {
        dtype,
        progress_callback: (event: DownloadProgress & { status: string }) =>
          event.status === "progress" && onDownload?.(event),
      }).catch((cause: Error) => {
        const advice = "Give a model in ONNX form, by hub name or folder, or a server's address with --base-url";
        const message = `Cannot load the model "${model}": ${cause.message.replace(/\.$/, "")}. ${advice}`;
        throw new FaceoffError("missing-dependency", message, { cause });
      });
    };
    return () => (loading ??= load());
  }
  const extractor = onFirstUse("feature-extraction");
  const generator = onFirstUse("text-generation");

  return {
    name: `${model} (${dtype}${isFolder ? `, files ${await fingerprint(model)}` : ""})`,

    async generate(messages, { maxTokens, temperature }) {
      // The package would otherwise sample from the 50 likeliest tokens only.
      const sampling = temperature > 0 ? { do_sample: true, temperature, top_k: 0 } : { do_sample: false };
      const [answer] = await (await generator())([...messages], { max_new_tokens: maxTokens, ...sampling });
      return answer?.generated_text.at(-1)?.content ?? "";
    },

    embed: async (texts) => (await (await extractor())([...texts], { pooling: "mean" })).tolist(),
  };
}

/** A model that is trained again into the same folder is another model. */
async function fingerprint(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const file of (await readdir(folder, { recursive: true })).sort()) {
    if (!/\.(json|jinja|onnx|onnx_data\w*)$/.test(file)) continue;
    for await (const chunk of createReadStream(join(folder, file))) hash.update(chunk);
  }
  return hash.digest("hex").slice(0, 12);
}
