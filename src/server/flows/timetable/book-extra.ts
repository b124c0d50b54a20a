import { findExtra } from '../../modules/arrangements/moves.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { isInTerm } from '../../modules/slots/terms.ts';
import type { Occurrence } from '../../modules/slots/week.ts';
import { carryOut } from '../../planner/act.ts';
import { addExtra, extraFitsBefore, listExtraTerms } from '../../planner/changes/extra.ts';
import { whyNotBooked } from '../../planner/changes/moves.ts';
import { enrollmentOf } from '../../planner/family.ts';
import { findExtraTimes } from '../../planner/open-times.ts';
import { readPlanned, type Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { found, Refusal } from '../../platform/refusal.ts';
import { idOfRequest } from '../../platform/request-id.ts';
import { tellOfStaffChoice } from './tell-of-staff-choice.ts';

interface Course {
  enrollmentId: string;
  /** Without it, any of the course's teachers may give the lesson. */
  teacherId?: string;
}

interface ExtraRequest extends Course {
  startsAt: Date;
  /** Left out of a preview. */
  requestId?: string;
}

/** A request that is sent again books nothing, whatever has become of its lesson. */
export function extraLesson(parentId: string, { enrollmentId, teacherId, startsAt, requestId }: ExtraRequest): Change {
  const extraId = extraIdOf(parentId, requestId);
  return {
    parentId,
    teacherIds: teacherId ? [teacherId] : [],
    async make(family, tx) {
      enrollmentOf(family, enrollmentId);
      if (await findExtra(tx, extraId)) return family;

      const times = await findExtraTimes(tx, family, enrollmentId, teacherId);
      const time = times.find((open) => open.startsAt.getTime() === startsAt.getTime());
      const { noticeHours: hours, horizonDays: days } = tx.settings;
      if (startsAt < cutoffAt(tx)) throw new Refusal('TOO_LATE_TO_BOOK', { hours });
      if (!listExtraTerms(family, enrollmentId, teacherId).some((term) => isInTerm(term, startsAt)))
        throw new Refusal('NOT_ITS_TEACHER_THEN');
      if (!time) throw new Refusal('TIME_NOT_OPEN', { hours, days });
      return addExtra(family, { ...time, enrollmentId, extraId });
    },
    whyNot: (plan) => whyNotBooked(plan, (lesson) => lesson.extraId === extraId),
  };
}

/** Returns the lesson. */
export function bookExtra(
  ctx: Context,
  parentId: string,
  request: Required<Pick<ExtraRequest, 'requestId'>> & ExtraRequest,
  { planId, byStaff }: { planId?: string; byStaff?: boolean } = {},
): Promise<string> {
  return transact(ctx, async (tx) => {
    const family = await carryOut(tx, extraLesson(parentId, request), planId);
    const { id } = found(await findExtra(tx, extraIdOf(parentId, request.requestId)));
    if (byStaff) await tellOfStaffChoice(tx, family, id);
    return id;
  });
}

export async function listExtraTimes(ctx: Context, parentId: string, course: Course): Promise<Occurrence[]> {
  const { enrollmentId, teacherId } = course;
  const family = await readPlanned(ctx, parentId, { teacherIds: teacherId ? [teacherId] : [] });
  const times = await findExtraTimes(ctx, family, enrollmentId, teacherId);
  const limit = extraFitsBefore(family, enrollmentId);
  return times.filter(({ startsAt }) => !limit || startsAt < limit);
}

function extraIdOf(parentId: string, requestId = ''): string {
  return idOfRequest(`extra ${parentId} ${requestId}`);
}
