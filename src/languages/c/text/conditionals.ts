import { entry, wordSet } from "../../../collections";
import { syntaxError, type Unit } from "../../../syntax/unit";
import type { Token } from "./tokens";

/** From `#if` to `#endif`. Conditions are never evaluated: a rename must hold whichever branch is compiled. */
export interface Conditional {
  readonly branches: Branch[];
  /** Its branches split a statement, so only one can be read at a time. Otherwise they are read one after another. */
  exclusive: boolean;
  /** How many readings have come to it. */
  visits: number;
}

export interface Branch {
  readonly of: Conditional;
  readonly parent: Branch | undefined;
  /** The offsets of the directives around it. */
  readonly start: number;
  end: number;
  taken: boolean;
}

/** A text as tokens, each of which knows its branch. */
export interface Lexed {
  readonly unit: Unit;
  readonly tokens: readonly Token[];
  readonly directives: readonly Token[];
  readonly conditionals: readonly Conditional[];
  /** It has an include guard or `#pragma once`. */
  readonly guarded: boolean;
}

const DIRECTIVES = wordSet("define undef include include_next import embed pragma error warning line ident sccs");
const BOUNDARIES = wordSet("; { } :");

export function findConditionals(unit: Unit, tokens: Token[]): Lexed {
  const directives: Token[] = [];
  const conditionals: Conditional[] = [];
  const open: { directive: Token; conditional: Conditional; depth: number; outer: Branch | undefined }[] = [];
  const guard = hasGuard(tokens) ? tokens[0] : undefined;
  let guarded = guard !== undefined;
  let branch: Branch | undefined;
  let depth = 0;
  let last = ";";

  for (const token of tokens) {
    token.branch = branch;
    if (!token.line) {
      if (open.length > 0) depth += depthStep(token.type);
      last = token.type;
      continue;
    }
    directives.push(token);
    const [first, second] = token.line;
    const word = first?.text ?? "line";
    const opens = /^if(n?def)?$/.test(word);
    if (opens) {
      const conditional = { branches: [], exclusive: false, visits: 0 };
      open.push({ directive: token, conditional, depth, outer: branch });
      conditionals.push(conditional);
    } else if (!/^(else|endif|elif(n?def)?)$/.test(word)) {
      if (word === "pragma" && second?.text === "once") guarded = true;
      if (word === "include" && second?.type === "<" && !branch) throw syntaxError(unit, second.start, 'expected ">"');
      if (branch || DIRECTIVES.has(word) || first?.type === "number") continue;
      throw syntaxError(unit, token.start, `#${word} is not a directive`);
    }
    const current = open.at(-1);
    if (!current) throw syntaxError(unit, token.start, `#${word} has no #if`);
    const { conditional, outer } = current;
    conditional.exclusive ||= depth !== current.depth || !BOUNDARIES.has(last);
    if (branch && branch !== outer) branch.end = token.start;
    if (word === "endif") {
      conditional.exclusive &&= conditional.branches.length > 1;
      branch = outer;
      open.pop();
    } else if (current.directive !== guard) {
      depth = current.depth;
      branch = { of: conditional, parent: outer, start: token.start, end: token.start, taken: true };
      conditional.branches.push(branch);
    }
  }
  if (open[0]) throw syntaxError(unit, open[0].directive.start, "#if has no #endif");
  return { unit, tokens, directives, conditionals, guarded };
}

function depthStep(type: string): number {
  if (type === "(" || type === "[" || type === "{") return 1;
  return type === ")" || type === "]" || type === "}" ? -1 : 0;
}

/** `#ifndef NAME` and `#define NAME` start the text, and the `#endif` that ends it is theirs. */
function hasGuard(tokens: Token[]): boolean {
  const [test, definition] = [tokens[0]?.line, tokens[1]?.line];
  if (test?.[0]?.text !== "ifndef" || definition?.[0]?.text !== "define") return false;
  let depth = 0;
  const end = tokens.findIndex(({ line }) => {
    if (!line) return false;
    const word = line[0]?.text ?? "";
    depth += word.startsWith("if") ? 1 : word === "endif" ? -1 : 0;
    return depth === 0 || (depth === 1 && word.startsWith("el"));
  });
  return test[1]?.text === definition[1]?.text && end === tokens.length - 1;
}

/** The tokens of the next reading, which takes the next branch of each exclusive conditional that it comes to. */
export function nextReading({ tokens, conditionals }: Lexed): readonly Token[] {
  if (!conditionals.some(({ exclusive }) => exclusive)) return tokens;
  for (const conditional of conditionals) {
    const { branches, exclusive, visits } = conditional;
    const reached = branches[0]?.parent?.taken ?? true;
    for (const [index, branch] of branches.entries()) {
      branch.taken = reached && (!exclusive || index === visits % branches.length);
    }
    if (reached) conditional.visits++;
  }
  return tokens.filter(({ branch }) => branch?.taken ?? true);
}

export function hasUnreadBranch({ conditionals }: Lexed): boolean {
  return conditionals.some(({ exclusive, visits, branches }) => exclusive && visits < branches.length);
}

/** Whether `outer` is compiled whenever `inner` is. */
export function encloses(outer: Branch | undefined, inner: Branch | undefined): boolean {
  return !outer || (inner !== undefined && outer.start <= inner.start && inner.start < outer.end);
}

/** Whether two branches are never compiled together. */
export function areRivals(one: Branch | undefined, other: Branch | undefined): boolean {
  for (let ours = one; other && ours && !encloses(ours, other); ours = ours.parent) {
    const { branches } = ours.of;
    if (entry(branches, 0).start <= other.start && other.start < entry(branches, branches.length - 1).end) return true;
  }
  return false;
}
