/** Why a name stays. The keys are stable; results and `faceoff check` report them. */
export const REASONS = {
  import: "names something that another module defines",
  external: "is defined outside the text, or shares its name with something that is",
  field: "is a field, property or enum member",
  embedded: "gives its name to an embedded field",
  receiver: "is the receiver of a method",
  blank: "is the blank name _",
  export: "is exported",
  public: "is visible to other files under the module boundary",
  override: "overrides or is overridden by another method",
  protocol: "is called or read by the language or a library under this name",
  "entry-point": "is where the program starts",
  test: "is found by a test runner under this name",
  observed: "has a spelling that the program can read or print",
  reflection: "can be looked up by a string",
  "dynamic-scope": "is within reach of eval or another construct that resolves names at run time",
  keyword: "may be passed by keyword in a call that cannot be followed",
  "unseen-base": "may mean, or be used by, a member of a base type that is not in the text",
  escapes: "belongs to a value that is handed to code outside the text",
  ambiguous: "has a use that may mean either it or something else",
  macro: "is a macro, or is mentioned by one in a way that cannot follow a rename",
  unparsed: "occurs in a part of the text that the grammar cannot parse",
  "no-partner": "cannot trade places with any other name under shuffled naming",
  "not-chosen": "is not one of the names that this experiment changes",
  kept: "is listed in the keep option",
  role: "has a role that the roles option leaves out",
} as const;

export type Reason = keyof typeof REASONS;

/** Names left for these reasons are not the author's own vocabulary: shares do not count them, donors do not give them. */
export function isOwnName({ reason }: { reason?: Reason }): boolean {
  return reason !== "receiver" && reason !== "field" && reason !== "import" && reason !== "blank";
}
