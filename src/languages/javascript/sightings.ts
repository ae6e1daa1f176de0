import type { Node } from "@babel/types";
import type { OpenSite } from "../../program/open-scope";

/** What the walk for names sees on its way that can be judged only when all names are resolved. */
export class Sightings {
  /** References to values, other than to call them. */
  readonly uses: OpenSite[] = [];
  /** The sites that give functions and classes the names that they report. */
  readonly namers = new Map<Node, OpenSite>();
  /** Each function in a block that is also a variable of the function around it, with that variable. */
  readonly hoisted: [inBlock: OpenSite, variable: OpenSite][] = [];
  /** The use of the factory that each JSX element implies. */
  readonly factories = new Map<Node, OpenSite>();
  /** The names that imports and `require` declare. */
  readonly imports: OpenSite[] = [];
  /** Methods that other code reaches through a value, by name. */
  readonly methods: OpenSite[] = [];
  /** The members that are assigned to, on a variable. */
  readonly attached: [object: OpenSite, name: string][] = [];
  /** Variables that are turned into text. */
  readonly stringified: OpenSite[] = [];
  /** The names of the members that are turned into text. */
  readonly stringifiedMembers: (string | undefined)[] = [];
  /** The names of the methods, and of the members that are given a function literal. */
  readonly functionMembers: (string | undefined)[] = [];
  /** Variables that are given another variable, or a member of this name. */
  readonly copies: [target: OpenSite, source: OpenSite | string | undefined][] = [];
  /** A template substitutes an element of something. */
  interpolates = false;
  /** The parameters of `catch` clauses. */
  readonly caught: OpenSite[] = [];
  /** An error is caught without a variable of a `catch` clause: by a pattern, or by the callback of a promise. */
  catchesUnseen = false;
  /** Something may read the message of an error. */
  readsMessages = false;
  /** Something may reach a function through `arguments.callee`. */
  readsCallee = false;
  /** Calls of a name with an argument that is a name or, if that is undefined, a function literal. */
  readonly handed: [callee: OpenSite, argument: OpenSite | undefined][] = [];
  /** Function literals that are neither named by a variable nor handed straight to a method. */
  looseLiterals = 0;
  /** Something may read the name of a function or class. */
  readsNames = false;
  /** The string "name" is somewhere, and may become a computed key. */
  spellsName = false;
  /** Something may write to the standard output, other than through `console`. */
  writesOut = false;
  /** Something calls `toString` or `String`, or turns a function literal into text. */
  readsSource = false;

  /** The names that are assigned to, each with the offset from which it certainly holds what it was given. */
  readonly assigned: { readonly site: OpenSite; settledAt: number }[] = [];
  readonly implicitGlobals: OpenSite[] = [];
  /** The `var` and function declarations that a script adds to the global object. */
  readonly globals: OpenSite[] = [];
  /** The members of `globalThis` and its aliases; the site is undefined for the top-level `this`. */
  readonly globalMembers: [object: OpenSite | undefined, name: string | undefined][] = [];
  /** The members of `this` in sloppy functions, with the name of the function. */
  readonly sloppyMembers: [owner: OpenSite, name: string | undefined][] = [];
  /** Calls that may run text in the global scope; the code is undefined when it is computed. */
  readonly globalCode: [callee: OpenSite | undefined, code: string | undefined][] = [];
  /** How often the top-level `this` is mentioned other than to reach a member. */
  topLevelThis = 0;

  /** Names that types give to members. A method that has one may be what makes its class fit the type. */
  readonly typedMembers = new Set<string>();
  /** The names that are exported apart from their declaration. */
  readonly exportedNames: string[] = [];
  /** The declarations of interfaces, aliases and type parameters. */
  readonly types: [OpenSite, Node][] = [];
  /** Some type is made of the member names of another. */
  hasKeyof = false;
  /** Some mapped type spells new member names from old ones. */
  remapsKeys = false;
}
