// Reads one family or many, in one statement.
import { sql, type InferResult, type RawBuilder, type SqlBool } from 'kysely';
import { isDone, selectEnrollmentsOfAll } from '../modules/enrollments/enrollments.ts';
import { selectTeacherWeeks } from '../modules/slots/teacher-week.ts';
import { selectWeeklyTimesOfAll } from '../modules/slots/weekly-times.ts';
import { after, before, DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { compiledOnce, uuids } from '../platform/database/compiled-once.ts';
import type { Database } from '../platform/database/database.ts';
import { nest, unnest } from '../platform/database/nested-rows.ts';
import { groupBy } from '../platform/group-by.ts';
import { first } from '../platform/refusal.ts';
import { dateAt } from '../platform/zones.ts';
import { LESSON_COLUMNS, NOTHING_DONE, type Family, type GroupMeeting, type Surroundings } from './family.ts';
import { lastInSight } from './horizon.ts';

/** What a change needs besides the family's present timetable. */
export interface Scope {
  /** Teachers to read although the family may have no time with them yet. */
  teacherIds?: string[];
  /** A lesson to read although it may be long past. */
  lessonId?: string;
}

const ENROLLMENT_DATES = {
  lapsesAt: true,
  createdAt: true,
  startedAt: true,
  suspendedAt: true,
  finishedAt: true,
  canceledAt: true,
} as const;
const SPAN = { startsAt: true, endsAt: true } as const;

export async function readFamily(ctx: Context, parentId: string, scope?: Scope): Promise<Family> {
  return first((await readFamilies(ctx, [parentId], scope)).families);
}

/** Reads the families' snapshots, in id order. */
export async function readFamilies(
  ctx: Context,
  parentIds: string[],
  { teacherIds = [], lessonId }: Scope = {},
): Promise<{ families: Family[]; school: Surroundings }> {
  const { now, settings } = ctx;
  const since = before(now, DAY);
  const window = [now, since, dateAt(since, 'UTC'), after(lastInSight(ctx), DAY)] as const;
  const weeks = Math.ceil(settings.horizonDays / 7) + 1;
  const read = first(await selectSnapshot(ctx.db, parentIds, teacherIds, lessonId ?? null, ...window, weeks));

  const school: Surroundings = {
    timeOff: unnest(read.timeOff, SPAN),
    meetings: groupBy(unnest(read.meetings, SPAN), ({ teacherId }) => teacherId),
    groupMeetings: groupBy(unnest(read.groupMeetings, SPAN), ({ groupId }) => groupId ?? ''),
    teachers: unnest(read.teachers, {}),
  };
  const enrollments = byParent(unnest(read.enrollments, ENROLLMENT_DATES));
  const times = byParent(unnest(read.times, { startsFrom: true, heldUntil: true }));
  const lessons = byParent(unnest(read.lessons, SPAN));
  const shelf = byParent(unnest(read.shelf, SPAN));
  const leaves = byParent(unnest(read.leaves, SPAN));
  const skipped = byParent(unnest(read.skipped, { startsAt: true }));
  const requests = byParent(unnest(read.requests, { changedAt: true }));

  const families = unnest(read.parents, { dueAt: true }).map(({ credit, dueAt, ...parent }) => ({
    ...{ now, settings, parent, credit, dueAt, school, ...NOTHING_DONE },
    enrollments: enrollments(parent),
    times: times(parent),
    lessons: lessons(parent),
    shelf: shelf(parent),
    leaves: leaves(parent),
    skipped: skipped(parent),
    requests: requests(parent),
    ownMeetingIds: new Set(lessons(parent).flatMap(({ groupId, meetingId }) => (groupId ? [] : meetingId))),
  }));
  return { families, school };
}

/** Every teacher whose week these families' plans can touch, and the others given. */
export function teachersOf(
  parentIds: string[],
  otherIds: string[],
  ofLessons = sql`select (select teacher_id from meetings where id = meeting_id) from arrangements
    where parent_id = any(${uuids(parentIds)}) and status = 'BOOKED'`,
): RawBuilder<string[]> {
  const families = uuids(parentIds);
  return sql`(${uuids(otherIds)} || array(
    select unnest(
      array(select teacher_id from weekly_times where enrollment_id = own.id) ||
      array(select term.teacher_id from weekly_times join former_terms term on weekly_time_id = weekly_times.id
        where enrollment_id = own.id) ||
      array(select teacher_id from group_seats join groups on groups.id = group_id where enrollment_id = own.id)
    ) from enrollments own where parent_id = any(${families})
    union select teacher_id from shelved_lessons where parent_id = any(${families})
    union ${ofLessons}
  ))`;
}

function byParent<Item extends { parentId: string }>(items: Item[]): (parent: { id: string }) => Item[] {
  const groups = groupBy(items, ({ parentId }) => parentId);
  return ({ id }) => groups.get(id) ?? [];
}

type Values = [
  parentIds: string[],
  teacherIds: string[],
  lessonId: string | null,
  now: Date,
  since: Date,
  sinceDate: string,
  until: Date,
  weeks: number,
];

const selectSnapshot = compiledOnce((db, ...values: Values) => {
  const [parentIds, teacherIds, lessonId, now, since, sinceDate, until, weeks] = values;
  const ofFamilies = (column = 'parent_id'): RawBuilder<SqlBool> => sql`${sql.raw(column)} = any(${uuids(parentIds)})`;

  const parents = db
    .selectFrom('parents')
    .select(['id', 'zoneId', 'locked'])
    .select([
      sql<number>`(select recharged - consumed - frozen from credit_accounts where parent_id = parents.id)`.as(
        'credit',
      ),
      sql<Date | null>`(select due_at from planning_timers where parent_id = parents.id)`.as('dueAt'),
    ])
    .where(ofFamilies('id'))
    .orderBy('id');

  const times = selectWeeklyTimesOfAll(db)
    .select(
      sql<boolean>`coalesce(weekly_times.starts_from, group_seats.starts_from) is not null and exists (
        select from arrangements where parent_id = enrollments.parent_id
        and starts_at >= coalesce(weekly_times.starts_from, group_seats.starts_from) and created_at < ${now}
        and enrollment_id = enrollments.id
        and (weekly_times.group_id is not null
          or (occurrence_teacher_id, occurrence_slot) = (weekly_times.teacher_id, weekly_times.slot)))`.as('hasRun'),
    )
    .select(['transferred', 'keptCosts'])
    .where(ofFamilies('enrollments.parent_id'))
    .orderBy('enrollments.id')
    .orderBy('weeklyTimes.slot');

  // A lesson that was moved to an earlier day may be over while its occurrence is still to come.
  const lessons = db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select(LESSON_COLUMNS.map((column) => `arrangements.${column}` as const))
    .select(['teacherId', 'groupId', 'slot', 'slotDate'])
    .where(
      sql<SqlBool>`arrangements.id = any(array(
        select id from arrangements where ${ofFamilies()} and starts_at > ${since}
        union all select id from arrangements where ${ofFamilies()} and status = 'BOOKED'
        union all select id from arrangements where ${ofFamilies()} and moved and occurrence_date >= ${sinceDate}
        union all select ${lessonId}::uuid))`,
    )
    // `is true` keeps PostgreSQL from using this condition to read the family's whole history.
    .where(sql<SqlBool>`${ofFamilies('arrangements.parent_id')} is true`);
  const teachers = teachersOf(parentIds, teacherIds, sql`select teacher_id from own_lessons where status = 'BOOKED'`);

  const groupMeetings = db
    .selectFrom('meetings')
    .selectAll()
    .select(
      sql<
        GroupMeeting['seated']
      >`(select coalesce(json_agg(json_build_object('seat', seat, 'parentId', parent_id)), '[]')
        from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`.as('seated'),
    )
    .where(
      sql<SqlBool>`group_id = any(array(
        select (select group_id from group_seats where enrollment_id = own.id) from enrollments own where ${ofFamilies()}
        union select group_id from shelved_lessons where ${ofFamilies()}
        union select group_id from own_lessons where status = 'BOOKED'
        union select id from groups where teacher_id = any(${uuids(teacherIds)}) and ended_at is null))`,
    )
    .where('startsAt', '>', since)
    .orderBy('startsAt');

  // `offset 0` makes PostgreSQL read teacher by teacher. Otherwise it reads the whole school's month and throws most
  // away.
  const meetings = sql<Pick<GroupMeeting, 'id' | 'teacherId' | 'startsAt' | 'endsAt'>>`(
    select of_teacher.* from (select distinct unnest(${teachers}) as id) teacher, lateral (
      select id, teacher_id, starts_at, ends_at from meetings
      where teacher_id = teacher.id and live and starts_at > ${since} and starts_at < ${until} offset 0
    ) of_teacher)`;

  // Every teacher's time off, since a substitute may be away too. Time off that is over may not have been followed yet.
  const timeOff = db
    .selectFrom('timeOff')
    .selectAll()
    .where(
      sql<SqlBool>`ends_at > (select least(${since}::timestamptz, min(changed_at)) from plan_requests where ${ofFamilies()})`,
    );

  const withLessons = db.with('ownLessons', () => lessons);
  return withLessons.selectNoFrom([
    nest(parents).as('parents'),
    nest(selectEnrollments(db, now, weeks).where(ofFamilies('enrollments.parent_id'))).as('enrollments'),
    nest(times).as('times'),
    nest(sql<InferResult<typeof lessons>[number]>`(select * from own_lessons order by starts_at, id)`).as('lessons'),
    nest(db.selectFrom('shelvedLessons').selectAll().where(ofFamilies()).orderBy('startsAt')).as('shelf'),
    nest(db.selectFrom('leaves').selectAll().where(ofFamilies())).as('leaves'),
    nest(db.selectFrom('skippedOccurrences').selectAll().where(ofFamilies()).where('startsAt', '>=', now)).as(
      'skipped',
    ),
    nest(db.selectFrom('planRequests').selectAll().where(ofFamilies()).orderBy('changedAt')).as('requests'),
    nest(timeOff).as('timeOff'),
    nest(meetings).as('meetings'),
    nest(groupMeetings).as('groupMeetings'),
    nest(
      selectTeacherWeeks(db, now)
        .where(sql<SqlBool>`teachers.id = any(${uuids(teacherIds)})`)
        .orderBy('id'),
    ).as('teachers'),
  ]);
});

function selectEnrollments(db: Database, now: Date, weeks: number) {
  const own = sql`from arrangements where enrollment_id = enrollments.id`;
  // Room for one more weekly time and one make-up, which a change may add.
  const mostBooked = sql`(select count(*) + 1 from weekly_times where enrollment_id = enrollments.id) * ${weeks}::integer
    + (select count(*) from arrangements where parent_id = enrollments.parent_id and status = 'BOOKED')
    + (select count(*) + 1 from shelved_lessons where parent_id = enrollments.parent_id)`;
  return selectEnrollmentsOfAll(db)
    .select([
      sql<boolean>`(select deleted_at is not null from students where id = student_id)`.as('isChildDeleted'),
      sql<boolean>`not courses.archived and (select visible from series where id = serie_id)`.as('isCourseOffered'),
      'courses.ready as isCourseReady',
      sql<boolean>`exists (select from notices where enrollment_id = enrollments.id and kind = 'TIMETABLE' and delivery = 'WAITING')
        or exists (select from notices where enrollment_id = enrollments.id and kind in ('CANCELLATION', 'RESTORED')
          and happens_at > ${now})`.as('hasOpenNotices'),
      sql<boolean>`courses.trial and exists (select ${own} and charged)`.as('isTrialUsed'),
      sql<boolean>`courses.type = 'GROUP' and exists (select ${own} and round = enrollments.round and status = 'FINISHED'
        and lesson_id = (select id from lessons where course_id = courses.id order by number desc limit 1))`.as(
        'hasFinishedLast',
      ),
      sql<string[]>`case when courses.type = 'GROUP' then array(
        select lesson_id ${own} and round = enrollments.round and status = 'FINISHED'
      ) else '{}' end`.as('finishedLessonIds'),
      sql<string[]>`case when courses.type = 'GROUP' then '{}' else array(
        select id from lessons where course_id = courses.id and not ${isDone} order by number limit ${mostBooked}
      ) end`.as('nextLessonIds'),
    ])
    .orderBy('enrollments.id');
}
