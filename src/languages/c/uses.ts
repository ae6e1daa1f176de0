/* What the walk leaves to be settled once the whole text is read. */
import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { Type } from "./model";
import type { Token } from "./text/tokens";

/** A use of a name that can only be judged once the whole text is read. */
export interface Use {
  readonly token: Token;
  readonly scope: OpenScope;
  /** What it meant where it stands. */
  readonly site: OpenSite | undefined;
  /** The types of the arguments, if it is called. */
  args: readonly Type[] | undefined;
}

export interface MemberUse extends Use {
  readonly receiver: Type;
}

/** A name that is a macro from an unseen header, unless the text defines it further down. */
export interface Suspect {
  readonly macro: Token;
  /** What it may quote or paste. */
  readonly args: readonly Token[];
  /** Where it is a statement, and so may mention the locals. */
  readonly scope: OpenScope | undefined;
}
