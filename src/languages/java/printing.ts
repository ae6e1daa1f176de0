// The text of an object holds the name of its class, unless the class says otherwise in `toString`.
import { getOrCreate, wordSet } from "../../collections";
import { NONE } from "../../program/types";
import { handedOn } from "./confinement";
import { pinBinaryName } from "./contracts";
import { type Call, type Class, type Facts, METHOD } from "./facts";
import type { Instances } from "./instances";
import { THROWABLE } from "./naming";
import { simpleNameOf } from "./nodes";
import { relatives } from "./sweeps";
import { FOREIGN, SCALARS, type Type, typeOfClass } from "./type";
import type { Types } from "./typing";

const PRINTS_ARGUMENTS = wordSet(`print println printf format formatted append insert valueOf toString deepToString
  log trace debug info warn warning error severe`);
/** What these run fails with an exception whose message is the text of its cause. */
const RUNS_LATER = /^(?:submit|invokeA(?:ll|ny)|completeExceptionally|failedFuture)$|Async$/;

type Trait = (owner: Class) => boolean;

export function pinPrinted(facts: Facts, types: Types, instances: Instances): void {
  if (facts.classes.some(({ site, isFragment }) => site && !isFragment)) new Printing(facts, types, instances).pinAll();
}

class Printing {
  private readonly printedClasses = new Set<Class>();
  private readonly heirsByTrait = new Map<Trait, ReadonlySet<Class>>();
  private handedOn: ReadonlySet<string> | undefined;

  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    private readonly instances: Instances,
  ) {}

  pinAll(): void {
    const { facts, types } = this;
    for (const { node, scope } of facts.printed) this.print(types.of(node, scope));
    for (const call of facts.calls) if (PRINTS_ARGUMENTS.has(call.name)) this.inspect(call);
    this.pinInMessages();

    const isModule = facts.names.settings.boundary === "module";
    if (isModule) this.print(undefined);
    // A serialized object holds the name of its class.
    if (isModule || facts.calls.some(({ name }) => name === "writeObject")) {
      for (const owner of facts.classes) {
        if (owner.foreignBases.has("Serializable")) pinBinaryName(facts.names, owner, "observed");
      }
    }
  }

  private inspect({ node, name, scope, receiver, args, site }: Call): void {
    const { facts, types } = this;
    const around = facts.classAround(scope);
    if (!args) {
      this.print(undefined);
    } else if (name !== "toString" || args.length > 0) {
      const own = site ? facts.methods.has(site.binding) : types.receiverOf(node, scope)?.own?.body.own(name, METHOD);
      if (!own) for (const argument of args) this.print(types.of(argument, scope));
    } else if (receiver?.type !== "super") {
      this.print(receiver ? types.of(receiver, scope) : typeOfClass(around));
    } else if (around && !around.bases.some((base) => this.inherits(base, declaresToString))) {
      for (const subtype of facts.sweeps.down("super.toString", [around]))
        pinBinaryName(facts.names, subtype, "observed");
    }
  }

  private print(type: Type | undefined): void {
    if (type && !type.own && SCALARS.has(type.name)) return;
    for (const argument of type?.args ?? []) {
      this.print(argument);
      // The text of an array names the class of its elements.
      if (type?.name === "[]" && argument?.own) pinBinaryName(this.facts.names, argument.own, "observed");
    }
    const untold = !type || type === FOREIGN;
    const isObject = !untold && !type.own && type.name === "Object";
    const hidesElements = type !== undefined && (type.own !== undefined || type.args.length === 0);
    for (const owner of this.facts.sweeps.down(
      `print ${untold} ${isObject} ${hidesElements}`,
      this.instances.of(type),
    )) {
      // A collection prints its elements instead, and only its type arguments tell of those.
      if (isCollection(owner)) {
        if (hidesElements) this.print(undefined);
      } else if (!this.printedClasses.has(owner) && this.showsName(owner)) {
        // The text of a plain object holds its identity too, so no program relies on it unless its types say so.
        if (this.hasStableText(owner) || (!untold && (!isObject || this.inherits(owner, this.mayBeHandedOn))))
          this.printInstance(owner);
      }
    }
  }

  /** Whether a class or any of its ancestors has a trait. */
  private inherits(owner: Class, trait: Trait): boolean {
    const heirs = () => new Set(relatives(this.facts.classes.filter(trait), "heirs"));
    return getOrCreate(this.heirsByTrait, trait, heirs).has(owner);
  }

  private readonly mayBeHandedOn: Trait = ({ site }) => {
    this.handedOn ??= handedOn(this.facts.trees);
    return !site || this.handedOn.has(site.key);
  };

  private hasStableText(owner: Class): boolean {
    return owner.node.type === "record_declaration" || isThrowable(owner) || this.inherits(owner, declaresHashCode);
  }

  private showsName(owner: Class): boolean {
    if (owner.node.type === "interface_declaration" || owner.foreignBases.has("Enum")) return false;
    return !this.inherits(owner, declaresToString);
  }

  private printInstance(owner: Class): void {
    const { names } = this.facts;
    this.printedClasses.add(owner);
    if (owner.node.type !== "record_declaration") {
      pinBinaryName(names, owner, "observed");
    } else if (owner.site) {
      names.pin(owner.site, "observed");
      for (const member of owner.body.all()) if (member.role === "variable") this.print(this.types.variable(member));
    }
  }

  /** The JVM writes names into the messages of some exceptions. That counts once a program catches one to read it. */
  private pinInMessages(): void {
    const { names, caught, identifiers, classes } = this.facts;
    if (caught.length === 0) return;
    const unread = new Set(caught.map(({ binding }) => binding));
    for (const { visibleFrom, binding } of names.sites)
      if (visibleFrom === NONE && binding !== NONE) unread.delete(binding);
    const read = new Set(
      caught
        .filter(({ binding }) => !unread.has(binding))
        .flatMap(({ binding }) => identifiers[binding]?.parent?.find("catch_type")?.children.map(simpleNameOf) ?? []),
    );
    if (read.size === 0) return;
    const namesMethods = read.has("NullPointerException");
    const namesAll = namesMethods || read.has("ClassCastException") || read.has("ArrayStoreException");
    const runsLater = this.facts.calls.some(({ name }) => RUNS_LATER.test(name));
    const wraps = runsLater || read.has("ExecutionException") || read.has("CompletionException");
    if (read.has("IllegalArgumentException") || read.has("IllegalStateException")) {
      if (this.facts.calls.some(reportsDuplicates)) this.print(undefined);
    }
    const parsers = this.facts.calls.filter(({ name }) => name === "valueOf");
    const parsed = new Set(parsers.map(({ receiver }) => (receiver ? simpleNameOf(receiver) : "Enum")));
    for (const owner of classes) {
      const isNamed = owner.foreignBases.has("Enum")
        ? parsed.has("Enum") || parsed.has(owner.site?.key ?? "")
        : wraps && isThrowable(owner);
      if (namesAll || isNamed || (read.has("CloneNotSupportedException") && !owner.foreignBases.has("Cloneable"))) {
        pinBinaryName(names, owner, "observed");
      }
      if (namesMethods) for (const { site } of owner.methods) names.pin(site, "observed");
    }
  }
}

function reportsDuplicates({ name, receiver }: Call): boolean {
  return name === "toMap" || (name === "of" && /^(?:Set|Map)$/.test(receiver?.text ?? ""));
}

function declaresToString({ methods }: Class): boolean {
  return methods.some(
    ({ name, node }) => name === "toString" && node.get("body") && !node.get("parameters")?.children[0],
  );
}

function isCollection({ foreignBases }: Class): boolean {
  return foreignBases.has("AbstractCollection") || foreignBases.has("AbstractMap");
}

function isThrowable({ foreignBases }: Class): boolean {
  return [...foreignBases].some((name) => THROWABLE.test(name));
}

function declaresHashCode({ body }: Class): boolean {
  return body.own("hashCode", METHOD) !== undefined;
}
