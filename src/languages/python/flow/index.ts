import type { Facts } from "../facts";
import type { PythonTree } from "../parse";

export function followValues({ names, keywords, functions }: Facts, _trees: readonly PythonTree[]): void {
  for (const { site, outer, parameterSites } of functions) {
    if (site && outer.owner && outer.kind === "class") names.pin(site, "ambiguous");
    for (const parameter of parameterSites)
      if (parameter && keywords.has(parameter.key)) names.pin(parameter, "keyword");
  }
}
