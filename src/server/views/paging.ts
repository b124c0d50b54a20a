import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { PAGE_SIZE } from '../../contract/field-rules.ts';

interface ListRequest<Field extends string> {
  sorts?: { field: Field; direction: 'ASC' | 'DESC' }[] | null;
  page?: number | null;
  size?: number | null;
}

interface Order<Field extends string> {
  /** The column or expression behind each field that may be sorted by. */
  columns: Record<Field, string | Expression<unknown>>;
  /** Sorted by, descending, when the request names nothing. */
  newestBy: NoInfer<Field>;
  /** Breaks ties, so that no row is on two pages. */
  id: string;
}

export interface Page<Item> {
  objects: Item[];
  total: number;
}

export async function fetchPage<DB, From extends keyof DB, Item, Field extends string>(
  query: SelectQueryBuilder<DB, From, Item>,
  request: ListRequest<NoInfer<Field>>,
  order: Order<Field>,
): Promise<Page<Item>> {
  const { size, offset } = partOf(request);
  const rows = await sortBy(query, request.sorts, order)
    .select(sql<number>`count(*) over ()`.as('rowsInAll'))
    .limit(size)
    .offset(offset)
    .$castTo<Item & { rowsInAll?: number }>()
    .execute();
  const total = rows[0]?.rowsInAll ?? 0;
  for (const row of rows) delete row.rowsInAll;
  if (rows.length > 0 || offset === 0) return { objects: rows, total };
  // A page past the end has no row to carry the count.
  return { objects: [], total: (await fetchPage(query, { size: 1 }, order)).total };
}

export function partOf(request: ListRequest<string>): { size: number; offset: number } {
  const size = request.size ?? PAGE_SIZE;
  return { size, offset: ((request.page ?? 1) - 1) * size };
}

/** For a prepared query. The numbers are in subqueries, since PostgreSQL plans on every call for a limit that it sees. */
export function pageOf<DB, From extends keyof DB, Item>(
  sorted: SelectQueryBuilder<DB, From, Item>,
  size: number,
  offset: number,
): SelectQueryBuilder<DB, From, Item> {
  return sorted.limit(sql<number>`(select ${size}::integer)`).offset(sql<number>`(select ${offset}::integer)`);
}

export function sortBy<DB, From extends keyof DB, Item, Field extends string>(
  query: SelectQueryBuilder<DB, From, Item>,
  asked: ListRequest<NoInfer<Field>>['sorts'],
  { columns, newestBy, id }: Order<Field>,
): SelectQueryBuilder<DB, From, Item> {
  const sorts = asked?.length ? asked : [{ field: newestBy, direction: 'DESC' }];
  const sorted = sorts.reduce((ordered, { field, direction }) => {
    const column: string | Expression<unknown> = columns[field];
    return ordered.orderBy(typeof column === 'string' ? sql.ref(column) : column, direction === 'ASC' ? 'asc' : 'desc');
  }, query);
  return sorted.orderBy(sql.ref(id));
}

export function mapPage<From, To>(page: Page<From>, present: (row: From) => To): Page<To> {
  return { objects: page.objects.map(present), total: page.total };
}

/** Each column must equal its value. One whose value is undefined is not filtered by. */
export function matching(filters: Record<string, string | boolean | undefined>): Expression<SqlBool> {
  const tests = Object.entries(filters).flatMap(([column, value]) =>
    value === undefined ? [] : sql`${sql.ref(column)} = ${value}`,
  );
  return sql<SqlBool>`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}
