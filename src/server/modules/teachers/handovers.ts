import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';

type Counts = Omit<Row<'handovers'>, 'id' | 'createdAt'>;

export async function noteHandover(ctx: Context, id: string, counts: Counts): Promise<void> {
  await ctx.db
    .insertInto('handovers')
    .values({ id, ...counts, createdAt: ctx.now })
    .execute();
}

export function getHandover(ctx: Context, id: string): Promise<Counts> {
  return ctx.db
    .selectFrom('handovers')
    .select(['weeklyTimes', 'groups', 'lessons', 'clashes'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}
