import type { Sign } from "../definition";

export const signs: readonly Sign[] = [
  [/^import (?:static )?\w+(?:\.[\w*]+)+;/m, 8],
  [/^package \w+(?:\.\w+)*;/m, 8],
  [/\bSystem\.(?:out|err)\.print/, 8],
  [/@Override\b|@SuppressWarnings\b/, 6],
  [/\) ?throws [A-Z]/, 6],
  [/\b(?:public|protected|private) (?:static |final |synchronized )*[\w.<>[\],? ]{1,80} \w+ ?\(/, 4],
  [/\b(?:String|boolean)(?:\[\])? \w+ ?[=,;()]/, 4],
  [/\bnew \w+<[\w<>,? ]{0,60}>\(/, 2],
  [/\b(?:List|Map|Set|ArrayList|HashMap|Optional)<[A-Z?]|\w\[\] \w/, 4],
  [/(?<![$\w])this\.\w/, 2],
  // A method without modifiers looks like a C function, which wins unless more speaks for Java.
  [/^[ \t]*(?:static )?(?:int|void|double|float|long|char) \w+ ?\(/m, 1],
  [/\b(?:final|instanceof) [A-Za-z]|\bsynchronized\b|[=!]= null\b/, 2],
  [/[(,] ?[A-Z]\w*[a-z]\w* [a-z]\w*(?:[,)]| :)/, 1],
  [/\.[a-z]+[A-Z]\w*\(/, 1],
  // A method cut out of its class still ends indented, which a C function does not.
  [/^(?:static )?[\w.<>[\]]+ \w+ ?\((?<!^function.*)[\s\S]*\n[ \t]+\}\s*$/, 3],
];
