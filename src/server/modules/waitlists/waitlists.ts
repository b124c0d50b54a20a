import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { deleting, inserting, updating, writeTogether } from '../../platform/database/bulk.ts';
import type { Database, Row } from '../../platform/database/database.ts';
import { SLOTS_PER_WEEK } from '../slots/week.ts';

/** A group's list follows the group to whoever teaches it. */
export const LIST_TEACHER_ID = sql<string>`coalesce(waitlist_entries.teacher_id, groups.teacher_id)`;

export type WaitlistEntry = Awaited<ReturnType<ReturnType<typeof selectEntries>['execute']>>[number];

/** The place that an offer holds. */
export type OfferedPlace = { teacherId: string; slots: number[] } | { groupId: string; seat: number; seats: number };

/** Waiting-list entries, in the order in which they joined. */
export function selectEntries(db: Database) {
  return db
    .selectFrom('waitlistEntries')
    .innerJoin('enrollments', 'enrollments.id', 'waitlistEntries.enrollmentId')
    .innerJoin('parents', 'parents.id', 'waitlistEntries.parentId')
    .leftJoin('groups', 'groups.id', 'waitlistEntries.groupId')
    .select(['waitlistEntries.id', 'waitlistEntries.parentId', 'enrollmentId', 'groupId', 'slot'])
    .select(['joinedAt', 'offeredUntil', 'enrollments.courseId', 'enrollments.status', 'parents.zoneId', 'locked'])
    .select(LIST_TEACHER_ID.as('teacherId'))
    .orderBy('waitlistEntries.number')
    .orderBy('waitlistEntries.id');
}

/** The caller has locked the teacher, so nobody else joins the lists meanwhile. */
export async function addEntry(
  ctx: Context,
  entry: Pick<Row<'waitlistEntries'>, 'parentId' | 'enrollmentId'> &
    ({ groupId: string } | { teacherId: string; slot: number }),
): Promise<string> {
  const number = sql<number>`(select coalesce(max(number), 0) + 1 from waitlist_entries)`;
  const { id } = await ctx.db
    .insertInto('waitlistEntries')
    .values({ ...entry, number, joinedAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Also releases the places that were held for these entries. */
export function removeEntries(ctx: Context, entries: { id: string }[]): Promise<void> {
  const ids = entries.map(({ id }) => ({ id }));
  return writeTogether(ctx.db, [deleting('waitlistEntries', ids)]);
}

export function holdPlaces(ctx: Context, offers: { id: string; place: OfferedPlace }[], until: Date): Promise<void> {
  const slots = offers.flatMap(({ id: waitlistEntryId, place }) =>
    'slots' in place ? place.slots.map((slot) => ({ teacherId: place.teacherId, slot, waitlistEntryId })) : [],
  );
  const seats = offers.flatMap(({ id: waitlistEntryId, place }) =>
    'seat' in place ? { ...place, waitlistEntryId, heldUntil: until } : [],
  );
  const entries = offers.map(({ id }) => ({ id, offeredUntil: until }));
  return writeTogether(ctx.db, [
    updating('waitlistEntries', 'id', entries),
    inserting('slotHolds', slots),
    inserting('groupSeats', seats),
  ]);
}

/** Moves the entries by `steps` half hours. The slots that offers hold move with the teacher's other holds. */
export async function rotateWaitlists(ctx: Context, teacherId: string, steps: number): Promise<void> {
  await ctx.db
    .updateTable('waitlistEntries')
    .set({ slot: sql`(slot + ${steps + SLOTS_PER_WEEK}) % ${sql.lit(SLOTS_PER_WEEK)}` })
    .where('teacherId', '=', teacherId)
    .execute();
}
