import type { Parsed } from '../../../contract/api.ts';
import { createCourse, createSerie, listLessons } from '../../modules/catalog/catalog.ts';
import {
  eraseCourse,
  hasHistory,
  lastPosition,
  lockCourse,
  lockSerie,
  updateCourse,
} from '../../modules/catalog/edit-catalog.ts';
import { DEFAULT_PICTURES } from '../../modules/images/default-pictures.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { dropCourseFromTeachers } from '../../modules/teachers/teachers.ts';
import { replanAfterCommit } from '../../planner/due.ts';
import { listFamiliesOfCourse } from '../../planner/requests.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { inEveryLanguage, m } from '../../platform/texts/messages.ts';
import { checkTerms } from './course-terms.ts';
import { DEFAULT_PRICE, refuseUnlessOwner, resolvePrice } from './prices.ts';

const FIRST_UNIT = inEveryLanguage(m.first_unit_name);
const FIXED_BY_HISTORY = ['type', 'trial', 'lessonDuration'] as const;

export function addSerie(ctx: Context, { requestId, ...serie }: Parsed<'POST /console/serie'>): Promise<string> {
  return transact(ctx, (tx) =>
    createOnce(tx, 'series', requestId, async (id) =>
      createSerie(tx, { ...serie, id, position: await lastPosition(tx, 'series') }),
    ),
  );
}

export function addCourse(
  ctx: StaffContext,
  { requestId, lessons, ...given }: Parsed<'POST /console/course'>,
): Promise<string> {
  return transact(ctx, (tx) =>
    createOnce(tx, 'courses', requestId, async (id) => {
      const { subject } = await lockSerie(tx, given.serieId);
      const course = {
        ...given,
        id,
        cover: given.cover ?? DEFAULT_PICTURES.cover[subject],
        credits: resolvePrice(tx, given.credits, given.trial ? 0 : DEFAULT_PRICE),
        position: await lastPosition(tx, 'courses'),
      };
      // A trial's one lesson needs no name of its own.
      const names = given.trial && lessons.length === 0 ? [given.name] : lessons;
      checkTerms(course, names.length);
      await createCourse(tx, course, names.length > 0 ? [{ name: FIRST_UNIT, lessons: names }] : []);
    }),
  );
}

export function changeCourse(ctx: StaffContext, { courseId, ...given }: Parsed<'PUT /console/course'>): Promise<void> {
  return transact(ctx, async (tx) => {
    const old = await lockCourse(tx, courseId);
    const course = { ...old, ...given, credits: resolvePrice(tx, given.credits, old.credits) };
    // Otherwise an advisor could turn a trial into a free course of any length.
    if (course.trial !== old.trial) refuseUnlessOwner(tx);
    if (FIXED_BY_HISTORY.some((term) => course[term] !== old[term]) && (await hasHistory(tx, courseId)))
      throw new Refusal('COURSE_TERMS_FIXED');
    checkTerms(course, (await listLessons(tx, courseId)).length);
    if (course.serieId !== old.serieId) {
      await lockSerie(tx, course.serieId);
      course.position = await lastPosition(tx, 'courses');
    }

    await updateCourse(tx, courseId, course);
    // Booked lessons keep their cost, but a new price changes how many more the credit pays for.
    if (course.credits !== old.credits) await replanAfterCommit(tx, await listFamiliesOfCourse(tx, courseId));
  });
}

export function deleteCourse(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockCourse(tx, id);
    await dropCourseFromTeachers(tx, id);
    await eraseCourse(tx, id);
  });
}
