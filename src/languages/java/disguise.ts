// Respells valid Java that the grammar lacks or misreads. Every offset is kept, and nodes read the text as written.

const ESCAPE = /\\\\|\\u+([\da-fA-F]{4})/g;
const COMMENT_MARK = /\\\\|(?:\*|\\u+002[aA])(?:\/|\\u+002[fF])|(?:\/|\\u+002[fF])(?:[*/]|\\u+002[aAfF])/g;
const NEEDS_TRANSLATION = /\\u|\r(?!\n)|^\uFEFF|[¢-¥₠-₿]/;
const PUNCTUATION_OR_SPACE = /[\t\n\f\r -#%-/:-@[\]^{-~]/;

/** A cheap look for what `PASSAGE` finds. */
const NEEDS_RESPELLING =
  /\b(?:case|instanceof)\s+(?:final\b|[^\s(:;]+\s*\()|\b_\s*(?:,|->)|@[\w$.]+(?:\([^()]*\))?\s*\.\.\./;
const PASSAGE = new RegExp(
  [
    // Comments and literals are matched only to be passed over.
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/u,
    /\bcase(?=\s)(?<label>[\p{ID_Continue}$\s.,()<>?[\]]{1,2000}?)(?=->|:|\bwhen\b)/u,
    /\binstanceof(?=\s)(?<tested>[\p{ID_Continue}$\s.,()<>?[\]]+?)(?=\binstanceof\b|[^\p{ID_Continue}$\s.,()<>?[\]])/u,
    /(?<annotation>@[\w$]+(?:\.[\w$]+)*(?:\([^()]*\))?\s*)\.\.\./u,
    /\b_(?=\s*->)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);
const VARIABLE = /(?:[>\]]\s*|[\p{ID_Continue}$]\s+)(?!_\b)[\p{ID_Continue}$]+\s*(?:[,)]|$)/u;
const RECORD_OR_LIST = /[\p{ID_Continue}$]\s*\(|\b_\s*,/u;
const NOT_A_CLASS = /\b(?:_|var|final|extends|super|boolean|byte|char|short|int|long|float|double)\b/g;
const RECORD_NAME = /(?<![\p{ID_Continue}$.])[\p{ID_Continue}$.]+(?=\s*\()/gu;

export function disguise(written: string): string {
  return respelled(translated(written));
}

/** Patterns and annotations that the grammar lacks, in a text that is `translated`. */
export function respelled(text: string): string {
  if (!NEEDS_RESPELLING.test(text)) return text;
  return text.replace(PASSAGE, (passage, label?: string, tested?: string, annotation?: string) => {
    if (label) return `case${isListOfTypes(label) ? asNames(label) : asSimplePattern(label)}`;
    if (tested) {
      const end = endOfRecordPattern(tested);
      return `instanceof${asSimplePattern(tested.slice(0, end))}${tested.slice(end)}`;
    }
    if (annotation) return `${annotation}[] `;
    return passage === "_" ? "$" : passage;
  });
}

/**
 * Java 25 imports modules, and allows statements before `super(…)` or `this(…)`, which here become plain calls.
 * In `try (record)` the grammar takes a variable for a keyword.
 */
export function asOlderJava(text: string): string {
  return text
    .replace(/\b(import\s+)module(?=\s+[\p{ID_Start}_$])/gu, "$1      ")
    .replace(/\b(?:super|this)(?=\s*\()/g, asName)
    .replace(/\b(?:record|open|module|with|sealed|yield)(?=\s*[;)])/g, asName);
}

function asName(keyword: string): string {
  return `$${keyword.slice(1)}`;
}

/** Patterns that declare nothing, such as `A _, B _` or `A()`. The grammar is shown only the names of their types. */
export function isListOfTypes(label: string): boolean {
  return RECORD_OR_LIST.test(label) && !/["'/]/.test(label) && !VARIABLE.test(label);
}

export function withoutEscapes(text: string): string {
  return text.replace(ESCAPE, (written, digits) => (digits ? characterOf(digits) : written));
}

/** Zeros fill the place of what is no name, so that the label keeps its extent. */
function asNames(label: string): string {
  return label
    .replace(NOT_A_CLASS, (word) => "0".repeat(word.length))
    .replaceAll(")", "0")
    .replace(/[,(<>?[\]]/g, " ")
    .replace(/(?<=[^\s.])\s(?=\s*[^\s.])/g, ",");
}

/** Drops `final`, and makes one identifier of a record's qualified name. */
function asSimplePattern(pattern: string): string {
  return pattern.replace(/\bfinal\b/g, "     ").replace(RECORD_NAME, (name) => name.replaceAll(".", "$"));
}

/** Where the pattern that starts a text ends; 0 if it is no record's. */
function endOfRecordPattern(text: string): number {
  if (!/^\s*[^\s,()<?]+\s*(?:<[^()]*>\s*)?\(/.test(text)) return 0;
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth === 0) return index;
  }
  return text.length;
}

/** Java decodes Unicode escapes before it looks for tokens, so one can end a comment. Currency signs are letters. */
export function translated(text: string): string {
  if (!NEEDS_TRANSLATION.test(text)) return text;
  return text
    .replace(COMMENT_MARK, (written) => {
      // The two characters must stay together, and the padding inside the comment.
      const mark = withoutEscapes(written);
      return mark === "*/" ? mark.padStart(written.length) : mark.padEnd(written.length);
    })
    .replace(ESCAPE, (written, digits) => {
      if (!digits) return written;
      const character = characterOf(digits);
      return PUNCTUATION_OR_SPACE.test(character) ? character.padEnd(written.length) : `$${written.slice(1)}`;
    })
    .replace(/[¢-¥₠-₿]/g, "$")
    .replace(/\r(?!\n)/g, "\n")
    .replace(/^\uFEFF/, " ");
}

function characterOf(digits: string): string {
  return String.fromCharCode(Number.parseInt(digits, 16));
}
