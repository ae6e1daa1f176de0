import { getOrCreate } from "../../collections";
import type { Graph } from "./graph";
import type { KeywordLinks } from "./keywords";
import type { Arguments, Callable, Value } from "./things";

/** Takes arguments to the parameters that receive them. */
export class Calls {
  /** The container in which each rest parameter collects its arguments. */
  private readonly collections = new Map<Value, Value>();

  constructor(
    private readonly graph: Graph,
    readonly keywords: KeywordLinks,
  ) {}

  pass(args: Arguments, callable: Callable): void {
    const { graph } = this;
    (callable.method ?? callable).called = true;
    const { positional, keywords, spread, keywordSpread, block } = args;
    const leftOver = this.keywords.match(args, callable, (keyword, { value }) => graph.into(keyword.value, value));
    let position = 0;
    for (const { takes, value } of callable.parameters) {
      if (takes === "position" || takes === "either") {
        const argument = positional[position++] ?? spread;
        if (argument) graph.into(argument, value);
      }
      if ((takes === "keyword" || takes === "either") && keywordSpread) graph.into(keywordSpread, value);
      if (takes === "block" && block) graph.into(block, value);
      if (takes === "rest") this.collect([...positional.slice(position), spread], value);
      if (takes === "keywords") this.collect([...leftOver.map((keyword) => keyword.value), keywordSpread], value);
    }
    // Ruby turns keywords that no parameter takes into a hash argument.
    if (keywords && !callable.parameters.some(({ takes }) => takes === "keywords")) {
      for (const keyword of leftOver) graph.escape(keyword.value);
    }
  }

  /** A call of code that the text does not show. */
  passOutside(args: Arguments): void {
    const { graph } = this;
    this.keywords.matchOutside(args);
    for (const argument of args.positional) graph.escape(argument);
    for (const { value } of args.keywords ?? []) graph.escape(value);
    if (args.spread) graph.escape(args.spread);
    if (args.keywordSpread) graph.escape(args.keywordSpread);
    if (args.block) graph.escape(args.block);
  }

  private collect(items: (Value | undefined)[], parameter: Value): void {
    const collection = getOrCreate(this.collections, parameter, () => this.graph.container());
    this.graph.into(collection, parameter);
    for (const item of items) if (item) this.graph.store(collection, item);
  }
}
