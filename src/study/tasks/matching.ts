import { ANALYSES } from "../choices";
import { F1, mean } from "../metrics/metric";
import { answerIn, promptOf } from "../prompts";
import { applicable, CODE_BLOCK, descriptionOf, exampleOf, fieldsOf, type Item, type Task } from "./task";

const TEMPLATE = `${CODE_BLOCK}\n\nDescription: {{description}}\n\nDoes the description fit the code? Answer yes or no.`;

/** Each code is asked about twice: with its own description, and with a random one that no condition changes. */
export function matching(): Task {
  return {
    metrics: [mean("accuracy"), F1],
    closeness: "share of descriptions accepted",
    analyses: ANALYSES,
    prompt: { template: TEMPLATE, maxTokens: 8, examples: 2 },
    described: true,

    async items(trial) {
      const { wording, direction } = trial;
      const examples = await Promise.all(
        trial.examples.map((sample, index) =>
          exampleOf(sample, (result) => {
            const description = index === 0 ? descriptionOf(sample, result) : `${sample.stranger.row.description}`;
            return [{ ...fieldsOf(result), description }, index === 0 ? "yes" : "no"];
          }),
        ),
      );
      return applicable(trial).map(({ sample, result }): Item => {
        const own = descriptionOf(sample, result);
        const others = [sample.stranger, ...(direction ? [sample.donor] : [])].map(({ row }) => `${row.description}`);
        return {
          id: sample.row.id,
          sample,
          code: result.code,
          reference: own,
          requests: [own, ...others].map((description) =>
            promptOf(wording, { ...fieldsOf(result), description }, examples),
          ),
          judge(replies) {
            const verdicts = replies.map((reply) => verdictIn(answerIn(reply, wording)));
            const [positive, negative, donor] = verdicts;
            const right = +(positive === "yes") + +(negative === "no");
            return {
              tallies: [
                [right, 2],
                [+(positive === "yes"), 2 - right],
              ],
              unparseable: verdicts.filter((verdict) => !verdict).length,
              output: `Own description: ${replies[0]}\nRandom description: ${replies[1]}`,
              closeness: direction ? { donor: +(donor === "yes"), stranger: +(negative === "yes") } : undefined,
            };
          },
        };
      });
    },
  };
}

/** Only a reply that opens with its verdict counts: "there is no way to tell" is not a no. */
function verdictIn(answer: string): string | undefined {
  return /^\W*(?:(?:the )?answer(?: is)?\W+)?(yes|no)\b(?!\W+or\b)/.exec(answer.toLowerCase())?.[1];
}
