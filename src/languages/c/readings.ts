/* A text is read once for each way through its exclusive `#if` branches and its rival definitions of a macro. */
import { append, entry } from "../../collections";
import { syntaxError } from "../../syntax/unit";
import type { Placed } from "./directives";
import { Reader } from "./reader";
import type { Symbols } from "./symbols";
import { Code } from "./text/code";
import { hasUnreadBranch, type Lexed, nextReading } from "./text/conditionals";
import { Definitions, MOST_READINGS } from "./text/definitions";
import { C_KEYWORDS, CPP_KEYWORDS } from "./text/keywords";
import { Expander } from "./text/macros";
import { simplify } from "./text/simplify";
import { outerStatements } from "./text/statements";
import { Mismatch, TokenStream } from "./text/stream";
import type { Token } from "./text/tokens";
import { Walker } from "./walk/walker";

/** `complete` is false when some branch could not be read. */
export function readAll(texts: readonly Lexed[], symbols: Symbols): { asides: Placed[]; complete: boolean } {
  const asides: Placed[] = [];
  const faults: Mismatch[] = [];
  const stated: Stated = new Map();
  let readings = 0;
  let more = true;
  for (; more && readings < MOST_READINGS; readings++) {
    const definitions = new Definitions(readings);
    const expander = new Expander(symbols.cpp ? CPP_KEYWORDS : C_KEYWORDS, definitions);
    for (const text of texts) expander.expand(nextReading(text));
    more = definitions.choices > readings + 1 || texts.some(hasUnreadBranch);
    let reader: Reader | undefined;
    try {
      const stream = new TokenStream(expander.code, symbols.cpp, symbols.unseenHeaders);
      const fresh = more || readings > 0 ? skipStated(stream, stated) : [];
      simplify(stream);
      const code = new Code(stream, entry(texts, 0).unit);
      reader = new Reader(new Walker(code, symbols), expander.asides, asides);
      reader.read(0, stream.tokens.length);
      for (const statement of fresh) append(stated, entry(stream.tokens, statement.from).at, statement);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      if (reader?.walking) throw toSyntaxError(texts, error);
      // Not every choice of branches is one that a compiler could make.
      faults.push(error);
    }
    reader?.conclude();
  }
  if (faults.length === readings) throw toSyntaxError(texts, entry(faults, 0));
  return { asides, complete: faults.length === 0 && !more };
}

/** The declarations that earlier readings had, by where their first token takes effect. */
type Stated = Map<number, Statement[]>;

interface Statement {
  readonly tokens: readonly Token[];
  readonly from: number;
  readonly to: number;
}

/** Leaves out the declarations that an earlier reading had too, and gives the others. */
function skipStated(stream: TokenStream, stated: Stated): Statement[] {
  const { tokens } = stream;
  const fresh: Statement[] = [];
  for (const { from, to } of outerStatements(stream)) {
    const statement = { tokens, from, to };
    const isStated = stated.get(entry(tokens, from).at)?.some((earlier) => areAlike(earlier, statement));
    if (isStated) stream.repairs[from] = { from, to, text: "", treatment: "stated" };
    else fresh.push(statement);
  }
  return fresh;
}

function areAlike(ours: Statement, theirs: Statement): boolean {
  if (ours.to - ours.from !== theirs.to - theirs.from) return false;
  for (let at = ours.from; at < ours.to; at++) {
    const our = entry(ours.tokens, at);
    const their = entry(theirs.tokens, at - ours.from + theirs.from);
    if (our !== their && (our.start !== their.start || our.text !== their.text)) return false;
  }
  return true;
}

function toSyntaxError(texts: readonly Lexed[], { token, message }: Mismatch) {
  const { unit } = texts.findLast(({ unit }) => unit.offset <= token.at) ?? entry(texts, 0);
  return syntaxError(unit, token.at, message);
}
