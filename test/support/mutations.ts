import { analyze, FaceoffError, verify } from "faceoff-rename";
import { CONDITIONS } from "./conditions";

const ODD_NAMES = ["constructor", "__proto__", "toString", "hasOwnProperty", "𠮷", "é", "_", "var0", "func0"];

/** Up to three random changes to the tokens or lines of a program, some with pieces of another. */
export function mutate(code: string, other: string, random): string {
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const pattern = random.below(3) === 0 ? /.*\n?/g : /\w+|\s+|./gsu;
    const pieces = code.match(pattern) ?? [];
    const [at, from] = [random.below(pieces.length), random.below(pieces.length)];
    const words = code.match(/[A-Za-z_]\w*/g) ?? ["a"];
    const change = random.pick([
      () => pieces.toSpliced(at, 1),
      () => pieces.toSpliced(at, 0, pieces[from]),
      () => pieces.toSpliced(at, 0, random.pick(other.match(pattern) ?? [""])),
      () => pieces.toSpliced(at, 1, pieces[from]).toSpliced(from, 1, pieces[at]),
      () => [
        code.replace(new RegExp(`\\b${random.pick(words)}\\b`, "g"), random.pick(random.pick([words, ODD_NAMES]))),
      ],
      // Most faults need two names to be equal that were not.
      () => {
        let left = random.below(words.length);
        return [code.replace(/[A-Za-z_]\w*/g, (word) => (left-- === 0 ? random.pick(words) : word))];
      },
    ]);
    code = change().join("");
  }
  return code;
}

/** Undefined when every condition gives a verified result, "refused" for the package's own error, else what went wrong. */
export function faultIn(code: string, donor: string, language): string | undefined {
  try {
    const program = analyze(code, { language });
    for (const [name, condition] of Object.entries(CONDITIONS)) {
      const result = condition(program, donor, {});
      const { ok, checks } = verify(program, result);
      if (!ok)
        return `${name} ${JSON.stringify(Object.values(checks).find((check) => !check.ok))} ${JSON.stringify(result.renames.map(({ from, to }) => `${from}>${to}`))}`;
    }
    return undefined;
  } catch (error) {
    return error instanceof FaceoffError ? "refused" : error.stack;
  }
}
