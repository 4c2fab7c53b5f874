import { type Alias, type Document, isAlias, isNode, type Node, visit } from "yaml";

/** The alias at which the document, with each alias written out, would pass this many characters. */
export function aliasPast(most: number, document: Document, length: number): Alias | undefined {
  const anchors = new Map<string, Node>();
  const sizes = new Map<unknown, number>();
  let total = length;
  let found: Alias | undefined;
  visit(document, (_, node, ancestors) => {
    if (isAlias(node)) {
      const size = sizes.get(anchors.get(node.source)) ?? 0;
      for (const outer of ancestors) if (sizes.has(outer)) sizes.set(outer, (sizes.get(outer) ?? 0) + size);
      total += size;
      if (total > most) found = node;
    } else if (isNode(node) && node.anchor && node.range) {
      anchors.set(node.anchor, node);
      sizes.set(node, node.range[1] - node.range[0]);
    }
    return found && visit.BREAK;
  });
  return found;
}
