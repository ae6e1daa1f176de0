import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/\busing namespace \w|\bstd::|\btemplate ?<|#include ?<(?:\w+|bits\/stdc\+\+\.h)>/, 8],
  [/\bcin ?(?:>>|\.)|\bcout ?<<|\b(?:vector|map|set|pair) ?</, 6],
  [/\b(?:public|private|protected):|\bnullptr\b|\w::~?\w+ ?\([^()]{0,200}\)\s{0,20}(?:const\s{0,20})?\{/, 4],
  [/(?:^|[(,;{] ?)(?:const )?(?:string|auto)(?: ?&| )\w+ ?[=(),;:]/m, 4],
];
