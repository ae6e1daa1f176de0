import type { Language } from "../../program/types";
import type { Fields } from "../json-text";
import { eachText, hasAny, idOf, type Layout, languageIn, languageNamed, optional, required } from "./layout";

const HEAD_WITH_KEYWORD = /\b(?:def|func|function|const) (\w+)/g;
const HEAD_WITH_TYPE = /\b(\w+) ?\([^()]*\)[\w\s]*(?:\{\s*)?$/g;

/** HumanEval and its descendants: a prompt that ends in a function's head, the body, and tests. */
export const humanEval: Layout = {
  recognises: (row) => hasAny(row, "canonical_solution") || (hasAny(row, "prompt") && hasAny(row, "entry_point")),

  read(row, given) {
    const layout = nameOf(row);
    const language = given ?? languageIn(row, "language") ?? languageOfTask(row.task_id);
    const [prompt, solution] = [required(row, "prompt"), required(row, "canonical_solution")];
    const code = prompt + (layout === "McEval" || language === "ruby" ? "\n" : "") + solution;
    const subject = optional(row, "entry_point") ?? subjectOf(optional(row, "declaration") ?? "", language);

    const harness = { before: "", after: "" };
    if (hasAny(row, "test_setup")) harness.before = `${required(row, "test_setup")}\n`;
    else if (language === "python" && layout !== "HumanEval-X" && subject) harness.after = `\ncheck(${subject})`;
    const test = required(row, "test");
    const examples = optional(row, "example_test");
    // HumanEval-X names this parameter after the subject. Without it, its uses mean the subject and follow that.
    const [named, blank] = [`def check(${subject})`, "def check(__subject)"];
    const unshadowed = (text: string) => text.replace(named, blank);

    return {
      layout,
      id: idOf(row.task_id, code),
      language,
      code,
      companions: [harness.before + unshadowed(test) + harness.after],
      examples: examples && unshadowed(examples),
      comments: "keep",
      documented: true,
      description: optional(row, "description") ?? optional(row, "text") ?? optional(row, "docstring"),
      subject,
      follow(renaming) {
        const newSubject = subject && renaming.nameOf(subject);
        const shadowed = (text: string) => text.replace(blank, `def check(${newSubject})`);
        const inProse = (value: unknown) => eachText(value, (text) => renaming.prose(text));
        const signature = optional(row, "signature");
        const testStart = harness.before.length;
        return {
          prompt: renaming.code(0, prompt.length),
          canonical_solution: renaming.code(code.length - solution.length, code.length),
          test: shadowed(renaming.companion(0, testStart, testStart + unshadowed(test).length)),
          example_test: examples && shadowed(renaming.examples()),
          entry_point: eachText(row.entry_point, (name) => renaming.nameOf(name)),
          declaration: eachText(row.declaration, (text) => renaming.copy(text)),
          signature: signature && renaming.copy(signature),
          instruction: eachText(row.instruction, (text) =>
            signature
              ? text.split(signature.trim()).map(inProse).join(renaming.copy(signature.trim()))
              : renaming.prose(text),
          ),
          description: inProse(row.description),
          docstring: inProse(row.docstring),
          text: inProse(row.text),
        };
      },
    };
  },
};

function nameOf(row: Fields): string {
  if (hasAny(row, "declaration", "example_test")) return "HumanEval-X";
  if (hasAny(row, "signature")) return "McEval";
  return hasAny(row, "description") ? "MBXP" : "HumanEval";
}

function languageOfTask(id: unknown): Language | undefined {
  const family = `${id}`.replace(/\/.*/, "");
  return family === "HumanEval" ? "python" : languageNamed(family);
}

/** HumanEval-X has no entry point: it is the function that the declaration ends by opening. */
function subjectOf(declaration: string, language: Language | undefined): string | undefined {
  const head = language === "java" || language === "cpp" ? HEAD_WITH_TYPE : HEAD_WITH_KEYWORD;
  return [...declaration.matchAll(head)].at(-1)?.[1];
}
