import type { Sign } from "../definition";

/** Syntax that JavaScript and TypeScript share. */
export const SIGNS: readonly Sign[] = [
  [/\bfunction\b[\w *]{0,80}\((?![^()$]{0,80}\$\w)/, 3],
  [/\b(?:const|let|var) (?:[\w$]+ ?[=;,]|[{[]|[\w$]+ (?:of|in) )/, 3],
  [/[=!]==/, 1],
  [/\) ?=> /, 2],
  [/\bconsole\.\w+\(|\bmodule\.exports\b|\.prototype\.|\bJSON\.(?:parse\(|stringify)/, 4],
  [/\bundefined\b|\btypeof [\w$]/, 2],
  [/^import [^\n]{0,200}from ["']|^export (?:default|const|function|class|async|\{)/m, 5],
  [/\$this->|<\?php/, -6],
  [/(?<![$\w])this\.\w/, 2],
  [/\$\w*\.[a-z]\w*\(|\$\(/, 6],
];
