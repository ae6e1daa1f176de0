import { entry } from "../../collections";
import { FaceoffError } from "../../errors";
import { type Completion, makeCompletion } from "../../experiments/completion";
import type { Program } from "../../program/types";
import type { Result } from "../../rename/result";
import type { Prompt } from "../answers";
import { mean, passAtK } from "../metrics/metric";
import { rougeL } from "../metrics/rouge";
import { answerIn, promptOf, type Wording } from "../prompts";
import { runSandboxed, sandboxProblem } from "../sandbox";
import { linesAdded, programIn } from "./completion-answer";
import { applicable, CODE_BLOCK, type Item, type Task, type TaskContext } from "./task";

const TEMPLATE = `Complete this function. Answer with the whole function in one code block.\n\n${CODE_BLOCK}`;

/** The model sees the signature and half of the body. Its code runs in the sandbox or not at all. */
export async function completion({ settings, rows }: TaskContext): Promise<Task> {
  const { k: ks, attempts, testTimeout } = settings;
  const isPython = rows.every(({ language = "python" }) => language === "python");
  const obstacle = isPython ? await sandboxProblem() : "it runs only Python";

  const requestsFor = ({ prefix: code, language }: Completion, wording: Wording): Prompt[] =>
    Array.from({ length: attempts }, (_, attempt) => ({ ...promptOf(wording, { code, language }), attempt }));
  const test = (code: string, { companions }: Pick<Program, "companions">) =>
    runSandboxed([code, ...companions].join("\n"), testTimeout);

  return {
    metrics: obstacle ? [] : ks.map((k) => mean(`pass@${k}`)),
    closeness: "ROUGE-L of the completion to the held-out code",
    analyses: ["direction", "roles"],
    prompt: { template: TEMPLATE, maxTokens: 512, examples: 0 },
    described: false,
    notes: obstacle
      ? [`No code was run or scored, for want of the sandbox (${obstacle}). Give samples/ to the data set's harness.`]
      : [],

    async accept({ program }) {
      if (program.companions.length === 0) throw new FaceoffError("invalid-input", "The row has no tests");
      await makeCompletion(program, { naming: "original" });
      if (obstacle) return;
      const { passed, reason } = await test(program.code, program);
      if (!passed) throw new FaceoffError("invalid-input", `Its own solution fails in the sandbox: ${reason}`);
    },

    async items(trial) {
      const { wording, direction } = trial;
      const items: Item[] = [];
      for (const { sample, result } of applicable(trial)) {
        const problem = await problemOf(result);
        const [donor, stranger] = direction
          ? await Promise.all([sample.donor, sample.stranger].map(({ program }) => restOf(program)))
          : [];
        items.push({
          id: sample.row.id,
          sample,
          code: problem.prefix,
          reference: problem.rest,
          requests: requestsFor(problem, wording),
          async judge(replies) {
            const programs = replies.map((reply) => programIn(answerIn(reply, wording), problem));
            const runs = [];
            for (const program of programs) runs.push(program && !obstacle ? await test(program, problem) : undefined);
            const passed = runs.filter((run) => run?.passed).length;
            const verdict = runs[0] ? runs[0].reason || "passed" : "not run";
            const written = programs.map((program = "") => linesAdded(problem.prefix, program));
            const closenessTo = (rest: string) => written.reduce((sum, text) => sum + rougeL(text, rest), 0) / attempts;
            return {
              tallies: obstacle ? [] : ks.map((k) => [passAtK(attempts, passed, k), 1]),
              unparseable: programs.filter((program) => !program).length,
              output: `${entry(replies, 0)}\n\n[${verdict}]`,
              closeness: donor && stranger ? { donor: closenessTo(donor), stranger: closenessTo(stranger) } : undefined,
            };
          },
        });
      }
      return items;
    },

    /** For HumanEval's harness, which runs prompt + completion + test. Here a completion is the whole program. */
    async files(trial, answerTo) {
      let [problems, samples] = ["", ""];
      for (const { sample, result } of applicable(trial)) {
        const problem = await problemOf(result);
        const { id: task_id } = sample.row;
        const replies = requestsFor(problem, trial.wording).flatMap((request) => answerTo(request) ?? []);
        if (replies.length < attempts) continue;
        const { entryPoint: entry_point, companions } = problem;
        problems += `${JSON.stringify({ task_id, prompt: "", entry_point, test: companions.join("\n") })}\n`;
        for (const reply of replies) {
          const completion = programIn(answerIn(reply, trial.wording), problem) ?? "";
          samples += `${JSON.stringify({ task_id, completion })}\n`;
        }
      }
      const path = `samples/${trial.variant.name.replaceAll(" ", "-")}`;
      return { [`${path}.jsonl`]: samples, [`${path}.problems.jsonl`]: problems };
    },
  };
}

/** The cut goes by lines, which no renaming changes. */
function problemOf({ code, language, companions, subject }: Result): Promise<Completion> {
  return makeCompletion(code, { naming: "original", language, companions, subject: subject?.to });
}

async function restOf(program: Program): Promise<string | undefined> {
  return program.subject === undefined ? undefined : (await makeCompletion(program, { naming: "original" })).rest;
}
