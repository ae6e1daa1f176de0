import { append, getOrCreate } from "../../collections";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { MEMBER } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Boxing } from "./boxing";
import type { Inference } from "./inference";
import { callsByName, isConventional, isDescribed, protocolsFor, protocolsOf } from "./library";
import { isExported, spellingOf } from "./naming";
import { last, part } from "./nodes";
import { isNode } from "./types";

/** The methods of one type, as opposed to all members everywhere. */
const METHOD = 32;
const REFLECTED_METHODS = /^Method(?:s|ByName)?$/;

interface Method {
  readonly site: OpenSite;
  /** Its type is not in the text. */
  readonly isBare: boolean;
}

/** What the packages in use can do with the exported methods of a value in an interface. */
interface Outside {
  readonly protocols: ReadonlySet<string>;
  /** Why all other exported methods must stay too. */
  readonly reason: Reason | undefined;
}

/** Declares the methods, pins those that are called by name from out of sight, and finds the uses of all. */
export function bindMethods(types: Inference, boxing: Boxing): void {
  const { outline } = types;
  const { names } = outline;
  const scopes = new Map<SyntaxNode | string, OpenScope>();
  const methods = new Map<SyntaxNode, Method>();
  const byName = new Map<string, Method[]>();
  const protocolsByScope = new Map<OpenScope, ReadonlySet<string>>();
  const guarded = new Set<OpenScope>();
  let outside: Outside | undefined;

  for (const node of outline.methods) {
    const identifier = part(node, "name");
    const name = identifier.text;
    const owner = types.ownerOf(node);
    const scope = getOrCreate(scopes, owner, () => names.open());
    names.scope = names.root;
    const site = names.declare(identifier, name, "function", {
      scope,
      spaces: MEMBER | METHOD,
      spelling: spellingOf(name),
    });
    const method = { site, isBare: typeof owner === "string" };
    methods.set(node, method);
    append(byName, name, method);

    names.expose(site);
    if (names.settings.boundary === "module") continue;
    if (outline.interfaceMethods.has(name)) names.pin(site, "override");
    if (!node.get("body")) names.pin(site, "external");
    if (typeof owner === "string") {
      if (isConventional(name)) names.pin(site, "protocol");
      else if (!outline.isFragment) names.pin(site, "unseen-base");
    } else if (isExported(name) && boxing.boxed.has(owner)) {
      outside ??= describeOutside(types);
      const all = outside.protocols;
      const protocols = getOrCreate(protocolsByScope, scope, () =>
        outline.embeds ? all : protocolsFor(all, types.methodsOf(owner) ?? new Map()),
      );
      const reason = protocols.has(name) ? "protocol" : outside.reason;
      if (reason) names.pin(site, reason);
      else guarded.add(scope);
    }
  }
  for (const scope of guarded) for (const name of protocolsByScope.get(scope) ?? []) names.reserve(name, METHOD, scope);
  bindUses(types, methods, byName);
}

function describeOutside({ outline }: Inference): Outside {
  const paths = [...outline.packages()];
  const reflects = paths.includes("reflect") && outline.selectors.some((use) => REFLECTED_METHODS.test(last(use).text));
  const protocols = protocolsOf(paths);
  if (reflects || paths.some(callsByName)) return { protocols, reason: "reflection" };
  return { protocols, reason: paths.every(isDescribed) ? undefined : "escapes" };
}

function bindUses(types: Inference, methods: Map<SyntaxNode, Method>, byName: Map<string, Method[]>): void {
  const { outline } = types;
  const { names } = outline;
  const otherMembers = new Set<string>();
  const doubted = new Set<string>();
  const attach = (label: SyntaxNode, { site }: Method) => {
    const declaration = names.declarationOf(site);
    if (declaration) names.attach(label, declaration);
  };

  for (const selector of outline.selectors) {
    const label = last(selector);
    const name = label.text;
    const namesakes = byName.get(name);
    if (!namesakes) {
      otherMembers.add(name);
      continue;
    }
    const meaning = types.typeOf(selector);
    const method = isNode(meaning) ? methods.get(meaning) : undefined;
    const [candidate] = namesakes;
    if (method) {
      attach(label, method);
    } else if (meaning === undefined && candidate && !candidate.isBare && canOnlyBeMethod(types, name)) {
      attach(label, candidate);
      if (!doubted.has(name)) for (const { site } of namesakes) names.link(candidate.site, site);
      doubted.add(name);
    } else {
      otherMembers.add(name);
      if (meaning !== undefined || doubted.has(name)) continue;
      doubted.add(name);
      for (const { site, isBare } of namesakes) if (!isBare) names.pin(site, "ambiguous");
    }
  }
  for (const name of otherMembers) names.reserve(name, MEMBER);
}

/** Only this package can declare an unexported member, so one that is no field is one of its methods. */
function canOnlyBeMethod({ outline }: Inference, name: string): boolean {
  return !isExported(name) && !outline.fieldNames.has(name) && !outline.imports.has("C");
}
