/** The latest items of a stream. */
export interface Latest<Item> {
  add: (item: Item) => void;
  /** Oldest first. */
  items: () => Item[];
}

export function keepLatest<Item>(limit: number): Latest<Item> {
  const ring: Item[] = [];
  let added = 0;
  return {
    add(item) {
      ring[added++ % limit] = item;
    },
    items: () => [...ring.slice(added % limit), ...ring.slice(0, added % limit)],
  };
}
