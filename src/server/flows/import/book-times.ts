// Takes the file's weekly times and starts its courses, in memory, as each parent would in the app.
import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { ErrorCode } from '../../../contract/error-codes.ts';
import type { Cause } from '../../modules/import/findings.ts';
import type { Effects } from '../../modules/import/result.ts';
import type { SlotPick } from '../../modules/import/slot-picks.ts';
import { slotsCovered } from '../../modules/slots/week.ts';
import { suspend } from '../../planner/changes/enrollments.ts';
import { start, whyNotStarted } from '../../planner/changes/start.ts';
import { toggle } from '../../planner/changes/times.ts';
import { BATCH } from '../../planner/due.ts';
import { bookedOf, NOTHING_DONE, type Family, type Surroundings } from '../../planner/family.ts';
import { plan, type Plan } from '../../planner/plan.ts';
import { noteHeld, noteTaken } from '../../planner/surroundings.ts';
import type { Context } from '../../platform/context.ts';
import { found, Refusal } from '../../platform/refusal.ts';
import type { Unplanned } from './add-households.ts';

type Study = Unplanned['studies'][number];

/** What the school has of the file's teachers and of the families that it already knows. */
export interface Timetables {
  school: Surroundings;
  families: Map<string, Family>;
}

interface Work {
  /** The pick of this file that took each teacher's slot, so that a clash can name its row. */
  takers: Map<string, { pick: SlotPick; study: Study }>;
  effects: Effects;
}

/** The planner's refusals are worded for a parent. These causes word them for the owner. */
const CAUSES: Partial<Record<ErrorCode, Cause>> = {
  SLOT_TAKEN: 'taken',
  SLOT_OVERLAPS: 'childBusy',
  TOO_MANY_SLOTS: 'tooManyTimes',
  TEACHER_UNAVAILABLE: 'teacherUnavailable',
  SLOT_NOT_OFFERED: 'noGroup',
  GROUP_ENDED: 'noGroup',
  GROUP_FULL: 'groupFull',
  ALREADY_IN_GROUP: 'twoGroups',
};

/**
 * Returns each family's new times and statuses, with no lesson yet: those are booked after the import has committed.
 */
export async function bookTimes(
  ctx: Context,
  unplanned: Unplanned[],
  timetables: Timetables,
  effects: Effects,
  onProgress: (done: number) => void,
): Promise<Plan[]> {
  const work = { takers: new Map(), effects };
  const plans: Plan[] = [];
  for (const [done, newcomer] of unplanned.entries()) {
    if (done % BATCH === 0) {
      onProgress(done);
      await yieldTurn();
    }
    if (newcomer.studies.length === 0) continue;
    const before = snapshotOf(ctx, newcomer, timetables);
    const after = newcomer.studies.reduce((family, study) => takeUp(family, study, work), before);
    plans.push({ before, after, openings: [], unpaid: [] });

    // Checked only now, since a sibling's earlier lesson may have taken the credit.
    const planned = noteTaken(plan(before, after)).after;
    for (const { row, enrollmentId } of newcomer.studies) {
      const [first] = bookedOf(planned, enrollmentId);
      if (first) effects.firstLessons.push({ row, startsAt: first.startsAt, zoneId: planned.parent.zoneId });
    }
  }
  return plans;
}

function takeUp(before: Family, study: Study, work: Work): Family {
  const { row, enrollmentId, picks } = study;
  const { problems, notes, added } = work.effects;
  const known = problems.length;
  const family = picks.reduce((changed, pick) => takeTime(changed, study, pick, work), before);
  if (problems.length > known) return family;

  for (const own of new Set(picks.map((pick) => pick.row))) added.push({ row: own, what: 'TIMES' });
  const started = start(family, enrollmentId);
  const refusal = whyNotStarted(plan(family, started), enrollmentId);
  if (!refusal) return started;
  if (refusal.code !== 'INSUFFICIENT_BALANCE') {
    problems.push({ row, column: 'times', cause: 'refused', blanks: { reason: refusal } });
    return family;
  }
  // With too little credit, the course is left as one whose credit has just run out.
  notes.push({ row, column: 'times', cause: 'waitsForCredit', blanks: { days: family.settings.suspendHoldDays } });
  return suspend(family, enrollmentId, 'INSUFFICIENT');
}

function takeTime(family: Family, study: Study, pick: SlotPick, { takers, effects }: Work): Family {
  const { row, slot, written } = pick;
  const teacher = found(family.school.teachers.find(({ id }) => id === pick.teacher.id));
  const slots = study.course.type === 'VIP' ? slotsCovered(slot, study.course.lessonDuration) : [];
  const keys = slots.map((each) => `${teacher.id} ${each}`);
  const place = { row, column: 'times', blanks: { teacher: teacher.nickname, time: written } } as const;

  const taker = keys.map((key) => takers.get(key)).find(Boolean);
  if (taker?.study === study && taker.pick.slot === slot) return family;
  if (taker) {
    effects.problems.push({ ...place, cause: 'takenInFile', blanks: { ...place.blanks, other: taker.pick.row } });
    return family;
  }

  try {
    // The school already teaches at this time, so it counts as offered. The teacher's offered slots are not changed.
    const changed = toggle(
      family,
      { ...teacher, offered: slots },
      { enrollmentId: study.enrollmentId, slot, booked: true },
    );
    noteHeld(teacher, family, changed);
    for (const key of keys) takers.set(key, { pick, study });
    return changed;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const blanks = { ...place.blanks, max: family.settings.maxWeeklyTimes, reason: error };
    effects.problems.push({ ...place, cause: CAUSES[error.code] ?? 'refused', blanks });
    return family;
  }
}

/** The family as the import's new records will leave it. */
function snapshotOf({ now, settings }: Context, newcomer: Unplanned, { school, families }: Timetables): Family {
  const { parentId, zoneId, addedCredit, studies } = newcomer;
  const known = families.get(parentId) ?? {
    ...{ now, settings, parent: { id: parentId, zoneId, locked: false }, credit: 0, dueAt: null, ...NOTHING_DONE },
    ...{ enrollments: [], times: [], lessons: [], shelf: [], leaves: [], skipped: [], requests: [] },
    ownMeetingIds: new Set<string>(),
  };
  const enrollments = studies.map(({ enrollmentId: id, studentId, course, lessonsBefore, isFinished }) => ({
    ...{ id, parentId, studentId, courseId: course.id, round: 1, lessonsBefore, finishedLessons: lessonsBefore },
    ...{
      type: course.type,
      credits: course.credits,
      lessonDuration: course.lessonDuration,
      lessonCount: course.lessonCount,
    },
    status: isFinished ? ('FINISHED' as const) : ('CREATED' as const),
    ...{ suspendReason: null, lapsesAt: null, lapsedHolds: null, nextLessonIds: [], finishedLessonIds: [] },
    ...{ createdAt: now, startedAt: null, suspendedAt: null, finishedAt: null, canceledAt: null },
    ...{ trial: false, isTrialUsed: false, hasFinishedLast: false, hasOpenNotices: false },
    ...{ isChildDeleted: false, isCourseOffered: true, isCourseReady: true },
  }));
  const others = known.enrollments.filter(({ id }) => !enrollments.some((enrollment) => enrollment.id === id));
  return { ...known, school, credit: known.credit + addedCredit, enrollments: [...others, ...enrollments] };
}
