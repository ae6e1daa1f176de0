import { FaceoffError } from "../../errors";
import type { Fields } from "../json-text";
import { classEval } from "./classeval";
import { codeSearchNet } from "./codesearchnet";
import { cruxEval } from "./cruxeval";
import { humanEval } from "./humaneval";
import { hasAny, keyOf, type Layout, languageIn, type Reading, type RowView, required } from "./layout";
import { type FieldOptions, readPlain } from "./plain";

const LAYOUTS = [humanEval, classEval, ...codeSearchNet, cruxEval];

/** What a row says, by the layout that its fields show or that the options describe. */
export function viewRow(row: Fields, options: FieldOptions = {}): RowView {
  const { follow, keepsSubject, documented, examples, ...view } = readRow(row, options);
  return view;
}

/** Each row is recognised by itself, so that its result does not depend on its neighbours. */
export function readRow(row: Fields, options: FieldOptions): Reading {
  const { codeField, testField, textField, labelField, languageField, idField } = options;
  for (const field of [labelField, languageField, idField]) {
    if (field !== undefined && !hasAny(row, field)) required(row, field);
  }
  const language = options.language ?? (languageField === undefined ? undefined : languageIn(row, languageField));
  const fits = (layout: Layout) =>
    testField === undefined && (codeField === undefined || layout.codeField === codeField);
  const layout = LAYOUTS.find((candidate) => fits(candidate) && candidate.recognises(row));
  if (!layout && codeField === undefined && !hasAny(row, "code")) {
    const fields = Object.keys(row).slice(0, 20).join(", ");
    throw new FaceoffError("invalid-input", `The field "code" is missing; --code-field can name one of: ${fields}`);
  }
  const reading = layout ? layout.read(row, language) : readPlain(row, language, options);
  const description = textField === undefined ? undefined : required(row, textField);
  return {
    ...reading,
    ...(idField !== undefined && { id: keyOf(row[idField]) ?? reading.id }),
    ...(labelField !== undefined && { label: keyOf(row[labelField]) }),
    ...(textField !== undefined &&
      description !== undefined && {
        description,
        follow: (renaming) => ({ [textField]: renaming.description(description), ...reading.follow(renaming) }),
      }),
  };
}
