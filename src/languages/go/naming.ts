import { wordSet } from "../../collections";
import { MEMBER, type Spelling } from "../../program/types";
import type { NamingRules, Wearer } from "../definition";
import { isProtocolAnywhere } from "./library";

export const KEYWORDS =
  wordSet(`break case chan const continue default defer else fallthrough for func go goto if import
  interface map package range return select struct switch type var`);
/** Legal names, but the grammar reads them as keywords in some places. */
export const HALF_KEYWORDS = wordSet("new make nil true false iota");

const EXPORTED: Spelling = { initial: "upper" };
const UNEXPORTED: Spelling = { initial: "lower" };

export const TEST_NAME = /^(Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u;

export function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

/** For top-level names and methods. Go reads nothing from the first letter of any other name. */
export function spellingOf(name: string): Spelling {
  return isExported(name) ? EXPORTED : UNEXPORTED;
}

export function isEntryPoint(name: string): boolean {
  return name === "main" || name === "init";
}

function isTopLevel({ spelling, spaces }: Wearer): boolean {
  return spelling !== undefined && !(spaces & MEMBER);
}

export const naming: NamingRules = {
  identifier: /^[\p{L}_][\p{L}\p{Nd}_]*$/u,
  styles: { function: "camel", parameter: "camel", variable: "camel", class: "pascal" },
  forbids(name, wearer) {
    if (KEYWORDS.has(name)) return `"${name}" is a keyword`;
    if (isEntryPoint(name) && isTopLevel(wearer)) return `a top-level "${name}" is where a program starts`;
    return undefined;
  },
  avoids(name, wearer) {
    if (wearer.spaces & MEMBER && isProtocolAnywhere(name)) return true;
    return HALF_KEYWORDS.has(name) || (wearer.role === "function" && TEST_NAME.test(name));
  },
};
