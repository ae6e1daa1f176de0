/*
 * V8 watches each object and array literal. Once a large file has made most of one's objects survive a collection, it
 * allocates all later ones among its old objects, where a dead one keeps alive the whole tree that it leads to.
 * What a constructor or a rest parameter makes is not watched, so this pass writes literals that way.
 */
import { parse } from "@babel/parser";
import { type ArrayExpression, isFunction, type Node, type ObjectExpression, traverse } from "@babel/types";
import MagicString from "magic-string";
import { spanOf } from "../src/syntax/babel";

const ARRAY = "__array";

/** Rewrites the literals inside functions. They give equal values, whose prototypes are the usual ones. */
export function withYoungLiterals(code: string): string {
  const file = parse(code, { sourceType: "unambiguous" });
  const text = new MagicString(code);
  /** By their keys. Objects that are alike must share a constructor to share a hidden class. */
  const constructors = new Map<string, string>();
  const asCall = (node: Node, callee: string) => {
    const { start, end } = spanOf(node);
    text.update(start, start + 1, ` ${callee}(`).update(end - 1, end, ")");
  };

  traverse(file, (node, ancestors) => {
    if (node.type !== "ArrayExpression" && node.type !== "ObjectExpression") return;
    if (!ancestors.some((ancestor) => isFunction(ancestor.node))) return;
    if (node.type === "ArrayExpression") return isPlainArray(node) && asCall(node, ARRAY);

    const keys = plainKeysOf(node)?.join();
    if (!keys) return;
    if (!constructors.has(keys)) constructors.set(keys, `__object${constructors.size}`);
    asCall(node, `new ${constructors.get(keys)}`);
    for (const property of node.properties) {
      if (property.type !== "ObjectProperty" || property.shorthand) continue;
      text.remove(spanOf(property).start, code.indexOf(":", spanOf(property.key).end) + 1);
    }
  });

  const [first] = file.program.body;
  if (!first || !text.hasChanged()) return code;
  const definitions = Array.from(constructors, ([keys, name]) => constructorFor(name, keys.split(",")));
  return text
    .appendLeft(spanOf(first).start, `function ${ARRAY}(...items) { return items; }\n${definitions.join("")}`)
    .toString();
}

function constructorFor(name: string, keys: readonly string[]): string {
  const stores = keys.map((key) => `this.${key} = _${key};`).join(" ");
  return `function ${name}(${keys.map((key) => `_${key}`)}) { ${stores} }\n${name}.prototype = Object.prototype;\n`;
}

/** A hole is no argument, and a long spread would overflow the stack. */
function isPlainArray({ elements }: ArrayExpression): boolean {
  return elements.every((element) => element && element.type !== "SpreadElement");
}

/** Undefined unless assigning the values gives what the literal does. A function would lose its name. */
function plainKeysOf({ properties }: ObjectExpression): string[] | undefined {
  const keys: string[] = [];
  for (const property of properties) {
    if (property.type !== "ObjectProperty" || property.computed || property.key.type !== "Identifier") return undefined;
    const { key, value } = property;
    if (key.name in Object.prototype || isFunction(value) || value.type === "ClassExpression") return undefined;
    keys.push(key.name);
  }
  return keys;
}
