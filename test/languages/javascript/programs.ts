import fc from "fast-check";

const NAMES = ["a", "b", "item", "name", "Box", "func0", "var1"];

/** Programs whose few names shadow each other in every kind of scope. Each prints all the values that it reads. */
export function programs(typed: boolean) {
  const name = fc.constantFrom(...NAMES);
  const pair = fc.uniqueArray(name, { minLength: 2, maxLength: 2 });
  const number = fc.nat(99);
  const type = typed ? ": any" : "";
  const shape = (parts, write) => fc.tuple(...parts).map((values) => write(...values));

  const { block } = fc.letrec((tie) => {
    const body = tie("block");
    const leaves = [shape([name], (x) => `see(${x});`), shape([name, number], (x, n) => `${x} = ${n};`)];
    const nested = [
      shape([name, number, body], (x, n, rest) => `{ let ${x}${type} = ${n}; { ${rest} } }`),
      shape([name, number, body], (x, n, rest) => `(function () { ${rest} { var ${x} = ${n}; } see(${x}); })();`),
      shape([pair, name, body], ([x, y], z, rest) => `((${x}${type}, ${y} = () => ${z}) => { ${rest} })(7);`),
      shape([pair, body], ([f, x], rest) => `(function ${f}(${x}${type}) { ${rest} })(3);`),
      shape([name, body], (x, rest) => `for (let ${x} of [1, 2]) { ${rest} }`),
      shape([name, body], (x, rest) => `try { throw 5; } catch (${x}) { ${rest} }`),
      shape([pair, body], ([x, y], rest) => `{ let { ${x}, k: ${y} = 4 } = { ${x}: 8 }; see({ ${x} }.${x}); ${rest} }`),
      shape([name, name, body], (m, x, rest) => `new (class { ${m}(${x}${type}) { ${rest} } })().${m}(6);`),
      typed
        ? shape(
            [name, name, body],
            (t, x, rest) => `{ type ${t} = number; (<${x},>(${x}: ${t} | ${x}) => { ${rest} })(2); }`,
          )
        : shape([name, body], (f, rest) => `(() => { { function ${f}() {} } see(${f}); ${rest} })();`),
    ];
    const statement = fc.oneof({ maxDepth: 4, depthIdentifier: "statement" }, fc.oneof(...leaves), ...nested);
    return { block: fc.array(statement, { minLength: 1, maxLength: 2 }).map((lines) => lines.join("\n")) };
  });

  // An assignment to the name of a function expression fails in a class, whose code is strict.
  return block.map(
    (code) => `const see = (value${type}) => console.log(typeof value, +value);
function main() {
let ${NAMES.map((x, index) => `${x} = ${index}`).join(", ")};
try { ${code} } catch { see(-1); }
${NAMES.map((x) => `see(${x});`).join(" ")}
}
main();
`,
  );
}
