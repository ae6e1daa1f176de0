import { wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { VALUE } from "../../program/types";
import type { Inference } from "./inference";
import { isDescribed } from "./library";
import { isExported } from "./naming";
import { bare, first, last } from "./nodes";
import type { KeyedLiteral } from "./outline";
import { FOREIGN, INCOMPARABLE, isNode, type Type } from "./types";
import { UNSPELLED } from "./unspelled";

/** Standard packages with structs that programs fill in, besides those whose protocols are described. */
const MORE_PACKAGES = wordSet(`archive/tar archive/zip crypto/tls database/sql encoding/xml go/token image image/color
  log/slog net net/http net/mail net/url os/exec`);
/** All the maps, slices and arrays that those packages name. A literal of any other of their types is a struct. */
const COLLECTIONS = wordSet(`Buffers CharData Comment Directive Float64Slice HardwareAddr Header IP IPMask IntSlice
  Palette RawBytes RawMessage SpecialCase StringSlice Values`);

/** States the keys of composite literals: in a struct they are fields, in a map, slice or array they are values. */
export function bindKeys(types: Inference): void {
  const { names, literals } = types.outline;
  for (const literal of literals) {
    const { body, keys, scope } = literal;
    const type = types.ofLiteral(body);
    const shape = types.underlying(type);
    if (isNode(shape) ? shape.type === "struct_type" : isLibraryStruct(types, type)) continue;
    // A key that is no name cannot be a field.
    const isCollection = isNode(shape) || keys.length < body.children.length;
    const telling = !isCollection && shape === FOREIGN ? unexportedKey(types, literal) : undefined;
    if (isCollection || telling) {
      for (const key of keys) {
        const site = names.refer(key, key.text, VALUE, scope);
        if (key === telling) names.constrain(site, { initial: "lower" });
      }
      continue;
    }
    const meanings = keys.map((key) => names.lookup(key.text, VALUE, scope, key.start));
    const isStruct = meanings.some((meaning) => cannotBeKey(types, meaning));
    // The names stay taken, or whatever got one would become a doubtful key. A doubtful key is no occurrence, since
    // renaming the value that shows a literal to be a struct would otherwise make new ones.
    for (const key of keys) names.free(UNSPELLED, key.text, VALUE, scope);
    if (!isStruct) for (const meaning of meanings) if (meaning) names.pin(meaning.site, "ambiguous");
  }
  names.resolve();
}

function isLibraryStruct({ outline }: Inference, type: Type): boolean {
  const name = isNode(type) ? bare(type) : undefined;
  if (name?.type !== "qualified_type" || !outline.isQualifier(first(name))) return false;
  const path = outline.imports.get(first(name).text) ?? "";
  const isKnown = MORE_PACKAGES.has(path) || (isDescribed(path) && !path.includes("."));
  return isKnown && !COLLECTIONS.has(last(name).text);
}

/** Other packages show only their exported fields, so such a key is a value. C has no such rule. */
function unexportedKey({ outline }: Inference, { keys }: KeyedLiteral) {
  const key = keys.find(({ text }) => !isExported(text));
  return key && !outline.packages().has("C") ? key : undefined;
}

/** Whether a name, read as a value, could be no key of a map, slice or array. */
function cannotBeKey({ outline }: Inference, meaning: Declaration | undefined): boolean {
  if (!meaning) return false;
  if (meaning.role === "class" || meaning.role === "function") return true;
  const declaration = outline.origins[meaning.id]?.parent;
  return (
    INCOMPARABLE.has(declaration?.get("type")?.type ?? "") || /^(?:import|variadic)_/.test(declaration?.type ?? "")
  );
}
