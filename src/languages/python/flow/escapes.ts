// What leaves the text other than through a call, and what follows from having left it.

import { append } from "../../../collections";
import { withHeirs } from "../../../program/flow/methods";
import { type Class, type Thing, UNKNOWN } from "../../../program/flow/things";
import { pinKeywordParameters } from "../conventions";
import { literalText, takesKeyword } from "../nodes";
import type { Model } from "./model";

export function stateEscapes(model: Model): void {
  const { flow, facts } = model;
  const { names } = facts;
  for (const { site } of facts.imports.keys()) flow.add(model.variableAt(site), UNKNOWN);
  for (const [one, other] of names.links) {
    flow.into(model.variableAt(other), model.variableAt(one));
    if (names.declarationOf(other)) flow.into(model.variableAt(one), model.variableAt(other));
  }

  const scopes = new Set(facts.evaluatedScopes);
  if (names.settings.boundary === "module") scopes.add(names.root);
  const reached = [...scopes].flatMap((scope) => [...scope.all()].map(({ site }) => site));
  for (const site of [...facts.evaluated, ...reached]) {
    flow.escape(model.variableAt(site));
    flow.add(model.variableAt(site), UNKNOWN);
  }

  const hasExit = model.methodNames.has("__exit__") || model.methodNames.has("__aexit__");
  if (facts.readsExceptions || hasExit || names.settings.boundary === "module") flow.escape(model.raised);
  if (facts.printsTracebacks) model.observations.show(model.raised, "repr");
  if (facts.readsAnnotations) flow.escape(model.annotated);
  model.contents.stateEscapes();
  // As in `Thread(target=work, kwargs=options)`.
  if (facts.runsUnknownCode || facts.keywords.has("kwargs") || facts.keywords.has("kwds")) {
    flow.call(flow.unknown, { positional: [], keywordSpread: flow.unknown });
  }
}

export function pinEscaped(model: Model): void {
  const { flow, facts } = model;
  const { names } = facts;
  let spelled: Set<string | undefined> | undefined;
  for (const thing of flow.escaped) {
    const owner = thing.kind === "instance" ? thing.of : thing;
    const definition = owner.kind === "function" || owner.kind === "class" ? model.definitionOf(owner) : undefined;
    if (!definition) continue;
    if (owner.kind === "class" && definition.site) names.expose(definition.site);
    if (names.settings.boundary === "module") pinKeywordParameters(facts, definition, "public");

    // A library may be handed the keywords for a callback in a dictionary, and has no other way to fill one after `*`.
    for (const parameter of definition.parameters) {
      const { site } = parameter;
      spelled ??= new Set(facts.strings.filter(({ field }) => field === "key").map(literalText));
      const isRequired = parameter.takes === "keyword" && !parameter.fallback;
      if (site && takesKeyword(parameter) && (isRequired || spelled.has(site.key))) names.pin(site, "keyword");
    }
  }
  pinMethodsSharedWithFields(model);
  pinKeywordsOfBases(model);
  pinKeywordsOfFields(model);
  // unittest also calls what a test class takes from its mixins.
  for (const owner of withAncestors(flow.classes.filter((candidate) => model.kindOf(candidate) === "test"))) {
    for (const { site } of [...owner.methods.values()].flat()) names.pin(site, "test");
  }
}

function withAncestors(classes: readonly Class[]): Set<Class> {
  const found = new Set(classes);
  for (const { bases } of found) for (const base of bases.things) if (base.kind === "class") found.add(base);
  return found;
}

/** A base from a library may pass its optional arguments by keyword, and all of a constructor's if it is given the class. */
function pinKeywordsOfBases(model: Model): void {
  const { flow, facts } = model;
  const open = [...withHeirs(flow.classes, (owner) => owner.open)];
  const owners = new Map(open.map((owner) => [model.definitionOf(owner), owner]));
  for (const definition of owners.size > 0 ? facts.functions : []) {
    const { outer, site, parameters } = definition;
    const owner = outer.kind === "class" && outer.owner ? owners.get(outer.owner) : undefined;
    if (!owner || !site) continue;
    if (owner.classEscaped && /^__(init|new)__$/.test(site.key)) pinKeywordParameters(facts, definition, "keyword");
    for (const parameter of site.key.startsWith("__") ? [] : parameters) {
      if (parameter.site && parameter.fallback) facts.names.pin(parameter.site, "keyword");
    }
  }
}

/** `other.callback(x=1)`, where `other` may be any instance. */
function pinKeywordsOfFields({ flow, facts, passedToAnything }: Model): void {
  if (passedToAnything.size === 0) return;
  const fields = flow.classes.flatMap((owner) => (owner.name ? [...owner.fields.values()] : []));
  for (const thing of flow.possible(fields, true)) {
    for (const { site } of thing.kind === "function" ? thing.parameters : []) {
      if (site && passedToAnything.has(site.key)) facts.names.pin(site, "keyword");
    }
  }
}

/** A property or class attribute overrides a method as another method does, but keeps its name. */
function pinMethodsSharedWithFields(model: Model): void {
  const { flow, facts, methodNames } = model;
  const holders = new Map<string, Class[]>();
  for (const owner of flow.classes) {
    for (const name of model.definitionOf(owner)?.scope.declarations?.keys() ?? []) {
      if (methodNames.has(name) && !owner.methods.has(name)) append(holders, name, owner);
    }
  }
  if (holders.size === 0) return;
  const heirs = new Map<Thing, Class[]>();
  for (const owner of flow.classes) for (const base of owner.bases.things) append(heirs, base, owner);
  for (const [name, owners] of holders) {
    const family = new Set(owners);
    for (const owner of family) for (const heir of heirs.get(owner) ?? []) family.add(heir);
    for (const { methods } of withAncestors([...family])) {
      for (const { site } of methods.get(name) ?? []) facts.names.pin(site, "override");
    }
  }
}
