import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";
import { trap } from "./traps";

const global = { ext: "global" };

testTraps("JavaScript scopes", "javascript", runner, [
  trap(
    "a let in between stops a block function from hoisting",
    "outer pick",
    `const pick = "top";
    function outer() { { let pick = 1; { function pick() {} } } return pick; }
    console.log(outer());`,
  ),
  trap(
    "a block function hoists past a catch parameter",
    "outer late",
    `function outer() { try { throw 1; } catch (late) { { function late() { return 2; } } } return late(); }
    console.log(outer());`,
  ),
  trap(
    "functions as a branch, under a label and in a switch",
    "one two three",
    `if (true) function one() { return 1; }
    mark: function two() { return 2; }
    switch (1) { case 1: function three() { return 3; } }
    console.log(one() + two() + three());`,
  ),
  trap(
    "async functions and generators stay in their block",
    "task",
    `const task = 5; { async function task() {} } { function* task() {} } console.log(task);`,
  ),
  trap(
    "the shorthand __proto__ makes a property",
    "made",
    `const __proto__ = { a: 1 }; const made = { __proto__ }; console.log(Object.keys(made), made.a);`,
  ),
  trap(
    "names with escapes",
    "bar",
    String.raw`const \u0074otal = 2, b\u{61}r = 3; console.log(total * bar, { tot\u0061l });`,
  ),
  trap(
    "a var in a with block assigns to the object",
    "target",
    `const target = { size: 1 }; with (target) { var size = 2; } console.log(JSON.stringify(target), size);`,
  ),
  trap(
    "eval of a literal reaches only the names in it",
    "hidden run",
    `function run(shown, hidden) { return eval("shown + 1") + hidden; } console.log(run(1, 2));`,
  ),
  trap(
    "eval can add a var",
    "other",
    `var added = 1; function run(other) { eval("var added = 7"); return added + other; } console.log(run(1), added);`,
  ),
  trap(
    "Function and indirect eval see globals only",
    "local",
    `var rate = 2; let base = 3;
    function run(local) { return Function("return rate")() + (0, eval)("ba" + "se") + local; }
    console.log(run(1));`,
    global,
  ),
  trap(
    "the global object holds top-level vars and functions",
    "unseen",
    `var first = 1, second = 2, unseen = 4; function third() { return 3; }
    (function (root) { console.log(globalThis.first, root["second"], root.third(), unseen); })(this);`,
    global,
  ),
  trap(
    "the this of a sloppy function is the global object",
    "peek",
    `var depth = 4; function peek() { return this.depth; } console.log(peek());`,
    global,
  ),
  trap(
    "a computed member of the global object",
    "key",
    `function onSave() { return 1; } for (const key of ["Save"]) console.log(globalThis["on" + key]());`,
    global,
  ),
  trap(
    "var exports starts out as Node's",
    "count",
    `var exports; const count = Object.keys(exports).length; console.log(count, exports === module.exports);`,
  ),
  trap(
    "a class heritage and computed keys see the class scope",
    "Base Derived key",
    `const key = "go"; class Base { [key](key) { return key; } }
    const made = new (class Derived extends Base { static [key] = Derived.length; })();
    console.log(made.go(1));`,
  ),
  trap(
    "private names resolve by class body",
    "secret Outer Inner",
    `class Outer {
      #secret() { return 1; }
      static has(item) { return #secret in item; }
      run() { class Inner { #secret() { return 2; } go() { return this.#secret(); } } return new Inner().go() + this.#secret(); }
    }
    console.log(new Outer().run(), Outer.has({}));`,
  ),
  trap(
    "a catch pattern, its defaults and its block",
    "reason spare",
    `const spare = 3; try { throw {}; } catch ({ why: reason = spare }) { let spare = 4; console.log(reason, spare); }`,
  ),
  trap(
    "imports renamed on request",
    "paths all",
    `import { basename, default as paths } from "node:path"; import * as all from "node:os";
    console.log(basename("a/b"), paths.sep, typeof all.EOL);`,
    { options: { renameImports: true } },
  ),
  trap(
    "a JSX pragma names the factory",
    "Item label",
    `/** @jsx make */ /** @jsxFrag Group */
    const make = (tag, props, ...rest) => (typeof tag === "string" ? tag : tag(props, rest));
    const Group = (props, rest) => rest.join();
    const Item = ({ text }) => text, label = "x", _Other = Item;
    console.log(<><Item text={label} /><b /><_Other {...{ text: 1 }} /></>);`,
    { ext: "jsx" },
  ),
]);
