export type Search<Key extends string> = Partial<Record<Key, string>>;

/** Plain `?key=value`: the router's default would read `123456` as a number and quote it back. */
export function parseSearch(query: string): Record<string, string> {
  const search: Record<string, string> = {};
  new URLSearchParams(query).forEach((value, key) => (search[key] = value));
  return search;
}

export function stringifySearch(search: Record<string, unknown>): string {
  const given = Object.entries(search).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
  );
  const query = new URLSearchParams(given).toString();
  return query && `?${query}`;
}

/** Declares the keys that a screen keeps in its URL. */
export function keeps<Key extends string>(...keys: Key[]): (search: Record<string, unknown>) => Search<Key> {
  return (search) =>
    Object.fromEntries(
      keys.filter((key) => typeof search[key] === 'string').map((key) => [key, search[key]]),
    ) as Search<Key>;
}
