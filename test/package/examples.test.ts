// Runs the examples that need Python's packages against dist/, on a few rows.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { DESCRIBED, toLines } from "../study/support";
import { describeWith } from "../support/toolchain";
import { ROOT } from "./install";
import { readPage } from "./markdown";
import { newProject } from "./project";

const example = (path: string) => join(ROOT, "examples", path);
const missingPeers = ["@huggingface/transformers"].filter((name) => !existsSync(join(ROOT, "node_modules", name)));

describeWith(["datasets-cli"], "with Hugging Face's datasets", () => {
  test.concurrent("each naming becomes a split", async (context) => {
    const run = await newProject(context);
    const env = { HF_HUB_OFFLINE: "1", HF_DATASETS_CACHE: "cache" };
    const { stdout } = await run({ env, lines: true })`python3 ${example("python/with_datasets.py")} test.jsonl`;
    context
      .expect(stdout.slice(-3))
      .toEqual([
        "original 2 {}",
        "anonymous 2 {'find': 'func0', 'items': 'var0', 'wanted': 'var1'}",
        context.expect.stringMatching(/^confusing 2 {'find': 'charge', 'items': '(price|rate)'/),
      ]);
  });
});

describeWith(["spark-submit", "java"], "on Spark", () => {
  test.concurrent("the rows are those of one machine, and a bad one is set aside", async (context) => {
    const run = await newProject(context);
    const input = toLines([...DESCRIBED, { language: "python", code: "def broken(:" }]);
    await run({ input })`tee rows.jsonl`;
    const local = ["--master", "local[2]", "--conf", "spark.ui.enabled=false"];
    const { stdout } = await run({
      env: { SPARK_LOCAL_IP: "127.0.0.1" },
    })`spark-submit ${local} ${example("spark/rename.py")} rows.jsonl test.jsonl out --partitions 3`;
    context.expect(stdout).toContain("13 rows in, 12 out, 1 rejected");

    const alone = await run({ input })`faceoff dataset - --naming confusing --seed 0 --donors test.jsonl`;
    context.expect((await run`sh -c ${"cat out/rows/part-*"}`).stdout).toBe(alone.stdout);
    context.expect((await run`sh -c ${"cat out/rejected/part-*"}`).stdout).toContain("def broken(:");
  });
});

describeWith(["optimum-cli", ...missingPeers], "with models from the hub", () => {
  test.concurrent("the fine-tuning intervention trains and scores three models", async (context) => {
    const run = await newProject(context);
    const rows = "codesearchnet_python.jsonl.gz";
    const { stdout } = await run`sh ${example("finetune/run.sh")} ${rows} ${rows} out`;
    context.expect(stdout.match(/^(original|anonymous|confusing)( +[01]\.\d+){4} +12 +0 +0$/gm)).toHaveLength(9);
    const weights = await run({ lines: true })`sh -c ${"cksum out/models/*/onnx/model.onnx | cut -d ' ' -f 1"}`;
    context.expect(new Set(weights.stdout).size).toBe(3);
  });

  test.concurrent("an exported masked language model suggests names", async (context) => {
    const run = await newProject(context);
    const { text } = readPage(join(ROOT, "docs/method.md")).blocks.find(({ text }) => text.includes("optimum-cli"));
    // A smaller model stands in for CodeBERT.
    const script = text.replace(/^pip .*/, "").replace(/--model \S+/, "--model distilbert/distilbert-base-uncased");
    const { stdout } = await run`sh -ec ${script}`;
    const [, list, item] = /^def (?!find)\w+\((?!items)(\w+), (?!wanted)(\w+)\):/m.exec(stdout) ?? [];
    context.expect(stdout).toContain(`    return ${list}.index(${item})`);
  });
});
