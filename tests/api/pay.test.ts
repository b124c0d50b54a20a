import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import type { Input, PayStatement } from '../../src/contract/api.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { cancel, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, THURSDAY, TRIAL, TUESDAY, type Time } from '../support/staff.ts';
import { meetingOf, taught } from '../support/teaching.ts';

const school = useSchool();
type Lesson = { id: string } | undefined;
let owner: Awaited<ReturnType<typeof logInAs>>;

beforeEach(async () => {
  await sql`truncate pay_lines, pay_months`.execute(school.db);
  owner = await logInAs(school, 'OWNER');
  await owner.call('PUT /console/settings', { missedLessonShare: 100, zoneId: 'Asia/Shanghai' });
});

/** On Shanghai's clock. No job runs, so only the lessons that were booked at the start exist. */
async function at(when: string, ...families: Family[]) {
  school.setClock(`2027-${when}:00+08:00`);
  owner = await logInAs(school, 'OWNER');
  for (const family of families) await family.renew();
}

/** Tuesdays are 12, 19 and 26 January, at 19:00. */
async function enrolled(taughtBy: { courseId: string; teacherId: string }, times: Time[] = [TUESDAY], lessons = 3) {
  const family = await school.signUp({ lessons });
  await start(family, taughtBy, times);
  return { family, lessons: await family.lessons() };
}

function setRate(teacherId: string, terms: Partial<Input<'POST /console/teacher/payRate'>> = {}) {
  const usual = { firstDate: '2027-01-01', currency: 'GBP', oneToOne: 10.25, group: 14, trial: 6 } as const;
  return owner.send('POST /console/teacher/payRate', { teacherId, requestId: randomUUID(), ...usual, ...terms });
}

function adjust(teacherId: string, terms: Partial<Input<'POST /console/pay/adjustment'>> = {}) {
  const usual = { month: '2027-01', type: 'BONUS', amount: 20, currency: 'GBP', reason: 'New slides' } as const;
  return owner.send('POST /console/pay/adjustment', { teacherId, requestId: randomUUID(), ...usual, ...terms });
}

async function record(lesson: Lesson, came = true) {
  const outcome = came ? taught(lesson) : ({ arrangementId: lesson!.id, outcome: 'ABSENT_STUDENT' } as const);
  await owner.call('PUT /console/meeting/record', { meetingId: await meetingOf(school, lesson), lessons: [outcome] });
}

const correct = (lesson: Lesson, outcome: 'FINISHED' | 'ABSENT_STUDENT' | 'ABSENT_TEACHER') =>
  owner.call('PUT /console/lesson/correct', { arrangementId: lesson!.id, outcome, star: 5 });
const close = (month: string) => owner.send('PUT /console/pay/close', { month });
const statementsOf = (teacherId: string, month = '2027-01') => owner.call('GET /console/pay', { month, teacherId });

function inWords({ currency, total, lines, waiting }: PayStatement) {
  return [
    ...lines.map((line) =>
      'reason' in line
        ? `${line.type} ${line.reason} ${line.amount}`
        : `${line.startsAt.slice(5, 10)} ${line.type} ${line.kind} ${line.outcome} ×${line.slots} ${line.amount}`,
    ),
    ...waiting.map(({ startsAt, why }) => `${startsAt.slice(5, 10)} ${why}`),
    `= ${total} ${currency}`,
  ];
}
const payOf = async (teacherId: string, month?: string) => (await statementsOf(teacherId, month)).flatMap(inWords);

test('whoever taught is paid for each half hour, at the rate of its kind and day, however many children came', async () => {
  const [group, own] = [await addGroup(school), await addClass(school)];
  const [trial, substitute] = [await addClass(school, TRIAL), await addTeacher(school, [])];
  const [first, second] = [await enrolled(group), await enrolled(group)];
  const [{ lessons }, tried] = [await enrolled(own), await enrolled(trial)];
  for (const teacherId of [group.teacherId, own.teacherId, trial.teacherId]) await setRate(teacherId);
  await setRate(own.teacherId, { firstDate: '2027-01-19', oneToOne: 11 });
  await setRate(substitute, { currency: 'PHP', oneToOne: 250 });
  await owner.call('PUT /console/meeting/substitute', {
    meetingId: await meetingOf(school, lessons[2]),
    teacherId: substitute,
  });

  await at('01-27T10:00');
  for (const lesson of [...lessons, tried.lessons[0], first.lessons[0], second.lessons[0], first.lessons[1]])
    await record(lesson);
  await record(first.lessons[2], false);

  expect(await payOf(own.teacherId)).toEqual([
    '01-12 LESSON oneToOne TAUGHT ×1 10.25',
    '01-19 LESSON oneToOne TAUGHT ×1 11',
    '= 21.25 GBP',
  ]);
  expect(await payOf(substitute)).toEqual(['01-26 LESSON oneToOne TAUGHT ×1 250', '= 250 PHP']);
  expect(await payOf(trial.teacherId)).toEqual(['01-12 LESSON trial TAUGHT ×1 6', '= 6 GBP']);
  expect(await payOf(group.teacherId)).toEqual([
    '01-12 LESSON group TAUGHT ×2 28',
    '01-19 LESSON group TAUGHT ×2 28',
    '01-26 NO_OUTCOME',
    '= 56 GBP',
  ]);
  expect(await owner.call('GET /console/pay/summary', {})).toMatchObject({
    period: { month: '2027-01', state: 'RUNNING' },
    totals: expect.arrayContaining([
      { currency: 'GBP', total: 83.25 },
      { currency: 'PHP', total: 250 },
    ]),
    waiting: 1,
  });
});

test("an absence or a late cancellation pays the share, and a free cancellation or the teacher's absence nothing", async () => {
  const own = await addClass(school);
  const { family, lessons } = await enrolled(own, [TUESDAY, THURSDAY], 5);
  const [absent, late, blamed, calledOff, free] = lessons;
  await setRate(own.teacherId);
  await cancel(family, free);
  await at('01-21T20:00', family);
  await record(absent, false);
  await cancel(family, late);
  await family.call('PUT /arrangement/cancel', { id: blamed!.id, cancelReason: 'ABSENT_TEACHER' });
  const meetingId = await meetingOf(school, calledOff);
  await owner.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'ABSENT_TEACHER' });
  expect((await statementsOf(own.teacherId))[0]!.total).toBe(30.75);

  await owner.call('PUT /console/settings', { missedLessonShare: 50 });
  for (const lesson of [late, blamed]) await owner.call('PUT /console/lesson/waive', { arrangementId: lesson!.id });
  const missed = (day: number) => `01-${day} LESSON oneToOne MISSED ×1 5.13`;
  expect(await payOf(own.teacherId)).toEqual([missed(12), missed(14), '= 10.26 GBP']);
  await correct(calledOff, 'ABSENT_STUDENT');
  expect(await payOf(own.teacherId)).toEqual([missed(12), missed(14), missed(21), '= 15.39 GBP']);
});

test('a group to which nobody came pays the share once, unless it was called off', async () => {
  const group = await addGroup(school);
  const [first, second] = [await enrolled(group), await enrolled(group)];
  await setRate(group.teacherId);
  await at('01-19T18:00', first.family);
  for (const { lessons } of [first, second]) await record(lessons[0], false);
  await cancel(first.family, first.lessons[1]);
  const meetingId = await meetingOf(school, first.lessons[1]);
  await owner.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
  expect(await payOf(group.teacherId)).toEqual(['01-12 LESSON group MISSED ×2 28', '= 28 GBP']);
});

test('a slot that a late cancellation freed and another lesson took is paid once', async () => {
  const [own, other] = [await addClass(school, { lessonDuration: 50 }), await addClass(school)];
  const [hers, given] = [await enrolled(own), await enrolled(other)];
  await setRate(own.teacherId, { oneToOne: 10 });
  await at('01-12T18:00', hers.family);
  await cancel(hers.family, hers.lessons[0]);
  const meetingId = await meetingOf(school, given.lessons[0]);
  await owner.call('PUT /console/meeting/substitute', { meetingId, teacherId: own.teacherId });
  await at('01-12T21:00');
  await record(given.lessons[0]);
  expect((await payOf(own.teacherId)).sort()).toEqual([
    '01-12 LESSON oneToOne MISSED ×1 10',
    '01-12 LESSON oneToOne TAUGHT ×1 10',
    '= 20 GBP',
  ]);
  await correct(given.lessons[0], 'ABSENT_STUDENT');
  expect((await statementsOf(own.teacherId))[0]!.total).toBe(20);
});

test('a lesson with no rate or no outcome is named, and is paid in a later month once it has both', async () => {
  const own = await addClass(school);
  const { lessons } = await enrolled(own, [TUESDAY], 2);
  await at('01-31T23:59');
  await record(lessons[0]);
  expect((await close('2027-01')).code).toBe('PAY_MONTH_NOT_OVER');
  await at('02-01T00:00');
  expect((await close('2027-01')).success).toBe(true);
  const named = ['01-12 NO_RATE', '01-19 NO_OUTCOME', '= 0 null'];
  expect(await payOf(own.teacherId, '2027-02')).toEqual(named);

  await setRate(own.teacherId);
  await record(lessons[1]);
  expect(await payOf(own.teacherId)).toEqual(named);
  expect(await payOf(own.teacherId, '2027-02')).toEqual([
    '01-12 LATE oneToOne TAUGHT ×1 10.25',
    '01-19 LATE oneToOne TAUGHT ×1 10.25',
    '= 20.5 GBP',
  ]);
  expect(await payOf(own.teacherId, '2027-03')).toEqual([]);
});

test('a closed month never changes, and each correction is a line in the next open month', async () => {
  const own = await addClass(school);
  const { family, lessons } = await enrolled(own);
  await setRate(own.teacherId, { oneToOne: 10 });
  const bonus = (await adjust(own.teacherId)).data;
  await owner.call('PUT /console/settings', { missedLessonShare: 50 });
  await at('02-02T10:00');
  for (const lesson of lessons) await record(lesson, lesson !== lessons[2]);
  await Promise.all([close('2027-01'), close('2027-01')]);
  const fixed = await statementsOf(own.teacherId);
  expect(fixed[0]!.total).toBe(45);

  // Neither reaches back.
  await owner.call('PUT /console/settings', { missedLessonShare: 0, zoneId: 'Pacific/Kiritimati' });
  await setRate(own.teacherId, { firstDate: '2027-01-27', oneToOne: 99 });
  expect(await payOf(own.teacherId, '2027-02')).toEqual([]);

  await correct(lessons[0], 'ABSENT_STUDENT');
  await setRate(own.teacherId, { firstDate: '2027-01-19', oneToOne: 12 });
  // Shown on February's clock, which is six hours ahead.
  const february = [
    '01-13 CORRECTION oneToOne MISSED ×1 -5',
    '01-20 CORRECTION oneToOne TAUGHT ×1 2',
    '01-27 CORRECTION oneToOne MISSED ×1 1',
    '= -2 GBP',
  ];
  expect(await payOf(own.teacherId, '2027-02')).toEqual(february);

  await at('03-02T10:00', family);
  await close('2027-02');
  await family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
  await owner.call('PUT /console/course', { courseId: own.courseId, name: { en: 'Renamed' } });
  expect(await payOf(own.teacherId, '2027-03')).toEqual([]);
  expect(await payOf(own.teacherId, '2027-02')).toEqual(february);
  expect((await adjust(own.teacherId)).code).toBe('PAY_MONTH_CLOSED');
  expect((await owner.send('DELETE /console/pay/adjustment', { adjustmentId: bonus.id })).code).toBe(
    'PAY_MONTH_CLOSED',
  );
  await close('2027-01');
  expect(await statementsOf(own.teacherId)).toEqual(fixed);

  const tamper = (by: number) => sql`update pay_lines set amount = amount + ${by}`.execute(school.db);
  await tamper(100);
  expect(await auditBooks(school.db)).toEqual([expect.stringContaining("a closed month's pay")]);
  await tamper(-100);
});

test('months close in any order, and a change of zone leaves each lesson in one month', async () => {
  await at('01-20T10:00');
  const own = await addClass(school);
  // Monday 1 February at 06:00, which in London is still January.
  const { lessons } = await enrolled(own, [['MONDAY', '06:00']], 2);
  await setRate(own.teacherId, { oneToOne: 10 });
  await at('03-02T10:00');
  for (const lesson of lessons) await record(lesson);
  await close('2027-02');
  await owner.call('PUT /console/settings', { zoneId: 'Europe/London' });
  expect(await payOf(own.teacherId)).toEqual(['01-24 LESSON oneToOne TAUGHT ×1 10', '= 10 GBP']);
  expect(await payOf(own.teacherId, '2027-02')).toEqual(['02-01 LESSON oneToOne TAUGHT ×1 10', '= 10 GBP']);

  await correct(lessons[1], 'ABSENT_TEACHER');
  await close('2027-01');
  await correct(lessons[0], 'ABSENT_TEACHER');
  expect(await payOf(own.teacherId, '2027-03')).toEqual([
    '01-24 CORRECTION oneToOne NOT_HELD ×1 -10',
    '01-31 CORRECTION oneToOne NOT_HELD ×1 -10',
    '= -20 GBP',
  ]);
});

test('currencies are kept apart, and one with no cents is never paid any', async () => {
  const own = await addClass(school);
  const { lessons } = await enrolled(own, [TUESDAY], 2);
  await owner.call('PUT /console/settings', { missedLessonShare: 33 });
  await setRate(own.teacherId, { oneToOne: 10 });
  await at('02-02T10:00');
  await record(lessons[0]);
  await record(lessons[1], false);
  await close('2027-01');

  const inYen = { firstDate: '2027-01-15', currency: 'JPY', group: 0, trial: 0 } as const;
  expect(await setRate(own.teacherId, { ...inYen, oneToOne: 1505.5 })).toMatchObject({
    code: 'PAY_HAS_NO_CENTS',
    message: 'JPY has no cents. Enter whole amounts.',
  });
  const { data: rate } = await setRate(own.teacherId, { ...inYen, oneToOne: 1505 });
  expect(await payOf(own.teacherId, '2027-02')).toEqual([
    ...['01-19 CORRECTION oneToOne MISSED ×1 -3.3', '= -3.3 GBP'],
    ...['01-19 LATE oneToOne MISSED ×1 497', '= 497 JPY'],
  ]);
  await owner.call('DELETE /console/teacher/payRate', { payRateId: rate.id });
  expect(await payOf(own.teacherId, '2027-02')).toEqual([]);
});

test('a month closes only at the totals that were shown, if their id is sent', async () => {
  const own = await addClass(school);
  const { lessons } = await enrolled(own, [TUESDAY], 2);
  await setRate(own.teacherId, { oneToOne: 10 });
  const look = () => owner.call('GET /console/pay/summary', { month: '2027-01' });
  const closeAs = ({ planId }: { planId: string }) =>
    owner.send('PUT /console/pay/close', { month: '2027-01', planId });
  await at('02-01T10:00');

  const first = await look();
  await record(lessons[0]);
  expect((await closeAs(first)).code).toBe('PAY_CHANGED');
  const second = await look();
  await adjust(own.teacherId, { amount: 500 });
  expect((await closeAs(second)).code).toBe('PAY_CHANGED');
  const third = await look();
  expect(third).toMatchObject({ period: { state: 'OVER' }, monthToClose: '2027-01' });

  expect([(await closeAs(third)).success, (await closeAs(third)).success]).toEqual([true, true]);
  expect(await look()).toMatchObject({ period: { state: 'CLOSED' }, monthToClose: null });
  expect(await owner.call('GET /console/pay/teacher', { month: '2027-01', teacherId: own.teacherId })).toMatchObject({
    openMonth: '2027-02',
    statements: [{ total: 510 }],
  });
});

test("a rate's preview gives what it adds to, or takes from, the pay for closed months", async () => {
  const { teacherId, courseId } = await addClass(school);
  const { lessons } = await enrolled({ teacherId, courseId });
  const { data: only } = await setRate(teacherId, { oneToOne: 10 });
  await at('02-02T10:00');
  for (const lesson of lessons.slice(0, 2)) await record(lesson);
  const raise = { teacherId, firstDate: '2027-01-19', currency: 'GBP', oneToOne: 12.5, group: 0, trial: 0 } as const;
  const preview = (terms = {}) => owner.call('POST /console/teacher/payRate/preview', { ...raise, ...terms });
  const previewRemoval = () => owner.call('POST /console/teacher/payRate/remove/preview', { payRateId: only.id });
  const remove = (planId: string) => owner.send('DELETE /console/teacher/payRate', { payRateId: only.id, planId });
  const inFebruary = (amount: number, currency = 'GBP') => ({ month: '2027-02', currency, amount });

  const [whileOpen, removalWhileOpen] = [await preview(), await previewRemoval()];
  expect(whileOpen).toMatchObject({ differences: [], leftWithoutRate: 0 });
  await close('2027-01');
  expect((await setRate(teacherId, { ...raise, planId: whileOpen.planId })).code).toBe('PAY_CHANGED');
  expect((await remove(removalWhileOpen.planId)).code).toBe('PAY_CHANGED');

  await record(lessons[2]);
  expect((await preview({ firstDate: '2027-01-01', currency: 'EUR' })).differences).toEqual([
    inFebruary(37.5, 'EUR'),
    inFebruary(-30),
  ]);
  const shown = await preview();
  expect(shown.differences).toEqual([inFebruary(5)]);
  await setRate(teacherId, { ...raise, planId: shown.planId });
  expect((await statementsOf(teacherId, '2027-02'))[0]!.total).toBe(15);

  const removal = await previewRemoval();
  expect(removal).toMatchObject({ differences: [inFebruary(-10)], leftWithoutRate: 1 });
  expect([(await remove(removal.planId)).success, (await remove(removal.planId)).success]).toEqual([true, true]);
  expect((await statementsOf(teacherId, '2027-02'))[0]!.total).toBe(5);
});

test('outcomes that are recorded while their month closes are paid once', async () => {
  const own = await addClass(school);
  const { lessons } = await enrolled(own, [TUESDAY, THURSDAY], 4);
  await setRate(own.teacherId, { oneToOne: 10 });
  await at('02-01T10:00');
  await Promise.all([record(lessons[0]), record(lessons[1]), close('2027-01'), record(lessons[2]), record(lessons[3])]);
  const both = [...(await statementsOf(own.teacherId)), ...(await statementsOf(own.teacherId, '2027-02'))];
  expect(both.flatMap(({ lines }) => lines.map(({ amount }) => amount))).toEqual([10, 10, 10, 10]);
});

test('a request that is sent again adds nothing, even after its record was replaced or removed', async () => {
  const [teacherId, requestId] = [await addTeacher(school, []), randomUUID()];
  await Promise.all([1, 2].map(() => setRate(teacherId, { requestId })));
  await setRate(teacherId, { oneToOne: 12 });
  await setRate(teacherId, { requestId });
  expect((await owner.call('GET /console/pay/teacher', { teacherId })).rates).toMatchObject([{ oneToOne: 12 }]);

  const [answer] = await Promise.all([1, 2].map(() => adjust(teacherId, { requestId })));
  await adjust(teacherId, { type: 'DEDUCTION', amount: 2.5, reason: 'Late' });
  expect((await statementsOf(teacherId))[0]!.total).toBe(17.5);
  await owner.call('DELETE /console/pay/adjustment', { adjustmentId: answer!.data.id });
  await adjust(teacherId, { requestId });
  expect(await payOf(teacherId)).toEqual(['DEDUCTION Late -2.5', '= -2.5 GBP']);
  expect((await adjust(teacherId, { reason: ' ' })).code).toBe('MALFORMED');
});

test("a teacher sees only her own pay, and an advisor nobody's, not even in a family's log", async () => {
  const [hers, other] = [await addTeacher(school, []), await addTeacher(school, [])];
  const family = await school.signUp();
  for (const teacherId of [hers, other]) await adjust(teacherId, { reason: `For /console/families/${family.id}` });
  const [teacher, advisor] = [await logInAs(school, 'TEACHER', hers), await logInAs(school, 'ADVISOR')];

  expect(await teacher.call('GET /console/pay', { month: '2027-01' })).toEqual(await statementsOf(hers));
  expect(parse((await teacher.call('GET /console/pay/csv', {})).csv)).toHaveLength(2);
  for (const call of ['GET /console/pay', 'GET /console/pay/csv', 'GET /console/pay/teacher'] as const) {
    expect((await teacher.send(call, { teacherId: other })).code).toBe('NOT_FOUND');
    expect((await advisor.send(call, { teacherId: other })).code).toBe('FORBIDDEN');
  }
  const log = { familyId: family.id };
  expect((await owner.call('POST /console/family/audit/list', log)).objects).toHaveLength(2);
  expect((await advisor.call('POST /console/family/audit/list', log)).objects).toEqual([]);
});

test('the CSV has each line and each waiting lesson, with no formula', async () => {
  const own = await addClass(school, {}, { nickname: '=Hannah' });
  const { lessons } = await enrolled(own, [TUESDAY], 2);
  await setRate(own.teacherId);
  await adjust(own.teacherId, { type: 'DEDUCTION', amount: 2.5, reason: '@迟到, "twice"' });
  await at('01-20T10:00');
  await record(lessons[0]);
  const { fileName, csv } = await owner.call('GET /console/pay/csv', { month: '2027-01', teacherId: own.teacherId });
  expect(fileName).toBe('pay-2027-01.csv');
  expect(csv.split('\r\n')).toEqual([
    '\uFEFFTeacher,Line,Time,Course,Kind,Outcome,Half hours,Rate,"Share, %",Paid before,Amount,Currency,Reason',
    "'=Hannah,Lesson,2027-01-12 19:00,Stories,One-to-one,Taught,1,10.25,100,0,10.25,GBP,",
    `'=Hannah,Deduction,,,,,,,,,-2.5,GBP,"'@迟到, ""twice"""`,
    "'=Hannah,Not counted yet: no outcome,2027-01-19 19:00,Stories,One-to-one,,1,,,,,,",
    '',
  ]);
});
