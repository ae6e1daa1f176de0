// The ways in which a program looks up its own names, or reads them from classes and stack frames.
import { append, getOrCreate, isFirstTime, wordSet } from "../../collections";
import type { Reason } from "../../program/reasons";
import { type Role, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Constants } from "./constants";
import { pinBinaryName } from "./contracts";
import { type Call, type Class, type Facts, METHOD, type Method } from "./facts";
import type { Instances } from "./instances";
import { OBJECT_METHODS } from "./naming";
import { hasModifier, simpleNameOf, wordsInLiteral } from "./nodes";
import { innermost, type Type, typeOfClass } from "./type";
import type { Types } from "./typing";

/** Methods of a `Class`, or that take one, and give nothing of its name away. */
const NAME_BLIND = wordSet(`isInstance isAssignableFrom cast equals desiredAssertionStatus getClassLoader getResource
  getResourceAsStream getAnnotation isAnnotationPresent getEnumConstants isArray isInterface isEnum isRecord
  getMethod getDeclaredMethod getMethods getDeclaredMethods getField getDeclaredField getFields getDeclaredFields
  getConstructor getDeclaredConstructor newInstance findVirtual findStatic methodType allOf noneOf EnumMap assertThrows`);

/** Methods that lead from one class or member to other classes. */
const REACHES_CLASSES =
  wordSet(`getSuperclass getInterfaces getGenericSuperclass getGenericInterfaces getDeclaredClasses
  getClasses getEnclosingClass getDeclaringClass getNestHost getNestMembers getPermittedSubclasses getReturnType
  getParameterTypes getGenericType getGenericReturnType getTypeParameters toGenericString annotationType getAnnotations
  getDeclaredAnnotations getCallerClass lookupClass`);

export class Reflection {
  // What is pinned already. Without these, many observers and many classes would take quadratic time.
  private readonly pinnedRoles = new Set<Role>();
  private pinnedEnclosing = false;
  private readonly onStack = new Set<Call>();
  private readonly callsByName = new Map<string, Call[]>();
  private readonly methodsByNode = new Map<SyntaxNode | undefined, Method>();
  private readonly called = new Map<string, boolean>();

  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    private readonly instances: Instances,
    private readonly constants = new Constants(facts),
  ) {}

  pinAll(): void {
    for (const call of this.facts.calls) this.inspect(call);
    for (const { node, scope } of this.facts.classLiterals) {
      const type = innermost(this.types.named(node.children[0], scope));
      if (type?.own) this.pinClassObject(node, type, true);
    }
  }

  private inspect(call: Call): void {
    const { name, args } = call;
    switch (name) {
      case "getClass":
        this.pinClassObject(call.node, this.receiverOf(call), false);
        return;
      case "describeConstable":
      case "toIdentityString": {
        const type = args?.[0] ? this.types.of(args[0], call.scope) : args && this.receiverOf(call);
        this.pinClassObject(call.node, type, false);
        return;
      }
      case "getName":
        if (this.calls(/Constructors?$/) && this.receiverOf(call)?.name === "Constructor") this.pinEvery("class");
        return;
      case "getMethod":
      case "getDeclaredMethod":
        if (args?.length !== 0) this.pinLookedUp(args?.[0], call.receiver, call);
        return;
      case "findVirtual":
      case "findStatic":
      case "findSpecial":
        this.pinLookedUp(args?.[1], args?.[0], call);
        return;
      case "getMethods":
      case "getDeclaredMethods":
        this.pinLookedUp(undefined, call.receiver, call);
        return;
      case "newProxyInstance":
        this.pinEveryMethod("observed");
        return;
      case "getEnclosingMethod":
        this.pinEnclosingMethods();
        return;
      case "forName":
      case "loadClass":
        if (call.receiver?.text !== "Charset") this.pinLoaded(this.constants.literalOf(args?.[0], call.scope));
        return;
      case "getParameters":
        if (this.calls(/^get(?:Declared)?(?:Method|Constructor)s?$/)) this.pinEvery("parameter");
        return;
      case "getType":
        if (this.calls(/^get(?:(?:Declared)?Fields?|RecordComponents|Parameters)$/)) this.pinEvery("class");
        return;
      case "getStackTrace":
        this.pinFrames(
          call,
          call.receiver?.type === "object_creation_expression" || call.receiver?.text === "Thread.currentThread()",
        );
        return;
      case "getInstance":
        if (call.receiver && simpleNameOf(call.receiver) === "StackWalker") {
          this.pinFrames(call, call.node.field === "object");
        }
        return;
      case "printStackTrace":
        // Without an argument it goes to standard error, as a diagnostic.
        if (args?.length === 1 && args[0]?.text !== "System.err") this.pinFrames(call, false);
        return;
      default:
        if (REACHES_CLASSES.has(name) && !this.facts.classByBody.has(this.facts.names.root)) this.pinEvery("class");
    }
  }

  private receiverOf({ node, receiver, scope }: Call): Type | undefined {
    return receiver ? this.types.receiverOf(node, scope) : typeOfClass(this.facts.classAround(scope));
  }

  /** `node` gives the class of a value of this type or, if `exact`, the type itself. */
  private pinClassObject(node: SyntaxNode, type: Type | undefined, exact: boolean): void {
    if (isNameBlind(node)) return;
    const simple = node.field === "object" && node.parent?.get("name")?.text === "getSimpleName";
    const classes = this.instances.of(type);
    for (const owner of exact ? classes : this.facts.sweeps.down(`getClass ${simple}`, classes)) {
      if (!simple) pinBinaryName(this.facts.names, owner, "observed");
      else if (owner.site) this.facts.names.pin(owner.site, "observed");
    }
  }

  /** A method is looked up under `name` in the class that the expression `holder` gives. */
  private pinLookedUp(name: SyntaxNode | undefined, holder: SyntaxNode | undefined, call: Call): void {
    const { names, sweeps } = this.facts;
    const { scope } = call;
    const literal = this.constants.literalOf(name, scope);
    if (literal) {
      names.pinNamed(literal.text.slice(1, -1), "reflection", METHOD);
      return;
    }
    const onlyPublic = call.name.startsWith("getMethod");
    const purpose = `lookup ${onlyPublic}`;
    let classes: readonly Class[];
    if (holder?.type === "class_literal") {
      const own = this.types.named(holder.children[0], scope)?.own;
      classes = own ? [own] : [];
    } else if (holder?.get("name")?.text === "getClass") {
      const object = holder.get("object");
      const type = object ? this.types.of(object, scope) : typeOfClass(this.facts.classAround(scope));
      classes = sweeps.down(purpose, this.instances.of(type));
    } else {
      classes = sweeps.down(purpose, this.instances.of(undefined));
    }
    for (const owner of sweeps.up(purpose, classes)) {
      const allFound = !onlyPublic || owner.node.type === "interface_declaration";
      for (const { site, node } of owner.methods)
        if (allFound || hasModifier(node, "public")) names.pin(site, "reflection");
    }
  }

  private pinLoaded(name: SyntaxNode | undefined): void {
    const words = wordsInLiteral(name);
    if (!words) this.pinEvery("class", "reflection");
    for (const word of words ?? []) this.facts.names.pinNamed(word, "reflection", TYPE);
  }

  /** Only a method that declares a class, be it anonymous, can be the enclosing method of one. */
  private pinEnclosingMethods(): void {
    const { names, classes } = this.facts;
    if (this.pinnedEnclosing) return;
    this.pinnedEnclosing = true;
    for (const { node, outer } of classes) {
      let around = outer?.isFragment ? undefined : node.parent;
      while (around && around.type !== "method_declaration") around = around.parent;
      const site = around && names.siteAt((around.get("name") ?? around).start);
      if (site) names.pin(site, "observed");
    }
  }

  /** `here` says that the trace is taken on the spot, so that only callers are in it. */
  private pinFrames(call: Call, here: boolean): void {
    const [readsMethods, readsClasses] = [this.calls(/^getMethodName$/), this.calls(/^getClassName$/)];
    const printsFrames = call.name === "printStackTrace" || (!readsMethods && !readsClasses);
    if (readsClasses || printsFrames) this.pinEvery("class");
    if (!readsMethods && !printsFrames) return;
    const callers = here ? this.callersOf(call) : undefined;
    if (!callers) this.pinEveryMethod("observed");
    for (const { site } of callers ?? []) this.facts.names.pin(site, "observed");
  }

  /** The methods that can be on the stack at a call; undefined if it can be reached in a way that is not a call by name. */
  private callersOf(start: Call): Set<Method> | undefined {
    const { callsByName, methodsByNode } = this;
    if (callsByName.size === 0) {
      for (const call of this.facts.calls) append(callsByName, call.name, call);
      for (const { methods } of this.facts.classes)
        for (const method of methods) methodsByNode.set(method.node, method);
    }
    const callers = new Set<Method>();
    const reached = new Set([start]);
    for (const call of reached) {
      if (!isFirstTime(this.onStack, call)) continue;
      let node: SyntaxNode | undefined = call.node;
      while (node && !/^(?:method_declaration|lambda_expression|class_body)$/.test(node.type)) node = node.parent;
      const caller = methodsByNode.get(node);
      if (!caller || !call.args || OBJECT_METHODS.has(caller.name) || caller.owner.foreignBases.size > 0)
        return undefined;
      if (!isFirstTime(callers, caller)) continue;
      for (const next of callsByName.get(caller.name) ?? []) reached.add(next);
    }
    return this.calls(/^invoke/) ? undefined : callers;
  }

  private calls(name: RegExp): boolean {
    return getOrCreate(this.called, name.source, () => this.facts.calls.some((call) => name.test(call.name)));
  }

  /** The class that bare methods were cut out of is not one that they are seen to reach. */
  private pinEveryMethod(reason: Reason): void {
    if (!isFirstTime(this.pinnedRoles, "function")) return;
    for (const { methods, isFragment } of this.facts.classes) {
      if (!isFragment) for (const { site } of methods) this.facts.names.pin(site, reason);
    }
  }

  private pinEvery(role: "class" | "parameter", reason: Reason = "observed"): void {
    const { names, classByBody } = this.facts;
    if (!isFirstTime(this.pinnedRoles, role)) return;
    for (const declaration of names.declarations) {
      const ofBareMethod = declaration.scope.parent === names.root && declaration.scope.rules.callable;
      if (declaration.role === role && !(ofBareMethod && classByBody.has(names.root)))
        names.pin(declaration.site, reason);
    }
  }
}

/** Whether an expression that gives a `Class` is used on the spot for something other than its name. */
function isNameBlind({ parent, field }: SyntaxNode): boolean {
  if (parent?.type === "binary_expression") return parent.get("operator")?.type !== "+";
  if (parent?.parent?.type === "synchronized_statement") return true;
  const user = parent?.type === "argument_list" ? parent.parent : field === "object" ? parent : undefined;
  const name = user?.get("name") ?? user?.get("type");
  return name !== undefined && NAME_BLIND.has(simpleNameOf(name));
}
