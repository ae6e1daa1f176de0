import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/<\?(php\b|=)/i, 10],
  [/\$this->/, 6],
  [/\b(public|protected|private|static|final|abstract) +function\b/, 6],
  [/\bfunction +&?\w+ *\( *[?\w\\]* *&?\$\w/, 4],
  [/\bas +&?\$\w/, 4],
  [/\$\w+->\w/, 3],
  [/\b(self|static|parent)::/, 2],
  [/(?:^|[;{}])[ \t]*(?:\$\w+(?:\[[^\]\n]{0,40}\])? ?[.+]?= .*;|echo [$"])/m, 3],
];
