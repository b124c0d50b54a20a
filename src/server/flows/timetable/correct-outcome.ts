// Replaces an outcome that was recorded wrongly.
import type { CancelReason } from '../../../contract/enums.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import {
  getArrangement,
  hasLessonDuring,
  listInMeetings,
  type ArrangementRow,
} from '../../modules/arrangements/arrangements.ts';
import { getMeeting, listMeetingsOfTeachers } from '../../modules/arrangements/meetings.ts';
import { annotate, resettle } from '../../modules/arrangements/outcomes.ts';
import { listLessons } from '../../modules/catalog/catalog.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { firstFreeSeat } from '../../modules/groups/groups.ts';
import { setHomework } from '../../modules/homework/homework.ts';
import { tellOfCharge } from '../../modules/notices/tell-parent.ts';
import { assess } from '../../modules/reports/assessments.ts';
import { countReview } from '../../modules/teachers/teachers.ts';
import { replan } from '../../planner/act.ts';
import { spareCreditOf, takeCredit } from '../../planner/changes/credit.ts';
import { correctLesson, followCorrection } from '../../planner/changes/outcomes.ts';
import { effectOf } from '../../planner/effect.ts';
import { bookedOf, enrollmentOf, lessonOf, type Family } from '../../planner/family.ts';
import { planIdOf, refuseIfChanged } from '../../planner/plan-id.ts';
import { preview, type Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { refuseEarly, withLockedLesson } from './decide-lesson.ts';

interface Correction {
  outcome: 'FINISHED' | CancelReason;
  star?: number;
  remark?: string;
  liftWaiver?: boolean;
}

type Corrected = { charged: boolean; waived: boolean } & (
  { status: 'FINISHED' } | { status: 'CANCELED'; cancelReason: CancelReason }
);

/** What `correctOutcome` does to the timetable. */
export async function correction(ctx: Context, id: string, truth: Correction): Promise<Change> {
  const lesson = await getArrangement(ctx, id);
  if ((await getParent(ctx, lesson.parentId)).deletedAt) throw new Refusal('FAMILY_DELETED');
  return {
    parentId: lesson.parentId,
    lessonId: id,
    async make(family) {
      const outcome = await judge(ctx, family, lesson, truth);
      if (isAsRecorded(lesson, truth, outcome)) return family;
      const syllabus = await listLessons(ctx, enrollmentOf(family, lesson.enrollmentId).courseId);
      return correctLesson(family, lessonOf(family, id), outcome, syllabus.at(-1)?.id === lesson.lessonId);
    },
  };
}

/**
 * Plans in two steps, since the ledger is written after a charge withdraws lessons and before returned credit books
 * any.
 */
export function correctOutcome(ctx: Context, id: string, truth: Correction, planId?: string): Promise<void> {
  return withLockedLesson(ctx, id, async (tx, lesson, family) => {
    const outcome = await judge(tx, family, lesson, truth);
    const recorded = outcome.status === 'FINISHED' ? { ...outcome, ...reportOf(truth) } : outcome;
    if (isAsRecorded(lesson, truth, outcome))
      return annotate(tx, id, { waived: outcome.waived, ...(outcome.status === 'FINISHED' && reportOf(truth)) });

    const shown = planId ? await preview(tx, await correction(tx, id, truth)) : undefined;
    if (shown) refuseIfChanged(planId, () => planIdOf(effectOf(shown)));
    if (outcome.charged && !lesson.charged)
      await replan(tx, lesson.parentId, (standing) => takeCredit(standing, lesson.cost));
    await resettle(tx, lesson, recorded);
    if (outcome.status === 'CANCELED') await assess(tx, lesson, { skills: [], recommendedCourseId: null });
    if (outcome.status === 'FINISHED' && lesson.status !== 'FINISHED') await setHomework(tx, id);
    await tellOfCharge(tx, lesson, 'CORRECTION', {
      outcome: truth.outcome,
      credit: (Number(lesson.charged) - Number(outcome.charged)) * lesson.cost,
      ...(lesson.waived && outcome.charged && lesson.cost > 0 && { event: 'WAIVER_LIFTED' }),
    });
    if (lesson.rank !== null && outcome.status === 'CANCELED') await countReview(tx, lesson.teacherId, lesson.rank, -1);
    await replan(tx, lesson.parentId, (standing) => followCorrection(standing, lesson, outcome));
  });
}

/** The outcome to record, or the refusal. */
async function judge(ctx: Context, family: Family, lesson: ArrangementRow, truth: Correction): Promise<Corrected> {
  if (lesson.status === 'BOOKED') throw new Refusal('NOT_RECORDED');
  const outcome = outcomeOf(truth, lesson);
  const isOther = truth.outcome !== (lesson.cancelReason ?? 'FINISHED');
  if (isOther) refuseEarly(ctx, lesson, truth.outcome);
  const place = isOther && outcome.status === 'FINISHED' && (await findPlace(ctx, family, lesson));
  if (outcome.charged && !lesson.charged && spareCreditOf(family) < lesson.cost)
    throw new Refusal('TOO_LITTLE_TO_CHARGE');
  return { ...outcome, ...place };
}

function reportOf({ star, remark = '' }: Correction): { star: number; remark: string } {
  if (star === undefined) throw new Refusal('MALFORMED', { field: 'star' });
  return { star, remark };
}

function isAsRecorded(lesson: ArrangementRow, truth: Correction, { charged }: Corrected): boolean {
  return truth.outcome === (lesson.cancelReason ?? 'FINISHED') && charged === lesson.charged;
}

function outcomeOf({ outcome, liftWaiver }: Correction, lesson: ArrangementRow): Corrected {
  // A trial that was taken has no cost to waive, and is used up.
  const waived = lesson.waived && !liftWaiver && !(outcome === 'FINISHED' && lesson.cost === 0);
  if (outcome !== 'FINISHED')
    return { status: 'CANCELED', cancelReason: outcome, waived, charged: outcome === 'ABSENT_STUDENT' && !waived };
  return { status: 'FINISHED', charged: !waived, waived };
}

/** While the lesson was cancelled, its time, its seat or its syllabus lesson may have gone to another. */
async function findPlace(
  ctx: Context,
  family: Family,
  lesson: ArrangementRow,
): Promise<{ seat: number } | { lessonId: string }> {
  const meeting = await getMeeting(ctx, lesson.meetingId);
  if (meeting.groupId && !meeting.live) throw new Refusal('MEETING_CALLED_OFF');
  const ofTeacher = await listMeetingsOfTeachers(ctx, [meeting.teacherId], meeting.startsAt, meeting.endsAt);
  if (ofTeacher.some(({ id }) => id !== meeting.id)) throw new Refusal('TEACHER_BUSY');
  if (await hasLessonDuring(ctx, lesson.studentId, lesson)) throw new Refusal('CHILD_BUSY');

  if (meeting.groupId) {
    const present = (await listInMeetings(ctx, [meeting.id])).filter(({ status }) => status !== 'CANCELED');
    const seat = firstFreeSeat(
      meeting.seats,
      present.map((other) => other.seat),
    );
    if (!seat) throw new Refusal('GROUP_FULL');
    return { seat };
  }

  const enrollment = enrollmentOf(family, lesson.enrollmentId);
  const fixed = bookedOf(family, enrollment.id).filter(({ startsAt }) => startsAt < cutoffAt(ctx));
  const hasRoom =
    enrollment.round === lesson.round && enrollment.finishedLessons + fixed.length < enrollment.lessonCount;
  const lessonId = hasRoom && enrollment.nextLessonIds[0];
  if (!lessonId) throw new Refusal('NO_LESSON_LEFT');
  return { lessonId };
}
