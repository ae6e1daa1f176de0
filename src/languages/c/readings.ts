/* A text is read once for each way through its exclusive `#if` branches and its rival definitions of a macro. */
import { entry } from "../../collections";
import { syntaxError } from "../../syntax/unit";
import type { Placed } from "./directives";
import { concludeChange } from "./hidden";
import type { Symbols } from "./symbols";
import { Code } from "./text/code";
import { hasUnreadBranch, type Lexed, nextReading } from "./text/conditionals";
import { Draft, Mismatch } from "./text/draft";
import { C_KEYWORDS, CPP_KEYWORDS } from "./text/keywords";
import { type Aside, Expander } from "./text/macros";
import { simplify } from "./text/simplify";
import { outerStatements } from "./text/statements";
import { visit } from "./walk/visit";
import { Walker } from "./walk/walker";

/** A branch that no reading has come to by then keeps its names. */
const MOST_READINGS = 12;

/** `complete` is false when some branch could not be read. */
export function readAll(texts: readonly Lexed[], symbols: Symbols): { asides: Placed[]; complete: boolean } {
  const asides: Placed[] = [];
  const faults: Mismatch[] = [];
  const stated = new Set<string>();
  let readings = 0;
  let more = true;
  for (; more && readings < MOST_READINGS; readings++) {
    const expander = new Expander(symbols.cpp ? CPP_KEYWORDS : C_KEYWORDS, readings);
    for (const text of texts) expander.expand(nextReading(text));
    more = expander.choices > readings + 1 || texts.some(hasUnreadBranch);
    let code: Code | undefined;
    try {
      const draft = new Draft(expander.code, symbols.cpp);
      simplify(draft);
      const fresh = more || readings > 0 ? skipStated(draft, stated) : [];
      code = new Code(draft, entry(texts, 0).unit, symbols.unseenHeaders);
      read(new Walker(code, symbols), expander.asides, asides);
      for (const statement of fresh) stated.add(statement);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      if (code) throw toSyntaxError(texts, error);
      // Not every choice of branches is one that a compiler could make.
      faults.push(error);
    }
  }
  if (faults.length === readings) throw toSyntaxError(texts, entry(faults, 0));
  return { asides, complete: faults.length === 0 && !more };
}

/** Leaves out the declarations that an earlier reading had too, and gives the others. */
function skipStated(draft: Draft, stated: ReadonlySet<string>): string[] {
  const fresh: string[] = [];
  for (const { from, to } of outerStatements(draft)) {
    const key = draft.tokens
      .slice(from, to)
      .map(({ start, text }) => (start < 0 ? text : start))
      .join();
    if (stated.has(key)) draft.repairs.set(from, { from, to, text: "", treatment: "stated" });
    else fresh.push(key);
  }
  return fresh;
}

function read(walker: Walker, asides: readonly Aside[], placed: Placed[]): void {
  const { code, names } = walker;
  for (const node of code.root.children) {
    const isStatement = node.type.endsWith("_statement") && node.type !== "expression_statement";
    if (isStatement || node.type === "for_range_loop") walker.reject(node, "a statement must be inside a function");
    visit(walker, node);
  }
  const { changes } = code.printed;
  if (changes.length + asides.length === 0) return;
  const scopes = walker.scopesAround([...changes.map(({ from }) => from), ...asides.map(({ before }) => before)]);
  const isStated = new Uint8Array(code.draft.tokens.length);
  for (const change of changes) {
    if (change.treatment === "stated") isStated.fill(1, change.from + 1, change.to);
    else concludeChange(walker, change, scopes.get(change.from) ?? names.root);
  }
  for (const { token, before } of asides) {
    if (!isStated[before]) placed.push({ token, scope: scopes.get(before) ?? names.root });
  }
  names.scope = names.root;
}

function toSyntaxError(texts: readonly Lexed[], { token, message }: Mismatch) {
  const { unit } = texts.findLast(({ unit }) => unit.offset <= token.at) ?? entry(texts, 0);
  return syntaxError(unit, token.at, message);
}
