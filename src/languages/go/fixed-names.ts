// Declarations whose names are not the text's to choose.
import type { DeclareOptions } from "../../program/names";
import { MEMBER } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { conventionalName } from "./library";
import { spellingOf } from "./naming";
import { embeddedName, parentOf, part } from "./nodes";
import type { Outline } from "./outline";

const FIELD: DeclareOptions = { spaces: MEMBER, pin: "field" };
const INTERFACE_METHOD: DeclareOptions = { spaces: MEMBER, pin: "override" };

export function declareFields(outline: Outline, field: SyntaxNode): void {
  const { names, fieldNames } = outline;
  for (const name of field.getAll("name")) {
    names.declare(name, name.text, "variable", FIELD);
    fieldNames.add(name.text);
  }
  const embedded = embeddedName(field);
  if (!embedded) return;
  outline.embeds = true;
  fieldNames.add(embedded.text);
  names.reserve(embedded.text, MEMBER);
  if (parentOf(embedded).type !== "qualified_type") names.pin(names.refer(embedded, embedded.text), "embedded");
}

export function declareInterfaceMethod({ names, interfaceMethods }: Outline, name: SyntaxNode): void {
  interfaceMethods.add(name.text);
  // As if inside a function, so that it is never taken for the subject.
  names.open({ callable: true });
  names.declare(name, name.text, "function", INTERFACE_METHOD);
  names.close();
}

/** An import without a name declares nothing here: it must be used, and its uses keep the name from being taken. */
export function declareImport({ names, imports, dotImports, origins }: Outline, spec: SyntaxNode): void {
  const path = part(spec, "path").text.slice(1, -1);
  const name = spec.get("name");
  if (name?.type === "dot") dotImports.push(path);
  else if (name?.type !== "blank_identifier") imports.set(name?.text ?? conventionalName(path), path);
  if (name?.type !== "package_identifier") return;
  const pin = names.settings.renameImports ? undefined : "import";
  origins[names.declare(name, name.text, "variable", { pin, spelling: spellingOf(name.text) }).binding] = name;
}
