import type { PlannedLesson, Preview } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { Dated, Effect } from '../../planner/effect.ts';
import type { Lesson } from '../../planner/family.ts';
import { planIdOf } from '../../planner/plan-id.ts';
import { isAnyAwaited } from '../booking/waitlists.ts';
import { shown } from '../wording.ts';
import { nameEnrollments, nameTeachers } from './enrollment-names.ts';

export async function viewPreview(ctx: ParentContext, effect: Effect, planId = planIdOf(effect)): Promise<Preview> {
  const { booked, withdrawn, cancelled, rescheduled, kept, skipped, reopened, released } = effect;
  const dates = [booked, withdrawn, cancelled, rescheduled, kept, skipped, reopened, released].flat();
  const namesOf = await nameEnrollments(ctx, [
    ...dates,
    ...effect.suspended,
    ...effect.lapsing,
    ...effect.progressReset,
  ]);
  const teachers = await nameTeachers(ctx, dates);
  const othersWait = await isAnyAwaited(ctx, released);

  const ofCourse = ({ enrollmentId }: { enrollmentId: string }) => ({ enrollmentId, ...namesOf(enrollmentId) });
  const ofDate = (date: Dated): Preview['released'][number] => ({
    ...ofCourse(date),
    startDateTime: shown(ctx, date.startsAt),
    teacherNickname: teachers.get(date.teacherId) ?? '',
  });
  const ofLesson = (lesson: Lesson): PlannedLesson => ({
    ...ofDate(lesson),
    cost: fromHundredths(lesson.cost),
    moved: lesson.moved,
    extra: lesson.extraId ? true : undefined,
  });
  const ofStanding = (lesson: Lesson): Preview['kept'][number] => ({
    ...ofLesson(lesson),
    id: lesson.id,
    meetingId: lesson.meetingId,
  });

  return {
    planId,
    needsConfirmation: effect.needsConfirmation || othersWait,
    lacksCredit: effect.lacksCredit,
    coveredLessons: effect.coveredLessons,
    firstLessonDateTime: shown(ctx, effect.firstLesson),
    booked: booked.map(ofLesson),
    withdrawn: withdrawn.map((lesson) => ({ ...ofStanding(lesson), reason: lesson.reason })),
    cancelled: cancelled.map((lesson) => ({
      ...ofStanding(lesson),
      charge: fromHundredths(lesson.charge),
      late: lesson.late,
    })),
    charge: fromHundredths(effect.charge),
    rescheduled: rescheduled.map((lesson) => ({ ...ofStanding(lesson), fromDateTime: shown(ctx, lesson.from) })),
    kept: kept.map(ofStanding),
    skipped: skipped.map((date) => ({ ...ofDate(date), reason: date.reason })),
    reopened: reopened.map(ofDate),
    released: released.map(ofDate),
    othersWait: othersWait || undefined,
    suspended: effect.suspended.map(({ reason, atOnce, at, heldUntil, ...course }) => ({
      ...{ ...ofCourse(course), reason, atOnce },
      dateTime: shown(ctx, at),
      heldUntil: shown(ctx, heldUntil),
    })),
    lapsing: effect.lapsing.map((course) => ({ ...ofCourse(course), heldUntil: shown(ctx, course.heldUntil) })),
    progressReset: effect.progressReset.map((course) => ({ ...course, ...ofCourse(course) })),
  };
}
