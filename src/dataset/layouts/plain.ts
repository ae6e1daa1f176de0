import type { Language } from "../../program/types";
import type { Fields } from "../json-text";
import { eachText, hasAny, idOf, keyOf, languageIn, optional, type Reading, required } from "./layout";

/** Where a row keeps what. Naming the code or the tests turns off the layouts that have them elsewhere. */
export interface FieldOptions {
  codeField?: string | undefined;
  /** Code that uses the code, or a list of such. Default: "test", and the fields of MBPP's tests. */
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

const TEST_FIELDS = ["test_setup_code", "test", "test_list", "challenge_test_list"];

/** Any row with its code in one field, POJ-104's among them. */
export function readPlain(row: Fields, language: Language | undefined, options: FieldOptions): Reading {
  const { codeField = "code", testField } = options;
  const code = required(row, codeField);
  if (testField !== undefined && !Array.isArray(row[testField])) required(row, testField);
  const testFields = testField === undefined ? TEST_FIELDS : [testField];
  const isPoj = codeField === "code" && hasAny(row, "label") && hasAny(row, "index");
  return {
    layout: isPoj ? "POJ-104" : "plain",
    id: idOf(row.id ?? row.task_id ?? row.idx ?? row.index, code),
    language: language ?? languageIn(row, "language"),
    code,
    companions: testFields.flatMap((field) => row[field]).filter((test) => typeof test === "string"),
    comments: "keep",
    subject: optional(row, "entry_point"),
    label: keyOf(row.label),
    project: keyOf(row.repo ?? row.project),
    follow(renaming) {
      let next = 0;
      const tests = testFields.map((field) => [field, eachText(row[field], () => renaming.companion(next++))]);
      return {
        entry_point: eachText(row.entry_point, (name) => renaming.nameOf(name)),
        func_name: eachText(row.func_name, (name) => renaming.description(name)),
        [codeField]: renaming.code(),
        ...Object.fromEntries(tests),
      };
    },
  };
}
