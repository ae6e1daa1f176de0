import type { NameStyle } from "../../languages/definition";
import type { Role } from "../../program/types";
import { wordsOf } from "../../rename/spelling";
import { respell } from "./respell";

/** Words that add next to nothing to a name. `_` is where the name goes. */
const PADDINGS: Readonly<Record<Role, readonly string[]>> = {
  function: ["do _", "_ impl", "_ fn", "run _"],
  parameter: ["_ arg", "given _", "_ param", "the _"],
  variable: ["_ val", "the _", "cur _", "my _"],
  class: ["_ type", "_ impl", "my _"],
};

const MOST_NUMBERS = 1000;

/** Mild variations of a name that need no knowledge of its meaning, for when all suggestions conflict. */
export function* variantsOf({ name, role }: { name: string; role: Role }, style: NameStyle): Generator<string> {
  const words = wordsOf(name);
  const padded = PADDINGS[role].map((padding) => padding.split(" ").flatMap((word) => (word === "_" ? words : word)));
  // C keeps names with leading underscores for itself, so the variants may have to do without them.
  const models = new Set([name, name.replace(/^_+/, "")]);
  for (let number = 1; number < MOST_NUMBERS; number++) {
    for (const model of models) {
      for (const variant of padded) yield respell(number > 1 ? [...variant, `${number}`] : variant, model, style);
    }
  }
}
