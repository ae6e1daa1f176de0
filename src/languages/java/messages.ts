import { NONE } from "../../program/types";
import { pinBinaryName } from "./contracts";
import type { Call, Class, Facts } from "./facts";
import { THROWABLE } from "./naming";
import { simpleNameOf } from "./nodes";

/** What these run fails with an exception whose message is the text of its cause. */
const RUNS_LATER = /^(?:submit|invokeA(?:ll|ny)|completeExceptionally|failedFuture)$|Async$/;

/** The JVM writes names into the messages of some exceptions. That counts once a program catches one to read it. */
export function pinInMessages(facts: Facts, printAnything: () => void): void {
  const { names, caught, identifiers, classes } = facts;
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
  const runsLater = facts.calls.some(({ name }) => RUNS_LATER.test(name));
  const wraps = runsLater || read.has("ExecutionException") || read.has("CompletionException");
  if (read.has("IllegalArgumentException") || read.has("IllegalStateException")) {
    if (facts.calls.some(reportsDuplicates)) printAnything();
  }
  const parsers = facts.calls.filter(({ name }) => name === "valueOf");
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

function reportsDuplicates({ name, receiver }: Call): boolean {
  return name === "toMap" || (name === "of" && /^(?:Set|Map)$/.test(receiver?.text ?? ""));
}

export function isThrowable({ foreignBases }: Class): boolean {
  return [...foreignBases].some((name) => THROWABLE.test(name));
}
