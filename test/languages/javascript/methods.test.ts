import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";
import { trap } from "./traps";

const TOOL = "class Tool { work() { return 1; } rest() { return 2; } }";

testTraps("JavaScript methods", "javascript", runner, [
  trap(
    "a solution and its tests",
    "Solution twoSum indexOfRest",
    `class Solution {
      twoSum(nums, goal) { return nums.map((n, at) => [at, Solution.indexOfRest(nums, goal - n)])[0]; }
      static indexOfRest(nums, wanted) { return nums.indexOf(wanted); }
    }`,
    { options: { companions: ["const solver = new Solution(); console.log(solver.twoSum([2, 7], 9));"] } },
  ),
  trap(
    "methods named as an array's are",
    "Stack",
    `class Stack { items = []; push(item) { this.items.push(item); return this; } pop() { return this.items.pop(); } }
    console.log(new Stack().push(1).push(2).pop());`,
  ),
  trap(
    "instances in maps, arrays and fields",
    "work rest",
    `${TOOL} const shelf = new Map([["a", { tool: new Tool() }]]);
    for (const [key, { tool }] of shelf) console.log(key, tool.work(), [tool].map((each) => each?.rest()), shelf.get("a").tool.work());`,
  ),
  trap(
    "inherited and reached by super",
    "work rest",
    `${TOOL} class Saw extends Tool { cut() { return super.work() + this.rest(); } } console.log(new Saw().cut());`,
  ),
  trap(
    "linked through fields that start out null",
    "work Link",
    `class Link { after = null; work() { return 1; } }
    let head = null; head = new Link(); head.after = new Link(); console.log(head.after.work());`,
  ),
  trap(
    "overridden",
    "rest",
    `${TOOL} class Saw extends Tool { work() { return 3; } } for (const tool of [new Tool(), new Saw()]) console.log(tool.work());`,
  ),
  trap(
    "shared with a literal",
    "rest",
    `${TOOL} for (const tool of [new Tool(), { work: () => 4 }]) console.log(tool.work());`,
  ),
  trap(
    "named as a function's are",
    "apply",
    `class Tool { call() { return 1; } apply() { return 2; } }
    for (const tool of [new Tool(), () => 3]) console.log(tool.call(), new Tool().apply());`,
  ),
  trap(
    "named as a date's or a pattern's are",
    "flags",
    `class Tool { toUTCString() { return 1; } source() {} flags() { return 2; } }
    for (const item of [new Tool(), new Date(0)]) console.log(item.toUTCString());
    for (const item of [new Tool(), /a/]) console.log(typeof item.source, new Tool().flags());`,
  ),
  trap(
    "static and named as every class's is",
    "",
    `class Saw {} class Tool { static bind() { return 1; } } for (const kind of [Saw, Tool]) console.log(typeof kind.bind());`,
  ),
  trap("by a string", "rest", `${TOOL} console.log(new Tool()["work"](), "work" in new Tool());`),
  trap("by a computed key", "", `${TOOL} console.log(new Tool()["wo" + "rk"]());`),
  trap("by a template key", "", `${TOOL} const tool = new Tool(), end = "rk"; console.log(tool[\`wo\${end}\`]());`),
  trap("destructured", "other", `${TOOL} const { work, rest: other } = new Tool(); console.log(work(), other());`),
  trap("listed", "", `${TOOL} console.log(Object.getOwnPropertyNames(Tool.prototype));`),
  trap("listed statics", "", `class Tool { static work() {} } console.log(Object.getOwnPropertyNames(Tool));`),
  trap("asked for by hasOwnProperty", "", `class Tool { static work() {} } console.log(Tool.hasOwnProperty("work"));`),
  trap(
    "bound in the constructor",
    "",
    `class Tool { constructor() { this.work = this.work.bind(this); } work() {} } console.log(Object.keys(new Tool()));`,
  ),
  trap(
    "hidden by a field of a subclass",
    "",
    `${TOOL} class Saw extends Tool { work = () => 5; } console.log(new Saw().work());`,
  ),
  trap(
    "overriding a getter",
    "",
    `class Base { get work() { return () => 1; } run() { return this.work(); } } class Tool extends Base { work() { return 2; } } console.log(new Base().run(), new Tool().run());`,
  ),
  trap("patched on the prototype", "", `${TOOL} Tool.prototype.work = () => 9; console.log(new Tool().work());`),
  trap(
    "called from a function added to the prototype",
    "",
    `${TOOL} Tool.prototype.more = function () { return this.work(); }; console.log(new Tool().more());`,
  ),
  trap(
    "called on this in a borrowed function",
    "work",
    `${TOOL} function use() { return this.work(); } const tool = new Tool(); tool.use = use; console.log(use.call(tool), tool.use());`,
  ),
  trap(
    "handed to a proxy",
    "",
    `class Handler { get(target, key) { return key; } } console.log(new Proxy({}, new Handler()).abc);`,
  ),
  trap(
    "a base from outside",
    "",
    `class Sink extends require("stream").Writable { _write(chunk) { console.log(String(chunk)); } } new Sink().write("a");`,
  ),
  trap(
    "a function as base",
    "",
    `function Base() { this.setUp(); } class Tool extends Base { setUp() { console.log(1); } } new Tool();`,
  ),
  trap(
    "a mixin",
    "work",
    `${TOOL} const mix = (Base) => class extends Base { more() { return this.work(); } }; console.log(new (mix(Tool))().more());`,
  ),
  trap(
    "protocols",
    "",
    `class Count { n = 0; [Symbol.iterator]() { return this; } next() { return { done: this.step() > 2, value: 1 }; } step() { return ++this.n; } toJSON() { return "c"; } }
    console.log([...new Count()], JSON.stringify(new Count()));`,
  ),
  trap(
    "a thenable",
    "",
    `class Later { then(done) { done(this.value()); } value() { return 4; } } (async () => console.log(await new Later()))();`,
  ),
  trap(
    "resolved through a thenable",
    "",
    `${TOOL} (async () => console.log((await { then(done) { done(new Tool()); } }).work()))();`,
  ),
  trap(
    "given by toString's this",
    "work",
    `class Tool { work() { return "w"; } toString() { return this.work(); } } console.log(\`\${new Tool()}\`);`,
  ),
  trap(
    "returned by a constructor",
    "",
    `${TOOL} class Maker { constructor() { return new Tool(); } work() { return 7; } } console.log(new Maker().work());`,
  ),
  trap(
    "made by this.constructor",
    "work",
    `class Tool { work() { return 1; } copy() { return new this.constructor(); } } console.log(new Tool().copy().work());`,
  ),
  trap(
    "through a setter",
    "work",
    `${TOOL} class Hand { set tool(given) { console.log(given.work()); } } new Hand().tool = new Tool();`,
  ),
  trap(
    "through arguments",
    "work",
    `${TOOL} function use() { return arguments[0].work(); } console.log(use(new Tool()));`,
  ),
  trap(
    "through a tagged template",
    "work",
    `${TOOL} const tag = (parts, tool) => tool.work(); console.log(tag\`\${new Tool()}\`);`,
  ),
  trap("through an implicit global", "", `${TOOL} shared = new Tool(); console.log(shared.work());`),
  trap(
    "through parsed data",
    "",
    `${TOOL} const data = JSON.parse("{}"); data.tool = new Tool(); console.log(data.tool.work());`,
  ),
  trap(
    "through a property of a date",
    "",
    `${TOOL} const day = new Date(0); day.tool = new Tool(); console.log(day.tool.work());`,
  ),
  trap("through a property named size", "", `${TOOL} const box = { size: new Tool() }; console.log(box.size.work());`),
  trap("through an error's cause", "", `${TOOL} console.log(new Error("x", { cause: new Tool() }).cause.work());`),
  trap("through an iterator of an array", "", `${TOOL} console.log([new Tool()].values().next().value.work());`),
  trap(
    "through a custom instanceof",
    "",
    `${TOOL} const Works = { [Symbol.hasInstance]: (item) => "work" in item }; console.log(new Tool() instanceof Works);`,
  ),
  trap(
    "through eval",
    "",
    `${TOOL} const tool = new Tool(); console.log(eval("tool.work()"), eval(["tool.re", "st()"].join("")));`,
  ),
  trap("through with", "", `${TOOL} with (new Tool()) console.log(work());`),
  trap(
    "probed for",
    "",
    `${TOOL} for (const item of [new Tool(), {}, "s", [1]]) console.log(typeof item.work, typeof item.other);`,
  ),
]);
