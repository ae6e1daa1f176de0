import type { Role } from "../program/types";
import type { Rename } from "../rename/result";

const WORD = /[\p{ID_Continue}$]+[?!]?/gu;
const STRING_OR_WORD = new RegExp(String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|${WORD.source}`, "gu");
/** Spelt as a word of English could be. */
const PLAIN_WORD = /^\p{L}\p{Ll}*$/u;
const PARAMETER_TAG = /[:@]param +(?:\S+ +(?=\$))?\$?$/;
const OPEN_CALL = /([\p{ID_Continue}$]+)\((?:(?:[^()]|\([^()]*\))*,)? *$/u;
const MOST_CONTEXT = 200;

const DEFINED: readonly Role[] = ["function", "class"];
const HELD: readonly Role[] = ["parameter", "variable", "class", "function"];

/** Follows renames by their spelling, in text that no parser can read. */
export class Mentions {
  private readonly newNames: Map<string, string>;

  constructor(renames: readonly Rename[]) {
    this.newNames = new Map(renames.map(({ from, to, role }) => [`${role} ${from}`, to]));
  }

  /** The new name of a function or class. */
  nameOf(name: string): string {
    return this.find(name, DEFINED) ?? name;
  }

  /**
   * Changes a word only where it is written as code, so that "add the numbers" survives a function `add`: a function or
   * class that is called, in backticks or not spelt like English, and a parameter in a tag or passed by keyword.
   */
  inProse(text: string): string {
    return replaceWords(text, WORD, (word, at) => {
      const [defined, parameter] = [this.find(word, DEFINED), this.find(word, ["parameter"])];
      if (!defined && !parameter) return undefined;
      const [before, after] = [text.slice(Math.max(at - MOST_CONTEXT, 0), at), text.slice(at + word.length)];
      const isKeyword = /^ ?=(?!=)/.test(after) && this.find(OPEN_CALL.exec(before)?.[1] ?? "", DEFINED);
      if (parameter && (isKeyword || PARAMETER_TAG.test(before))) return parameter;
      const isCalled = /^(\((?!s\))| \([-\d[{"'])/.test(after) || /(>>>|irb>|php >) *$/.test(before);
      return isCalled || !PLAIN_WORD.test(word) || (before.endsWith("`") && after.startsWith("`"))
        ? defined
        : undefined;
    });
  }

  /** For a line of code: every name follows, except in strings and after a dot, where only a call does. */
  inCode(line: string): string {
    return replaceWords(line, STRING_OR_WORD, (word, at) => {
      const isCalled = /^\s*\(/.test(line.slice(at + word.length));
      if (/(?<!\.)\.$/.test(line.slice(0, at))) return isCalled ? this.find(word, ["function"]) : undefined;
      return (isCalled ? this.find(word, DEFINED) : undefined) ?? this.find(word, HELD);
    });
  }

  private find(name: string, roles: readonly Role[]): string | undefined {
    return roles.map((role) => this.newNames.get(`${role} ${name}`)).find(Boolean);
  }
}

/** PHP's leading `$` and a trailing `?` or `!` may belong to the name, or not. */
function replaceWords(text: string, words: RegExp, change: (word: string, at: number) => string | undefined): string {
  return text.replace(words, (word, at: number) => {
    const whole = change(word, at);
    const [, before = "", bare = word, after = ""] = /^(\$?)(.+?)([?!]?)$/.exec(word) ?? [];
    return whole ?? (bare === word ? word : before + (change(bare, at + before.length) ?? bare) + after);
  });
}
