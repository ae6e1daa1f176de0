import { FaceoffError } from "../errors";
import type { Merged } from "./merge";
import type { OpenScope } from "./open-scope";
import { isOwnName } from "./reasons";

/**
 * The function under study: the one that the caller names, else the first that is not inside another.
 * Constructors, `main`, tests and library prototypes count only when there is nothing else.
 */
export function findSubject(bindings: readonly Merged[], name: string | undefined): Merged | undefined {
  if (name !== undefined) {
    const namesakes = bindings.filter(({ leader }) => leader.name === name);
    const subject = namesakes.find(isOutermostFunction) ?? namesakes.find(isOutermost) ?? namesakes[0];
    if (!subject) throw new FaceoffError("unknown-name", `The subject "${name}" is not declared in the program`);
    return subject;
  }
  const functions = bindings.filter(isOutermostFunction);
  return functions.find((candidate) => !isScaffolding(candidate)) ?? functions[0];
}

function isOutermostFunction(binding: Merged): boolean {
  return binding.leader.role === "function" && isOwnName(binding) && isOutermost(binding);
}

function isOutermost({ leader }: Merged): boolean {
  for (let scope: OpenScope | undefined = leader.scope; scope; scope = scope.parent) {
    if (scope.rules.callable) return false;
  }
  return true;
}

function isScaffolding({ reason }: Merged): boolean {
  return reason === "protocol" || reason === "entry-point" || reason === "test" || reason === "external";
}
