// The stored school, as the promises read it. It is one statement, since round trips are most of what a step costs.
import { sql } from 'kysely';
import { compiledOnce } from '../../src/server/platform/database/compiled-once.ts';
import { nest, unnest } from '../../src/server/platform/database/nested-rows.ts';
import type { World } from './world.ts';

export type State = Awaited<ReturnType<typeof readState>>;

const SPAN = { startsAt: true, endsAt: true } as const;

const selectState = compiledOnce((db) => {
  const times = db
    .selectFrom('weeklyTimes')
    .leftJoin('groupSeats', 'groupSeats.groupId', 'weeklyTimes.groupId')
    .select(['weeklyTimes.id', 'teacherId', 'slot', 'duration', 'weeklyTimes.groupId', 'transferred', 'keptCosts'])
    .select(({ fn }) => [
      fn.coalesce('weeklyTimes.enrollmentId', 'groupSeats.enrollmentId').as('enrollmentId'),
      fn.coalesce('weeklyTimes.startsFrom', 'groupSeats.startsFrom').as('startsFrom'),
    ]);
  const lessons = db
    .selectFrom('arrangements')
    .select(['id', 'meetingId', 'enrollmentId', 'round', 'parentId', 'studentId', 'lessonId', 'status', 'cost'])
    .select(['startsAt', 'endsAt', 'moved', 'occurrenceTeacherId', 'occurrenceSlot', 'occurrenceDate']);
  const enrollments = db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['enrollments.id', 'parentId', 'studentId', 'round', 'type', 'trial', 'credits'])
    .select(sql<number>`(select count(*) from lessons where course_id = courses.id)`.as('length'));
  const nobody = sql<string | null>`null::uuid`;
  const leaves = db
    .selectFrom('leaves')
    .innerJoin('parents', 'parents.id', 'parentId')
    .select([
      sql<Date>`first_date::timestamp at time zone zone_id`.as('startsAt'),
      sql<Date>`(last_date + 1)::timestamp at time zone zone_id`.as('endsAt'),
      nobody.as('teacherId'),
      'parentId',
      'studentId',
    ]);
  const timeOff = db
    .selectFrom('timeOff')
    .select(['startsAt', 'endsAt', 'teacherId', nobody.as('parentId'), nobody.as('studentId')]);
  const coupons = db
    .selectFrom('acquiredCoupons')
    .select(['id', 'parentId', 'cause', 'value', 'currency', 'usedAt', 'expiresAt']);

  return db.selectNoFrom([
    nest(times).as('times'),
    nest(lessons).as('lessons'),
    nest(enrollments).as('enrollments'),
    nest(timeOff.unionAll(leaves)).as('absences'),
    nest(coupons).as('coupons'),
    nest(db.selectFrom('meetings').selectAll()).as('meetings'),
    nest(db.selectFrom('teachers').select(['id', 'zoneId', 'rate'])).as('teachers'),
    nest(db.selectFrom('creditAccounts').selectAll()).as('accounts'),
    nest(db.selectFrom('recharges').select(['id', 'status', 'paid', 'currency', 'couponId'])).as('recharges'),
    nest(db.selectFrom('groupSeats').select('groupId')).as('seats'),
    nest(db.selectFrom('shelvedLessons').selectAll()).as('shelved'),
    nest(db.selectFrom('skippedOccurrences').selectAll()).as('skipped'),
    nest(db.selectFrom('formerTerms').selectAll().orderBy('endsAt')).as('formerTerms'),
    nest(db.selectFrom('slotHolds').selectAll()).as('holds'),
  ]);
});

export async function readState({ school }: World) {
  const read = (await selectState(school.db))[0]!;
  // A weekly time that is handed over counts once for each teacher, for the dates that are hers.
  const formerTerms = unnest(read.formerTerms, { endsAt: true });
  const times = unnest(read.times, { startsFrom: true }).flatMap((time) => {
    const former = formerTerms.filter(({ weeklyTimeId }) => weeklyTimeId === time.id);
    return [...former, { endsAt: null }].map((term, place) => ({ ...time, ...term, from: former[place - 1]?.endsAt }));
  });
  return {
    times,
    lessons: unnest(read.lessons, SPAN),
    meetings: unnest(read.meetings, SPAN),
    absences: unnest(read.absences, SPAN),
    shelved: unnest(read.shelved, SPAN),
    skipped: unnest(read.skipped, { startsAt: true }),
    coupons: unnest(read.coupons, { usedAt: true, expiresAt: true }),
    enrollments: unnest(read.enrollments, {}),
    teachers: unnest(read.teachers, {}),
    accounts: unnest(read.accounts, {}),
    recharges: unnest(read.recharges, {}),
    seats: unnest(read.seats, {}),
    holds: unnest(read.holds, {}),
  };
}
