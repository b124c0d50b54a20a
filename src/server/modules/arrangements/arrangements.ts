import type { Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import { sql } from 'kysely';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type ArrangementRow = Row<'arrangements'> & { teacherId: string };

/** Set this with every change that a calendar would show. */
export const NEXT_REVISION = { revision: sql<number>`revision + 1` };

/** With a `parentId`, only that family's lesson is found. */
export function getArrangement(ctx: Context, id: string, parentId?: string): Promise<ArrangementRow> {
  const query = selectWithTeacher(ctx).where('arrangements.id', '=', id);
  return (parentId ? query.where('parentId', '=', parentId) : query).executeTakeFirstOrThrow(notFound);
}

const selectBooked = compiledOnce((db, parentId: string) =>
  selectWithTeacher({ db })
    .where('parentId', '=', parentId)
    .where('status', '=', sql.lit('BOOKED'))
    .orderBy('arrangements.startsAt'),
);

export function listBooked(ctx: Context, parentId: string): Promise<ArrangementRow[]> {
  return selectBooked(ctx.db, parentId);
}

export function listInMeetings(ctx: Context, meetingIds: string[]): Promise<ArrangementRow[]> {
  return selectWithTeacher(ctx).where('meetingId', 'in', meetingIds).orderBy('arrangements.id').execute();
}

export async function hasLessonDuring(ctx: Context, studentId: string, { startsAt, endsAt }: Span): Promise<boolean> {
  const found = await ctx.db
    .selectFrom('arrangements')
    .select('id')
    .where('studentId', '=', studentId)
    .where(sql<boolean>`status <> 'CANCELED' and tstzrange(starts_at, ends_at) && tstzrange(${startsAt}, ${endsAt})`)
    .executeTakeFirst();
  return found !== undefined;
}

export async function markReviewHandled(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .updateTable('arrangements')
    .set({ reviewHandled: true })
    .where('id', '=', id)
    .where('rank', 'is not', null)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export function selectWithTeacher({ db }: Pick<Context, 'db'>) {
  return db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .selectAll('arrangements')
    .select('meetings.teacherId');
}
