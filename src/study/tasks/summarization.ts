import { ANALYSES } from "../choices";
import { BLEU, bleuTally } from "../metrics/bleu";
import { mean } from "../metrics/metric";
import { rougeL } from "../metrics/rouge";
import { answerIn, promptOf } from "../prompts";
import type { Analysed } from "../samples";
import { applicable, CODE_BLOCK, descriptionOf, exampleOf, fieldsOf, type Item, type Task } from "./task";

const TEMPLATE = `${CODE_BLOCK}\n\nSummarize what this code does in one sentence.`;

export function summarization(): Task {
  return {
    metrics: [mean("ROUGE-L"), BLEU],
    closeness: "ROUGE-L of the summary",
    analyses: ANALYSES,
    prompt: { template: TEMPLATE, maxTokens: 64, examples: 2 },
    described: true,

    async items(trial) {
      const { wording, direction } = trial;
      const examples = await Promise.all(
        trial.examples.map((sample) =>
          exampleOf(sample, (result) => [fieldsOf(result), descriptionOf(sample, result)]),
        ),
      );
      return applicable(trial).map(({ sample, result }): Item => {
        const reference = descriptionOf(sample, result);
        return {
          id: sample.row.id,
          sample,
          code: result.code,
          reference,
          requests: [promptOf(wording, fieldsOf(result), examples)],
          judge([reply = ""]) {
            const summary = summaryIn(answerIn(reply, wording));
            const closenessTo = ({ row }: Analysed) => rougeL(summary, row.description ?? "");
            return {
              tallies: [[rougeL(summary, reference), 1], bleuTally(summary, reference)],
              unparseable: summary ? 0 : 1,
              output: summary || reply,
              closeness: direction
                ? { donor: closenessTo(sample.donor), stranger: closenessTo(sample.stranger) }
                : undefined,
            };
          },
        };
      });
    },
  };
}

/** The first paragraph that is not code. */
function summaryIn(answer: string): string {
  const prose = answer.replace(/```[\s\S]*?(?:```|$)/g, "\n\n").trim();
  return prose.replace(/\n\s*\n[\s\S]*/, "").replace(/\s+/g, " ");
}
