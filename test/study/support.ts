import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { lexiconSuggester } from "faceoff-rename";
import { runStudy } from "faceoff-rename/study";
import { toLines } from "../dataset/support";
import { inFolder } from "../support/runner";

export { toLines };

export const FRUITS = "apple banana cherry damson elder fig grape hazel kiwi lemon mango nut".split(" ");

/** What each function is about shows in its name, and in a number that no rename touches. */
export const DESCRIBED = FRUITS.map((fruit, index) => ({
  url: fruit,
  repo: `project${index % 6}`,
  language: "python",
  code: `def weigh_${fruit}(basket):\n    """Secret."""\n    total = ${100 + index}  # secret\n    return len(basket) * total\n`,
  docstring: `Weighs each ${fruit}.\n\n:param basket: the rest`,
}));

export const PROBLEMS = FRUITS.slice(0, 4).map((fruit, index) => ({
  task_id: `HumanEval/${index}`,
  prompt: `import math\n\ndef add_${fruit}(${fruit}):\n    """Secret."""\n`,
  canonical_solution: `    extra = ${index}\n    return math.floor(${fruit}) + extra\n`,
  test: `def check(candidate):\n    assert candidate(40.5) == ${40 + index}\n`,
  entry_point: `add_${fruit}`,
}));

const lastQuestion = (messages) => messages.at(-1).content;
export const fruitByName = (text) => /def \w*?_([a-z]+)\(/.exec(text)?.[1];
export const fruitByNumber = (text) => FRUITS[Number(/= 1(\d\d)/.exec(text)?.[1])];

/** A model that answers from the last question, and remembers what it was asked. */
export function replying(reply, name = "mock") {
  const asked = [];
  return {
    name,
    asked,
    async generate(messages, sampling) {
      asked.push(messages);
      return reply(lastQuestion(messages), sampling);
    },
  };
}

export const wordVector = (text) => [...FRUITS.map((fruit) => Number(text.includes(fruit))), 0.01];
export const wordEmbedder = { name: "words", embed: async (texts) => texts.map(wordVector) };

/** Gives the work a function that runs a study of the rows, always in the same folder. */
export function withStudy(rows, work) {
  return inFolder({ "rows.jsonl": typeof rows === "string" ? rows : toLines(rows) }, (folder) => {
    const common = { data: join(folder, "rows.jsonl"), output: join(folder, "run"), suggester: lexiconSuggester() };
    return work((options) => runStudy({ ...common, ...options }), common, folder);
  });
}

export const study = (rows, options) => withStudy(rows, (run) => run(options));

export const scoresOn = ({ scores }, metric) =>
  Object.fromEntries(scores.map(({ variant, metrics }) => [variant, metrics[metric]?.value]));

/** An OpenAI-compatible server on loopback. `respond` gives a text, or `{ status, headers, message }`. */
export async function withServer(respond, work) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : {};
    requests.push({ ...body, path: request.url, authorization: request.headers.authorization, at: Date.now() });
    const answer = await respond(body, requests.length);
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    const data = body.input?.map((text, index) => ({ index, embedding: wordVector(text) })).reverse();
    const success = data ? { data } : { choices: [{ message: { role: "assistant", content: answer } }] };
    response.end(JSON.stringify(answer.status ? { error: { message: answer.message } } : success));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${server.address().port}/v1`, requests);
  } finally {
    server.close().closeAllConnections();
  }
}
