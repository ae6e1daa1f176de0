/* Reads a plain expression from its tokens. `text/plain.ts` has made sure of their order. */
import { entry } from "../../../collections";
import { asOwner, type Meaning, meaningOf } from "../../cpp/qualified";
import { TAG, type Type, UNKNOWN } from "../model";
import { operatorLength } from "../text/plain";
import type { Token } from "../text/tokens";
import { binaryType, callType, literalType, memberOf, receiverOf, targetOf, thisType, unaryType } from "./expressions";
import type { Walker } from "./walker";

export function visitPlain(walker: Walker, start: number): Type {
  return new PlainReader(walker, start).expression(false);
}

class PlainReader {
  private readonly tokens: readonly Token[];

  constructor(
    private readonly walker: Walker,
    private at: number,
  ) {
    this.tokens = walker.code.draft.tokens;
  }

  /** Precedence does not matter: what is known of a type is lost, or not, in whichever order the operators apply. */
  expression(withCommas: boolean): Type {
    const { draft } = this.walker.code;
    let type = this.operand();
    let questions = 0;
    for (let length = operatorLength(draft, this.at); length > 0; length = operatorLength(draft, this.at)) {
      const operator = this.next;
      if (operator === "," && !withCommas && questions === 0) break;
      questions += operator === "?" ? 1 : operator === ":" ? -1 : 0;
      this.at += length;
      type = binaryType(type, operator, this.operand());
    }
    return type;
  }

  private get next(): string {
    return entry(this.tokens, this.at).type;
  }

  private take(): Token {
    return entry(this.tokens, this.at++);
  }

  private operand(): Type {
    if (this.next === "name" || this.next === "::") return this.suffixes(this.called(this.name(), false));
    const token = this.take();
    switch (token.type) {
      case "(":
        return this.suffixes(this.enclosed());
      case "this":
        return this.suffixes(thisType(this.walker));
      case "string":
      case "number":
      case "character":
      case "constant":
        while (this.next === "string") this.at++;
        return literalType(entry(this.tokens, this.at - 1));
      default:
        return unaryType(token.type, this.operand());
    }
  }

  private name(): Meaning {
    const { walker } = this;
    let owner = this.next === "::" ? walker.symbols.global.type : undefined;
    if (owner) this.at++;
    for (let token = this.take(); ; token = this.take()) {
      if (this.next !== "::") return meaningOf(walker, token, owner);
      owner = asOwner(meaningOf(walker, token, owner, TAG).type);
      this.at++;
    }
  }

  private suffixes(type: Type): Type {
    for (;;) {
      const { next } = this;
      if (next === "." || next === "->") {
        this.at++;
        const receiver = receiverOf(type, next);
        type = this.called(memberOf(receiver, meaningOf(this.walker, this.take(), receiver)), true);
      } else if (next === "[") {
        this.at++;
        this.enclosed();
        type = targetOf(type, "[");
      } else if (next === "(" || next === "++" || next === "--") {
        if (next === "(") this.arguments();
        else this.at++;
        type = UNKNOWN;
      } else {
        return type;
      }
    }
  }

  /** The type of a name, or of the call that follows it. */
  private called(callee: Meaning, isMember: boolean): Type {
    if (this.next !== "(") return callee.type;
    const { walker, at } = this;
    const use = walker.symbols.uses.at(-1);
    return callType(walker, callee, isMember, use, this.arguments(), at);
  }

  private arguments(): Type[] {
    const types: Type[] = [];
    while (this.take().type !== ")") if (this.next !== ")") types.push(this.expression(false));
    return types;
  }

  /** After an opening bracket. */
  private enclosed(): Type {
    const type = this.expression(true);
    this.at++;
    return type;
  }
}
