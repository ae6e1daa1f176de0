import type OpenAI from "openai";
import { checkOptions, type OptionRules, TEXT } from "../../analyze/options";
import { isObject } from "../../dataset/json-text";
import { atLeast } from "../../dataset/options";
import { misuse } from "../../errors";
import { importOptional } from "../../optional";
import type { Model } from "./model";

export interface EndpointOptions {
  /** The model's name on the server. */
  model: string;
  /** Such as "http://127.0.0.1:8080/v1". There is no default: code is sent only where you say. */
  baseUrl: string;
  /** How often a request is repeated after a rate limit, a timeout or a server error. Default: 5. */
  retries?: number | undefined;
  /** Further fields of each request's body. Null takes a field out. */
  body?: Record<string, unknown> | undefined;
}

const RULES: OptionRules<EndpointOptions> = {
  model: TEXT,
  baseUrl: TEXT,
  retries: atLeast(0),
  body: { expected: "an object", accepts: isObject },
};

/** Statuses that every later request would get too. */
const HOPELESS = [401, 402, 403, 404, 405];

/** A model behind an OpenAI-compatible API. The key is `OPENAI_API_KEY`, if that is set. */
export function endpointModel(options: EndpointOptions): Required<Model> {
  checkOptions(options, RULES);
  const { model, baseUrl, retries = 5, body } = options;
  if (!model) throw misuse("An endpoint needs the name of a model");
  const baseURL = plainUrl(baseUrl);
  const key = process.env.OPENAI_API_KEY?.trim();
  const withBody = <Body extends object>(own: Body) =>
    Object.fromEntries(Object.entries({ ...own, ...body }).filter(([, value]) => value !== null)) as Body;

  let client: OpenAI | undefined;
  async function request<Answer>(send: (client: OpenAI) => Promise<Answer>): Promise<Answer> {
    const { default: Client } = await importOptional<typeof import("openai")>("openai", "A model behind an endpoint");
    // The client backs off between retries, and waits as long as Retry-After says. It insists on some key.
    client ??= new Client({ baseURL, apiKey: key || "none", maxRetries: retries });
    try {
      return await send(client);
    } catch (error) {
      const { message: said, status = 0, code } = error as Error & { status?: number; code?: string };
      // Servers quote a key that they refuse, so the error is not kept as a cause either.
      const message = key ? said.replaceAll(key, "[key]") : said;
      const isDown = error instanceof Client.APIConnectionError && !(error instanceof Client.APIConnectionTimeoutError);
      if (!isDown && !HOPELESS.includes(status) && code !== "insufficient_quota") throw new Error(message);
      throw misuse(`Cannot use the model "${model}" at ${baseURL}: ${message}${adviceOn(status, baseURL)}`);
    }
  }

  return {
    name: `${model} at ${baseURL}${body ? ` with ${JSON.stringify(body)}` : ""}`,

    generate: (messages, { maxTokens, temperature }) =>
      request(async ({ chat }) => {
        const fields = withBody({ model, messages: [...messages], max_tokens: maxTokens, temperature });
        const message = (await chat.completions.create(fields)).choices?.[0]?.message;
        if (!message) throw new Error("The response holds no message");
        return message.content ?? "";
      }),

    embed: (texts) =>
      request(async ({ embeddings }) => {
        // The client would ask for base64, which not every server gives.
        const { data } = await embeddings.create(withBody({ model, input: [...texts], encoding_format: "float" }));
        return data.toSorted((one, other) => one.index - other.index).map(({ embedding }) => embedding);
      }),
  };
}

function adviceOn(status: number, url: string): string {
  if (status === 401) return " (the key is read from OPENAI_API_KEY)";
  return status === 404 && !url.endsWith("/v1") ? " (most servers' base URL ends in /v1)" : "";
}

/** The URL is written into the results, so it may hold no secret. */
function plainUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw misuse("The base URL must start with http:// or https://");
  }
  if (url.username || url.password || url.search) {
    throw misuse("The base URL may hold no login or query; put the key in OPENAI_API_KEY");
  }
  return url.href.replace(/\/+$/, "");
}
