import { notifyAll } from '../../modules/notices/notify.ts';
import { bookingNotice, cancellationNotice, tellOfMove } from '../../modules/notices/tell-parent.ts';
import { lessonOf, type Family } from '../../planner/family.ts';
import type { Context } from '../../platform/context.ts';

/**
 * A parent saw no preview of a time that staff chose for one lesson, so she is told of it, and of each lesson that gave
 * way to it. `family` is what the change left, and a moved lesson has the time that it came `from`.
 */
export async function tellOfStaffChoice(ctx: Context, family: Family, lessonId: string, from?: Date): Promise<void> {
  // A request that was sent again has changed nothing.
  if (!family.focus.enrollmentId) return;
  const lesson = lessonOf(family, lessonId);
  if (from) await tellOfMove(ctx, { ...lesson, startsAt: from }, lesson.startsAt);
  await notifyAll(ctx, [
    ...(from ? [] : [bookingNotice(lesson)]),
    ...family.withdrawals.flatMap(({ lesson: lost, reason }) =>
      reason === 'UNPAID' || reason === 'COURSE_ENDS' ? cancellationNotice(lost, reason) : [],
    ),
  ]);
}
