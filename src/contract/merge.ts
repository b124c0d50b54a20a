// Three-way merging of an edit, for the server and the console's forms alike.

export type Side = 'mine' | 'theirs';
export type Fields = Record<string, unknown>;

/**
 * Fields that are merged whole, since a mix of two phone numbers, or of two audiences, is what neither person entered.
 */
const INDIVISIBLE = ['phone', 'audience'];

/**
 * Applies the changes in `mine` since `base` on top of those in `theirs`. Records merge by field, and lists by item if
 * their items can be told apart. Where both changed one thing, the side `prefer` wins.
 */
export function merge<Value>(base: unknown, mine: Value, theirs: Value, prefer: Side, key = ''): Value {
  if (isSame(mine, theirs) || isSame(theirs, base)) return mine;
  if (isSame(mine, base)) return theirs;
  if (isDivisible(mine, key) && isDivisible(theirs, key)) {
    const earlier = isRecord(base) ? base : {};
    const fields = keysOf(mine, theirs).map((name) => [
      name,
      merge(earlier[name], mine[name], theirs[name], prefer, name),
    ]);
    return Object.fromEntries(fields) as Value;
  }
  if (isKeyedList(base) && isKeyedList(theirs) && Array.isArray(mine))
    return mergeLists(base, mine, theirs, prefer) as Value;
  return prefer === 'mine' ? mine : theirs;
}

function mergeLists(baseList: unknown[], myList: unknown[], theirList: unknown[], prefer: Side): unknown[] {
  const [base, theirs] = [byId(baseList), byId(theirList)];
  // A new item of `mine` that is already there came from an earlier try, whose answer was lost.
  const added = theirList.filter((item) => !base.has(idOf(item)));
  const mine = byId(
    myList.map((item) => {
      const twin = idOf(item) === undefined ? added.findIndex((other) => isSame(item, other, 'id')) : -1;
      return twin < 0 ? item : added.splice(twin, 1)[0];
    }),
  );

  const orderOf = (list: Map<unknown, unknown>): unknown[] =>
    [...list.keys()].filter((id) => base.has(id) && mine.has(id) && theirs.has(id));
  const isReordered = (list: Map<unknown, unknown>): boolean => !isSame(orderOf(list), orderOf(base));
  const hasMyOrder = isReordered(mine) && (prefer === 'mine' || !isReordered(theirs));
  const [leading, other] = hasMyOrder ? [mine, theirs] : [theirs, mine];

  const ids = [...leading.keys()];
  let place = ids.length;
  for (const id of [...other.keys()].reverse()) {
    if (leading.has(id)) place = ids.indexOf(id);
    else ids.splice(place, 0, id);
  }
  return ids
    .map((id) => merge(base.get(id), mine.get(id), theirs.get(id), prefer))
    .filter((item) => item !== undefined);
}

/** Forms and the database write "nothing" in three ways, which count as one. */
export function isSame(a: unknown, b: unknown, ignoredKey?: string): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index], ignoredKey));
  if (isRecord(a) && isRecord(b))
    return keysOf(a, b).every((key) => key === ignoredKey || isSame(a[key], b[key], ignoredKey));
  return a === b || Object.is(a ?? '', b ?? '');
}

export function isDivisible(value: unknown, key: string): value is Fields {
  return isRecord(value) && !INDIVISIBLE.includes(key);
}

/** A string is its own id. An item that is not saved yet has no id. */
export function idOf(item: unknown): unknown {
  return isRecord(item) ? (item.id ?? item.arrangementId) : item;
}

export function byId(list: unknown[]): Map<unknown, unknown> {
  return new Map(list.map((item) => [idOf(item) ?? item, item]));
}

export function keysOf(a: Fields, b: Fields): string[] {
  return Object.keys({ ...a, ...b });
}

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isKeyedList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.every((item) => idOf(item) !== undefined);
}
