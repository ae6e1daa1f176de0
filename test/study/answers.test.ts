import { appendFile, cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { FaceoffError } from "faceoff-rename";
import { dryRun, endpointModel, localModel, readResults, renderReport } from "faceoff-rename/study";
import { afterEach, describe, expect, test, vi } from "vitest";
import { inFolder } from "../support/runner";
import { DESCRIBED, fruitByName, replying, scoresOn, study, withServer, withStudy } from "./support";

const OPTIONS = { task: "summarization", naming: ["confusing"], sample: 5 };
/** Five samples under two namings, and the first check of the model. */
const REQUESTS = 11;
const summary = (question) => `Weighs each ${fruitByName(question)}.`;

afterEach(() => vi.unstubAllEnvs());

describe("saved answers", () => {
  test("let an interrupted run go on without asking twice, even after half a line", () =>
    withStudy(DESCRIBED, async (run, common) => {
      const stopping = replying((question) => {
        if (stopping.asked.length > 4) throw new FaceoffError("invalid-option", "Stop");
        return summary(question);
      });
      await expect(run({ ...OPTIONS, model: stopping })).rejects.toThrow("Stop");
      await appendFile(join(common.output, "answers.jsonl"), '{"key":"12');

      const model = replying(summary);
      expect(await dryRun({ ...common, ...OPTIONS, model })).toMatchObject({ requests: { length: 10 }, saved: 3 });
      const resumed = await run({ ...OPTIONS, model });
      expect(model.asked).toHaveLength(REQUESTS - 4);
      expect(resumed.comparisons).toEqual((await study(DESCRIBED, { ...OPTIONS, model })).comparisons);
    }));

  test("are not used for another model, wording or sampling", () =>
    withStudy(DESCRIBED, async (run) => {
      const askedBy = async (options, model = replying(summary)) => {
        await run({ ...OPTIONS, ...options, model });
        return model.asked.length;
      };
      expect([await askedBy({}), await askedBy({})]).toEqual([REQUESTS, 0]);
      expect(await askedBy({}, replying(summary, "other"))).toBe(REQUESTS);
      expect(await askedBy({ template: "Explain: {{code}}" })).toBe(10);
      expect(await askedBy({ temperature: 1 })).toBe(10);
      expect(await askedBy({ maxTokens: 9 })).toBe(10);
    }));

  test("tell apart two models that were in the same folder", () =>
    inFolder({ "onnx/model.onnx": "one" }, async (model) => {
      const before = (await localModel({ model })).name;
      await writeFile(join(model, "onnx/model.onnx"), "two");
      expect((await localModel({ model })).name).not.toBe(before);
    }));

  test("leave out a failed one, which is counted, not scored, and asked for again", () =>
    withStudy(DESCRIBED, async (run) => {
      const flaky = replying((question) =>
        flaky.asked.length === 2 ? Promise.reject(new Error("Busy")) : summary(question),
      );
      const results = await run({ ...OPTIONS, model: flaky });
      expect(results.scores[0]).toMatchObject({ items: 4, failed: 1, metrics: { "ROUGE-L": { value: 1 } } });
      expect(results).toMatchObject({ failures: [{ message: "Busy", count: 1 }], comparisons: [{ pairs: 4 }] });
      const model = replying(summary);
      expect((await run({ ...OPTIONS, model })).failures).toEqual([]);
      expect(model.asked).toHaveLength(1);
    }));

  test("need a folder, and are not read where there are none", () =>
    withStudy(DESCRIBED, async (run, { data }, folder) => {
      await expect(run({ ...OPTIONS, model: replying(summary), output: data })).rejects.toThrow(/needs a folder/);
      await expect(readResults(folder)).rejects.toMatchObject({
        code: "invalid-input",
        message: expect.stringMatching(/no such file/),
      });
    }));

  test("of a later format are refused and kept", () =>
    withStudy(DESCRIBED, async (run, _, output) => {
      const text = '{"format":"faceoff-answers","version":2}\n{"half';
      await writeFile(join(output, "answers.jsonl"), text);
      await expect(run({ ...OPTIONS, model: replying(summary), output })).rejects.toThrow(/format version 2/);
      expect(await readFile(join(output, "answers.jsonl"), "utf8")).toBe(text);
    }));

  test("and results of format version 1 open", () =>
    withStudy(DESCRIBED, async (run, { output }) => {
      await cp(fileURLToPath(new URL("../fixtures/study-v1", import.meta.url)), output, { recursive: true });
      const saved = await readResults(output);
      expect(renderReport(saved)).toContain("original 1.000, confusing 0.667");
      const model = replying(summary);
      const { data, ...settings } = saved.settings;
      expect((await run({ ...settings, model })).scores).toEqual(saved.scores);
      expect(model.asked).toEqual([]);
    }));
});

describe("an endpoint", () => {
  const answer = ({ messages }) => (messages ? summary(messages.at(-1).content) : "");
  const studyAt = (baseUrl, options = {}, endpoint = {}) =>
    study(DESCRIBED, { ...OPTIONS, model: endpointModel({ model: "small", baseUrl, ...endpoint }), ...options });

  test("that is not found gets a hint about its URL", () =>
    withServer(
      () => ({ status: 404, message: "Not found" }),
      (baseUrl) => expect(studyAt(baseUrl.replace("/v1", ""))).rejects.toThrow("base URL ends in /v1"),
    ));

  test("gets the key, which is written nowhere, even when the server quotes it", () => {
    vi.stubEnv("OPENAI_API_KEY", "test-key-123");
    const respond = (body, count) =>
      count === 3 ? { status: 400, message: "Too long for test-key-123" } : answer(body);
    return withServer(respond, (baseUrl, requests) =>
      withStudy(DESCRIBED, async (run, { output }) => {
        const { failures } = await run({ ...OPTIONS, model: endpointModel({ model: "small", baseUrl }) });
        expect(failures).toEqual([{ message: "400 Too long for [key]", count: 1 }]);
        expect(requests[1]).toMatchObject({
          path: "/v1/chat/completions",
          authorization: "Bearer test-key-123",
          model: "small",
          temperature: 0,
          max_tokens: 64,
        });
        for (const file of await readdir(output)) {
          expect(await readFile(join(output, file), "utf8")).not.toContain("test-key");
        }
      }),
    );
  });

  test("is asked again after a rate limit, once Retry-After has passed", () =>
    withServer(
      (body, count) => (count === 2 ? { status: 429, headers: { "retry-after": "1" } } : answer(body)),
      async (url, requests) => {
        expect((await studyAt(url)).failures).toEqual([]);
        expect(requests[2].at - requests[1].at).toBeGreaterThanOrEqual(990);
      },
    ));

  test("has no more requests under way than allowed", async () => {
    let [active, most] = [0, 0];
    const respond = async (body) => {
      most = Math.max(most, ++active);
      await setTimeout(150);
      active--;
      return answer(body);
    };
    await withServer(respond, (url) => studyAt(url, { concurrency: 3 }));
    expect([2, 3]).toContain(most);
  });

  test("is paced by requests per minute", () =>
    withServer(answer, async (url, requests) => {
      const start = Date.now();
      await studyAt(url, { concurrency: 8, requestsPerMinute: 600 });
      expect(requests.at(-1).at - start).toBeGreaterThanOrEqual(990);
    }));

  test("that refuses the key, or is down, stops the run at its first request", async () => {
    const closed = await withServer(
      () => ({ status: 401, message: "Wrong key" }),
      async (url, requests) => {
        await expect(studyAt(url)).rejects.toThrow(/Wrong key.*OPENAI_API_KEY/);
        expect(requests).toHaveLength(1);
        return url;
      },
    );
    await expect(studyAt(closed, {}, { retries: 0 })).rejects.toThrow(/Cannot use the model "small".*Connection/);
  });

  test("gets the fields of `body`", () =>
    withServer(answer, async (url, requests) => {
      await studyAt(url, {}, { body: { max_tokens: null, max_completion_tokens: 900 } });
      expect(requests[1].max_completion_tokens).toBe(900);
      expect(requests[1]).not.toHaveProperty("max_tokens");
    }));

  test("embeds, and one text that it refuses fails alone", () =>
    withServer(
      ({ input }) => (input.includes("Weighs each fig.") ? { status: 400, message: "Too long" } : ""),
      async (url) => {
        const results = await studyAt(url, { task: "search", sample: undefined, naming: [] });
        expect(scoresOn(results, "MRR")).toEqual({ original: 1 });
        expect(results.scores[0]).toMatchObject({ items: 11, failed: 1 });
      },
    ));

  test.each([undefined, "localhost:1", "http://me:word@127.0.0.1/v1", "http://127.0.0.1/v1?key=1"])(
    "cannot be made with the URL %s",
    (baseUrl) => expect(() => endpointModel({ model: "small", baseUrl })).toThrow(/base URL/),
  );
});
