// The JVM writes names into the messages of some exceptions. That counts once a program catches one to read it.
import { wordSet } from "../../collections";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import { readingCatches } from "./catches";
import { elementOf } from "./containers";
import { pinBinaryName } from "./contracts";
import type { Call, Class, Facts } from "./facts";
import type { Instances } from "./instances";
import { THROWABLE } from "./naming";
import { isMisreadCast, simpleNameOf } from "./nodes";
import { NullMessages } from "./null-messages";
import { Reach } from "./reach";
import { innermost, type Type, typeOfClass } from "./type";
import type { Types } from "./typing";

/** What these run fails with an exception whose message is the text of its cause. */
const RUNS_LATER = /^(?:submit|invokeA(?:ll|ny)|completeExceptionally|failedFuture)$|Async$/;
/** Catching one of these catches any unchecked exception, itself or as the cause. */
const BROAD = wordSet(`Throwable Exception RuntimeException ExecutionException CompletionException
  InvocationTargetException`);
const FAILS_WITH_CLASS = /^(?:get(?:Declared)?(?:Method|Constructor)|newInstance|writeObject)$/;
const ADDS = wordSet("add offer put");
const SORTED_CONTAINER = /^(?:Tree(?:Set|Map)|Priority(?:Blocking)?Queue|ConcurrentSkipList(?:Set|Map))$/;

export class Messages {
  constructor(
    private readonly facts: Facts,
    private readonly types: Types,
    private readonly instances: Instances,
    private readonly printAnything: () => void,
  ) {}

  pinAll(): void {
    const { facts, types } = this;
    const catches = readingCatches(facts);
    if (catches.length === 0) return;
    this.pinExpected(new Set(catches.flatMap(({ types }) => types)));
    const broad = catches.filter(({ types }) =>
      types.some((type) => BROAD.has(type) || type === "NullPointerException"),
    );
    if (broad.length === 0) return;
    const reach = new Reach(
      facts,
      types,
      broad.flatMap(({ guarded }) => guarded),
    );
    new NullMessages(facts, types, reach).pinAll();
    for (const node of reach.nodes) this.pinConverted(node, reach);
    for (const call of reach.calls) this.pinRefused(call);
    this.pinUnordered(reach);
  }

  /** A program that catches an exception by its own class expects it, and so it may come from anywhere. */
  private pinExpected(read: ReadonlySet<string>): void {
    const { names, calls, classes } = this.facts;
    const namesAll = read.has("ClassCastException") || read.has("ArrayStoreException");
    const runsLater = calls.some(({ name }) => RUNS_LATER.test(name));
    const wraps = runsLater || read.has("ExecutionException") || read.has("CompletionException");
    if (read.has("IllegalArgumentException") || read.has("IllegalStateException")) {
      if (calls.some(reportsDuplicates)) this.printAnything();
    }
    const parsers = calls.filter(({ name }) => name === "valueOf");
    const parsed = new Set(parsers.map(({ receiver }) => (receiver ? simpleNameOf(receiver) : "Enum")));
    for (const owner of classes) {
      const isNamed = owner.foreignBases.has("Enum")
        ? parsed.has("Enum") || parsed.has(owner.site?.key ?? "")
        : wraps && isThrowable(owner);
      if (namesAll || isNamed) pinBinaryName(names, owner, "observed");
    }
    if (read.has("CloneNotSupportedException")) this.pinInstances(undefined, "Cloneable");
  }

  /** A failed cast names both classes, and an array that refuses an object names that of the object. */
  private pinConverted(node: SyntaxNode, reach: Reach): void {
    const value = node.children.at(-1);
    if (node.type === "cast_expression" && value && !isMisreadCast(node)) {
      for (const written of node.getAll("type")) {
        const target = innermost(this.types.named(written, reach.scopeOf(node)))?.own;
        if (target) pinBinaryName(this.facts.names, target, "observed");
      }
      this.pinInstances(reach.typeOf(value));
    } else if (node.type === "assignment_expression" && value && node.children[0]?.type === "array_access") {
      if (reach.typeOf(node.children[0])?.name === "Object") this.pinInstances(reach.typeOf(value));
    }
  }

  private pinRefused(call: Call): void {
    if (reportsDuplicates(call)) this.printAnything();
    if (FAILS_WITH_CLASS.test(call.name)) this.pinInstances(undefined);
    if (call.name === "clone" && call.receiver?.type === "super") {
      this.pinInstances(typeOfClass(this.facts.classAround(call.scope)), "Cloneable");
    }
  }

  /** Sorting by natural order casts each element to `Comparable`. */
  private pinUnordered(reach: Reach): void {
    const { types, facts } = this;
    const keepsOrder = facts.trees.flatMap(descendants).some(isNaturallyOrdered);
    for (const call of reach.calls) {
      const [sorted, added] = [naturallySortedBy(call), call.args?.[0]];
      if (sorted) this.pinInstances(elementOf(types.of(sorted, call.scope)), "Comparable");
      if (keepsOrder && added && ADDS.has(call.name)) this.pinInstances(types.of(added, call.scope), "Comparable");
    }
  }

  /** The classes that a value of a type may have, but for those that implement the interface `unless`. */
  private pinInstances(type: Type | undefined, unless = ""): void {
    const { names, sweeps } = this.facts;
    for (const owner of sweeps.down(`message ${unless}`, this.instances.of(innermost(type)))) {
      if (!owner.foreignBases.has(unless)) pinBinaryName(names, owner, "observed");
    }
  }
}

/** The compiler checks the elements for `Collections.sort`, but not for these. */
function naturallySortedBy({ name, receiver, args }: Call): SyntaxNode | undefined {
  if (name === "sorted") return args?.length === 0 ? receiver : undefined;
  if (name !== "sort" || args?.length !== 1) return undefined;
  if (receiver?.text === "Arrays") return args[0];
  return args[0]?.type === "null_literal" ? receiver : undefined;
}

function isNaturallyOrdered(node: SyntaxNode): boolean {
  if (node.type !== "object_creation_expression" || node.get("arguments")?.children.length !== 0) return false;
  return SORTED_CONTAINER.test(simpleNameOf(node.get("type") ?? node));
}

function reportsDuplicates({ name, receiver }: Call): boolean {
  return name === "toMap" || (name === "of" && /^(?:Set|Map)$/.test(receiver?.text ?? ""));
}

export function isThrowable({ foreignBases }: Class): boolean {
  return [...foreignBases].some((name) => THROWABLE.test(name));
}
