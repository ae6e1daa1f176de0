import type { Language } from "../../program/types";
import type { Fields } from "../json-text";
import { eachText, hasAny, idOf, keyOf, languageIn, optional, type Reading, required } from "./layout";

/** Where a row keeps what. With `codeField`, no layout is looked for. */
export interface FieldOptions {
  codeField?: string | undefined;
  /** Tests, or other code that uses the code. */
  testField?: string | undefined;
  /** The description. */
  textField?: string | undefined;
  /** Default: "label". */
  labelField?: string | undefined;
  /** Default: "language". */
  languageField?: string | undefined;
  /** Default: the first of "id", "task_id", "idx" and "index". */
  idField?: string | undefined;
  /** The language of every row. Default: what the row says, else detected from its code. */
  language?: Language | undefined;
}

/** Any row with its code in one field, POJ-104's among them. */
export function readPlain(row: Fields, language: Language | undefined, options: FieldOptions): Reading {
  const { codeField = "code", testField } = options;
  const code = required(row, codeField);
  const isPoj = codeField === "code" && hasAny(row, "label") && hasAny(row, "index");
  return {
    layout: isPoj ? "POJ-104" : "plain",
    id: idOf(row.id ?? row.task_id ?? row.idx ?? row.index, code),
    language: language ?? languageIn(row, "language"),
    code,
    companions: testField === undefined ? [] : [required(row, testField)],
    comments: "keep",
    subject: optional(row, "entry_point"),
    label: keyOf(row.label),
    project: keyOf(row.repo ?? row.project),
    follow: (renaming) => ({
      entry_point: eachText(row.entry_point, (name) => renaming.nameOf(name)),
      func_name: eachText(row.func_name, (name) => renaming.description(name)),
      [codeField]: renaming.code(),
      ...(testField !== undefined && { [testField]: renaming.companion(0) }),
    }),
  };
}
