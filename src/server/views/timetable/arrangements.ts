import { sql, type Expression } from 'kysely';
import type { Arrangement, Parsed } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { whyNotMovable } from '../../modules/arrangements/moves.ts';
import { classroomOf, classroomUrlOf } from '../../modules/classroom/venue.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { before, HOUR, MINUTE, type Span } from '../../platform/clock.ts';
import { compiledByShape, compiledOnce, uuids } from '../../platform/database/compiled-once.ts';
import type { Database } from '../../platform/database/database.ts';
import { first } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { pageOf, partOf, sortBy, type Page } from '../paging.ts';
import { containing } from '../searching.ts';
import { courseFullName, lessonFullName, shown } from '../wording.ts';

type Named = Awaited<ReturnType<ReturnType<typeof selectNamed>['execute']>>[number];
type ListRequest = Parsed<'POST /arrangement/list'>;
type FilterName = keyof typeof FILTERED_BY;

const FILTERED_BY = {
  parentId: sql`parent_id`,
  status: sql`status`,
  studentId: sql`student_id`,
  cancelReason: sql`cancel_reason`,
  enrollmentId: sql`enrollment_id`,
  teacherId: sql`(select teacher_id from meetings where id = meeting_id)`,
  courseId: sql`(select course_id from enrollments where id = enrollment_id)`,
};

export async function viewArrangementPage(ctx: ParentContext, request: ListRequest): Promise<Page<Arrangement>> {
  const { filters, sorts, searcher } = request;
  const filterNames = (Object.keys(FILTERED_BY) as FilterName[]).filter((name) => filters?.[name]);
  const shape = { filterNames, sorts, keyword: searcher?.keyword };
  const values = filterNames.map((name) => filters?.[name]);
  const { size, offset } = partOf(request);
  const rows = await selectPage(ctx.db, shape, ctx.viewer.id, size, offset, ...values);
  // A page past the end has no row to carry the count.
  const [counted] =
    rows.length > 0 || offset === 0 ? rows : await selectPage(ctx.db, shape, ctx.viewer.id, 1, 0, ...values);
  return { objects: rows.map((row) => present(ctx, row)), total: counted?.total ?? 0 };
}

export async function viewArrangement(ctx: ParentContext, id: string): Promise<Arrangement> {
  return present(ctx, first(await selectByIds(ctx.db, ctx.viewer.id, [id])));
}

/** In the order of `ids`. */
export async function viewArrangements(ctx: ParentContext, ids: string[]): Promise<Arrangement[]> {
  return ids.length > 0 ? (await selectByIds(ctx.db, ctx.viewer.id, ids)).map((row) => present(ctx, row)) : [];
}

/** Of any status, earliest first. */
export async function viewArrangementsStartingIn(ctx: ParentContext, span: Span): Promise<Arrangement[]> {
  return (await selectStartingIn(ctx.db, ctx.viewer.id, span.startsAt, span.endsAt)).map((row) => present(ctx, row));
}

/** The page is picked from the index alone where it can be, and only its own rows are then read and named. */
const selectPage = compiledByShape(
  (
    db,
    { filterNames, sorts, keyword }: Pick<ListRequest, 'sorts'> & { filterNames: FilterName[]; keyword?: string },
    parentId: string,
    size: number,
    offset: number,
    ...values: (string | undefined)[]
  ) => {
    const isChildNamed = sql<boolean>`(select ${containing(sql.ref('nickname'), keyword)} from students where id = student_id)`;
    const found = db
      .selectFrom('arrangements')
      .where('parentId', '=', parentId)
      .where((eb) => eb.and(filterNames.map((name, place) => sql<boolean>`${FILTERED_BY[name]} = ${values[place]}`)))
      .$if(Boolean(keyword), (all) => all.where(isChildNamed));
    const sorted = sortBy(found.select('id'), sorts, {
      columns: { startDateTime: 'startsAt', createdDateTime: 'createdAt' },
      newestBy: 'startDateTime',
      id: 'id',
    });
    return selectListed(db, parentId, sql`array${pageOf(sorted, size, offset)}`).select(
      sql<number>`${found.select(sql`count(*)`.as('count'))}`.as('total'),
    );
  },
);

const selectByIds = compiledOnce((db, parentId: string, ids: string[]) => selectListed(db, parentId, uuids(ids)));

function selectListed(db: Database, parentId: string, ids: Expression<string[]>) {
  return (
    db
      .selectFrom(sql<{ place: number }>`(select * from unnest(${ids}) with ordinality given (id, place))`.as('given'))
      // The limit makes PostgreSQL look up each id. It would otherwise join all the family's lessons, and scan
      // enrollments.
      .crossJoinLateral(
        selectNamed(db, parentId)
          .where(sql<boolean>`arrangements.id = given.id`)
          .limit(sql.lit(1))
          .as('named'),
      )
      .selectAll('named')
      .orderBy('given.place')
  );
}

const selectStartingIn = compiledOnce((db, parentId: string, from: Date, until: Date) =>
  selectNamed(db, parentId)
    .where('arrangements.startsAt', '>=', from)
    .where('arrangements.startsAt', '<', until)
    .orderBy('arrangements.startsAt')
    .orderBy('arrangements.id'),
);

function selectNamed(db: Database, parentId: string) {
  return db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .where('arrangements.parentId', '=', parentId)
    .select(['arrangements.id', 'arrangements.status', 'arrangements.startsAt', 'arrangements.endsAt', 'enrollmentId'])
    .select(['arrangements.studentId', 'occurrenceTeacherId', 'cancelReason', 'cost', 'charged', 'disputed', 'moved'])
    .select(['extraId', 'waived', 'star', 'remark', 'recordings', 'rank', 'feedback'])
    .select([
      'teacherId',
      'teachers.nickname as teacherNickname',
      'teachers.avatar as teacherAvatar',
      'meetings.seats',
      'classroom',
      'classroomUrl',
      'passcode',
    ])
    .select(['students.nickname as studentNickname', 'students.avatar as studentAvatar'])
    .select([
      'courses.id as courseId',
      'courses.name as courseName',
      'courses.type',
      'courses.trial',
      'series.name as serieName',
    ])
    .select([
      sql<boolean>`enrollments.status = 'STARTED' and enrollments.round = arrangements.round and not courses.trial`.as(
        'isCourseRunning',
      ),
      sql<boolean>`arrangements.status = 'CANCELED' and exists (select from arrangements other where other.makes_up_id = arrangements.id)`.as(
        'isMadeUp',
      ),
    ])
    .select(['lessons.number as lessonNumber', 'lessons.name as lessonName']);
}

function present(ctx: ParentContext, row: Named): Arrangement {
  const { language } = ctx.viewer;
  const isBooked = row.status === 'BOOKED';
  return {
    id: row.id,
    status: row.status,
    cancelReason: row.cancelReason,
    startDateTime: shown(ctx, row.startsAt),
    endTime: shown(ctx, row.endsAt),
    freeCancelUntil: shown(ctx, before(row.startsAt, ctx.settings.noticeHours * HOUR)),
    courseLessonDuration: (row.endsAt.getTime() - row.startsAt.getTime()) / MINUTE,
    enrollmentId: row.enrollmentId,
    studentId: row.studentId,
    studentNickname: row.studentNickname,
    studentAvatar: row.studentAvatar,
    teacherId: row.teacherId,
    teacherNickname: row.teacherNickname,
    teacherAvatar: row.teacherAvatar,
    courseId: row.courseId,
    courseName: say(row.courseName, language),
    courseFullName: courseFullName(row, language),
    lessonFullName: lessonFullName(row, language),
    courseType: row.type,
    trial: row.trial,
    classroom: classroomOf(row),
    classroomUrl: isBooked ? classroomUrlOf(ctx, row, 'room', row.id) : null,
    passcode: isBooked ? row.passcode : null,
    password: isBooked ? row.passcode : null,
    cost: fromHundredths(row.cost),
    charged: row.charged,
    disputed: row.disputed,
    waived: row.waived,
    movable: !whyNotMovable(ctx, row),
    moved: row.moved,
    extra: row.extraId !== null,
    awaitingReport: isBooked && row.endsAt <= ctx.now,
    substitute: (row.occurrenceTeacherId ?? row.teacherId) !== row.teacherId,
    star: row.star,
    remark: row.remark,
    recordings: row.recordings,
    reviewed: row.rank !== null,
    rank: row.rank,
    feedback: row.feedback,
  };
}
