import { sql, type Expression, type RawBuilder } from 'kysely';

/** Rows as JSON, with the database's column names and instants as text. `standFor` only carries the row type. */
type NestedRows<Row> = Record<string, unknown>[] & { standFor?: Row };
type DateColumn<Row> = { [Column in keyof Row]: Date extends Row[Column] ? Column : never }[keyof Row];

/** Another query's rows as one column, which saves a busy path a round trip. */
export function nest<Row>(query: Expression<Row>): RawBuilder<NestedRows<Row>> {
  return sql`(select coalesce(json_agg(nested), '[]') from ${query} nested)`;
}

/** Converts nested JSON rows back to ordinary rows: camel-case names, and dates as `Date`. */
export function unnest<Row>(rows: NestedRows<Row>, dates: Record<DateColumn<Row>, true>): Row[] {
  const columns = Object.keys(rows[0] ?? {}).map((stored) => ({ stored, name: camelCase(stored) }));
  return rows.map((nested) => {
    const row: Record<string, unknown> = {};
    for (const { stored, name } of columns) {
      const value = nested[stored];
      row[name] = name in dates && typeof value === 'string' ? new Date(value) : value;
    }
    return row as Row;
  });
}

const camelCased = new Map<string, string>();

/** Kept, since a name that is made afresh is slow to use as a key. */
function camelCase(column: string): string {
  const name = camelCased.get(column) ?? column.replace(/_./g, (pair) => pair.charAt(1).toUpperCase());
  camelCased.set(column, name);
  return name;
}
