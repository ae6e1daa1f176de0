import type { Edit } from "../../program/types";
import { parseTree } from "../../syntax/parse-tree";
import type { Surface } from "../../syntax/surface";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { bind } from "./bind";
import { namingRules } from "./naming";
import { findConditionals, type Lexed } from "./text/conditionals";
import { C_KEYWORDS, CPP_KEYWORDS } from "./text/keywords";
import { spell, tokenize } from "./text/tokens";

/**
 * What C and C++ share. The macros of the code reach into its companions, so `parse` only splits a text into tokens;
 * `bind` expands them all, and has the grammar parse the result.
 */
export function dialect(name: "c" | "cpp"): Omit<LanguageDefinition<Lexed>, "extensions" | "signs"> {
  const cpp = name === "cpp";
  const keywords = cpp ? CPP_KEYWORDS : C_KEYWORDS;
  return {
    name,
    grammar: name,
    naming: namingRules(cpp),
    parse: (unit) => findConditionals(unit, tokenize(unit, keywords)),
    bind: (texts, names) => bind(texts, names, cpp),
    surface({ unit }) {
      let parsed: Surface | undefined;
      const byGrammar = () => {
        parsed ??= treeSurface(parseTree(name, unit));
        return parsed;
      };
      return {
        tokens: () => byGrammar().tokens(),
        bodyAt: (nameStart) => byGrammar().bodyAt(nameStart),
        documentation() {
          const comments: Edit[] = [];
          tokenize(unit, keywords, comments);
          return comments;
        },
      };
    },
    structure: ({ tokens }) => spell(tokens),
  };
}
