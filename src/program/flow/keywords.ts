import { getOrCreate } from "../../collections";
import type { Names } from "../names";
import type { OpenSite } from "../open-scope";
import type { Arguments, Callable, Keyword, Parameter, Thing } from "./things";

interface Meanings {
  readonly parameters: Set<OpenSite>;
  /** Some callee reads the keyword as it is spelled: outside code, or a function that collects its keywords. */
  spelled: boolean;
}

type Named = Parameter & { site: OpenSite };

const NO_KEYWORDS: readonly Keyword[] = [];

/** Records which parameters each keyword argument reaches, then makes it follow them or pins them. */
export class KeywordLinks {
  private readonly meanings = new Map<Keyword, Meanings>();
  private readonly passedOutside = new Set<string>();
  private readonly keywordParameters = new Map<Callable, Map<string, Named>>();
  private spreadOutside = false;

  constructor(private readonly names: Names) {}

  /** Reports each keyword that names a parameter of `callable`, and returns the others. */
  match(
    { keywords = NO_KEYWORDS, keywordSpread }: Arguments,
    callable: Callable,
    onMatch: (keyword: Keyword, parameter: Parameter) => void,
  ): readonly Keyword[] {
    if (keywords.length === 0 && !keywordSpread) return NO_KEYWORDS;
    const byKey = getOrCreate(this.keywordParameters, callable, parametersByKey);
    if (keywordSpread) for (const { site } of byKey.values()) this.names.pin(site, "keyword");

    return keywords.filter((keyword) => {
      const parameter = byKey.get(keyword.name);
      if (parameter) {
        this.meaningsOf(keyword).parameters.add(parameter.site);
        onMatch(keyword, parameter);
      } else {
        this.meaningsOf(keyword).spelled = true;
        const sibling = this.names.declarationOf(byKey.values().next().value?.site);
        if (sibling) this.names.reserve(keyword.name, sibling.spaces, sibling.scope);
      }
      return !parameter;
    });
  }

  matchOutside({ keywords = NO_KEYWORDS, keywordSpread }: Arguments): void {
    if (keywordSpread) this.spreadOutside = true;
    for (const keyword of keywords) {
      this.meaningsOf(keyword).spelled = true;
      this.passedOutside.add(keyword.name);
    }
  }

  conclude(escaped: readonly Thing[]): void {
    const { names } = this;
    for (const [keyword, { parameters, spelled }] of this.meanings) {
      for (const site of parameters) {
        const declaration = names.declarationOf(site);
        if (spelled) names.pin(site, "keyword");
        else if (declaration) names.attach(keyword, declaration).expansion = keyword.expansion;
      }
    }

    // A call of outside code may end in any function that escaped.
    let spaces = 0;
    for (const thing of escaped) {
      if (thing.kind !== "function") continue;
      for (const { site } of thing.parameters.filter(takesKeyword)) {
        spaces |= site.spaces;
        if (this.spreadOutside || this.passedOutside.has(site.key)) names.pin(site, "keyword");
      }
    }
    if (spaces) for (const name of this.passedOutside) names.reserve(name, spaces);
  }

  private meaningsOf(keyword: Keyword): Meanings {
    return getOrCreate(this.meanings, keyword, () => ({ parameters: new Set<OpenSite>(), spelled: false }));
  }
}

function parametersByKey({ parameters }: Callable): Map<string, Named> {
  return new Map(parameters.filter(takesKeyword).map((parameter) => [parameter.site.key, parameter]));
}

function takesKeyword(parameter: Parameter): parameter is Named {
  return parameter.site !== undefined && (parameter.takes === "keyword" || parameter.takes === "either");
}
