import { FaceoffError, misuse } from "../../errors";
import { makeTypeItems } from "../../experiments/types/items";
import { TYPE_LABELS } from "../../experiments/types/rules";
import { findTypeTargets } from "../../experiments/types/targets";
import { mean } from "../metrics/metric";
import { answerIn, promptOf } from "../prompts";
import { CODE_BLOCK, fieldsOf, type Item, type Task, type TaskContext } from "./task";

const TEMPLATE =
  `${CODE_BLOCK}\n\nWhat is the type of the variable \`{{variable}}\` (line {{line}})? ` +
  `Answer with one word out of: ${TYPE_LABELS.join(", ")}.`;

const ALIASES = { integer: "int", string: "str", boolean: "bool", dictionary: "dict", none: "NoneType" };
const LABELS = new Map([
  ...TYPE_LABELS.map((label) => [label.toLowerCase(), label] as const),
  ...Object.entries(ALIASES),
]);

/** The control: only the variable that is asked about is renamed, and its type follows from the code under any name. */
export function types({ settings, suggester }: TaskContext): Task {
  if (settings.naming.includes("shuffled")) throw misuse("The type control renames one name, which cannot be shuffled");
  return {
    metrics: [mean("accuracy")],
    analyses: [],
    prompt: { template: TEMPLATE, maxTokens: 32, examples: 0 },
    described: false,

    accept({ program }) {
      if (findTypeTargets(program).length > 0) return;
      throw new FaceoffError("invalid-input", "No variable has a type that the code fixes");
    },

    async items({ cases, wording, variant: { naming = "original" } }) {
      const items: Item[] = [];
      for (const { sample } of cases) {
        const { program, donor, seed, row } = sample;
        for (const item of await makeTypeItems(program, { naming, donor: donor.program, seed, suggester })) {
          const { from, to, line, column } = item.target;
          items.push({
            id: `${row.id} ${from} ${line}:${column}`,
            sample,
            code: item.code,
            reference: `${from}: ${item.type}`,
            requests: [promptOf(wording, { ...fieldsOf(item), variable: to, line: `${line}` })],
            judge([reply = ""]) {
              const label = labelIn(answerIn(reply, wording), to);
              return { tallies: [[+(label === item.type), 1]], unparseable: label ? 0 : 1, output: reply };
            },
          });
        }
      }
      return items;
    },
  };
}

/** The first type that the answer names: a "list of int" is a list. One that only recites the choices names none. */
function labelIn(answer: string, variable: string): string | undefined {
  // A variable may itself be called `string`, and an answer may quote it before the type.
  const isQuoted = new RegExp(`variable \\W?${variable}\\b|\`${variable}\`(?= is| has)`, "gu");
  const words = answer.replace(isQuoted, "").toLowerCase().match(/\w+/g) ?? [];
  const labels = words.flatMap((word) => LABELS.get(word) ?? []);
  return new Set(labels).size > 3 ? undefined : labels[0];
}
