import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/^[ \t]*#[ \t]*(?:include[ \t]*[<"]|define \w|ifn?def \w)/m, 8],
  [/\b(?:int|void) main ?\((?!String)/, 6],
  [/(?<![.\w$])(?:scanf|printf|malloc|sizeof|strlen) ?\(/, 3],
  [/\b(?:unsigned|typedef|struct|size_t) \w|\b(?:char|int|void) ?\*/, 4],
  [/^(?:static )?(?:int|void|double|float|long|char|bool) \w+ ?\(/m, 2],
];
