import fc from "fast-check";

const POOL = ["a", "b", "item", "total", "key", "sep"];
const name = fc.constantFrom(...POOL);
const twoNames = fc.uniqueArray(name, { minLength: 2, maxLength: 2 });
const indent = (lines: string[]) => lines.map((line) => `    ${line}`);

const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie("expression");
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      name,
      fc.nat(9).map(String),
      fc.tuple(inner, inner).map(([left, right]) => `(${left} + ${right}) % 97`),
      fc.tuple(name, inner, inner).map(([each, body, from]) => `sum([${body} for ${each} in (${from}, 1)])`),
      fc.tuple(name, inner, inner).map(([each, body, from]) => `(lambda ${each}: ${body})(${each}=${from})`),
      fc.tuple(name, inner).map(([each, from]) => `max(1, ${from}, key=lambda ${each}: -${each})`),
      name.map((each) => `len(f"{${each}:>3}")`),
    ),
  };
});

/** Every function binds all its locals first, so that no name is read unbound. */
function body(depth: number, outer: string[]): fc.Arbitrary<string[]> {
  return fc.subarray(POOL).chain((locals) => {
    const shared = outer.filter((each) => !locals.includes(each)).slice(0, 1);
    const header = [...shared.map((each) => `nonlocal ${each}`), ...locals.map((each, index) => `${each} = ${index}`)];
    return statements(depth, [...locals, ...shared], locals).map((lines) => [...header, ...lines]);
  });
}

function statements(depth: number, writable: string[], locals: string[]): fc.Arbitrary<string[]> {
  const choices = [fc.tuple(expression, expression).map(([one, other]) => [`print(${one}, ${other}, sep="-")`])];
  if (writable.length > 0) {
    const target = fc.constantFrom(...writable);
    choices.push(
      fc.tuple(target, expression).map(([each, value]) => [`${each} += ${value}`]),
      fc.tuple(target, expression).map(([each, value]) => [`for ${each} in (${value},):`, `    print(${each})`]),
      fc.tuple(target, name).map(([each, value]) => [`print([(${each} := ${value}) for step in (1, 2)])`]),
    );
  }
  if (depth > 0) {
    const signature = fc.tuple(fc.constantFrom("run", "work"), twoNames, expression, expression);
    const inner = signature.chain(([callee, [first, second], fallback, argument]) =>
      body(
        depth - 1,
        locals.filter((each) => each !== first && each !== second),
      ).map((lines) => ({
        head: (receiver: string) => `def ${callee}_${first}_${second}(${receiver}${first}, ${second}=${fallback}):`,
        lines: indent([...lines, `return ${first} + ${second}`]),
        call: `${callee}_${first}_${second}(${argument}, ${second}=1)`,
      })),
    );
    choices.push(
      inner.map(({ head, lines, call }) => [head(""), ...lines, `print(${call})`]),
      inner.map(({ head, lines, call }) => [
        "class Box:",
        ...indent([head("self, "), ...lines]),
        `print(Box().${call})`,
      ]),
      fc
        .tuple(name, expression)
        .map(([each, value]) => ["def bump():", `    global ${each}`, `    ${each} = ${value}`, "bump()"]),
    );
  }
  return fc.array(fc.oneof(...choices), { minLength: 1, maxLength: 3 }).map((groups) => groups.flat());
}

export const programs = statements(3, POOL, []).map((lines) =>
  [`${POOL.join(" = ")} = 1`, ...lines, "print(total)", ""].join("\n"),
);
