import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/^[ \t]*(?:async )?def \w+ ?\(.*\)(?: ?->.+)? ?:/m, 6],
  [/^[ \t]*class \w+(?:\(.*\))?:[ \t]*\r?$/m, 5],
  [/^[ \t]*from [\w.]+ import /m, 5],
  [/^[ \t]*(?:elif .*|else|try|finally|except\b.*|(?:if|for|while|with) .*):[ \t]*\r?$/m, 4],
  [/\b(?:None|True|False|__name__)\b|"""/, 2],
  [/^[ \t]*(?:import [\w.]+(?: as \w+)?[ \t]*\r?$|print\()/m, 2],
  [/^[ \t]*end[ \t]*\r?$/m, -4],
  [/\blambda[\w ,=*]{0,80}: |[\w)\]] for \w[\w, ]{0,40} in /, 3],
  [/^[ \t]*def \w+\(.*(?:,|\()[ \t]*\r?\n[^:]{0,400}\):|\) ?-> [^\n:{]{1,60}:[ \t]*\r?$/m, 4],
];
