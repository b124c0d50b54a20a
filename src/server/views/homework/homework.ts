import { sql, type SqlBool } from 'kysely';
import type { Homework, Pupil } from '../../../contract/api.ts';
import type { ArrangementStatus, Language } from '../../../contract/enums.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { privateFileUrl } from '../../modules/files/private-files.ts';
import { IS_WAITING, keptUntil, listHomeworkFiles } from '../../modules/homework/homework-files.ts';
import { selectHomework } from '../../modules/homework/homework.ts';
import { before, DAY, WEEK } from '../../platform/clock.ts';
import { say, type Localized } from '../../platform/texts/localized.ts';
import { matching } from '../paging.ts';
import { lessonFullName, shown } from '../wording.ts';

/** Homework that nobody has acted on for this long is found only on its lesson's report. */
const CURRENT_FOR = 30 * DAY;

type NamedHomework = Awaited<ReturnType<ReturnType<typeof selectNamedHomework>['execute']>>[number];

/** Null if the lesson has none, or is not the viewer's. */
export async function viewLessonHomework(ctx: ParentContext, arrangementId: string): Promise<Homework | null> {
  const rows = await selectNamedHomework(ctx)
    .where('homework.parentId', '=', ctx.viewer.id)
    .where('homework.arrangementId', '=', arrangementId)
    .execute();
  return (await presentHomework(ctx, rows))[0] ?? null;
}

/**
 * Homework to do, until the course's next lesson has been taught. Then homework that waits for an answer, or got one
 * within a week.
 */
export async function viewCurrentHomework(ctx: ParentContext, studentId?: string): Promise<Homework[]> {
  const since = before(ctx.now, CURRENT_FOR);
  const rows = await selectNamedHomework(ctx)
    .where(matching({ 'homework.parentId': ctx.viewer.id, 'homework.studentId': studentId }))
    .where(
      sql<SqlBool>`case
        when answered_at is not null and not ${IS_WAITING} then answered_at > ${before(ctx.now, WEEK)}
        when handed_in_at is not null then handed_in_at > ${since}
        else arrangements.starts_at > ${since} and not exists (${laterLessons('FINISHED')}) end`,
    )
    .orderBy(sql`handed_in_at is not null`)
    .orderBy('arrangements.startsAt', 'desc')
    .orderBy('arrangements.id')
    .execute();
  return presentHomework(ctx, rows);
}

export function selectNamedHomework(ctx: ParentContext) {
  return selectHomework(ctx)
    .innerJoin('students', 'students.id', 'homework.studentId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .leftJoin('teachers as answerer', 'answerer.id', 'homework.answeredBy')
    .selectAll('homework')
    .select(IS_WAITING.as('isWaiting'))
    .select(['students.nickname as child', 'teachers.nickname as teacher', 'answerer.nickname as answerer'])
    .select(['courses.name as courseName', 'lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .select(['arrangements.startsAt', sql<Date | null>`(${laterLessons('BOOKED', 'FINISHED')} limit 1)`.as('nextAt')]);
}

/**
 * The starts of later lessons, in order. The condition on the family excludes no row, but lets PostgreSQL use its
 * index.
 */
function laterLessons(...statuses: ('BOOKED' | 'FINISHED')[]) {
  return sql`select later.starts_at from arrangements later
    where later.parent_id = homework.parent_id and later.enrollment_id = arrangements.enrollment_id
      and later.starts_at > arrangements.starts_at and later.status in (${sql.join(statuses)})
    order by later.starts_at`;
}

export async function presentHomework(ctx: ParentContext, rows: NamedHomework[]): Promise<Homework[]> {
  const { language } = ctx.viewer;
  const files = await listHomeworkFiles(
    ctx,
    rows.flatMap(({ arrangementId, handedInAt }) => (handedInAt ? [arrangementId] : [])),
  );
  return rows.map(({ arrangementId, answer, answeredAt, handedInAt, nextAt, ...row }) => ({
    arrangementId,
    status: answeredAt && !row.isWaiting ? 'ANSWERED' : handedInAt ? 'HANDED_IN' : 'OPEN',
    text: say(row.text, language),
    studentId: row.studentId,
    studentNickname: row.child,
    teacherNickname: row.teacher,
    courseName: say(row.courseName, language),
    lessonFullName: lessonFullName(row, language),
    lessonDateTime: shown(ctx, row.startsAt),
    dueDateTime: nextAt && nextAt > ctx.now ? shown(ctx, nextAt) : null,
    handedInDateTime: shown(ctx, handedInAt),
    files: files
      .filter((file) => file.arrangementId === arrangementId)
      .map((file) => ({
        id: file.id,
        kind: file.kind,
        url: privateFileUrl(file.id),
        answered: file.answered,
        keptUntil: shown(ctx, keptUntil(ctx, file)),
      })),
    answer:
      answer !== null && answeredAt
        ? { text: answer, by: row.answerer ?? say(ctx.settings.name, language), dateTime: shown(ctx, answeredAt) }
        : null,
  }));
}

/** For the teacher's form. */
export function presentPupilsHomework(
  row: {
    status: ArrangementStatus;
    ownHomework: Localized | null;
    homework: Localized | null;
    handedInAt: Date | null;
  },
  language: Language,
): Pupil['homework'] {
  const text = { BOOKED: row.ownHomework, FINISHED: row.homework, CANCELED: null }[row.status];
  return {
    text: text ? say(text, language) : '',
    own: row.ownHomework ? say(row.ownHomework, language) : '',
    handedIn: row.handedInAt !== null,
  };
}
