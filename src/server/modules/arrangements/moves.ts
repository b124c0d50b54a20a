import type { CourseType } from '../../../contract/enums.ts';
import type { ErrorCode } from '../../../contract/error-codes.ts';
import type { Context } from '../../platform/context.ts';
import { cutoffAt } from '../enrollments/timing.ts';
import type { ArrangementRow } from './arrangements.ts';

interface Candidate extends Pick<ArrangementRow, 'status' | 'startsAt' | 'charged'> {
  type: CourseType;
  /** The lesson's enrollment is STARTED, is in the same round, and is not a trial. */
  isCourseRunning: boolean;
  isMadeUp: boolean;
}

/** Undefined for a lesson that can be moved or made up. */
export function whyNotMovable(ctx: Context, lesson: Candidate): ErrorCode | undefined {
  if (lesson.type === 'GROUP') return 'GROUP_CANNOT_MOVE';
  if (lesson.status === 'BOOKED') return lesson.startsAt < cutoffAt(ctx) ? 'TOO_LATE_TO_MOVE' : undefined;
  if (lesson.status === 'FINISHED' || lesson.charged || !lesson.isCourseRunning) return 'CANNOT_MAKE_UP';
  return lesson.isMadeUp ? 'ALREADY_MADE_UP' : undefined;
}

export function findMakeUp(ctx: Context, cancelledId: string): Promise<{ id: string; startsAt: Date } | undefined> {
  return ctx.db
    .selectFrom('arrangements')
    .select(['id', 'startsAt'])
    .where('makesUpId', '=', cancelledId)
    .executeTakeFirst();
}

export function findExtra(ctx: Context, extraId: string): Promise<{ id: string } | undefined> {
  return ctx.db.selectFrom('arrangements').select('id').where('extraId', '=', extraId).executeTakeFirst();
}
