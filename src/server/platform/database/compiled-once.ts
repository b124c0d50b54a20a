import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { Database } from './database.ts';

const MAX_SHAPES = 100;

class Blank {
  readonly place: number;
  constructor(place: number) {
    this.place = place;
  }
}

/**
 * For a query on a busy path, where building its text costs more than running it. `build` is called once, with
 * placeholders for the values, so it must pass them to the query and never inspect them.
 */
export function compiledOnce<Values extends unknown[], Row>(
  build: (db: Database, ...values: Values) => Compilable<Row>,
): (db: Database, ...values: Values) => Promise<Row[]> {
  let compiled: CompiledQuery<Row> | undefined;
  return async (db, ...values) => {
    compiled ??= build(db, ...(values.map((_, place) => new Blank(place)) as Values)).compile();
    const parameters = compiled.parameters.map((value) => (value instanceof Blank ? values[value.place] : value));
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}

/** `compiledOnce` for a query whose text varies, as a list's does. `build` may inspect `shape`, which is plain JSON. */
export function compiledByShape<Shape, Values extends unknown[], Row>(
  build: (db: Database, shape: Shape, ...values: Values) => Compilable<Row>,
): (db: Database, shape: Shape, ...values: Values) => Promise<Row[]> {
  const queries = new Map<string, (db: Database, ...values: Values) => Promise<Row[]>>();
  return (db, shape, ...values) => {
    const key = JSON.stringify(shape);
    const query = queries.get(key) ?? compiledOnce((builder, ...blanks: Values) => build(builder, shape, ...blanks));
    if (queries.size >= MAX_SHAPES) queries.clear();
    queries.set(key, query);
    return query(db, ...values);
  };
}

/** A list of ids in a subquery, since PostgreSQL plans again on every call for a list whose length it can see. */
export function uuids(ids: string[]): RawBuilder<string[]> {
  return sql`(select ${ids}::uuid[])::uuid[]`;
}
