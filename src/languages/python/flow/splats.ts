// A `**kwargs` that is passed on holds only the keywords that its function was given.
import type { Arguments, Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Facts } from "../facts";
import { firstChild, lastName, nodeAt } from "../nodes";
import { type Model, unspelled } from "./model";

const READING_METHODS = /^(get|pop|items|keys|values)$/;
const READING_FUNCTIONS = /^(print|len|str|repr|sorted)$/;
const READING_NODES = /^(dictionary_splat|interpolation|comparison_operator|not_operator|(if|for)_statement)$/;
/** In a text with more, a splat is taken to pass any keyword, which keeps the work linear. */
const MOST_KEYWORDS = 32;

/** The splats of a `**kwargs` to which its function adds nothing. */
export function forwardedSplats({ names, functions, keywordSplats }: Facts): Set<SyntaxNode> {
  if (keywordSplats.length === 0) return new Set();
  const collectors = functions.filter(({ parameters }) => parameters.at(-1)?.takes === "keywords");
  const untouched = new Map(collectors.map(({ parameters, node }) => [parameters.at(-1)?.site?.binding, node]));
  for (const site of names.sites) {
    const collector = untouched.get(site.binding);
    if (!collector || names.declarationOf(site)?.site === site) continue;
    if (site.start === NONE || !onlyReads(nodeAt(collector, site.start))) untouched.delete(site.binding);
  }
  const isUntouched = (name: SyntaxNode) =>
    name.type === "identifier" && untouched.has(names.siteAt(name.start)?.binding);
  return new Set(keywordSplats.filter((splat) => isUntouched(firstChild(splat))));
}

function onlyReads({ parent, field }: SyntaxNode): boolean {
  if (!parent || field === "left") return false;
  if (parent.type === "attribute") return READING_METHODS.test(lastName(parent));
  if (parent.type === "argument_list") return READING_FUNCTIONS.test(parent.parent?.get("function")?.text ?? "");
  return READING_NODES.test(parent.type);
}

/** Makes a call with forwarded splats: without them, and again with them if some keyword reaches one. */
export function forward(model: Model, args: Arguments, dictionaries: Value, call: (args: Arguments) => Value): Value {
  const { flow, facts } = model;
  const result = flow.value();
  const bare = { ...args, keywordSpread: undefined };
  const passed = model.elements(dictionaries);
  flow.into(call(bare), result);
  const allAreSpelled = model.forwarded.size === facts.keywordSplats.length && facts.keywords.size <= MOST_KEYWORDS;
  // Code outside the text may pass any keyword.
  const unspelledKeywords = allAreSpelled
    ? model.derive(dictionaries, (thing, opaque) => thing.kind === "container" || flow.add(opaque, thing))
    : passed;
  model.once(unspelledKeywords, () => flow.into(call(args), result));
  if (!allAreSpelled) return result;

  model.once(passed, () => {
    const keywords = [...facts.keywords].map((name) => ({ ...unspelled(name), value: passed }));
    // A function that collects them marks them as read by their spelling.
    const collector = flow.function(undefined, [{ takes: "keywords", value: flow.value() }]);
    flow.call(flow.constant(collector), { positional: [], keywords });
    flow.into(call({ ...bare, keywords: [...(args.keywords ?? []), ...keywords] }), result);
  });
  return result;
}
