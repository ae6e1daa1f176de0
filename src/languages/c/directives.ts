/* The names in directives, and in what macros leave out of the code. */
import { entry, wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import { MEMBER, VALUE } from "../../program/types";
import { isStandardHeader } from "./library";
import { MACRO, MACRO_PARAMETER, TAG } from "./model";
import type { Symbols } from "./symbols";
import type { Lexed } from "./text/conditionals";
import { type Macro, macroOf, positionIn } from "./text/definitions";
import type { Token } from "./text/tokens";

/** A token that is not code, with the scope in which it stands. */
export interface Placed {
  readonly token: Token;
  readonly scope: OpenScope;
}

/** Words in the clauses of OpenMP's pragmas. */
const CLAUSE_WORDS = wordSet(`
  min max dynamic guided runtime shared none private firstprivate in out inout to from tofrom alloc release source
  sink close spread master primary omp_in omp_out omp_priv omp_orig`);

/** The headers that a text includes, as they are spelled. */
export function headersOf({ directives }: Lexed): string[] {
  const headers: string[] = [];
  for (const { line } of directives) if (line?.[0]?.text.startsWith("include")) headers.push(line[1]?.text ?? "");
  return headers;
}

/** A macro stays, and so does all that is spelled like it, which it would replace. */
export function declareMacros(symbols: Symbols, { directives }: Lexed): Macro[] {
  const { names } = symbols;
  const macros: Macro[] = [];
  for (const token of directives) {
    const { line = [] } = token;
    const macro = macroOf(token);
    if (macro) {
      macros.push(macro);
      names.declare(macro.name, macro.name.text, "variable", { spaces: MACRO, scope: names.open() });
      names.close();
      names.pinNamed(macro.name.text, "macro");
    } else if (/^(if|elif|undef)/.test(line[0]?.text ?? "")) {
      // Whatever a condition tests may be defined when the text is compiled.
      for (const { type, text } of line.slice(1)) if (type === "name") names.reserve(text, VALUE | TAG | MEMBER);
    }
  }
  return macros;
}

/** They are names like any, but would capture the other names of the body, whatever those turned out to mean. */
export function declareParameters(symbols: Symbols, { parameters = [], body }: Macro): void {
  const { names } = symbols;
  if (parameters.length === 0) return;
  const scope = names.open({ callable: true });
  for (const token of parameters) {
    if (token.type === "name") token.site = names.declare(token, token.text, "parameter", { spaces: MACRO_PARAMETER });
  }
  for (const token of body) {
    const parameter = token.type === "name" ? scope.own(token.text, MACRO_PARAMETER) : undefined;
    if (parameter) token.site = names.attach(token, parameter);
    else if (token.site) symbols.claim(token.site, MACRO_PARAMETER, scope);
    else if (token.type === "name") names.reserve(token.text, MACRO_PARAMETER, scope);
  }
  names.close();
}

export function mayMentionNames({ line }: Token): boolean {
  const word = line?.[0]?.text ?? "";
  return !line || word === "pragma" || (word.startsWith("include") && !isStandardHeader(line[1]?.text ?? ""));
}

/** For one that may mention names. */
export function concludeAside(symbols: Symbols, { token, scope }: Placed): void {
  const { names } = symbols;
  const [word, operand] = token.line ?? [];
  if (!token.line) {
    follow(symbols, token, scope);
  } else if (word?.text === "pragma") {
    concludePragma(symbols, token.line, scope);
  } else {
    // Unlike a header, code that is included in the middle of a text can use all that it sees.
    const isCode = !symbols.regions.has(scope) || /\.(c|cc|cpp|inc|inl|def|tcc|ipp)"$/.test(operand?.text ?? "");
    if (isCode) names.pinVisible(scope, "external");
  }
}

function concludePragma(symbols: Symbols, line: Token[], scope: OpenScope): void {
  const kind = line[1]?.text ?? "";
  const takesNames = /^(omp|acc|unused|unroll)$/.test(kind);
  if (!takesNames && !/^(weak|redefine_extname|alloc_text|function|intrinsic|HLS)$/.test(kind)) return;
  if (kind === "omp")
    for (const word of CLAUSE_WORDS)
      if (!symbols.names.lookup(word, VALUE, scope)) symbols.names.reserve(word, VALUE, scope);
  let depth = 0;
  for (let index = 2; index < line.length; index++) {
    const token = entry(line, index);
    depth += token.type === "(" ? 1 : token.type === ")" ? -1 : 0;
    if (token.type !== "name") continue;
    const isMember = /^(\.|->)$/.test(entry(line, index - 1).type);
    if (!takesNames || (depth > 0 && (isMember || CLAUSE_WORDS.has(token.text))))
      symbols.names.pinNamed(token.text, "macro");
    if (takesNames && !isMember && (depth > 0 || kind === "unroll")) follow(symbols, token, scope);
  }
}

/** A macro that is never expanded follows the names at file scope, which are all that it is sure to see. */
export function concludeUnusedMacro(
  symbols: Symbols,
  { parameters = [], body }: Macro,
  macroNames: ReadonlySet<string>,
): void {
  for (const [index, token] of body.entries()) {
    if (token.type !== "name" || token.site || macroNames.has(token.text) || positionIn(parameters, token) >= 0)
      continue;
    const [before, after] = [body[index - 1]?.type ?? "", body[index + 1]?.type];
    const spaces = before === "struct" ? TAG : symbols.ordinary;
    const found = symbols.names.lookup(token.text, spaces, symbols.names.root);
    const isPlain = !token.fixed && !/^(\.|->|::|##)$/.test(before) && after !== "##";
    if (found && isPlain) symbols.attach(token, found, spaces);
    else if (isPlain) symbols.claim(symbols.free(token, spaces), spaces, symbols.names.root);
    else symbols.free(token, MEMBER);
  }
}

function follow(symbols: Symbols, token: Token, scope: OpenScope): void {
  const { ordinary } = symbols;
  const value = symbols.find(token, ordinary, scope);
  const tag = value ? undefined : symbols.find(token, TAG, scope);
  if (value) symbols.attach(token, value, ordinary, scope);
  else if (tag) symbols.claim(symbols.attach(token, tag, TAG, scope), ordinary, scope);
  else if (!token.origin.site) symbols.free(token, ordinary | TAG, scope);
  else symbols.claim(token.origin.site, ordinary | TAG, scope);
}
