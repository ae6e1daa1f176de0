import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/^[ \t]*end\b[ \t]*\r?$/m, 4],
  [/^[ \t]*def (?:self\.)?\w+[?!=]?(?:\([^()\n]*\))?[ \t]*\r?$/m, 4],
  [/(?:\bdo|\{) ?\|[\w, *&()]{1,80}\|/, 4],
  [/^[ \t]*(?:elsif|unless|rescue|attr_(?:reader|writer|accessor)|require(?:_relative)? ["']|puts )/m, 3],
  [/#\{[^{}\n]{1,80}\}/, 2],
  [/\.\w+\?(?:\(|\s|$)|\(&:\w/, 2],
  [/;\s*end\b|^[ \t]*def [\w.?!]+(?:\(.{0,80}\))? = /m, 4],
];
