import { eachText, hasAny, idOf, type Layout, languageIn, optional, required } from "./layout";

const RELEASE = {
  code: "code",
  whole: "original_string",
  tokens: "code_tokens",
  description: "docstring",
  words: "docstring_tokens",
  url: "url",
  project: "repo",
};

const HUB: typeof RELEASE = {
  code: "func_code_string",
  whole: "whole_func_string",
  tokens: "func_code_tokens",
  description: "func_documentation_string",
  words: "func_documentation_tokens",
  url: "func_code_url",
  project: "repository_name",
};

const UNQUALIFIED = /[^.:]*$/;

/** A bare function and its docstring, under the field names of the release and of the Hugging Face hub. */
export const codeSearchNet = [RELEASE, HUB].map(
  (field): Layout => ({
    codeField: field.code,
    recognises: (row) =>
      hasAny(row, field.tokens, field.words, field.whole) ||
      (hasAny(row, field.code) && hasAny(row, field.description)),

    read(row, language) {
      const code = required(row, field.code);
      const tokens = row[field.tokens];
      const isTokenList = Array.isArray(tokens) && tokens.every((token) => typeof token === "string");
      return {
        layout: "CodeSearchNet",
        id: idOf(row[field.url], code),
        language: language ?? languageIn(row, "language"),
        code,
        companions: [],
        comments: "strip",
        description: optional(row, field.description),
        subject: UNQUALIFIED.exec(optional(row, "func_name") ?? "")?.[0] || undefined,
        project: optional(row, field.project),
        follow: (renaming) => ({
          [field.code]: renaming.code(),
          [field.whole]: eachText(row[field.whole], () => renaming.code()),
          [field.tokens]: isTokenList ? renaming.tokens(tokens) : undefined,
          [field.description]: eachText(row[field.description], (text) => renaming.description(text)),
          [field.words]: eachText(row[field.words], (word) => renaming.description(word)),
          func_name: eachText(row.func_name, (name) => name.replace(UNQUALIFIED, (last) => renaming.nameOf(last))),
        }),
      };
    },
  }),
);
