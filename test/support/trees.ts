/** A tree as a list of lines, for comparing two. */
export const outline = (node, parent?) => [
  `${node.field} ${node.type} ${node.start}-${node.end} ${node.children.length} ${node.parent === parent}`,
  ...node.all.flatMap((child) => outline(child, node)),
];
