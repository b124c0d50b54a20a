// The difference between two snapshots, from which the rows to delete, insert and update are made.
import type { Write } from '../../platform/database/bulk.ts';
import type { Family } from '../family.ts';
import type { Plan } from '../plan.ts';

export interface Writes {
  removals: Write[];
  additions: Write[];
}

/** A record that has not changed is the same object in both snapshots. */
export function compare<Item>(
  plans: Plan[],
  itemsOf: (family: Family) => Item[],
  keyOf: (item: Item) => string,
): { added: Item[]; changed: { was: Item; is: Item }[]; removed: Item[] } {
  const index = (families: Family[]): Map<string, Item> =>
    new Map(families.flatMap(itemsOf).map((item) => [keyOf(item), item]));
  const [old, present] = [index(plans.map(({ before }) => before)), index(plans.map(({ after }) => after))];
  return {
    added: [...present].flatMap(([key, item]) => (old.has(key) ? [] : [item])),
    removed: [...old].flatMap(([key, item]) => (present.has(key) ? [] : [item])),
    changed: [...present].flatMap(([key, is]) => {
      const was = old.get(key);
      return was && was !== is ? { was, is } : [];
    }),
  };
}

export function idOf({ id }: { id: string }): string {
  return id;
}

export function pick<Item, Key extends keyof Item>(items: Item[], keys: readonly Key[]): Pick<Item, Key>[] {
  return items.map((item) => Object.fromEntries(keys.map((key) => [key, item[key]])) as Pick<Item, Key>);
}
