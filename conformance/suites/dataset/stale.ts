// Looks for old names in a row under anonymous naming, by plain text search and without the package's own analysis.

const NAME_FIELDS = /^(entry_point|class_name|method_name|method_dependencies)$/;
const OWN_FIELDS = /^(faceoff|url|path|repo|sha|task_id|id)$/;

function* textsOf(value, field = ""): Generator<[field: string, text: string]> {
  if (typeof value === "string") yield [field, value];
  else if (Array.isArray(value)) for (const item of value) yield* textsOf(item, field);
  else if (value && typeof value === "object") {
    for (const [key, item] of Object.entries(value)) if (!OWN_FIELDS.test(key)) yield* textsOf(item, key);
  }
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
const withoutStrings = (text: string) => text.replace(/(?<!["'])(["'])(?:\\.|(?!\1).)+\1/g, "");
const withoutBlocks = (text: string) => text.replace(/"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\//g, "");

export function staleNames(row): string[] {
  const { renames, skipped } = row.faceoff;
  const gone = renames.filter(({ from }) => !skipped.some(({ name }) => name === from));
  const code = row.code ?? row.solution_code ?? row.prompt + row.canonical_solution;
  // Some Ruby solutions hold Python docstrings, which are strings there.
  const isRuby = row.language === "ruby";
  const faults: string[] = [];

  // A function that is called or defined under its old name, in any field. Tests may quote it in their messages.
  for (const { from } of gone.filter(({ role }) => role === "function" || role === "class")) {
    const name = from.replace(/[$?]/g, "\\$&");
    // Code that still has the word has it from a library, such as `list.count` beside a method `count`.
    if (new RegExp(`(?:[.:>]|\\w\\. *)${name}\\b`).test(row.code ?? row.solution_code ?? row.canonical_solution))
      continue;
    // The harness has a `check` of its own, and a description follows only the subject.
    if (from === "check" || (row.code_tokens && from !== renames[0].from)) continue;
    const call = new RegExp(`(?<![\\w$])${name}\\((?!s\\))`);
    for (const [field, text] of textsOf(row)) {
      const isStale = NAME_FIELDS.test(field)
        ? text === from
        : call.test(withoutStrings(isRuby ? withoutBlocks(text) : text));
      if (isStale && !(row.code && field !== "docstring")) faults.push(`${field} has ${from}`);
    }
    if (row.func_name?.split(/[.:]/).at(-1) === from) faults.push(`func_name has ${from}`);
  }

  // A parameter or variable that a partial copy has and the code has lost.
  const heads = (text = "") => text.match(/^\s*def \w+\(.*/gm) ?? [];
  const methods = row.methods_info ?? [];
  const copies = [
    row.signature,
    row.declaration?.replace(/^\s*(#|import).*/gm, ""),
    ...[row.skeleton, row.class_constructor, ...methods.map((method) => method.method_description)].flatMap(heads),
    ...methods.map((method) => method.solution_code),
  ];
  const remaining = new Set(wordsOf(withoutBlocks(code)));
  for (const copy of copies.filter(Boolean)) {
    const bare = withoutStrings(withoutBlocks(copy).replace(/(#|\/\/).*/g, ""));
    const stale = wordsOf(bare).find((word) => !remaining.has(word) && gone.some(({ from }) => from === word));
    if (stale) faults.push(`${stale} is in the copy ${JSON.stringify(copy.slice(0, 80))}`);
  }

  if (row.signature && !(row.prompt.includes(row.signature.trim()) && row.instruction.includes(row.signature.trim()))) {
    faults.push("the signature is not the prompt's and the instruction's");
  }
  if (methods.some((method) => !row.test.includes(method.test_code))) faults.push("test_code is not in test");
  if (row.code_tokens) {
    if (row.original_string !== row.code) faults.push("original_string is not the code");
    let at = 0;
    for (const token of row.code_tokens) if (at >= 0) at = row.code.indexOf(token.trim(), at);
    if (at < 0) faults.push("code_tokens are not in the code, in their order");
    const listed = new Set(wordsOf(row.code_tokens.join(" ")));
    if (renames.some(({ to }) => !listed.has(wordsOf(to)[0]))) faults.push("code_tokens lack a new name");
  }
  return faults;
}
