import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";
import { trap } from "./traps";

testTraps("JavaScript programs that see their own names", "javascript", runner, [
  trap(
    "destructured name",
    "quiet",
    `function loud() {} function quiet() {} const { name } = loud; [quiet].length; console.log(name);`,
  ),
  trap(
    "names from assignments and defaults",
    "use",
    `let late, lazy; late = () => {}; lazy ??= class {};
    function use(given = function () {}, { inner = () => {} } = {}) { return given.name + inner.name; }
    console.log(late.name, lazy.name, use());`,
  ),
  trap(
    "a bound function",
    "tied",
    `function work() {} const tied = work.bind(null); console.log(tied.name, work.bind(1, 2).name);`,
  ),
  trap("a computed key", "key", `function work() {} const key = "name"; console.log(work[key]);`),
  trap("a key in pieces", "rest", `function work() {} function rest() {} rest(); console.log(work["na" + "m" + "e"]);`),
  trap("a method's name in pieces", "Box", `class Box { open() { return 1; } } console.log(new Box()["op" + "en"]());`),
  trap("Reflect.get", "", `function work() {} console.log(Reflect.get(work, "name"));`),
  trap("a descriptor", "", `function work() {} console.log(Object.getOwnPropertyDescriptors(work).name.value);`),
  trap(
    "new.target",
    "",
    `class Root { constructor() { console.log(new.target.name); } } class Leaf extends Root {} new Leaf();`,
  ),
  trap(
    "this.name in a static method",
    "",
    `class Root { static who() { return this.name; } } class Leaf extends Root {} console.log(Leaf.who());`,
  ),
  trap("arguments.callee", "", `function work() { return arguments.callee.name; } console.log(work());`),
  trap(
    "a caller",
    "",
    `function inner() { return inner.caller.name; } function outer() { return inner(); } console.log(outer());`,
  ),
  trap("a constructor function", "across", `function Point(across) { this.x = across; } console.log([new Point(1)]);`),
  trap("a prototype chain", "", `function Animal() {} console.log(Object.create(Animal.prototype));`),
  trap("a prototype's constructor", "", `class Cat {} console.log(Object.getPrototypeOf(new Cat()).constructor.name);`),
  trap(
    "a constructor in a variable",
    "kind",
    `class Cat {} const kind = new Cat().constructor; console.log(kind.name);`,
  ),
  trap("a printed class shows its base", "", `class Base {} class Top extends Base {} console.log(Top);`),
  trap(
    "printing reaches into maps, sets and fields",
    "Unseen table",
    `class Key {} class Box { item = new Set([helper]); } class Unseen {} function helper() {}
    const table = new Map([[new Key(), 1]]); table.set(2, new Box()); new Unseen();
    console.log(table);`,
  ),
  trap(
    "a printer by another name",
    "item",
    `const { log } = console; function work() {} [work].forEach((item) => log(item));`,
  ),
  trap("a printer as a callback", "", `class Done {} Promise.resolve(new Done()).then(console.log);`),
  trap("a bound printer", "", `class Done {} const say = console.log.bind(console, ">"); say(new Done());`),
  trap(
    "util.inspect",
    "",
    `const tools = require("util"); class Done {} process.stdout.write(tools.inspect(new Done()));`,
  ),
  trap(
    "inspect by another name",
    "",
    `const { inspect: show } = require("util"); class Done {} process.stdout.write(show(new Done()));`,
  ),
  trap(
    "inspect imported as another name",
    "",
    `import { inspect as show } from "util"; class Done {} process.stdout.write(show(new Done()));`,
  ),
  trap("a generator's values", "make", `class Step {} function* make() { yield new Step(); } console.log(...make());`),
  trap(
    "an awaited value",
    "make",
    `class Step {} async function make() { return new Step(); } (async () => console.log(await make()))();`,
  ),
  trap("a thrown instance", "", `class Signal {} try { throw new Signal(); } catch (thrown) { console.log(thrown); }`),
  trap("a getter", "", `class Part {} const whole = { get part() { return new Part(); } }; console.log(whole.part);`),
  trap("an array that is flattened", "", `class Part {} console.log([[new Part()]].flat());`),
  trap(
    "the third argument of a callback",
    "",
    `class Part {} [new Part()].forEach((item, at, all) => console.log(all));`,
  ),
  trap(
    "a method as a value",
    "other",
    `class Tool { used() {} other() {} #own() {} own() { return this.#own; } } console.log(new Tool().used, new Tool().own());`,
  ),
  trap(
    "a property of a function",
    "",
    `class Part {} const holder = { run() {} }; holder.run.part = new Part(); console.log(holder);`,
  ),
  trap("a subclass of Map", "", `class Table extends Map {} console.log(new Table());`),
  trap(
    "toString shows all that a function spells",
    "unseen",
    `const factor = 2; function scale(amount) { return amount * factor; } const unseen = scale.toString(); console.log(unseen);`,
  ),
  trap(
    "the source of a callback",
    "show",
    `const show = (given) => String(given); console.log(show((left, right) => left + right));`,
  ),
  trap(
    "the source of a callback in a template",
    "show",
    "const show = (given) => `${given}`; console.log(show((left) => left));",
  ),
  trap("the source by concatenation", "", `const twice = (amount) => amount * 2; console.log("" + twice);`),
  trap(
    "the source of an element",
    "",
    "const twice = (amount) => amount * 2, all = [twice]; process.stdout.write(`${all[0]}`);",
  ),
  trap("the source of a nameless element", "step", "for (const step of [(amount) => amount]) console.log(`${step}`);"),
  trap("the source of an array's items", "", "function work(amount) {} console.log(`${[[work]]}`);"),
  trap(
    "the source in a compiled template",
    "",
    `function work(amount) {} console.log("(".concat(1).concat(work, ")"));`,
  ),
  trap("the source in a raw template", "", "function work(amount) {} console.log(String.raw`${work}`);"),
  trap("the source in a URL", "", `function work(amount) {} console.log(encodeURIComponent(work));`),
  trap(
    "the source through a replacer",
    "key part",
    `function work(amount) {}
    console.log(JSON.stringify({ all: [work] }, (key, part) => (typeof part === "function" ? String(part) : part)));`,
  ),
  trap("the source of a method", "", `class Tool { use(amount) {} } console.log(Tool.prototype.use.toString());`),
  trap(
    "the source of a prototype's function",
    "",
    `function Tool() {} Tool.prototype.use = function (amount) {}; console.log(new Tool().use.toString());`,
  ),
  trap("the source through call", "", `function work(amount) {} console.log(Function.prototype.toString.call(work));`),
  trap(
    "the source under a pattern",
    "",
    String.raw`function work(amount) {} process.stdout.write(/\((.*)\)/.exec(work)[1]);`,
  ),
  trap(
    "a message names what is not a function",
    "fine failure",
    `const total = 5; const fine = () => 1; try { fine(); total(); } catch (failure) { console.log(failure.message); }`,
  ),
  trap(
    "a message names the object that lacks a method",
    "run",
    `function run(settings) { settings.load(); } try { run({}); } catch ({ message }) { console.log(message); }`,
  ),
  trap(
    "a message names what is not iterable",
    "item",
    "const count = 3; try { for (const item of count); } catch (failure) { console.log(`${failure}`); }",
  ),
  trap(
    "a message names a missing argument",
    "run",
    `function run(done) { done(); } try { run(); } catch (failure) { console.log(failure.message); }`,
  ),
  trap(
    "a message names what cannot be destructured",
    "",
    `const empty = null; try { const { part } = empty; } catch (failure) { console.log(failure.message); }`,
  ),
  trap(
    "a message names a class that is called",
    "",
    `class Only {} try { Only(); } catch (failure) { console.log(failure.message); }`,
  ),
  trap(
    "a message names what is used too early",
    "peek",
    `function peek() { return rate; } try { peek(); } catch (failure) { console.log(failure.message); } let rate = 1;`,
  ),
  trap(
    "a rejection's message",
    "",
    `const total = 5; (async () => total())().catch((failure) => console.log(failure.message));`,
  ),
  trap(
    "messages that the program wrote name nothing",
    "check amount failure Refusal",
    `class Refusal extends Error {} function check(amount) { if (amount.toFixed() < 0) throw new Refusal("negative"); }
    try { check(-1); } catch (failure) { console.log(failure.message); }`,
  ),
  trap(
    "callbacks that are only called",
    "double compare later",
    `const double = (n) => n * 2, compare = (a, b) => a - b; function later() { console.log(process.argv.slice(9).map(double)); }
    console.log([3, 1].map(double).sort(compare), { name: "x" }.name); setTimeout(later);`,
  ),
]);
