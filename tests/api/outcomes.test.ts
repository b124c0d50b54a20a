import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { CANCEL_REASONS } from '../../src/contract/enums.ts';
import { finishLesson } from '../../src/server/flows/timetable/record-outcome.ts';
import { cancel, finish, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass } from '../support/staff.ts';

const school = useSchool();

/** The first is on Tuesday 12 January at 19:00. */
async function threeLessons() {
  const family = await school.signUp({ lessons: 3 });
  const { teacherId, courseId } = await addClass(school, { lessons: 3 });
  await start(family, { teacherId, courseId }, [['TUESDAY', '19:00']]);
  const lessons = await family.lessons();
  return { family, teacherId, lessons, id: lessons[0]!.id };
}

test.each([
  ['exactly at the notice', '2027-01-12T07:00:00+08:00', 0],
  ['inside the cutoff', '2027-01-12T07:00:01+08:00', 1],
  ['after the start', '2027-01-13T10:00:00+08:00', 1],
])('a cancellation %s, sent three times, is as if sent once', async (_, now, charge) => {
  const { family, lessons } = await threeLessons();
  await school.travelTo(now);
  for (let sent = 0; sent < 3; sent++) {
    expect(await cancel(family, lessons[0])).toMatchObject({
      status: 'CANCELED',
      cancelReason: 'LEAVE_STUDENT',
      charged: charge > 0,
      passcode: null,
    });
  }
  expect(await family.me()).toMatchObject({ balanceLessons: 3 - charge, totalConsumeLessons: charge });
  expect((await family.call('POST /consume/list')).total).toBe(charge);
});

test.each(CANCEL_REASONS)('the reason %s does not decide the charge', async (cancelReason) => {
  const { family, id } = await threeLessons();
  await school.travelTo('2027-01-12T18:00:00+08:00');
  expect((await family.call('PUT /arrangement/cancel', { id, cancelReason })).charged).toBe(true);

  const { disputed } = await school.db
    .selectFrom('arrangements')
    .select('disputed')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  expect(disputed).toBe(cancelReason.endsWith('TEACHER'));
});

test('a cancellation that was shown as free is not charged unannounced', async () => {
  const { family, id, lessons } = await threeLessons();
  expect(lessons[0]).toMatchObject({ freeCancelUntil: '2027-01-12T07:00:00+08:00', cost: 1, passcode: '4321' });
  await school.travelTo('2027-01-12T07:00:30+08:00');
  expect(await family.refusal('PUT /arrangement/cancel', { id, cancelReason: 'OTHERS', acceptCharge: false })).toBe(
    'CANCEL_IS_CHARGED',
  );
  expect((await family.call('GET /arrangement/findById', { id })).status).toBe('BOOKED');
});

test('a finished lesson consumes its credit once, and has one outcome', async () => {
  const { family, id, lessons } = await threeLessons();
  await finish(family, lessons[0]);
  await finish(family, lessons[0]);
  expect(await family.refusal('PUT /arrangement/cancel', { id, cancelReason: 'OTHERS' })).toBe('NOT_BOOKED');
  await cancel(family, lessons[1]);
  expect(await family.refusal('POST /demo/finish', { arrangementId: lessons[1]!.id })).toBe('NOT_BOOKED');

  expect(await family.me()).toMatchObject({ balanceLessons: 2, totalRechargeLessons: 3, totalConsumeLessons: 1 });
  expect((await family.call('POST /consume/list')).objects).toMatchObject([
    { studentNickname: 'Lily', lessons: 1, remark: 'Stories · Lesson 1: Story 1' },
  ]);
});

test('a teacher records a lesson only after its start', async () => {
  const { family, id } = await threeLessons();
  const record = async () => finishLesson(await school.context(), id, { star: 4, remark: 'Good.' });
  await expect(record()).rejects.toThrow('NOT_STARTED_YET');
  await school.travelTo('2027-01-12T19:00:00+08:00');
  await record();
  expect(await family.call('GET /arrangement/findById', { id })).toMatchObject({
    status: 'FINISHED',
    star: 4,
    remark: 'Good.',
    reviewed: false,
  });
});

test("a finished lesson is reviewed once, and the teacher's rank is the mean to the nearest half", async () => {
  const { family, id, lessons, teacherId } = await threeLessons();
  expect(await family.refusal('PUT /arrangement/review', { id, rank: 5 })).toBe('NOT_FINISHED');
  for (const lesson of lessons) await finish(family, lesson);

  expect(await family.send('PUT /arrangement/review', { id, rank: 5, feedback: '好'.repeat(101) })).toMatchObject({
    status: 400,
    code: 'REVIEW_TOO_LONG',
  });
  const review = { id, rank: 5, feedback: ` ${'😀'.repeat(100)} ` };
  await family.call('PUT /arrangement/review', review);
  expect(await family.call('PUT /arrangement/review', review)).toMatchObject({
    reviewed: true,
    rank: 5,
    feedback: '😀'.repeat(100),
  });
  expect(await family.refusal('PUT /arrangement/review', { id, rank: 1 })).toBe('ALREADY_REVIEWED');

  for (const lesson of lessons.slice(1)) await family.call('PUT /arrangement/review', { id: lesson.id, rank: 4 });
  expect(await family.call('GET /teacher/findById', { id: teacherId })).toMatchObject({ rank: 4.5, reviewCount: 3 });
});

test('the database itself keeps the ledger append-only, and reserved credit within the balance', async () => {
  const { family } = await threeLessons();
  await expect(sql`update credit_entries set amount = 1`.execute(school.db)).rejects.toThrow('append-only');
  await expect(sql`delete from credit_entries`.execute(school.db)).rejects.toThrow('append-only');
  await expect(
    sql`update credit_accounts set held = held + 1 where parent_id = ${family.id}`.execute(school.db),
  ).rejects.toThrow('credit_held_within_balance');
});
