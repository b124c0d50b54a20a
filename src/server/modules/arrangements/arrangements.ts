import type { Context } from '../../platform/context.ts';
import { sql } from 'kysely';
import type { CancelReason } from '../../../contract/enums.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { consumeCredit, holdCredit, releaseCredit } from '../credits/ledger.ts';
import { createMeeting } from './meetings.ts';
import type { Opening } from './openings.ts';

// Every BOOKED arrangement holds its cost. Each function here that makes or ends one moves that hold with it.

export type ArrangementRow = Row<'arrangements'> & { teacherId: string };

export type Outcome =
  | { status: 'FINISHED'; charged: true; star: number; remark: string; recordings?: string[] }
  | { status: 'CANCELED'; charged: boolean; cancelReason: CancelReason; disputed?: boolean };

/** With a `parentId`, only if it is hers. */
export function getArrangement(ctx: Context, id: string, parentId?: string): Promise<ArrangementRow> {
  const query = selectWithTeacher(ctx).where('arrangements.id', '=', id);
  return (parentId ? query.where('parentId', '=', parentId) : query).executeTakeFirstOrThrow(notFound);
}

export function listBooked(ctx: Context, parentId: string): Promise<ArrangementRow[]> {
  return selectWithTeacher(ctx)
    .where('parentId', '=', parentId)
    .where('status', '=', 'BOOKED')
    .orderBy('arrangements.startsAt')
    .execute();
}

/** False where a constraint found the teacher, the child or the seat taken. */
export async function book(ctx: Context, opening: Opening): Promise<boolean> {
  const { enrollment, teacherId, slot, slotDate, startsAt, endsAt, cost, groupPlace } = opening;
  const meeting =
    groupPlace?.meeting ?? (await createMeeting(ctx, { teacherId, slot, slotDate, startsAt, endsAt, seats: 1 }));
  if (!meeting) return false;

  const booked = await ctx.db
    .insertInto('arrangements')
    .values({
      meetingId: meeting.id,
      seat: groupPlace?.seat ?? 1,
      seats: meeting.seats,
      lessonId: meeting.lessonId,
      enrollmentId: enrollment.id,
      round: enrollment.round,
      parentId: enrollment.parentId,
      studentId: enrollment.studentId,
      occurrenceTeacherId: opening.occurrenceTeacherId,
      occurrenceSlot: opening.occurrenceSlot,
      occurrenceDate: opening.occurrenceDate,
      startsAt,
      endsAt,
      cost,
      status: 'BOOKED',
      createdAt: ctx.now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (booked) await holdCredit(ctx, enrollment.parentId, cost);
  else await deleteOwnMeeting(ctx, meeting.id);
  return booked !== undefined;
}

/** As if they had never been booked: they leave no history, and their occurrences may be booked again. */
export async function withdraw(ctx: Context, arrangements: { id: string }[]): Promise<void> {
  for (const { id } of arrangements) {
    const gone = await ctx.db
      .deleteFrom('arrangements')
      .where('id', '=', id)
      .where('status', '=', 'BOOKED')
      .returningAll()
      .executeTakeFirstOrThrow();
    await releaseCredit(ctx, gone.parentId, gone.cost);
    await deleteOwnMeeting(ctx, gone.meetingId);
  }
}

/** The only place where a lesson consumes credit. */
export async function settle(ctx: Context, arrangement: ArrangementRow, outcome: Outcome): Promise<void> {
  await ctx.db
    .updateTable('arrangements')
    .set({ ...outcome, settledAt: ctx.now })
    .where('id', '=', arrangement.id)
    .where('status', '=', 'BOOKED')
    .returning('id')
    .executeTakeFirstOrThrow();
  await releaseCredit(ctx, arrangement.parentId, arrangement.cost);
  if (outcome.charged) await consumeCredit(ctx, arrangement);
  if (outcome.status === 'CANCELED') {
    await ctx.db
      .updateTable('meetings')
      .set({ live: false })
      .where('id', '=', arrangement.meetingId)
      .where('groupId', 'is', null)
      .execute();
  }
}

export async function setReview(
  ctx: Context,
  id: string,
  review: { rank: number; feedback: string | null },
): Promise<void> {
  await ctx.db.updateTable('arrangements').set(review).where('id', '=', id).execute();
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

/** Gives a VIP enrollment's booked arrangements, in date order, the syllabus lessons that it has not finished. */
export async function assignLessons(
  ctx: Context,
  enrollment: { id: string; courseId: string; round: number },
): Promise<void> {
  await sql`
    with own as (select * from arrangements where enrollment_id = ${enrollment.id} and round = ${enrollment.round}),
    booked as (select id, row_number() over (order by starts_at) as place from own where status = 'BOOKED'),
    unfinished as (
      select id, row_number() over (order by number) as place from lessons
      where course_id = ${enrollment.courseId}
        and not exists (select from own where status = 'FINISHED' and lesson_id = lessons.id)
    )
    update arrangements set lesson_id = unfinished.id
    from booked join unfinished using (place)
    where arrangements.id = booked.id and arrangements.lesson_id is distinct from unfinished.id`.execute(ctx.db);
}

function selectWithTeacher(ctx: Context) {
  return ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .selectAll('arrangements')
    .select('meetings.teacherId');
}

/** A group's meeting outlives any one child's place in it. */
async function deleteOwnMeeting(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('meetings').where('id', '=', id).where('groupId', 'is', null).execute();
}
