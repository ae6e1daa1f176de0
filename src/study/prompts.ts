import { misuse } from "../errors";
import type { Language } from "../program/types";
import type { Prompt } from "./answers";
import type { Message } from "./models/model";
import type { Intervention } from "./variants";

export type Fields = { code: string; language: Language } & Record<string, string>;

/** A solved question, as it stands and under confusing names. */
export interface Example {
  readonly original: Fields;
  readonly confusing: Fields;
  readonly anonymousCode: string;
  readonly answer: string;
  readonly confusingAnswer: string;
}

const FIELD = /\{\{(\w+)\}\}/g;
const ANSWER_MARK = "Answer:";

const NOTES: Readonly<Record<Intervention, string>> = {
  examples: "The names in the code may have been changed and may mislead. Go by what the code does.",
  anonymise:
    "The names in the code may have been changed and may mislead. First rewrite the code with placeholders " +
    `(func0, var0, var1, ...) for the names that it declares. Then answer on a line that starts with "${ANSWER_MARK}".`,
};

/** Throws unless a template has the fields of the task's own, and no others. `{{language}}` is optional. */
export function checkTemplate(template: string, standard: string): void {
  const fieldsOf = (text: string) => [...new Set(text.match(FIELD))];
  const [used, known] = [fieldsOf(template), fieldsOf(standard)];
  const unknown = used.find((field) => !known.includes(field));
  if (unknown) throw misuse(`The template has the unknown field ${unknown}; known are ${known.join(", ")}`);
  const missing = known.find((field) => !used.includes(field) && field !== "{{language}}");
  if (missing) throw misuse(`The template lacks the field ${missing}`);
}

export interface Wording {
  readonly template: string;
  readonly maxTokens: number;
  readonly temperature: number;
  readonly intervention?: Intervention | undefined;
}

/** The examples become earlier turns of the conversation, so a template need only word one question. */
export function promptOf(wording: Wording, fields: Fields, examples: readonly Example[] = []): Prompt {
  const { template, intervention, temperature } = wording;
  const question = (values: Fields): Message => {
    const filled = template.replace(FIELD, (_, name: string) => values[name]?.trimEnd() ?? "");
    return { role: "user", content: intervention ? `${filled}\n\n${NOTES[intervention]}` : filled };
  };
  const solved = (values: Fields, content: string): Message[] => [question(values), { role: "assistant", content }];

  const turns = examples.flatMap(({ original, confusing, anonymousCode, answer, confusingAnswer }) => {
    if (intervention === "examples") return [...solved(original, answer), ...solved(confusing, confusingAnswer)];
    if (intervention !== "anonymise") return solved(original, answer);
    const rewritten = `\`\`\`${original.language}\n${anonymousCode.trimEnd()}\n\`\`\``;
    return solved(confusing, `${rewritten}\n${ANSWER_MARK} ${confusingAnswer}`);
  });
  // Code takes some three characters a token, and more tokens with placeholders.
  const forRewriting = intervention === "anonymise" ? 32 + Math.ceil(fields.code.length / 2) : 0;
  return { messages: [...turns, question(fields)], maxTokens: wording.maxTokens + forRewriting, temperature };
}

/** The reply without what leads up to the answer: a model's thoughts, or the code that it was told to rewrite. */
export function answerIn(reply: string, { intervention }: Wording): string {
  const spoken = reply.replace(/^\s*<think>[\s\S]*?(?:<\/think>|$)/, "");
  if (intervention !== "anonymise") return spoken;
  const at = spoken.lastIndexOf(ANSWER_MARK);
  return at < 0 ? "" : spoken.slice(at + ANSWER_MARK.length);
}
