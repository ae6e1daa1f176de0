import { getOrCreate } from "../../collections";
import { FUNCTION, type Spaces, TYPE } from "../../program/types";
import { CLASSES, CONSTANTS, FUNCTIONS } from "./builtin-names";
import { CONSTANT } from "./spaces";

const unpacked = new Map<string, Set<string>>();

/** Whether PHP or a common extension declares this folded name in the global namespace. */
export function isBuiltin(key: string, spaces: Spaces): boolean {
  const list = spaces & FUNCTION ? FUNCTIONS : spaces & TYPE ? CLASSES : spaces & CONSTANT ? CONSTANTS : "";
  return getOrCreate(unpacked, list, unpack).has(key);
}

function unpack(list: string): Set<string> {
  const found = new Set<string>();
  let prefix = "";
  for (const word of list.split(/\s+/)) {
    if (word.endsWith(":")) prefix = word.slice(0, -1);
    else found.add(prefix + word);
  }
  return found;
}
