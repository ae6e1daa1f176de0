import { wordSet } from "../../../collections";
import type { Arguments, Value } from "../../../program/flow/things";
import { KERNEL_FUNCTIONS } from "../core-names";
import type { Calls } from "./calls";
import { valuesOf } from "./core-calls";
import type { Objects } from "./objects";
import type { Observers, Sight } from "./observers";

const CONVERTS = wordSet("Float Integer Rational");
const PRINTERS = new Map<string, Sight>([
  ...["puts", "warn", "abort"].map((name) => [name, "lines"] as const),
  ...["print", "String"].map((name) => [name, "string"] as const),
  ...["p", "pp"].map((name) => [name, "inspect"] as const),
]);
/** These use their arguments and block in no way that shows or calls a name, except to report a failure. */
const HARMLESS =
  /^(?:assert|refute|attr|Array$|Integer$|Float$|Rational$|loop$|rand$|sleep$|exit$|require|include$|extend$|prepend$|private|protected$|public|module_function$|block_given\?$)/;

/** What Ruby's own functions, such as `puts` and `raise`, do with their arguments. */
export class Kernel {
  constructor(
    private readonly objects: Objects,
    private readonly calls: Calls,
    private readonly observers: Observers,
  ) {}

  /** Undefined when the function is not one of Ruby's own. */
  call(name: string, args: Arguments): Value | undefined {
    const { flow } = this.objects;
    const sight = PRINTERS.get(name);
    if (sight) {
      const given = valuesOf(args);
      for (const value of given) this.observers.observe(sight, value);
      return sight === "inspect" ? flow.union([flow.plain, flow.container(given), ...given]) : flow.plain;
    }
    if (name === "lambda" || name === "proc") return args.block ?? flow.unknown;
    if (name === "raise" || name === "fail") return this.raise(args);
    if (name === "assert_raises" || name === "assert_raise") {
      if (args.block) flow.call(args.block, { positional: [] });
      return flow.either(this.calls.thrown, flow.plain);
    }
    if (this.objects.facts.showsOperands && CONVERTS.has(name))
      for (const value of args.positional) this.observers.observe("class", value);
    if (HARMLESS.test(name)) return this.calls.core.call(flow.plain, name, args);
    return KERNEL_FUNCTIONS.has(name) ? flow.call(flow.unknown, args) : undefined;
  }

  /** `format` and its like. Only `%p` inspects. */
  format(template: string | undefined, values: readonly Value[]): Value {
    for (const value of values) {
      this.observers.observe("string", value);
      if (template === undefined || /%[^%a-z]*p/.test(template)) this.observers.observe("inspect", value);
    }
    return this.objects.flow.plain;
  }

  private raise({ positional: [error, message], keywords, spread }: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    if (spread) flow.escape(spread);
    if (message) this.observers.observe("string", message);
    flow.each(error ?? flow.plain, (thing) => {
      const side = objects.sideOf(thing);
      const raised = side?.isSingleton
        ? this.calls.construct(side, { positional: message ? [message] : [], keywords })
        : flow.constant(thing);
      flow.into(raised, this.calls.thrown);
    });
    return objects.nothing;
  }
}
