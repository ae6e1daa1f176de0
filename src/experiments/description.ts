import type { Result } from "../rename/result";

/** Makes exact, whole-word mentions of the subject function follow its rename. All other words stay. */
export function renameDescription(text: string, { subject }: Pick<Result, "subject">): string {
  if (!subject || subject.from === subject.to) return text;
  const name = subject.from.replace(/[^\p{ID_Continue}]/gu, (sign) => `[${sign}]`);
  return text.replace(new RegExp(`(?<![\\p{ID_Continue}$])${name}(?![\\p{ID_Continue}$])`, "gu"), () => subject.to);
}
