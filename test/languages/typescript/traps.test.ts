import { analyze } from "faceoff-rename";
import { expect, test } from "vitest";
import { CONDITIONS } from "../../support/conditions";
import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { runner, typeErrors } from "../../support/runners/typescript";
import { trap } from "../javascript/traps";

const TOOL = "class Tool { work() { return 1; } rest() { return 2; } }";

const TRAPS = [
  trap(
    "infer is seen in the true branch only",
    "Inner Unwrap Source",
    `type Inner = string; type Unwrap<Source> = Source extends Array<infer Inner extends number> ? Inner : Inner;
    const one: Unwrap<1[]> = 1, other: Unwrap<boolean> = "s"; console.log(one, other);`,
  ),
  trap(
    "mapped, template and tuple types",
    "Key Getters Shape rest",
    `type Getters<Shape> = { [Key in keyof Shape as \`get\${Key & string}\`]: (...rest: [first?: Key]) => Shape[Key] };
    const made: Getters<{ a: 1 }> = { geta: () => 1 }; console.log(made.geta());`,
  ),
  trap(
    "modifiers of type parameters",
    "Elem Taken",
    `interface Pipe<in out Elem> { go(item: Elem): Elem } const keep = <const Taken,>(item: Taken) => item; console.log(keep(1));`,
  ),
  trap(
    "a type and a value of one name",
    "Unit",
    `type Unit = "m"; const Unit: Unit = "m"; export { Unit as Measure }; console.log(<Unit>Unit);`,
  ),
  trap(
    "merged declarations share their type parameters",
    "Crate Held",
    `interface Crate<Held> { a?: Held } namespace Crate { export type Id = 1 } interface Crate<Held> { b?: Held } class Crate<Held> { c?: Held }
    const id: Crate.Id = 1; console.log(id, new Crate<1>().a);`,
  ),
  trap(
    "dotted namespaces, aliases and merged enums",
    "Outer Level",
    `namespace Outer.Inner { export const deep = 1; } namespace Outer { export const sum = Inner.deep + 1; }
    import Alias = Outer.Inner; enum Level { Low = 1 } enum Level { High = Low + 1, "Top" = High + 1, Over = Top }
    console.log(Outer.sum, Alias.deep, Level.Over);`,
  ),
  trap(
    "an interface adds to a global",
    "item",
    `interface Array<T> { second(): T } Array.prototype.second = function () { return this[1]; };
    const item: number = [1, 2].second(); console.log(item);`,
  ),
  trap(
    "declare global",
    "item",
    `export {}; declare global { interface Array<T> { third?: T } var counter: number; }
    globalThis.counter = 1; const item = [1].third; console.log(item, counter);`,
  ),
  trap(
    "patterns in signatures",
    "Handler given",
    `type Handler = ({ size }: { size: number }, given: string) => typeof size; const run: Handler = ({ size }) => size; console.log(run({ size: 1 }, ""));`,
  ),
  trap(
    "computed keys and unique symbols in types",
    "marker Marked",
    `const marker = Symbol(); interface Marked { [marker]: 1; [index: number]: 2 } const made: Marked = { [marker]: 1 }; console.log(made[marker]);`,
  ),
  trap(
    "a body's types are out of its signature's sight",
    "Size",
    `type Size = number; function grow(by: Size): Size { type Size = string; const text: Size = "1"; return by + +text; } console.log(grow(1));`,
  ),
  trap(
    "a field's value and the constructor's parameters",
    "start",
    `const start = 1; class Clock { at = start; constructor(readonly step: number, extra = 0) { this.at += extra; } } console.log(new Clock(1).at);`,
  ),
  trap(
    "typed methods",
    "work rest Tool",
    `${TOOL} function use(tool: Tool, others: Tool[] = []) { return tool!.work() + (others[0] as Tool)?.rest(); } console.log(use(new Tool(), [new Tool()]));`,
  ),
  trap(
    "overloaded methods",
    "pick",
    `class Tool { pick(a: 1): 1; pick(a: 2): 2; pick(a: number) { return a; } } console.log(new Tool().pick(1));`,
  ),
  trap(
    "an implemented interface",
    "rest",
    `interface Works { work(): number } class Tool implements Works { work() { return 1; } rest() {} } console.log(new Tool().work());`,
  ),
  trap(
    "an interface from outside",
    "",
    `class Lines implements ArrayLike<1>, Partial<Storage> { [key: string]: any; [at: number]: 1; length = 0; clear(): void {} getItem() { return null; } } console.log(new Lines().length);`,
  ),
  trap(
    "a structural type",
    "rest",
    `${TOOL} const use = (tool: { work(): number }) => 1; console.log(use(new Tool()));`,
  ),
  trap(
    "a type from the library",
    "",
    `class Lines { write(text: string) {} writeLine() {} } const out: Pick<Document, "write"> = new Lines(); class Stop { dispose() {} abort() {} signal = AbortSignal.abort() } const stop2: AbortController = new Stop(); console.log(typeof out);`,
  ),
  trap(
    "a class in place of another",
    "",
    `${TOOL} class Saw { work() { return 3; } rest() { return 4; } } const tool: Tool = new Saw(); console.log(tool.work());`,
  ),
  trap(
    "a literal in place of a class",
    "",
    `${TOOL} const tool: Tool = { work: () => 3, rest() { return 4; } }; console.log(tool.work());`,
  ),
  trap(
    "a cast to a class",
    "rest",
    `${TOOL} const tool = JSON.parse("null") as Tool | null; console.log(tool?.work());`,
  ),
  trap(
    "a value that is declared to be of a class",
    "",
    `${TOOL} function use(tool?: Tool) { return tool?.work(); } console.log(use(), (<Tool[]>[]).map((each) => each.rest()));`,
  ),
  trap(
    "a wider declared type",
    "",
    `${TOOL} class Saw { cut() {} } function use(item: Tool | Saw) { return item instanceof Tool ? item.work() : 0; } console.log(use(new Saw()));`,
  ),
  trap(
    "keyof and indexed access",
    "",
    `${TOOL} const key: keyof Tool = "work"; const made: ReturnType<Tool["rest"]> = 1; console.log(key, made);`,
  ),
  trap(
    "a record over keyof",
    "",
    `${TOOL} const counts = {} as Record<keyof Tool, number>; counts.work = 1; console.log(counts, counts.rest);`,
  ),
  trap(
    "typeof a method",
    "rest",
    `${TOOL} const tool = new Tool(); const run: typeof tool.work = () => 1; console.log(run());`,
  ),
  trap(
    "abstract methods",
    "twice",
    `abstract class Base { abstract work(): number; twice() { return 2 * this.work(); } } class Tool extends Base { override work() { return 1; } } console.log(new Tool().twice());`,
  ),
  trap(
    "a decorator is told the name of a method",
    "logged",
    `function logged(method: unknown, context: { name: unknown }) { console.log(context.name); } class Tool { @logged work() {} @logged accessor size = 1; } new Tool();`,
  ),
];

testTraps("TypeScript traps", "typescript", runner, TRAPS);

test("what type-checks still does under every condition", () => {
  const cases = [...TRAPS, ...hazardsOf("typescript")];
  const nameOf = ({ ext = "ts" }, index, condition) => `/${condition}-${index}.${ext}`;
  const files = {};
  for (const [index, item] of cases.entries()) {
    const options = { filename: nameOf(item, index, "original") };
    const next = cases[(index + 1) % cases.length];
    const donor = analyze(next.code, { filename: nameOf(next, 0, "donor") });
    files[options.filename] = item.code;
    for (const [condition, apply] of Object.entries(CONDITIONS)) {
      files[nameOf(item, index, condition)] = apply(item.code, donor, options).code;
    }
  }
  // Each file is checked as a module, so that all can share one run of the compiler. Two cases need to be scripts.
  const errors = typeErrors(files, { moduleDetection: 3 });
  const unsound = new Set(errors.flatMap((error) => /^\/original-(\d+)/.exec(error)?.[1] ?? []));
  expect([...unsound].map((index) => cases[index].id)).toEqual([
    "an interface adds to a global",
    "typescript/jsx-component-case",
  ]);
  expect(errors.filter((error) => !unsound.has(/\d+/.exec(error)[0]))).toEqual([]);
}, 120_000);
