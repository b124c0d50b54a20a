// What a new plan has to tell the teachers and the parent.
import { sql } from 'kysely';
import type { Opening } from '../../modules/arrangements/openings.ts';
import { notify } from '../../modules/notices/notify.ts';
import { retractCancellation } from '../../modules/notices/tell-parent.ts';
import { tellTeacher } from '../../modules/notices/tell-teacher.ts';
import { nextClockChange } from '../../modules/slots/clock-changes.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { after, before, DAY, latest, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

/** A family with a running course is planned at least daily, so a day more than two weeks is never late. */
const CLOCK_CHANGE_LEAD = 15 * DAY;

/** Call it while the skipped dates are still those of the last plan. */
export async function announceBooking(ctx: Context, opening: Opening): Promise<void> {
  if (ctx.isQuiet) return;
  const { enrollment, teacherId, startsAt, shelved } = opening;
  const { id: enrollmentId, parentId } = enrollment;
  const isRoutine = !shelved && (await isRolledForward(ctx, opening));
  await tellTeacher(ctx, { teacherId, enrollmentId }, { to: startsAt, isRoutine });
  await retractCancellation(ctx, { parentId, enrollmentId, startsAt });
}

/** Its weekly time already had lessons, and this one has only now come within the horizon. */
async function isRolledForward(ctx: Context, opening: Opening): Promise<boolean> {
  const { enrollment, occurrenceTeacherId, occurrenceSlot, startsAt } = opening;
  const runsSince = sql<Date>`(select starts_from from weekly_times
      where enrollment_id = ${enrollment.id} and teacher_id = ${occurrenceTeacherId} and slot = ${occurrenceSlot}
    union all select starts_from from group_seats where enrollment_id = ${enrollment.id} limit 1)`;
  const earlier = ctx.db
    .selectFrom('arrangements')
    .select('id')
    .where('enrollmentId', '=', enrollment.id)
    .where('occurrenceTeacherId', '=', occurrenceTeacherId)
    .where('occurrenceSlot', '=', occurrenceSlot)
    .where('startsAt', '>=', runsSince)
    .where('createdAt', '<', ctx.now);
  const skipped = ctx.db
    .selectFrom('skippedOccurrences')
    .select('reason')
    .where('enrollmentId', '=', enrollment.id)
    .where('startsAt', '=', startsAt);
  const { isRolled } = await ctx.db
    .selectNoFrom((eb) => eb.and([eb.exists(earlier), eb.not(eb.exists(skipped))]).as('isRolled'))
    .executeTakeFirstOrThrow();
  return Boolean(isRolled);
}

/** A course that ends before the change has nothing booked or skipped after it, and is not warned of. */
export async function warnOfClockChanges(
  ctx: Context,
  parent: { id: string; zoneId: string },
  booked: { enrollmentId: string; startsAt: Date }[],
  skipped: { opening: Opening }[],
): Promise<void> {
  const ahead = [...booked, ...skipped.map(({ opening }) => ({ ...opening, enrollmentId: opening.enrollment.id }))];
  if (ctx.isQuiet || ahead.length === 0) return;
  for (const time of await listWeeklyTimes(ctx, parent.id)) {
    const { id, enrollmentId, startsFrom, zoneId } = time;
    if (!startsFrom) continue;
    // From last week's lesson, in case the change is at the very next one.
    const since = latest(startsFrom, before(ctx.now, WEEK));
    const change = nextClockChange(time, parent.zoneId, since, after(ctx.now, CLOCK_CHANGE_LEAD));
    if (!change || change.to <= ctx.now) continue;
    if (!ahead.some((lesson) => lesson.enrollmentId === enrollmentId && lesson.startsAt >= change.to)) continue;

    const [from, to] = [change.from.toISOString(), change.to.toISOString()];
    await notify(ctx, {
      parentId: parent.id,
      kind: 'CLOCK_CHANGE',
      cause: [enrollmentId, id, to, parent.zoneId].join(':'),
      enrollmentId,
      subjectId: id,
      happensAt: change.to,
      facts: { from, to, zones: [parent.zoneId, zoneId] },
    });
  }
}
