import { afterEach, beforeEach, expect, test } from 'vitest';
import { takeTimeOff } from '../../src/server/flows/timetable/take-time-off.ts';
import { resolveAbsence } from '../../src/server/modules/teachers/time-off.ts';
import { transact } from '../../src/server/platform/database/transaction.ts';
import { start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { brief } from '../support/previews.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, FRIDAY, THURSDAY, TUESDAY } from '../support/staff.ts';

const school = useSchool();
let owner: Awaited<ReturnType<typeof logInAs>>;
const pupils: [Family, string][] = [];

beforeEach(async () => {
  owner = await logInAs(school, 'OWNER');
});
// A closure concerns every family, so each test leaves the school empty and open.
afterEach(async () => {
  school.setClock('2027-01-06T10:00:00+08:00');
  for (const { id } of await owner.call('GET /console/timeOff'))
    await owner.call('DELETE /console/timeOff', { timeOffId: id });
  for (const [family, id] of pupils.splice(0))
    await owner.call('PUT /console/family/enrollment/cancel', { familyId: family.id, id });
});

async function pupilOf(course: { courseId: string; teacherId: string }, times = [TUESDAY]) {
  const family = await school.signUp({ lessons: 20 });
  pupils.push([family, await start(family, course, times)]);
  return family;
}

const inboxOf = async (family: Family, kind: string) =>
  (await family.call('POST /notice/list', { size: 100 })).objects
    .filter((notice) => notice.kind === kind)
    .map(({ text }) => text);

/** The closure commits, and the process dies before it has planned anybody. */
async function closeAndCrash(firstDate: string, lastDate: string) {
  await transact(await school.context(), async (tx) => {
    await takeTimeOff(tx, await resolveAbsence(tx, { firstDate, lastDate }));
    tx.transaction!.afterCommit.length = 0;
  });
}

test('a closure past the horizon counts the dates that it skips, and families and teachers are told', async () => {
  const course = await addClass(school);
  const [family, over] = [await pupilOf(course), await pupilOf(await addClass(school, { lessons: 3 }))];
  const teacher = await logInAs(school, 'TEACHER', course.teacherId);
  const closure = { firstDate: '2027-03-01', lastDate: '2027-03-14' };
  const preview = await owner.call('POST /console/timeOff/preview', closure);
  expect([brief(preview.skipped), preview.families, preview.needsConfirmation]).toEqual([
    ['Lily 03-02T19:00', 'Lily 03-09T19:00'],
    1,
    true,
  ]);

  const { id } = await owner.call('POST /console/timeOff', { ...closure, planId: preview.planId });
  const closed = 'The school is closed from Mon 1 Mar, 00:00 until Mon 15 Mar, 00:00. No lessons take place then.';
  expect([await inboxOf(family, 'TIME_OFF'), await inboxOf(over, 'TIME_OFF')]).toEqual([
    [`${closed} Your weekly times are kept, and you are not charged.`],
    [],
  ]);
  expect((await teacher.call('GET /console/me/timetableChanges')).map(({ text }) => text)).toContain(closed);

  await family.call('PUT /notice/read');
  expect(brief((await owner.call('POST /console/timeOff/remove/preview', { timeOffId: id })).reopened)).toEqual(
    brief(preview.skipped),
  );
  await owner.call('DELETE /console/timeOff', { timeOffId: id });
  expect([await inboxOf(family, 'TIME_OFF'), await inboxOf(family, 'REOPENED')]).toEqual([
    [],
    [expect.stringContaining('open after all')],
  ]);
});

test("a teacher's time off past the horizon is told to her pupils alone", async () => {
  const course = await addClass(school);
  const [family, other] = [await pupilOf(course), await pupilOf(await addClass(school))];
  await owner.call('POST /console/timeOff', {
    teacherId: course.teacherId,
    firstDate: '2027-03-01',
    lastDate: '2027-03-03',
  });
  expect([await inboxOf(family, 'TIME_OFF'), await inboxOf(other, 'TIME_OFF')]).toEqual([
    [expect.stringContaining('Lily’s Stories does not take place from Mon 1 Mar')],
    [],
  ]);
});

test("an ill teacher's lessons are offered to substitutes first, and those that are taken stay", async () => {
  const course = await addClass(school);
  const oliver = await addTeacher(school, [course.courseId], { nickname: 'Oliver' });
  const family = await pupilOf(course, [TUESDAY, THURSDAY]);
  const absence = { teacherId: course.teacherId, firstDate: '2027-01-12', lastDate: '2027-01-14' };
  const { meetings } = await owner.call('POST /console/timeOff/preview', absence);
  expect(meetings.map(({ substitutes }) => substitutes[0]?.nickname)).toEqual(['Oliver', 'Oliver']);

  const covered = { ...absence, substitutes: [{ meetingId: meetings[0]!.meetingId, teacherId: oliver }] };
  const { withdrawn, planId } = await owner.call('POST /console/timeOff/preview', covered);
  expect(brief(withdrawn)).toEqual(['Lily 01-14T19:00']);
  const teacher = await logInAs(school, 'TEACHER', course.teacherId);
  expect((await teacher.call('POST /console/timeOff/preview', absence)).meetings).toEqual([]);
  expect(await teacher.refusal('POST /console/timeOff', covered)).toBe('FORBIDDEN');
  expect(await owner.refusal('POST /console/timeOff', { ...absence, planId })).toBe('PLAN_CHANGED');

  for (let send = 0; send < 2; send++) await owner.call('POST /console/timeOff', { ...covered, planId });
  // From a second tab, which still offers both lessons.
  const other = { ...absence, substitutes: [{ meetingId: meetings[1]!.meetingId, teacherId: oliver }] };
  for (const call of ['POST /console/timeOff/preview', 'POST /console/timeOff'] as const)
    expect(await owner.refusal(call, other)).toBe('TIME_OFF_ALREADY_ADDED');
  expect((await family.lessons()).slice(0, 2)).toMatchObject([
    { startDateTime: '2027-01-12T19:00:00+08:00', teacherNickname: 'Oliver', status: 'BOOKED' },
    { startDateTime: '2027-01-19T19:00:00+08:00', teacherNickname: 'Hannah' },
  ]);
});

test("time off's preview has the date that a group gains", async () => {
  const group = await addGroup(school, { lessons: 2 });
  const family = await pupilOf(group);
  const absence = { teacherId: group.teacherId, firstDate: '2027-01-12', lastDate: '2027-01-12' };
  const { withdrawn, booked, planId } = await owner.call('POST /console/timeOff/preview', absence);
  expect([brief(withdrawn), brief(booked)]).toEqual([['Lily 01-12T19:00'], ['Lily 01-26T19:00']]);
  await owner.call('POST /console/timeOff', { ...absence, planId });
  expect(await family.bookedTimes()).toEqual(['2027-01-19T19:00', '2027-01-26T19:00']);
});

test("a closure's id covers only what it cancels for good", async () => {
  const course = await addClass(school);
  await pupilOf(course);
  const closure = { firstDate: '2027-01-12', lastDate: '2027-01-15' };
  const { planId } = await owner.call('POST /console/timeOff/preview', closure);
  await pupilOf(course, [FRIDAY]);
  expect((await owner.call('POST /console/timeOff/preview', closure)).planId).toBe(planId);

  await school.travelTo('2027-01-12T08:00:00+08:00');
  const { code, data } = await owner.send('POST /console/timeOff', { ...closure, planId });
  expect([code, data]).toMatchObject(['PLAN_CHANGED', { cancelled: [{ startDateTime: '2027-01-12T19:00:00+08:00' }] }]);
});

test('a closure that a crash cut short is finished by the tick, by the cutoff as it stood, with no reminder', async () => {
  const [alone, member] = [
    await pupilOf(await addClass(school)),
    await pupilOf(await addGroup(school, { lessons: 2 })),
  ];
  await closeAndCrash('2027-01-12', '2027-01-12');
  expect((await alone.bookedTimes())[0]).toBe('2027-01-12T19:00');

  await school.travelTo('2027-01-12T12:00:00+08:00');
  for (const family of [alone, member]) {
    expect((await family.lessons()).slice(0, 2)).toMatchObject([
      { status: 'BOOKED', startDateTime: '2027-01-19T19:00:00+08:00' },
      { status: 'BOOKED', startDateTime: '2027-01-26T19:00:00+08:00' },
    ]);
    expect([await inboxOf(family, 'REMINDER'), (await inboxOf(family, 'CANCELLATION')).length]).toEqual([[], 1]);
  }
});

test('a family that is due is planned before it can be charged', async () => {
  const family = await pupilOf(await addClass(school), [FRIDAY]);
  await school.travelTo('2027-01-15T18:00:00+08:00');
  const cancellation = { id: (await family.lessons())[0]!.id, cancelReason: 'OTHERS' } as const;
  await closeAndCrash('2027-01-15', '2027-01-15');

  expect(await family.call('POST /arrangement/cancel/preview', cancellation)).toMatchObject({ charge: 0 });
  expect(await family.call('PUT /arrangement/cancel', cancellation)).toMatchObject({
    status: 'CANCELED',
    charged: false,
  });
  expect((await family.me()).balanceLessons).toBe(20);
});
