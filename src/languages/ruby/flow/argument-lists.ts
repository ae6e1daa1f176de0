import { wordSet } from "../../../collections";
import type { Arguments, Keyword, Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { isOperator } from "../core-names";
import { literalOf, symbolKeyOf } from "../syntax";
import type { Expressions } from "./expressions";
import type { Objects } from "./objects";

const NOT_POSITIONAL = wordSet("block_argument forward_argument hash_splat_argument pair splat_argument");

function isPositional({ type }: SyntaxNode): boolean {
  return !NOT_POSITIONAL.has(type);
}

/** Reads the arguments and the block of a call. */
export class ArgumentLists {
  private readonly objects: Objects;

  constructor(private readonly expressions: Expressions) {
    this.objects = expressions.objects;
  }

  read(list: readonly SyntaxNode[], blockNode?: SyntaxNode, exits?: Value, blockSelf?: Value): Arguments {
    const { expressions, objects } = this;
    const { flow } = objects;
    let block = blockNode && expressions.callables.block(blockNode, exits, blockSelf);
    if (list.every(isPositional)) return { positional: list.map((argument) => expressions.value(argument)), block };

    const [positional, spread, keywordSpread, hashed]: [Value[], Value[], Value[], Value[]] = [[], [], [], []];
    const keywords: Keyword[] = [];
    for (const argument of list) {
      const [inner] = argument.children;
      if (argument.type === "pair") {
        const label = symbolKeyOf(argument);
        const value = expressions.value(argument);
        hashed.push(value);
        if (label) keywords.push({ start: label.start, end: label.end, name: label.name, value });
        else if (!/^(?:string|integer)$/.test(inner?.type ?? "") || !argument.has("=>")) keywordSpread.push(value);
      } else if (argument.type === "block_argument") {
        block = inner ? this.blockArgument(inner) : expressions.frame.method?.block;
      } else if (!isPositional(argument)) {
        const values = inner ? objects.parts(expressions.value(inner)) : expressions.forwarded();
        if (argument.type !== "hash_splat_argument") spread.push(values);
        if (argument.type === "splat_argument") continue;
        keywordSpread.push(values);
        hashed.push(values);
        if (argument.type === "forward_argument") block ??= expressions.frame.method?.block;
      } else {
        (spread.length > 0 ? spread : positional).push(expressions.value(argument));
      }
    }
    // To a method without keyword parameters, keywords are one hash.
    if (hashed.length > 0) (spread.length > 0 ? spread : positional).push(objects.hash(hashed));
    const joined = (values: Value[]) => (values.length > 0 ? flow.union(values) : undefined);
    return {
      positional,
      keywords: keywords.length > 0 ? keywords : undefined,
      spread: joined(spread),
      keywordSpread: joined(keywordSpread),
      block,
    };
  }

  indices(node: SyntaxNode): Arguments {
    const list = node.children.filter(({ field }) => field === undefined);
    return this.read(list, node.get("block"));
  }

  /** `&:name` is a block that calls `name` on its first argument. */
  private blockArgument(node: SyntaxNode): Value {
    const { expressions } = this;
    const { flow } = this.objects;
    const label = node.type === "simple_symbol" ? literalOf(node) : undefined;
    if (!label) return this.asBlock(expressions.value(node));
    const [receiver, other] = [flow.value(), flow.value()];
    const callable = flow.function(undefined, [
      { takes: "position", value: receiver },
      { takes: "position", value: other },
    ]);
    if (label.name.endsWith("=")) this.objects.facts.named.method(label.name);
    flow.into(
      expressions.calls.send(receiver, label.name, isOperator(label.name) ? undefined : label, { positional: [other] }),
      callable.result,
    );
    return flow.constant(callable);
  }

  /** A symbol, or an object with `to_proc`, stands for a block that cannot be seen. */
  private asBlock(value: Value): Value {
    const { flow } = this.objects;
    const block = flow.value();
    flow.each(value, (thing) => {
      if (thing.kind === "instance" || thing.kind === "container") flow.escape(flow.constant(thing));
      flow.into(thing.kind === "function" ? flow.constant(thing) : flow.unknown, block);
    });
    return block;
  }
}
