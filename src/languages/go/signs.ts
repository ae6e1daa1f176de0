import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/^package \w+[ \t]*\r?$/m, 6],
  [/^[ \t]*func (?:\([^()\n]{1,120}\) ?)?\w+[[(]/m, 8],
  [/^import (?:\(|"[\w./-]+"\r?$)/m, 3],
  [/\btype \w+ (?:struct|interface) ?\{/, 5],
  [/\w :?= range /, 4],
  [/\berr != nil\b/, 4],
  [/\bfmt\.[A-Z]/, 3],
  [/\w := /, 2],
];
