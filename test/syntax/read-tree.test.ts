import "faceoff-rename";
import { expect, test } from "vitest";
import { grammarFor } from "../../src/syntax/grammars";
import { parseTree } from "../../src/syntax/parse-tree";
import { hazardsOf } from "../support/hazards";

const ours = (node) => [node.type, node.named, node.field ?? null, node.start, node.end, node.all.map(ours)];

function official(cursor) {
  const node = [cursor.nodeType, cursor.nodeIsNamed, cursor.currentFieldName, cursor.startIndex, cursor.endIndex];
  const children = [];
  if (cursor.gotoFirstChild()) {
    do children.push(official(cursor));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return [...node, children];
}

test.each(["python", "java", "go", "ruby", "php", "c", "cpp"])("%s trees equal those of tree-sitter's API", (name) => {
  const whole = hazardsOf(name).map(({ code }) => code);
  const broken = whole.map((code) => code.replace(")", "").replace(";", " ").slice(0, -20));
  for (const text of [...whole, ...broken, whole.join("\n"), `\uFEFF${whole[0]}`, ""]) {
    const tree = grammarFor(name).parser.parse(text);
    const root = parseTree(name, { text, offset: 0 });
    expect(JSON.stringify(ours(root))).toBe(JSON.stringify(official(tree.walk())));
    expect(root.hasError).toBe(tree.rootNode.hasError);
    tree.delete();
  }
});
