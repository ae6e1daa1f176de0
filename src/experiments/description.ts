import type { Result } from "../rename/result";

const AFTER_WORD = /(?<=[\p{ID_Continue}$])/uy;
const BEFORE_WORD = /[\p{ID_Continue}$]/uy;

/** Makes exact, whole-word mentions of the subject function follow its rename. All other words stay. */
export function renameDescription(text: string, { subject }: Pick<Result, "subject">): string {
  if (!subject || subject.from === subject.to) return text;
  const matches = (pattern: RegExp, offset: number) => {
    pattern.lastIndex = offset;
    return pattern.test(text);
  };
  return text.replaceAll(subject.from, (name, at: number) =>
    matches(AFTER_WORD, at) || matches(BEFORE_WORD, at + name.length) ? name : subject.to,
  );
}
