import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import { sql } from 'kysely';
import type { CourseType } from '../../../contract/enums.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Database, Row } from '../../platform/database/database.ts';
import { first } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

/** An enrollment, with what the rules need to know of its course. */
export interface EnrollmentRow extends Omit<Row<'enrollments'>, 'importedLessonIds'> {
  type: CourseType;
  trial: boolean;
  credits: number;
  lessonDuration: number;
  lessonCount: number;
  finishedLessons: number;
}

/** All that picking a time asks of an enrollment. Counting its lessons as well would slow the grid. */
export type BookingEnrollment = Pick<EnrollmentRow, 'id' | 'parentId' | (typeof BOOKING_FIELDS)[number]>;

const BOOKING_FIELDS = [
  'studentId',
  'courseId',
  'status',
  'suspendReason',
  'suspendedAt',
  'lapsedHolds',
  'type',
  'trial',
  'lessonDuration',
] as const;
export const BOOKING_COLUMNS = ['enrollments.parentId', ...BOOKING_FIELDS] as const;

/**
 * For a query of `lessons` inside one of `enrollments`: the child has had that lesson in this round, here or before the
 * import.
 */
export const isDone = sql<boolean>`(enrollments.round = 1 and lessons.id = any(enrollments.imported_lesson_ids)
  or lessons.id in (select lesson_id from arrangements where enrollment_id = enrollments.id
    and round = enrollments.round and status = 'FINISHED' and lesson_id is not null))`;

/**
 * The same count as `isDone` gives, without reading the syllabus. A lesson removed from the syllabus is not counted.
 */
export const finishedLessons = sql<number>`(case when enrollments.round = 1 and imported_lesson_ids <> '{}'
    then (select count(*) from lessons where id = any(imported_lesson_ids)) else 0 end
  + (select count(*) from arrangements
    where enrollment_id = enrollments.id and round = enrollments.round and status = 'FINISHED'))`;

export function selectEnrollmentsOfAll(db: Database) {
  return db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['enrollments.id', 'enrollments.parentId', 'studentId', 'courseId', 'status', 'suspendReason', 'round'])
    .select(['lessonsBefore', 'lapsesAt', 'lapsedHolds', 'enrollments.createdAt'])
    .select(['startedAt', 'suspendedAt', 'finishedAt', 'canceledAt'])
    .select(['courses.type', 'courses.trial', 'courses.credits', 'courses.lessonDuration'])
    .select([
      // Lessons are numbered from 1 with no gaps, so the last number is their count.
      sql<number>`case when courses.trial then 1
        else (select coalesce(max(number), 0) from lessons where course_id = courses.id) end`.as('lessonCount'),
      finishedLessons.as('finishedLessons'),
    ]);
}

export function selectEnrollments({ db }: Pick<Context, 'db'>, parentId: string) {
  return selectEnrollmentsOfAll(db).where('enrollments.parentId', '=', parentId);
}

export interface EnrollmentNames {
  id: string;
  nickname: string;
  name: Localized;
}

/** The child's nickname and the course's name. */
export function selectEnrollmentNames(db: Database) {
  return db
    .selectFrom('enrollments')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['enrollments.id', 'nickname', 'courses.name']);
}

const selectOne = compiledOnce((db, parentId: string, id: string) =>
  selectEnrollments({ db }, parentId).where('enrollments.id', '=', id),
);
const selectAll = compiledOnce((db, parentId: string) => selectEnrollments({ db }, parentId).orderBy('enrollments.id'));

export async function getEnrollment(ctx: Context, parentId: string, id: string): Promise<EnrollmentRow> {
  return first(await selectOne(ctx.db, parentId, id));
}

export function listEnrollments(ctx: Context, parentId: string): Promise<EnrollmentRow[]> {
  return selectAll(ctx.db, parentId);
}

export type EnrollmentWithTimes = Row<'enrollments'> & { times: { teacherId: string; slot: number }[] };

/** The families' enrollments, each with its own weekly times or its group's. */
export function listEnrollmentsOfAll(ctx: Context, parentIds: string[]): Promise<EnrollmentWithTimes[]> {
  const times = sql<EnrollmentWithTimes['times']>`(
    select coalesce(json_agg(json_build_object('teacherId', teacher_id, 'slot', slot)), '[]') from weekly_times
    where enrollment_id = enrollments.id
      or group_id = (select group_id from group_seats where enrollment_id = enrollments.id))`;
  return ctx.db
    .selectFrom('enrollments')
    .selectAll()
    .select(times.as('times'))
    .where((eb) => eb('parentId', '=', eb.fn.any(eb.val(parentIds))))
    .orderBy('id')
    .execute();
}

export type ImportedEnrollment = Pick<
  Row<'enrollments'>,
  'id' | 'parentId' | 'studentId' | 'courseId' | 'lessonsBefore' | 'importedLessonIds'
> & { isFinished: boolean };

/** An enrollment that exists already must never have been started, and takes the new count of lessons. */
export async function createEnrollments(ctx: Context, enrollments: ImportedEnrollment[]): Promise<void> {
  const rows = enrollments.map(({ isFinished, ...enrollment }) => ({
    ...enrollment,
    status: isFinished ? ('FINISHED' as const) : ('CREATED' as const),
    createdAt: ctx.now,
    finishedAt: isFinished ? ctx.now : null,
  }));
  await insertAll(ctx.db, 'enrollments', rows, {
    onConflict:
      '(id) do update set (lessons_before, imported_lesson_ids, status, finished_at) = (excluded.lessons_before, excluded.imported_lesson_ids, excluded.status, excluded.finished_at)',
  });
}

export async function createEnrollment(
  ctx: Context,
  enrollment: { parentId: string; studentId: string; courseId: string },
): Promise<string> {
  const created = await ctx.db
    .insertInto('enrollments')
    .values({ ...enrollment, status: 'CREATED', createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return created.id;
}
