// The text of an object holds the name of its class, unless the class says otherwise in `toString`.
import { getOrCreate, wordSet } from "../../collections";
import { NONE } from "../../program/types";
import { handedOn } from "./confinement";
import { pinBinaryName } from "./contracts";
import { type Call, type Class, type Facts, METHOD } from "./facts";
import type { Instances } from "./instances";
import { isThrowable, Messages } from "./messages";
import { accepts } from "./nodes";
import { relatives } from "./sweeps";
import { FOREIGN, SCALARS, type Type, typeOfClass } from "./type";
import type { Types } from "./typing";

const PRINTS_ARGUMENTS = wordSet(`print println printf format formatted append insert valueOf toString deepToString
  log trace debug info warn warning error severe`);
/** The text of a member names the classes in its signature, and that of these exceptions the class at fault. */
const NAMING_CLASSES = wordSet(`Field Method Constructor Executable Member RecordComponent NoSuchMethodException
  InstantiationException NotSerializableException`);

type Trait = (owner: Class) => boolean;

export class Printing {
  private readonly printedClasses = new Set<Class>();
  private readonly heirsByTrait = new Map<Trait, ReadonlySet<Class>>();
  private isHandedOn: Trait | undefined;

  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    private readonly instances: Instances,
  ) {}

  pinAll(): void {
    const { facts, types } = this;
    new Messages(facts, types, this.instances, () => this.print(undefined)).pinAll();
    if (!facts.classes.some(({ site, isFragment }) => site && !isFragment)) return;
    for (const { node, scope } of facts.printed) this.print(types.of(node, scope));
    for (const call of facts.calls) {
      if (PRINTS_ARGUMENTS.has(call.name)) this.inspect(call);
      else if (call.name === "getMessage") this.pinNamedBy(types.of(call.receiver, call.scope));
    }

    const isModule = facts.names.settings.boundary === "module";
    if (isModule) this.print(undefined);
    // A serialized object holds the name of its class.
    if (isModule || facts.calls.some(({ name }) => name === "writeObject")) {
      for (const owner of facts.classes) {
        if (owner.foreignBases.has("Serializable")) pinBinaryName(facts.names, owner, "observed");
      }
    }
  }

  private inspect(call: Call): void {
    const { name, scope, receiver, args } = call;
    const { facts, types } = this;
    const around = facts.classAround(scope);
    if (!args) {
      this.print(undefined);
    } else if (name !== "toString" || args.length > 0) {
      if (!this.callsOwn(call)) for (const argument of args) this.print(types.of(argument, scope));
    } else if (receiver?.type !== "super") {
      this.print(receiver ? types.of(receiver, scope) : typeOfClass(around));
    } else if (around && !around.bases.some((base) => this.inherits(base, declaresToString))) {
      for (const subtype of facts.sweeps.down("super.toString", [around]))
        pinBinaryName(facts.names, subtype, "observed");
    }
  }

  /** Whether a call means a method of the text, and no overload that its class inherits from outside. */
  private callsOwn({ node, name, scope, args, site }: Call): boolean {
    const { facts, types } = this;
    const id = site ? site.binding : types.receiverOf(node, scope)?.own?.body.own(name, METHOD)?.id;
    const overloads = facts.methods.get(id ?? NONE) ?? [];
    const owner = overloads[0]?.owner;
    if (!owner || owner.libraries.some((library) => library.own(name, METHOD))) return false;
    return !owner.open || overloads.some((method) => accepts(method.node, args));
  }

  private print(type: Type | undefined): void {
    if (type && !type.own && SCALARS.has(type.name)) return;
    this.pinNamedBy(type);
    for (const argument of type?.args ?? []) {
      this.print(argument);
      // The text of an array names the class of its elements.
      if (type?.name === "[]" && argument?.own) pinBinaryName(this.facts.names, argument.own, "observed");
    }
    const untold = !type || type === FOREIGN;
    const isObject = !untold && !type.own && type.name === "Object";
    const hidesElements = type !== undefined && (type.own !== undefined || type.args.length === 0);
    const manner = `print ${untold} ${isObject} ${hidesElements}`;
    for (const owner of this.facts.sweeps.down(manner, this.instances.of(type))) {
      // A collection prints its elements instead, and only its type arguments tell of those.
      if (isCollection(owner) && hidesElements) this.print(undefined);
      if (isCollection(owner) || this.printedClasses.has(owner) || !this.showsName(owner)) continue;
      // The text of a plain object holds its identity too, so no program relies on it unless its types say so.
      const isTold = !untold && (!isObject || this.mayBeHandedOn(owner));
      if (isTold || this.hasStableText(owner)) this.printInstance(owner);
    }
  }

  private pinNamedBy(type: Type | undefined): void {
    const { names, sweeps } = this.facts;
    if (!type || type.own || !NAMING_CLASSES.has(type.name)) return;
    for (const owner of sweeps.down("named", this.instances.of(undefined))) pinBinaryName(names, owner, "observed");
  }

  /** Whether a class or any of its ancestors has a trait. */
  private inherits(owner: Class, trait: Trait): boolean {
    const heirs = () => new Set(relatives(this.facts.classes.filter(trait), "heirs"));
    return getOrCreate(this.heirsByTrait, trait, heirs).has(owner);
  }

  private mayBeHandedOn(owner: Class): boolean {
    this.isHandedOn ??= isAmong(handedOn(this.facts.trees));
    return this.inherits(owner, this.isHandedOn);
  }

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
}

/** An anonymous class counts too. */
function isAmong(classNames: ReadonlySet<string>): Trait {
  return ({ site }) => !site || classNames.has(site.key);
}

function declaresToString({ methods }: Class): boolean {
  return methods.some(
    ({ name, node }) => name === "toString" && node.get("body") && !node.get("parameters")?.children[0],
  );
}

function isCollection({ foreignBases }: Class): boolean {
  return foreignBases.has("AbstractCollection") || foreignBases.has("AbstractMap");
}

function declaresHashCode({ body }: Class): boolean {
  return body.own("hashCode", METHOD) !== undefined;
}
