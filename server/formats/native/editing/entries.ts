import { isCollection, isMap, isNode, isScalar, type YAMLMap, type YAMLSeq } from 'yaml';

/** Where a key with its value, or an item with its dash, stands in the text. */
export interface Entry {
  /** None for an item of a list. */
  readonly key?: string;
  readonly node: unknown;
  readonly start: number;
  /** Just after the colon or the dash, if there is one. */
  readonly afterMark: number | undefined;
  /** Before any comment or blank line that follows. */
  readonly end: number;
}

function endOf(text: string, node: unknown, least: number): number {
  if (isCollection(node) && !node.flow) return entriesOf(text, node, -1)[0]?.end ?? least;
  if (!isNode(node) || !node.range || node.range[0] === node.range[1]) return least;
  const [start, end] = node.range;
  return start + text.slice(start, end).replace(/\r?\n\s*$/, '').length;
}

/** The entries of a collection parsed with its source tokens, from the index `from` on. */
export function entriesOf(text: string, collection: YAMLMap | YAMLSeq, from = 0): Entry[] {
  if (isMap(collection)) {
    return collection.items.slice(from).map(({ key, value, srcToken }) => {
      const [start = 0, keyEnd = 0] = (isNode(key) && key.range) || [];
      const colon = srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
      const afterMark = colon && colon.offset + 1;
      const end = endOf(text, value, afterMark ?? keyEnd);
      return { key: isScalar(key) ? String(key.source) : '', node: value, start, afterMark, end };
    });
  }
  const tokens = collection.srcToken?.type === 'block-seq' ? collection.srcToken.items : [];
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind')).slice(from);
  return collection.items.slice(from).map((node, index) => {
    const dash = dashes[index];
    const start = dash?.offset ?? (isNode(node) ? node.range?.[0] : undefined) ?? 0;
    return { node, start, afterMark: dash && start + 1, end: endOf(text, node, start + 1) };
  });
}
