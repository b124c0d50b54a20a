import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import { sql, type Updateable } from 'kysely';
import type { CourseType, EnrollmentStatus, SuspendReason } from '../../../contract/enums.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Row, Tables } from '../../platform/database/database.ts';
import { first } from '../../platform/refusal.ts';

/** An enrollment, with what the rules need to know of its course. */
export interface EnrollmentRow extends Row<'enrollments'> {
  type: CourseType;
  trial: boolean;
  credits: number;
  lessonDuration: number;
  lessonCount: number;
  finishedLessons: number;
}

export function selectEnrollments({ db }: Pick<Context, 'db'>, parentId: string) {
  return db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .where('enrollments.parentId', '=', parentId)
    .selectAll('enrollments')
    .select(['courses.type', 'courses.trial', 'courses.credits', 'courses.lessonDuration'])
    .select([
      sql<number>`case when courses.trial then 1 else (select count(*) from lessons where course_id = courses.id) end`.as(
        'lessonCount',
      ),
      sql<number>`case when enrollments.round = 1 then lessons_before else 0 end + (select count(*) from arrangements
        where enrollment_id = enrollments.id and round = enrollments.round and status = 'FINISHED')`.as(
        'finishedLessons',
      ),
    ]);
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

/** Each with its own weekly times, or its group's. */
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
    .execute();
}

export type ImportedEnrollment = Pick<
  Row<'enrollments'>,
  'id' | 'parentId' | 'studentId' | 'courseId' | 'lessonsBefore'
> & { isFinished: boolean };

/** One that exists must never have been started, and takes the new count of lessons. */
export async function createEnrollments(ctx: Context, enrollments: ImportedEnrollment[]): Promise<void> {
  const rows = enrollments.map(({ isFinished, ...enrollment }) => ({
    ...enrollment,
    status: isFinished ? ('FINISHED' as const) : ('CREATED' as const),
    createdAt: ctx.now,
    finishedAt: isFinished ? ctx.now : null,
  }));
  await insertAll(ctx.db, 'enrollments', rows, {
    onConflict:
      '(id) do update set (lessons_before, status, finished_at) = (excluded.lessons_before, excluded.status, excluded.finished_at)',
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

/** Leaving FINISHED begins the course anew. */
export function setStatus(
  ctx: Context,
  enrollment: EnrollmentRow,
  status: Exclude<EnrollmentStatus, 'SUSPENDED'>,
): Promise<void> {
  const stamps = {
    CREATED: {
      round: enrollment.round + (enrollment.status === 'FINISHED' ? 1 : 0),
      finishedAt: null,
      canceledAt: null,
    },
    STARTED: { startedAt: ctx.now },
    FINISHED: { finishedAt: ctx.now },
    CANCELED: { canceledAt: ctx.now },
  };
  return update(ctx, enrollment.id, { status, suspendReason: null, lapsesAt: null, ...stamps[status] });
}

/** Takes back a finish. Unlike beginning anew, it keeps the progress. */
export function reopen(ctx: Context, id: string): Promise<void> {
  return update(ctx, id, { status: 'CREATED', finishedAt: null });
}

export function setSuspended(ctx: Context, id: string, suspendReason: SuspendReason, since: Date): Promise<void> {
  return update(ctx, id, { status: 'SUSPENDED', suspendReason, suspendedAt: since, lapsesAt: null });
}

export function setLapse(ctx: Context, id: string, lapsesAt: Date | null): Promise<void> {
  return update(ctx, id, { lapsesAt });
}

async function update(ctx: Context, id: string, changes: Updateable<Tables['enrollments']>): Promise<void> {
  await ctx.db.updateTable('enrollments').set(changes).where('id', '=', id).execute();
}
