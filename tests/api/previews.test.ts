import pg from 'pg';
import { expect, test, vi } from 'vitest';
import { ENDPOINTS } from '../../src/contract/api.ts';
import { PREVIEWS } from '../../src/contract/previews.ts';
import { cancel, finish, pick, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { digestOf } from '../support/digest.ts';
import { brief } from '../support/previews.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, FRIDAY, THURSDAY, TRIAL, TUESDAY } from '../support/staff.ts';

const school = useSchool();

async function lilyOnThursdays(lessons: number) {
  const family = await school.signUp({ lessons });
  const course = await addClass(school);
  return {
    family,
    course,
    lily: await start(family, course, [THURSDAY]),
    maxId: (await family.addChild({ nickname: 'Max' })).id,
  };
}

test('exactly the calls that have a preview take a planId', () => {
  const takesPlanId = Object.entries(ENDPOINTS).filter(([, { input }]) => 'shape' in input && 'planId' in input.shape);
  // These preview prices or teachers' pay, not a timetable.
  const ofMoney = [
    'POST /console/currency',
    'POST /console/teacher/payRate',
    'DELETE /console/teacher/payRate',
    'PUT /console/pay/close',
  ];
  expect(takesPlanId.map(([call]) => call).sort()).toEqual([...Object.keys(PREVIEWS), ...ofMoney].sort());
});

test("starting a second child names the first child's lessons that would go, and then does just that", async () => {
  const { family, course, maxId, lily } = await lilyOnThursdays(2);
  const id = await pick(family, course, [TUESDAY], maxId);

  const stored = await digestOf(school.db);
  const preview = await family.call('POST /enrollment/start/preview', { id });
  expect(await digestOf(school.db)).toEqual(stored);
  expect(preview).toMatchObject({
    needsConfirmation: true,
    lacksCredit: true,
    coveredLessons: 2,
    firstLessonDateTime: '2027-01-12T19:00:00+08:00',
    withdrawn: [{ reason: 'UNPAID' }],
  });
  expect([brief(preview.booked), brief(preview.withdrawn)]).toEqual([['Max 01-12T19:00'], ['Lily 01-21T19:00']]);
  expect(preview.suspended).toContainEqual(
    expect.objectContaining({ enrollmentId: lily, atOnce: false, dateTime: '2027-01-21T07:00:00+08:00' }),
  );

  for (let tap = 0; tap < 2; tap++) await family.call('PUT /enrollment/start', { id, planId: preview.planId });
  expect(await family.bookedTimes()).toEqual(['2027-01-12T19:00', '2027-01-14T19:00']);
  await school.travelTo('2027-01-21T07:01:00+08:00');
  expect(await family.enrollment(lily)).toMatchObject({ suspendedDateTime: '2027-01-21T07:00:00+08:00' });
});

test('a start that costs nobody a lesson needs no confirmation, even if its own credit is short', async () => {
  const family = await school.signUp({ lessons: 2 });
  const id = await pick(family, await addClass(school), [TUESDAY]);
  expect(await family.call('POST /enrollment/start/preview', { id })).toMatchObject({
    needsConfirmation: false,
    lacksCredit: false,
    suspended: [{ atOnce: false, dateTime: '2027-01-26T07:00:00+08:00' }],
  });
});

test('an outdated preview is refused with the fresh one, and nothing changes', async () => {
  const { family, course, maxId } = await lilyOnThursdays(2);
  const id = await pick(family, course, [TUESDAY], maxId);
  const { planId } = await family.call('POST /enrollment/start/preview', { id });
  await family.buy(10);

  const stored = await digestOf(school.db);
  const fresh = await family.call('POST /enrollment/start/preview', { id });
  expect(await family.send('PUT /enrollment/start', { id, planId })).toMatchObject({
    code: 'PLAN_CHANGED',
    data: fresh,
  });
  expect([fresh.withdrawn, await digestOf(school.db)]).toEqual([[], stored]);

  const staff = await logInAs(school, 'ADVISOR');
  const forFamily = { familyId: family.id, id };
  expect(await staff.send('PUT /console/family/enrollment/start', { ...forFamily, planId })).toMatchObject({
    code: 'PLAN_CHANGED',
    data: fresh,
  });
  await staff.call('PUT /console/family/enrollment/start', { ...forFamily, planId: fresh.planId });
});

test('a preview is refused as its act would be', async () => {
  const family = await school.signUp();
  const id = await pick(family, await addClass(school), [TUESDAY]);
  expect(await family.refusal('POST /enrollment/start/preview', { id })).toBe('INSUFFICIENT_BALANCE');
  expect(await family.refusal('POST /enrollment/suspend/preview', { id })).toBe('WRONG_ENROLLMENT_STATUS');
});

test("a make-up names the sibling's lesson whose credit it takes", async () => {
  const { family, course, maxId } = await lilyOnThursdays(2);
  const max = await start(family, course, [FRIDAY], maxId);
  const [cancelled] = await family.lessons({ enrollmentId: max });
  await cancel(family, cancelled);

  const makeUp = { id: cancelled!.id, startDateTime: '2027-01-11T10:00:00+08:00' };
  const preview = await family.call('POST /arrangement/move/preview', makeUp);
  expect([preview.lacksCredit, brief(preview.booked), brief(preview.withdrawn)]).toEqual([
    true,
    ['Max 01-11T10:00'],
    ['Lily 01-21T19:00'],
  ]);
  await family.call('PUT /arrangement/move', { ...makeUp, planId: preview.planId });
  expect(await family.bookedTimes()).toEqual(['2027-01-11T10:00', '2027-01-14T19:00']);
});

test('giving up a running time lists its lessons, the moved one too, and giving up a pick asks nothing', async () => {
  const { family, course, lily, maxId } = await lilyOnThursdays(10);
  const move = { id: (await family.lessons())[0]!.id, startDateTime: '2027-01-16T09:00:00+08:00' };
  expect(await family.call('POST /arrangement/move/preview', move)).toMatchObject({
    needsConfirmation: false,
    rescheduled: [{ fromDateTime: '2027-01-14T19:00:00+08:00', startDateTime: move.startDateTime }],
  });
  await family.call('PUT /arrangement/move', move);

  const tap = { id: course.teacherId, index: 38, booked: false };
  const call = 'POST /teachingTimeSlots/timeSlot/toggleBooked/preview';
  expect(await family.call(call, { ...tap, enrollmentId: lily, dayOfWeek: 'THURSDAY' })).toMatchObject({
    needsConfirmation: true,
    withdrawn: [{ moved: true, reason: 'ASKED' }, { moved: false }],
    released: [{ startDateTime: '2027-01-14T19:00:00+08:00', teacherNickname: 'Hannah' }],
  });
  const max = await pick(family, course, [TUESDAY], maxId);
  expect(await family.call(call, { ...tap, enrollmentId: max, dayOfWeek: 'TUESDAY' })).toMatchObject({
    needsConfirmation: false,
  });
});

test('cancelling a course lists what goes and what stays', async () => {
  const { family, lily } = await lilyOnThursdays(10);
  await school.travelTo('2027-01-14T12:00:00+08:00');
  const { withdrawn, kept, charge } = await family.call('POST /enrollment/cancel/preview', { id: lily });
  expect([brief(kept), brief(withdrawn), charge]).toEqual([
    ['Lily 01-14T19:00'],
    ['Lily 01-21T19:00', 'Lily 01-28T19:00'],
    0,
  ]);
});

test('a lesson whose cancellation was shown as free is not charged without asking again', async () => {
  const { family } = await lilyOnThursdays(10);
  await school.travelTo('2027-01-14T06:50:00+08:00');
  const cancellation = { id: (await family.lessons())[0]!.id, cancelReason: 'OTHERS' } as const;
  const { planId, charge } = await family.call('POST /arrangement/cancel/preview', cancellation);
  school.setClock(20 * 60);
  expect([charge, await family.send('PUT /arrangement/cancel', { ...cancellation, planId })]).toMatchObject([
    0,
    { code: 'PLAN_CHANGED', data: { charge: 1, cancelled: [{ late: true }] } },
  ]);
});

test('a finished course says that taking it again resets its progress', async () => {
  const family = await school.signUp({ lessons: 2 });
  const course = await addClass(school, { lessons: 1 });
  const id = await start(family, course, [TUESDAY]);
  await finish(family, (await family.lessons())[0]);
  expect(await family.call('GET /enrollment/findEnrollByParentIdAndCourseId', course)).toMatchObject([
    { enrolled: false, closedEnrollmentId: id },
  ]);
  expect(await family.call('POST /enrollment/recreate/preview', { id })).toMatchObject({
    needsConfirmation: true,
    progressReset: [{ finishedLessons: 1 }],
  });
});

test('a trial that slips inside the cutoff before Start is asked about, with its new date', async () => {
  const family = await school.signUp();
  const id = await pick(family, await addClass(school, TRIAL), [['WEDNESDAY', '22:30']]);
  const { planId, firstLessonDateTime } = await family.call('POST /enrollment/start/preview', { id });
  expect(firstLessonDateTime).toBe('2027-01-06T22:30:00+08:00');
  school.setClock(40 * 60);
  expect(await family.send('PUT /enrollment/start', { id, planId })).toMatchObject({
    code: 'PLAN_CHANGED',
    data: { firstLessonDateTime: '2027-01-13T22:30:00+08:00' },
  });
});

test('leave for a suspended course says that its times lapse, and promises no date', async () => {
  const { family, lily } = await lilyOnThursdays(10);
  await family.call('PUT /enrollment/suspend', { id: lily });
  expect(await family.call('GET /leave/preview', { firstDate: '2027-01-12', lastDate: '2027-01-31' })).toMatchObject({
    lessons: [],
    lapsing: [{ enrollmentId: lily, heldUntil: '2027-01-20T10:00:00+08:00' }],
  });
});

test('suspending a course that has no times promises no hold', async () => {
  const { family, course, lily } = await lilyOnThursdays(10);
  await family.toggle(lily, course.teacherId, ...THURSDAY, false);
  const { suspended } = await family.call('POST /enrollment/suspend/preview', { id: lily });
  expect(suspended).toMatchObject([{ enrollmentId: lily, heldUntil: null }]);
});

test('undoing one of two overlapping leaves promises only the dates that the other leaves free', async () => {
  const { family } = await lilyOnThursdays(10);
  const { id } = await family.call('POST /leave', { firstDate: '2027-01-12', lastDate: '2027-01-29' });
  await family.call('POST /leave', { firstDate: '2027-01-20', lastDate: '2027-01-22' });
  const { booked, skipped, reopened, planId } = await family.call('POST /leave/deleteById/preview', { id });
  expect([booked, skipped, reopened].map(brief)).toEqual([
    ['Lily 01-14T19:00'],
    ['Lily 01-21T19:00'],
    ['Lily 01-28T19:00'],
  ]);
  await family.call('DELETE /leave/deleteById', { id, planId });
  expect(await family.bookedTimes()).toEqual(['2027-01-14T19:00']);
});

test('an adjustment and a void say which lessons come and go, and a resent one is still done', async () => {
  const { family } = await lilyOnThursdays(2);
  const [owner, familyId] = [await logInAs(school, 'OWNER'), family.id];
  const down = await owner.call('POST /console/family/adjustment/preview', { familyId, lessons: -1 });
  expect(brief(down.withdrawn)).toEqual(['Lily 01-21T19:00']);
  const adjustment = { familyId, lessons: -1, reason: 'Typo', requestId: 'down-1234', planId: down.planId };
  for (let send = 0; send < 2; send++) await owner.call('POST /console/family/adjustment', adjustment);

  const up = await owner.call('POST /console/family/adjustment/preview', { familyId, lessons: 1 });
  expect([brief(up.booked), up.needsConfirmation]).toEqual([['Lily 01-21T19:00'], false]);
  const gift = { ...adjustment, lessons: 1, requestId: 'up-12345' };
  expect(await owner.refusal('POST /console/family/adjustment', gift)).toBe('PLAN_CHANGED');
  await owner.call('POST /console/family/adjustment', { ...gift, planId: up.planId });

  const rechargeId = (await family.call('POST /recharge/list')).objects.find(({ type }) => type === 'STAFF')!.id;
  const { withdrawn, planId } = await owner.call('POST /console/family/payment/void/preview', { familyId, rechargeId });
  expect(brief(withdrawn)).toEqual(['Lily 01-21T19:00']);
  await owner.call('PUT /console/family/payment/void', { familyId, rechargeId, reason: 'Typo', planId });
  expect(await family.bookedTimes()).toEqual(['2027-01-14T19:00']);
});

test("a refund's quote says when the course would be suspended", async () => {
  const { family, lily } = await lilyOnThursdays(10);
  const { totals, planId, suspended } = await family.call('GET /refund/quote');
  expect(suspended).toMatchObject([{ enrollmentId: lily, dateTime: '2027-01-14T07:00:00+08:00' }]);
  await family.call('PUT /arrangement/move', {
    id: (await family.lessons())[0]!.id,
    startDateTime: '2027-01-16T09:00:00+08:00',
  });
  expect(await family.send('POST /refund', { totals, planId })).toMatchObject({
    code: 'PLAN_CHANGED',
    data: { totals },
  });
});

test.each([
  ['alone', 10, false],
  ["that takes a sibling's credit", 2, false],
  ['in a group', 10, true],
])(
  "a start %s takes at most 20 statements, with BEGIN, COMMIT and the token's check",
  async (_name, lessons, isGroup) => {
    const { family, course, maxId } = await lilyOnThursdays(lessons);
    const id = await pick(family, isGroup ? await addGroup(school) : course, [TUESDAY], maxId);
    const { planId } = await family.call('POST /enrollment/start/preview', { id });

    const query = vi.spyOn(pg.Client.prototype, 'query');
    await family.call('PUT /enrollment/start', { id, planId });
    const statements = query.mock.calls.map(([text]) =>
      typeof text === 'string' ? text : (text as { text: string }).text,
    );
    query.mockRestore();
    expect(statements).toEqual(expect.arrayContaining(['begin', 'commit', expect.stringContaining('session_tokens')]));
    expect(statements.length).toBeLessThanOrEqual(20);
  },
);

test('a corrected outcome says what it charges, and which lesson pays for it', async () => {
  const family = await school.signUp({ lessons: 2 });
  await start(family, await addClass(school), [TUESDAY]);
  const arrangementId = (await family.lessons())[0]!.id;
  await family.call('PUT /arrangement/cancel', { id: arrangementId, cancelReason: 'LEAVE_STUDENT' });
  await school.travelTo('2027-01-12T20:00:00+08:00');
  const advisor = await logInAs(school, 'ADVISOR');
  const truth = { arrangementId, outcome: 'FINISHED', star: 5 } as const;

  const shown = await advisor.call('POST /console/lesson/correct/preview', truth);
  expect([shown.charge, shown.needsConfirmation, brief(shown.withdrawn)]).toEqual([1, true, ['Lily 01-26T19:00']]);
  await family.buy(4);
  const refused = await advisor.send('PUT /console/lesson/correct', { ...truth, planId: shown.planId });
  expect([refused.code, (await family.me()).balanceLessons]).toEqual(['PLAN_CHANGED', 6]);

  const fresh = await advisor.call('POST /console/lesson/correct/preview', truth);
  expect([refused.data, brief(fresh.withdrawn)]).toEqual([fresh, []]);
  await advisor.call('PUT /console/lesson/correct', { ...truth, planId: fresh.planId });
  expect((await family.me()).balanceLessons).toBe(5);
});
