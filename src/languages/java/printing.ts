// The text of an object holds the name of its class, unless the class says otherwise in `toString`.
import { wordSet } from "../../collections";
import { NONE } from "../../program/types";
import { handedOn } from "./confinement";
import { pinBinaryName } from "./contracts";
import { type Call, type Class, type Facts, METHOD } from "./facts";
import { type Instances, isFirstTime } from "./instances";
import { THROWABLE } from "./naming";
import { simpleNameOf } from "./nodes";
import { FOREIGN, type Type, typeOfClass } from "./type";
import type { Types } from "./typing";

const PRINTS_ARGUMENTS = wordSet(`print println printf format formatted append insert valueOf toString deepToString
  log trace debug info warn warning error severe`);
/** What these run fails with an exception whose message is the text of its cause. */
const RUNS_LATER = /^(?:submit|invokeA(?:ll|ny)|completeExceptionally|failedFuture)$|Async$/;

export function pinPrinted(facts: Facts, types: Types, instances: Instances): void {
  if (facts.classes.some(({ site, isFragment }) => site && !isFragment)) new Printing(facts, types, instances).pinAll();
}

class Printing {
  private readonly printedClasses = new Set<Class>();
  private readonly printedTypes = new Set<readonly Class[] | undefined>();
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
    } else if (around && !around.lineage.slice(1).some(declaresToString)) {
      for (const subtype of around.subtypes) pinBinaryName(facts.names, subtype, "observed");
    }
  }

  private print(type: Type | undefined): void {
    for (const argument of type?.args ?? []) {
      this.print(argument);
      // The text of an array names the class of its elements.
      if (type?.name === "[]" && argument?.own) pinBinaryName(this.facts.names, argument.own, "observed");
    }
    const untold = !type || type === FOREIGN;
    const classes = this.instances.of(type);
    if (!isFirstTime(this.printedTypes, untold ? undefined : classes)) return;
    for (const owner of classes) {
      // The text of a plain object holds its identity too, so no program relies on it unless its types say so.
      const isTold = !untold && (type.name !== "Object" || this.mayBeHandedOn(owner));
      // A collection prints its elements instead, and only its type arguments tell of those.
      if (isCollection(owner)) {
        if (type?.own || type?.args.length === 0) this.print(undefined);
      } else if (isTold || hasStableText(owner)) this.printInstance(owner);
    }
  }

  private mayBeHandedOn({ lineage }: Class): boolean {
    this.handedOn ??= handedOn(this.facts.trees);
    return lineage.some(({ site }) => !site || this.handedOn?.has(site.key));
  }

  private printInstance(owner: Class): void {
    const { names } = this.facts;
    if (!isFirstTime(this.printedClasses, owner)) return;
    const isInterface = owner.node.type === "interface_declaration";
    if (isInterface || owner.lineage.some(declaresToString) || owner.foreignBases.has("Enum")) return;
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
    const used = new Set(names.sites.filter(({ visibleFrom }) => visibleFrom === NONE).map(({ binding }) => binding));
    const read = new Set(
      caught
        .filter(({ binding }) => used.has(binding))
        .flatMap(({ binding }) => identifiers[binding]?.parent?.find("catch_type")?.children.map(simpleNameOf) ?? []),
    );
    const namesMethods = read.has("NullPointerException");
    const namesAll = namesMethods || read.has("ClassCastException") || read.has("ArrayStoreException");
    const runsLater = read.size > 0 && this.facts.calls.some(({ name }) => RUNS_LATER.test(name));
    const wraps = runsLater || read.has("ExecutionException") || read.has("CompletionException");
    if (read.has("IllegalArgumentException") || read.has("IllegalStateException")) {
      if (this.facts.calls.some(reportsDuplicates)) this.print(undefined);
    }
    const parsers = this.facts.calls.filter(({ name }) => name === "valueOf" && read.size > 0);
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

function hasStableText(owner: Class): boolean {
  const isRecord = owner.node.type === "record_declaration";
  return isRecord || isThrowable(owner) || owner.lineage.some(({ body }) => body.own("hashCode", METHOD));
}
