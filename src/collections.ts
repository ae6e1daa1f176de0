/** Reads an entry that the caller knows to exist, such as the scope that a site names. */
export function entry<T>(items: readonly T[], index: number): T {
  return items[index] as T;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function getOrCreate<Key, Item>(
  map: { get(key: Key): Item | undefined; set(key: Key, item: Item): unknown },
  key: Key,
  create: (key: Key) => Item,
): Item {
  let item = map.get(key);
  if (item === undefined) {
    item = create(key);
    map.set(key, item);
  }
  return item;
}

/** By bisection, the index of the first item that passes a test which all later ones pass too; else the length. */
export function firstPassing<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(entry(items, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A set written as words separated by white space, for the long lists of keywords and builtins. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Adds an item to a set, and says whether it is new there. */
export function isFirstTime<Item>(seen: Set<Item>, item: Item): boolean {
  const { size } = seen;
  return seen.add(item).size > size;
}
