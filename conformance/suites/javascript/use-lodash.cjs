// Calls every function of a copy of lodash, directly and through a chain, and prints the results.
const { inspect } = require("node:util");

Math.random = () => 0.25;
Date.now = () => 0;
const lodash = require(process.argv[2]);

const people = () => [
  { user: "ann", age: 36, tags: ["a", ["b"]] },
  { user: "bob", age: 40, active: true },
];
const argumentLists = [
  () => [[3, 1, [2, 1], 0], 2],
  () => [[1, 2, 3], [2, 3, 4], (value) => value % 2],
  () => [people(), "age"],
  () => [people(), { active: true }],
  () => [{ a: { b: [1, 2] }, c: new Map([[1, 2]]) }, "a.b[1]", 7],
  () => ["Déjà <%= b %> fooBar & baz", 8, "_"],
  () => [(first, second) => [first, second], 1],
  () => [12.345, 2, 3],
];

function attempt(work) {
  try {
    const result = work();
    // The text of an error is a diagnostic, and quotes the source.
    if (result instanceof Error) throw result;
    return inspect(typeof result === "function" ? result({ b: 1 }, 2) : result, { depth: 4 });
  } catch (error) {
    return error.name;
  }
}

for (const name of Object.keys(lodash)) {
  if (
    typeof lodash[name] !== "function" ||
    /^(?:debounce|throttle|defer|delay|mixin|noConflict|runInContext)$/.test(name)
  )
    continue;
  for (const make of argumentLists) {
    const [first, ...rest] = make();
    const chained = attempt(() =>
      lodash
        .chain(first)
        [name](...rest)
        .value(),
    );
    console.log(
      name,
      attempt(() => lodash[name](...make())),
      chained,
    );
  }
}
console.log(lodash(lodash.range(500)).map(String).filter("length").reverse().take(5).value());
