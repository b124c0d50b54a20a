import { notifyAll } from '../../modules/notices/notify.ts';
import { bookingNotice, cancellationNotice, tellOfMove } from '../../modules/notices/tell-parent.ts';
import { lessonOf, type Family } from '../../planner/family.ts';
import type { Context } from '../../platform/context.ts';

/**
 * Tells the parent of a time that staff chose for one lesson, and of each lesson that gave way to it, since she saw no
 * preview. `family` is the snapshot after the change, and `from` is a moved lesson's old time.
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
