// Languages that the package lacks. A lenient grammar often gets through their text, and would then break it.
import { FaceoffError } from "../errors";
import type { Sign } from "../languages/definition";
import { LANGUAGES } from "../program/types";

const FOREIGN: readonly { name: string; extension: RegExp; sign: Sign }[] = [
  {
    name: "C#",
    extension: /\.cs$/i,
    sign: [/^using [A-Z][\w.]*;|\bConsole\.(?:Write|Read)|\{ get;|\bforeach ?\(\w+ \w+ in /m, 20],
  },
  { name: "Rust", extension: /\.rs$/i, sign: [/\bfn \w+(?:<[^>\n]{0,80}>)?\(|\blet mut \w|^use \w+::/m, 12] },
  { name: "Kotlin", extension: /\.kts?$/i, sign: [/\bfun [\w.]+\(.{0,200}[{=]/, 8] },
  {
    name: "Swift",
    extension: /\.swift$/i,
    sign: [/\bfunc \w+\((?:\w+ )?\w+: [A-Z[]|^import (?:Foundation|UIKit)$/m, 8],
  },
  {
    name: "Scala",
    extension: /\.scala$/i,
    sign: [/\bdef \w+\(\w+: [A-Z].{0,200}\): [A-Z][\w[\]]* =|^object [A-Z]\w* \{/m, 8],
  },
  { name: "Perl", extension: /\.p[lm]$/i, sign: [/\bmy [$@%(][\w$]|^use strict;/m, 8] },
  {
    name: "Lua",
    extension: /\.lua$/i,
    sign: [/^\s?local (?:function )?\w+ ?[=(]|^function [\w.:]+\([\w, ]*\)\r?\n(?!\s*[{:])/m, 8],
  },
  { name: "R", extension: /\.r$/i, sign: [/\w ?<- function ?\(/, 8] },
];

export function refuseForeignFile(filename: string): void {
  const foreign = FOREIGN.find(({ extension }) => extension.test(filename));
  if (foreign) throw refusal(`The name of the file says that it is ${foreign.name}`);
}

/** `bestScore` is that of the likeliest of the package's own languages. */
export function refuseForeignCode(sample: string, bestScore: number): void {
  const foreign = FOREIGN.find(({ sign: [pattern, weight] }) => weight > bestScore && pattern.test(sample));
  if (foreign) throw refusal(`The code looks like ${foreign.name}`);
}

function refusal(finding: string): FaceoffError {
  const advice = `If it is one of ${LANGUAGES.join(", ")}, give the option "language"`;
  return new FaceoffError("not-supported", `${finding}, which is not supported. ${advice}`);
}
