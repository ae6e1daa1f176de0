import { toProgram } from "../analyze/analyze";
import { withinStack } from "../analyze/limits";
import { checkOptions, SHARE } from "../analyze/options";
import { applyNaming, NAMING_RULES, type NamingOptions } from "../conditions/naming";
import { FaceoffError } from "../errors";
import { surfaceOf } from "../languages/table";
import { offsetsAfter } from "../program/edits";
import type { Program, Source } from "../program/types";
import type { Result } from "../rename/result";

export interface CompletionOptions extends Omit<NamingOptions, "comments"> {
  /** The share of the lines of the subject's body that the prefix shows, rounded down. Default: 0.5. */
  share?: number | undefined;
}

/** `prefix + rest` is `code`. */
export interface Completion extends Result {
  /** All before the subject, its signature, and the start of its body. */
  prefix: string;
  /** The held-out part, which has at least the last line of the body. */
  rest: string;
  /** The subject's new name. */
  entryPoint: string;
}

const { comments: _alwaysStripped, ...RULES } = { ...NAMING_RULES, share: SHARE };

/** Makes a completion problem of a whole solution: no description, one mapping, the same cut under every condition. */
export async function makeCompletion(source: Source, options: CompletionOptions): Promise<Completion> {
  checkOptions(options, RULES);
  const program = toProgram(source, { ...options, comments: "strip" });
  const cut = cutOf(program, options.share ?? 0.5);
  const result = await applyNaming(program, options);
  // Text inserted at an offset goes before it, but renaming inserts none: a name at the cut stays in the rest.
  const at = offsetsAfter(result.edits?.at(-1) ?? [])(cut);
  return {
    ...result,
    prefix: result.code.slice(0, at),
    rest: result.code.slice(at),
    entryPoint: result.subject?.to ?? "",
  };
}

function cutOf({ code, language, settings, bindings, subject }: Program, share: number): number {
  const occurrences = subject === undefined ? [] : (bindings[subject]?.occurrences ?? []);
  const body = withinStack(() => {
    const surface = surfaceOf(code, language, settings.filename);
    return occurrences.map(({ start }) => surface.bodyAt(start)).find((found) => found);
  });
  if (!body) throw new FaceoffError("invalid-input", "A completion needs a named function with a body");

  const lineStart = code.lastIndexOf("\n", body.start) + 1;
  const first = code.slice(lineStart, body.start).trim() ? body.start : lineStart;
  const later = [...code.slice(body.start, body.end).matchAll(/\n(?=[ \t]*\S)/g)].map(
    ({ index }) => body.start + index + 1,
  );
  const lines = [first, ...later];
  return lines[Math.min(Math.floor(lines.length * share), lines.length - 1)] ?? first;
}
