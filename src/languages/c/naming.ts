import { MEMBER } from "../../program/types";
import { PROTOCOL_MEMBERS } from "../cpp/methods";
import { CUSTOMISATION_POINTS } from "../cpp/overloads";
import type { NamingRules } from "../definition";
import { isHeaderName, isLibraryMacro, isLibraryWord, isStdName } from "./library";
import { ENTRY_POINTS, isLinkerName } from "./linkage";
import { BESIDE_STD, DERIVED, FILE_SCOPE, MACRO_PARAMETER } from "./model";
import { misleads } from "./text/cues";
import { C_KEYWORDS, CPP_KEYWORDS } from "./text/keywords";

/** Words with a meaning in some places, in some dialect, or in the directives. */
const CONTEXTUAL = /^(override|final|import|module|restrict|defined)$/;
const RESERVED = /^_[_A-Z]/;

export function namingRules(cpp: boolean): NamingRules {
  const keywords = cpp ? CPP_KEYWORDS : C_KEYWORDS;
  return {
    identifier: /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
    styles: { function: "snake", parameter: "snake", variable: "snake", class: "pascal" },
    forbids(name, { name: current, spaces }) {
      if (keywords.has(name)) return `"${name}" is a keyword`;
      if (name === current || spaces === MACRO_PARAMETER) return undefined;
      if (isLibraryMacro(name)) return `"${name}" is a macro of the standard headers`;
      if (!(spaces & FILE_SCOPE)) return undefined;
      if (ENTRY_POINTS.has(name)) return `"${name}" is where a program starts`;
      if (isHeaderName(name)) return `"${name}" is declared by the standard headers`;
      return spaces & BESIDE_STD && isStdName(name) ? `"${name}" is declared in namespace std` : undefined;
    },
    avoids(name, { role, spaces }) {
      // C is often compiled as C++.
      if (CPP_KEYWORDS.has(name) || RESERVED.test(name) || name.includes("$")) return true;
      if (misleads(name, spaces)) return true;
      if (spaces & (MEMBER | DERIVED) && (isLibraryWord(name) || PROTOCOL_MEMBERS.has(name))) return true;
      if (spaces & MEMBER) return false;
      if (spaces & FILE_SCOPE) {
        if (isLinkerName(name) || isStdName(name) || (cpp && CUSTOMISATION_POINTS.has(name))) return true;
      }
      return name === "std" || (role === "class" && CONTEXTUAL.test(name));
    },
  };
}
