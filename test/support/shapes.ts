const times = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join("");

interface Syntax {
  /** A whole program around some functions. */
  file?(functions: string): string;
  function(name: string, body: string): string;
  local(name: string, value: string): string;
  sigil?: string;
  /** The text before and after the inside of an `if`, and between the steps of a ladder. */
  branch: [open: string, close: string, step: string];
}

const braces: Syntax["branch"] = ["if (a > 0) {\n", "}\n", "} else if (a > 1) {\n"];
const c: Syntax = {
  function: (name, body) => `void ${name}(int a) {\n${body}}\n`,
  local: (name, value) => `int ${name} = ${value};\n`,
  branch: braces,
};
const javascript: Syntax = {
  function: (name, body) => `function ${name}(a) {\n${body}}\n`,
  local: (name, value) => `let ${name} = ${value};\n`,
  branch: braces,
};

const SYNTAX: Record<string, Syntax> = {
  python: {
    function: (name, body) => `def ${name}(a):\n${body}`,
    local: (name, value) => ` ${name} = ${value}\n`,
    branch: [" if a > 0:", "", " elif a > 1:"],
  },
  javascript,
  typescript: javascript,
  java: { ...c, file: (functions) => `class A {\n${functions}}\n` },
  go: {
    function: (name, body) => `func ${name}(a int) {\n${body}}\n`,
    local: (name, value) => `${name} := ${value}\n`,
    branch: braces,
  },
  ruby: {
    function: (name, body) => `def ${name}(a)\n${body}end\n`,
    local: (name, value) => `${name} = ${value}\n`,
    branch: ["if a > 0\n", "end\n", "elsif a > 1\n"],
  },
  php: {
    file: (functions) => `<?php\n${functions}`,
    function: (name, body) => `function ${name}($a) {\n${body}}\n`,
    local: (name, value) => `$${name} = ${value};\n`,
    sigil: "$",
    branch: ["if ($a > 0) {\n", "}\n", "} else if ($a > 1) {\n"],
  },
  c,
  cpp: c,
};

/** Programs that grow in one direction, each as `size => code`. */
export function shapesOf(language: string) {
  const {
    file = (functions) => functions,
    function: define,
    local,
    sigil = "",
    branch: [open, close, step],
  } = SYNTAX[language];
  const a = `${sigil}a`;
  const inOne = (body: string) => file(define("f", body));
  return {
    "sibling scopes": (size) => file(times(size, (index) => define(`f${index}`, local("b", a)))),
    "bindings in one scope": (size) => inOne(times(size, (index) => local(`v${index}`, a))),
    "one line": (size) => inOne(local("b", `g(${times(size, () => `${a} + 1, `)}${a})`)),
    "operator chain": (size) => inOne(local("b", a + times(size, () => ` + ${a}`))),
    "else-if ladder": (size) =>
      inOne(open + times(size, (index) => local(`v${index}`, a) + step) + local("b", a) + close),
    "nested calls": (size) => inOne(local("b", `${"g(".repeat(size)}${a}${")".repeat(size)}`)),
  };
}
