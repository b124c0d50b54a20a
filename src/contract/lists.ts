import { z } from 'zod';
import { MAX_PAGE_SIZE } from './field-rules.ts';
import { optional, text } from './fields.ts';

type Filter<Schema extends z.ZodType> = z.ZodOptional<
  z.ZodType<z.output<Schema> | undefined, z.input<Schema> | 'ALL' | '' | null>
>;

/** Null, empty and `ALL` mean no filter. */
export function filter<Schema extends z.ZodType>(schema: Schema): Filter<Schema> {
  return z.union([z.literal(['ALL', '', null]).transform(() => undefined), schema]).optional();
}

export const yesOrNo = z.union([z.boolean(), z.enum(['YES', 'NO']).transform((answer) => answer === 'YES')]);

/** Filters, sorts and the searched field are allow-listed: any other name is malformed. */
export function listRequest<Filters extends z.ZodRawShape, const Sort extends string>(fields: {
  filters: Filters;
  sorts: readonly [Sort, ...Sort[]];
  search?: string;
}) {
  const searcher = z.object({
    field: optional(fields.search ? z.literal(fields.search) : z.never()),
    keyword: optional(text(fields.search ? 100 : 0)),
  });
  const sort = z.object({ field: z.enum(fields.sorts), direction: z.enum(['ASC', 'DESC']).default('ASC') });
  return z.object({
    filters: z.strictObject(fields.filters).nullish(),
    searcher: searcher.nullish(),
    sorts: z.array(sort).max(5).nullish(),
    page: z.int().min(1).max(1_000_000).nullish(),
    size: z.int().min(1).max(MAX_PAGE_SIZE).nullish(),
  });
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ objects: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ objects: z.array(item), total: z.int() });
}
