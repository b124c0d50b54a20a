import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { cancel, pick, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, TRIAL, TUESDAY, type CourseTerms } from '../support/staff.ts';

const school = useSchool();
const at = (time: string) => `2027-${time}:00+08:00`;
const wish = (enrollmentId: string, time: string) => ({
  enrollmentId,
  startDateTime: at(time),
  requestId: randomUUID(),
});
const days = async (family: Family) => (await family.bookedTimes()).map((time) => time.slice(5, 10));
const inbox = async (family: Family) => (await family.call('POST /notice/list')).objects.map(({ text }) => text);

/** Lessons on 12, 19 and 26 January, as far as the credit and the course reach. */
async function tuesdays({ credit = 8, ...course }: CourseTerms & { credit?: number } = {}) {
  const lessons = await addClass(school, course);
  const family = await school.signUp({ lessons: credit });
  return { lessons, family, id: await start(family, lessons, [TUESDAY]) };
}

test('an extra lesson takes its place in the syllabus, and its request books once, whatever becomes of it', async () => {
  const { family, id } = await tuesdays();
  const request = wish(id, '01-14T10:00');
  expect(await family.call('GET /arrangement/findOpenTimes', { enrollmentId: id })).toContain(request.startDateTime);
  const { planId, ...preview } = await family.call('POST /arrangement/extra/preview', request);
  expect(preview).toMatchObject({ needsConfirmation: false, booked: [{ cost: 1 }], withdrawn: [] });

  const send = () => family.call('POST /arrangement/extra', { ...request, planId });
  const [lesson, again] = await Promise.all([send(), send()]);
  expect(again).toEqual(lesson);
  expect(lesson).toMatchObject({ extra: true, cost: 1, lessonFullName: 'Lesson 2: Story 2' });
  expect((await family.lessons()).map(({ lessonFullName }) => lessonFullName.at(-1))).toEqual(['1', '2', '3', '4']);

  await family.call('PUT /arrangement/move', { id: lesson.id, startDateTime: at('01-15T10:00') });
  expect(await send()).toMatchObject({ id: lesson.id, startDateTime: at('01-15T10:00'), extra: true });
  await cancel(family, lesson);
  expect(await send()).toMatchObject({ id: lesson.id, status: 'CANCELED' });
  expect(await days(family)).toEqual(['01-12', '01-19', '01-26']);
  await family.call('PUT /arrangement/move', { id: lesson.id, startDateTime: at('01-16T10:00') });
  expect(await days(family)).toEqual(['01-12', '01-16', '01-19', '01-26']);
});

test('it comes back after leave and a suspension, once, and goes with its course', async () => {
  const { family, id } = await tuesdays();
  const request = wish(id, '01-14T10:00');
  await family.call('POST /arrangement/extra', request);
  const leave = await family.call('POST /leave', { firstDate: '2027-01-14', lastDate: '2027-01-14' });
  expect(await family.refusal('POST /arrangement/extra', request)).toBe('TIME_NOT_OPEN');
  await family.call('DELETE /leave/deleteById', leave);
  await family.call('PUT /enrollment/suspend', { id });
  expect(await days(family)).toEqual([]);
  await family.call('PUT /enrollment/restart', { id });
  expect(await family.call('POST /arrangement/extra', request)).toMatchObject({ extra: true, status: 'BOOKED' });
  expect(await days(family)).toEqual(['01-12', '01-14', '01-19', '01-26']);
  await family.call('PUT /enrollment/cancel', { id });
  expect(await days(family)).toEqual([]);
});

test.each([
  ['credit', { credit: 2 }, 'UNPAID', 'INSUFFICIENT_BALANCE'],
  ['course', { lessons: 2 }, 'COURSE_ENDS', 'NO_LESSON_LEFT'],
])(
  'where the %s ends, a later lesson gives way, and comes back if it is cancelled',
  async (_name, terms, reason, code) => {
    const { family, id } = await tuesdays(terms);
    expect(await family.refusal('POST /arrangement/extra', wish(id, '01-20T10:00'))).toBe(code);
    const open = await family.call('GET /arrangement/findOpenTimes', { enrollmentId: id });
    expect(open.includes(at('01-20T10:00'))).toBe(reason === 'UNPAID');

    const request = wish(id, '01-14T10:00');
    expect(await family.call('POST /arrangement/extra/preview', request)).toMatchObject({
      needsConfirmation: true,
      withdrawn: [{ startDateTime: at('01-19T19:00'), reason }],
    });
    const lesson = await family.call('POST /arrangement/extra', request);
    expect(await days(family)).toEqual(['01-12', '01-14']);
    await cancel(family, lesson);
    expect(await days(family)).toEqual(['01-12', '01-19']);
  },
);

test('with several teachers it is the chosen one’s at her price, or else the cheapest’s', async () => {
  const { family, id, lessons } = await tuesdays({ credit: 12 });
  const dear = await addTeacher(school, [lessons.courseId], { nickname: 'Oliver', rate: 150 });
  const withHim = { ...wish(id, '01-14T10:00'), teacherId: dear };
  expect(await family.refusal('POST /arrangement/extra', withHim)).toBe('NOT_ITS_TEACHER');
  await family.toggle(id, dear, 'MONDAY', '09:00');
  expect(await family.call('POST /arrangement/extra', withHim)).toMatchObject({ teacherId: dear, cost: 1.5 });
  expect(await family.call('POST /arrangement/extra', wish(id, '01-15T10:00'))).toMatchObject({
    teacherId: lessons.teacherId,
    cost: 1,
  });
});

test('each refusal names its cause', async () => {
  const { family, id, lessons } = await tuesdays();
  const refusal = (enrollmentId: string, time = '01-14T10:00') =>
    family.refusal('POST /arrangement/extra', wish(enrollmentId, time));
  expect(await refusal(await start(family, await addClass(school, TRIAL), [['MONDAY', '09:00']]))).toBe(
    'EXTRA_NOT_FOR_TRIAL',
  );
  const group = await addGroup(school, { times: [['SUNDAY', '09:00']] });
  expect(await refusal(await pick(family, group, [['SUNDAY', '09:00']]))).toBe('EXTRA_NOT_FOR_GROUP');
  expect(await refusal(await family.enroll((await addClass(school)).courseId))).toBe('COURSE_NOT_RUNNING');
  expect(await refusal(id, '01-06T21:30')).toBe('TOO_LATE_TO_BOOK');

  await start(await school.signUp({ lessons: 2 }), lessons, [['THURSDAY', '10:00']]);
  for (const time of ['01-14T10:00', '01-12T19:00', '01-11T09:00', '01-14T11:10', '02-05T10:00'])
    expect(await refusal(id, time), time).toBe('TIME_NOT_OPEN');
  expect(await family.send('GET /arrangement/findOpenTimes', {})).toMatchObject({ status: 400, code: 'MALFORMED' });
});

test('of two families that ask for one time at once, one has it', async () => {
  const { family, id, lessons } = await tuesdays();
  const rival = await school.signUp({ lessons: 8 });
  const hers = await start(rival, lessons, [['FRIDAY', '19:00']]);
  const codes = await Promise.all([
    family.refusal('POST /arrangement/extra', wish(id, '01-14T10:00')),
    rival.refusal('POST /arrangement/extra', wish(hers, '01-14T10:00')),
  ]);
  expect(codes.sort()).toEqual(['TIME_NOT_OPEN', undefined]);
});

test('a parent is told once of what staff book or move, and of the lesson that gives way', async () => {
  const { family, id } = await tuesdays({ credit: 2 });
  const advisor = await logInAs(school, 'ADVISOR');
  const earlier = await inbox(family);
  const request = { ...wish(id, '01-14T10:00'), familyId: family.id };
  await advisor.call('POST /console/family/arrangement/extra', request);
  await advisor.call('POST /console/family/arrangement/extra', request);
  const move = { familyId: family.id, id: (await family.lessons())[0]!.id, startDateTime: at('01-13T09:00') };
  await advisor.call('PUT /console/family/arrangement/move', move);
  await advisor.call('PUT /console/family/arrangement/move', move);

  expect((await inbox(family)).filter((text) => !earlier.includes(text)).sort()).toEqual([
    'Lily’s Stories has moved from Tue 12 Jan, 19:00 to Wed 13 Jan, 09:00.',
    'Lily’s Stories on Tue 19 Jan, 19:00 is cancelled. Your balance no longer covers it. You are not charged.',
    'The school has booked Lily’s Stories with Hannah on Thu 14 Jan, 10:00.',
  ]);
});
