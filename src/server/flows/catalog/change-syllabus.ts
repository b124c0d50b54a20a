import type { Parsed } from '../../../contract/api.ts';
import { CATALOG_LIMITS } from '../../../contract/field-rules.ts';
import { detachLesson, isAnyWithoutLesson } from '../../modules/arrangements/catalog-changes.ts';
import { hasHistory, lockCourse } from '../../modules/catalog/edit-catalog.ts';
import { listLessonUses, replaceSyllabus } from '../../modules/catalog/syllabus.ts';
import { listGroupsOfCourse } from '../../modules/groups/edit-groups.ts';
import { planAfterCommit } from '../../planner/due.ts';
import { layOutAfterCommit } from '../../planner/groups.ts';
import { listFamiliesOfCourse, markDue } from '../../planner/requests.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { checkTerms } from './course-terms.ts';

/** The course's groups and families are planned again after the commit. */
export function changeSyllabus(
  ctx: Context,
  { courseId, units, removedLessonIds }: Parsed<'PUT /console/course/syllabus'>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const course = await lockCourse(tx, courseId);
    const old = await listLessonUses(tx, courseId);
    const wanted = units.flatMap(({ lessons }) => lessons.map(({ id }) => id));

    // The request must name each existing lesson exactly once, so that a stale or repeated one neither drops nor
    // doubles a lesson.
    const named = [...wanted.filter((id) => id !== undefined), ...removedLessonIds];
    if (named.length !== old.length || old.some(({ id }) => !named.includes(id))) throw new Refusal('SYLLABUS_CHANGED');
    // Two editors' additions may together exceed the limit.
    if (wanted.length > CATALOG_LIMITS.lessons) throw new Refusal('TOO_MANY_LESSONS');
    checkTerms({ ...course, ready: course.ready || (await hasHistory(tx, courseId)) }, wanted.length);

    const detached = new Map<number, string[]>();
    for (const { id, number, removable } of old.filter(({ id }) => removedLessonIds.includes(id))) {
      if (!removable) throw new Refusal('LESSON_IN_USE', { number });
      detached.set(number, await detachLesson(tx, id));
    }
    await replaceSyllabus(tx, courseId, units);
    const onlyRenamed = wanted.length === old.length && old.every(({ id }, index) => id === wanted[index]);
    if (onlyRenamed) return;

    for (const [number, arrangementIds] of detached)
      if (await isAnyWithoutLesson(tx, arrangementIds)) throw new Refusal('LESSON_IN_USE', { number });

    const families = await listFamiliesOfCourse(tx, courseId);
    await markDue(tx, families, { courseId });
    await layOutAfterCommit(
      tx,
      (await listGroupsOfCourse(tx, courseId)).map(({ id }) => id),
    );
    await planAfterCommit(tx, families);
  });
}
