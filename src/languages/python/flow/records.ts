// Dataclasses: the constructor that is made for them, and the functions of their module.
import { type Arguments, type Class, UNKNOWN, type Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";
import { VALUE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { basesOf, hasDecorator } from "../conventions";
import type { Definition } from "../facts";
import { INERT_BASES } from "../library";
import { firstChild, part } from "../nodes";
import type { Model } from "./model";

/** What makes the parameters of the constructor differ from the annotations. */
const REORDERS = /\b(KW_ONLY|kw_only|init|match_args|__match_args__|InitVar|ClassVar)\b/;

export function stateConstructor(model: Model, definition: Definition, owner: Class): void {
  const { flow, facts } = model;
  const { scope } = definition;
  const isRecord = hasDecorator(facts, definition, "dataclass");
  const inherited = inheritedFields(model, definition);
  const own = isRecord ? annotatedFields(model, definition) : [];
  const fields = inherited && own && extended(inherited, own);
  if (fields) model.recordFields.set(owner, fields);
  if (!isRecord || scope.own("__init__", VALUE)) return;

  let value = flow.unknown;
  if (fields) {
    const parameters = fields.map((site) => ({ takes: "either" as const, site, value: flow.field(owner, site.key) }));
    value = flow.constant(Object.assign(flow.function(undefined, parameters), { called: true }));
  } else {
    eachField(model, owner, (field) => flow.add(field, UNKNOWN));
  }
  flow.method(owner, { site: facts.names.declareImplicit("__init__", { scope }), value });
}

/** A field that is declared again keeps its place. */
function extended(inherited: readonly OpenSite[], own: readonly OpenSite[]): readonly OpenSite[] {
  return own.length === 0 ? inherited : [...new Map([...inherited, ...own].map((site) => [site.key, site])).values()];
}

/** The fields that a class pattern takes by position, where they can be told. */
export function matchedFields(model: Model, className: SyntaxNode): readonly OpenSite[] | undefined {
  const owner = className.children.length === 1 ? model.classNamed(firstChild(className)) : undefined;
  const definition = owner && model.definitionOf(owner);
  return definition && hasDecorator(model.facts, definition, "dataclass") ? model.recordFields.get(owner) : undefined;
}

export function dataclassCall(model: Model, name: string, args: Arguments): Value | undefined {
  const { flow } = model;
  const [first = flow.plain] = args.positional;
  switch (name) {
    case "dataclasses.field":
      return flow.union([
        model.none,
        ...(args.keywords ?? []).map(({ name, value }) => {
          if (name === "metadata") flow.escape(value);
          if (name === "default_factory") return model.call(value, { positional: [] });
          return name === "default" ? value : model.none;
        }),
      ]);
    case "dataclasses.replace":
      return model.derive(first, (thing, result) => {
        // The fields that stay are passed by keyword too.
        const [maker, keywordSpread] = thing.kind === "instance" ? [thing.of.value, model.none] : [flow.unknown];
        flow.into(model.call(maker, { positional: [], keywords: args.keywords, keywordSpread }), result);
      });
    case "dataclasses.fields":
    case "dataclasses.asdict":
    case "dataclasses.astuple":
      if (name === "dataclasses.fields" && model.spells(/\.type\b/)) {
        flow.escape(model.annotated);
        model.observations.show(model.annotated, "repr");
      }
      flow.each(first, (thing) => {
        const owner = thing.kind === "instance" ? thing.of : thing;
        if (owner.kind === "class") eachField(model, owner, (field) => flow.escape(field));
      });
      return model.call(flow.unknown, { ...args, positional: [] });
    default:
      return undefined;
  }
}

function eachField(model: Model, owner: Class, visit: (field: Value) => void): void {
  model.eachAncestor(owner, ({ fields }) => {
    for (const field of fields.values()) visit(field);
  });
}

function inheritedFields(model: Model, definition: Definition): readonly OpenSite[] | undefined {
  let inherited: readonly OpenSite[] = [];
  for (const base of basesOf(definition)) {
    if (INERT_BASES.has(model.facts.libraryName(base) ?? "")) continue;
    const owner = model.classNamed(base);
    const fields = owner && model.recordFields.get(owner);
    if (!fields || (fields.length > 0 && inherited.length > 0)) return undefined;
    if (fields.length > 0) inherited = fields;
  }
  return inherited;
}

function annotatedFields({ facts }: Model, { node }: Definition): OpenSite[] | undefined {
  if (REORDERS.test((node.parent ?? node).text)) return undefined;
  const fields: OpenSite[] = [];
  for (const statement of part(node, "body").children) {
    if (statement.has("block") && statement.type.endsWith("_statement")) return undefined;
    const site = statement.children[0]?.get("type") && facts.names.siteAt(statement.start);
    if (site) fields.push(site);
  }
  return fields;
}
