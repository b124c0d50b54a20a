import { getArrangement } from '../../modules/arrangements/arrangements.ts';
import { findMakeUp } from '../../modules/arrangements/moves.ts';
import type { Occurrence } from '../../modules/slots/week.ts';
import { carryOut } from '../../planner/act.ts';
import { makeUp, move, whyNotBooked } from '../../planner/changes/moves.ts';
import { lessonOf } from '../../planner/family.ts';
import { lessonToMove } from '../../planner/handover/make-ups.ts';
import { findOpenTimes } from '../../planner/open-times.ts';
import { readPlanned, type Change } from '../../planner/preview.ts';
import type { Scope } from '../../planner/snapshot.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { tellOfStaffChoice } from './tell-of-staff-choice.ts';

/** Moves a booked lesson, or makes up a cancelled one. Safe to repeat. */
export async function lessonMove(ctx: Context, parentId: string, id: string, to: Date): Promise<Change> {
  return {
    ...(await scopeOf(ctx, parentId, id)),
    parentId,
    async make(family, tx) {
      const lesson = lessonToMove(family, id);
      const standing = lesson.status === 'BOOKED' ? lesson : await findMakeUp(tx, id);
      if (standing?.startsAt.getTime() === to.getTime()) return family;

      const time = (await findOpenTimes(tx, family, lesson)).find(
        ({ startsAt }) => startsAt.getTime() === to.getTime(),
      );
      if (!time) throw new Refusal('TIME_NOT_OPEN', { hours: tx.settings.noticeHours, days: tx.settings.horizonDays });
      return (lesson.status === 'BOOKED' ? move : makeUp)(family, lesson, time);
    },
    whyNot: (plan) => whyNotBooked(plan, ({ makesUpId }) => makesUpId === id),
  };
}

/** Returns the lesson at the new time. */
export function moveLesson(
  ctx: Context,
  parentId: string,
  id: string,
  to: Date,
  { planId, byStaff }: { planId?: string; byStaff?: boolean } = {},
): Promise<string> {
  return transact(ctx, async (tx) => {
    const { startsAt: from } = await getArrangement(tx, id, parentId);
    const family = await carryOut(tx, await lessonMove(tx, parentId, id, to), planId);
    const made = lessonOf(family, id).status === 'BOOKED' ? undefined : await findMakeUp(tx, id);
    if (byStaff) await tellOfStaffChoice(tx, family, made?.id ?? id, made ? undefined : from);
    return made?.id ?? id;
  });
}

/** An enrollment or a teacher that is given must be the lesson's. */
export async function listOpenTimes(
  ctx: Context,
  parentId: string,
  { id, enrollmentId, teacherId }: { id: string; enrollmentId?: string; teacherId?: string },
): Promise<Occurrence[]> {
  const family = await readPlanned(ctx, parentId, await scopeOf(ctx, parentId, id));
  const lesson = lessonToMove(family, id);
  if (enrollmentId && enrollmentId !== lesson.enrollmentId) throw notFound();
  if (teacherId && teacherId !== lesson.teacherId) throw notFound();
  return findOpenTimes(ctx, family, lesson);
}

async function scopeOf(ctx: Context, parentId: string, id: string): Promise<Scope> {
  return { lessonId: id, teacherIds: [(await getArrangement(ctx, id, parentId)).teacherId] };
}
