import { toVector } from "../answers";
import { mean } from "../metrics/metric";
import { averagePrecisionAtR, dot, rankOf } from "../metrics/ranking";
import type { Analysed } from "../samples";
import {
  type AnswerTo,
  applicable,
  type Case,
  descriptionOf,
  type Item,
  type Judgement,
  type Task,
  type TaskContext,
} from "./task";

/** Another sample's code, and how similar it is to the query. */
interface Candidate {
  readonly label: string | undefined;
  readonly similarity: number;
}

interface Retrieval extends Pick<Task, "metrics" | "closeness" | "described"> {
  /** The text that looks for a case's code, or for its clones. */
  query(item: Case): string;
  reference(item: Case): string;
  /** What stands for another row when direction is measured. */
  textOf(other: Analysed): string;
  score(item: Case, own: number, others: readonly Candidate[]): Pick<Judgement, "tallies" | "output"> | undefined;
}

/** Description to code. Rows with class labels and no descriptions give clone retrieval instead. */
export function search({ settings, rows }: TaskContext): Task {
  const isClones = rows.some(({ label }) => label !== undefined) && !rows.some(({ description }) => description);
  return retrievalTask(isClones ? CLONES : byDescription(settings.k));
}

function byDescription(ks: readonly number[]): Retrieval {
  const query = ({ sample, result }: Case) => descriptionOf(sample, result);
  return {
    metrics: [mean("MRR"), ...ks.map((k) => mean(`recall@${k}`))],
    closeness: "cosine of the code to the description",
    described: true,
    query,
    reference: query,
    textOf: ({ row }) => row.description ?? "",
    score(_, own, others) {
      const rank = rankOf(
        own,
        others.map(({ similarity }) => similarity),
      );
      return {
        tallies: [[1 / rank, 1], ...ks.map((k) => [+(rank <= k), 1])],
        output: `Ranked ${rank} of ${others.length + 1}`,
      };
    },
  };
}

const CLONES: Retrieval = {
  metrics: [mean("MAP@R")],
  closeness: "cosine of the code to the other's original code",
  described: false,
  query: ({ result }) => result.code,
  reference: ({ sample }) => `Class ${sample.row.label}`,
  textOf: ({ program }) => program.code,
  score({ sample: { row } }, _, others) {
    if (row.label === undefined || !others.some(({ label }) => label === row.label)) return undefined;
    const precision = averagePrecisionAtR(
      others.map(({ label, similarity }) => ({ similarity, relevant: label === row.label })),
    );
    return { tallies: [[precision, 1]], output: `Average precision ${precision.toFixed(3)}` };
  },
};

function retrievalTask(retrieval: Retrieval): Task {
  const { metrics, closeness, described } = retrieval;
  return {
    metrics,
    closeness,
    described,
    analyses: ["direction", "roles", "external", "shuffles"],

    async items(trial) {
      const { cases, direction } = trial;
      // A case to which the variant does not apply is no query, but stays among the candidates.
      let corpus: { item: Case; label: string | undefined; vector: Float32Array }[] | undefined;
      const candidatesFor = (query: Float32Array, own: Case, answerTo: AnswerTo): Candidate[] => {
        corpus ??= cases.flatMap((item) => {
          const saved = answerTo(item.result.code);
          return saved ? { item, label: item.sample.row.label, vector: toVector(saved) } : [];
        });
        return corpus
          .filter(({ item }) => item !== own)
          .map(({ label, vector }) => ({ label, similarity: dot(query, vector) }));
      };

      return applicable(trial).map((item): Item => {
        const { sample, result } = item;
        const others = direction ? [sample.donor, sample.stranger].map(retrieval.textOf) : [];
        return {
          id: sample.row.id,
          sample,
          code: result.code,
          reference: retrieval.reference(item),
          requests: [result.code, retrieval.query(item), ...others],
          judge(answers, answerTo) {
            const [code, query, donor, stranger] = answers.map(toVector) as [
              Float32Array,
              Float32Array,
              ...Float32Array[],
            ];
            const scored = retrieval.score(item, dot(query, code), candidatesFor(query, item, answerTo));
            const closeness = donor && stranger && { donor: dot(code, donor), stranger: dot(code, stranger) };
            return scored && { ...scored, unparseable: 0, closeness };
          },
        };
      });
    },
  };
}
