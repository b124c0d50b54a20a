import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { cancel, pick, slotSeenBy, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import {
  addClass,
  addGroup,
  addTeacher,
  FRIDAY,
  slotAt,
  THURSDAY,
  TRIAL,
  TUESDAY,
  type TeacherTerms,
} from '../support/staff.ts';
import { meetingOf } from '../support/teaching.ts';
import { addWaiter } from '../support/waitlists.ts';

type Request = Input<'POST /console/teacher/handover/preview'>;

const school = useSchool();
let advisor: Awaited<ReturnType<typeof logInAs>>;

beforeEach(async () => {
  advisor = await logInAs(school, 'ADVISOR');
});

/** Lily has Tuesdays at 19:00 with Hannah, booked on 12, 19 and 26 January. Maya could take them from the 18th. */
async function setUp({ lessons = 20, maya = {} as TeacherTerms, firstDate = '2027-01-18' } = {}) {
  const course = await addClass(school);
  const toTeacherId = await addTeacher(school, [course.courseId], { nickname: 'Maya', ...maya });
  const family = await school.signUp({ lessons });
  const id = await start(family, course, [TUESDAY]);
  return { course, family, id, request: { teacherId: course.teacherId, toTeacherId, firstDate } };
}

const preview = (request: Request) => advisor.call('POST /console/teacher/handover/preview', request);

async function handOver(request: Request) {
  const { planId } = await preview(request);
  return advisor.call('POST /console/teacher/handover', { ...request, planId, requestId: randomUUID() });
}

const back = ({ teacherId, toTeacherId, firstDate }: Request, from = firstDate) => ({
  teacherId: toTeacherId,
  toTeacherId: teacherId,
  firstDate: from,
});

async function booked(family: Family) {
  return (await family.lessons({ status: 'BOOKED' })).map(
    (lesson) => `${lesson.startDateTime.slice(5, 16)} ${lesson.teacherNickname} ${lesson.cost}`,
  );
}

async function goTo(now: string) {
  await school.travelTo(now);
  advisor = await logInAs(school, 'ADVISOR');
}

const inboxOf = async (family: Family, kind = 'HANDOVER') =>
  (await family.call('POST /notice/list', { size: 100 })).objects
    .filter((notice) => notice.kind === kind)
    .map(({ text }) => text);

const move = (family: Family, lesson: { id: string } | undefined, time: string) =>
  family.call('PUT /arrangement/move', { id: lesson!.id, startDateTime: `2027-${time}:00+08:00` });

test('a family keeps its time and its booked costs, and everyone is told', async () => {
  const { family, id, request } = await setUp({ maya: { rate: 150 } });
  const old = await family.lessons();
  const { items, families } = await preview(request);
  expect([items, families]).toMatchObject([
    [{ kind: 'WEEKLY_TIME', studentNicknames: ['Lily'], obstacle: null, lessons: 2, cost: { from: 1, to: 1.5 } }],
    1,
  ]);
  const teachers = [
    await logInAs(school, 'TEACHER', request.teacherId),
    await logInAs(school, 'TEACHER', request.toTeacherId),
  ];

  expect(await handOver(request)).toEqual({ weeklyTimes: 1, groups: 0, lessons: 2, clashes: 0 });
  const lessons = await family.lessons();
  expect(lessons.map(({ id, lessonFullName, substitute }) => [id, lessonFullName, substitute])).toEqual(
    old.map(({ id, lessonFullName }) => [id, lessonFullName, false]),
  );
  expect((await family.enrollment(id)).arranges).toMatchObject([
    { teacherNickname: 'Maya', dayOfWeek: 'TUESDAY', fromDateTime: '2027-01-19T19:00:00+08:00' },
  ]);
  expect(await inboxOf(family)).toEqual([
    'From Tue 19 Jan, Maya teaches Lily’s Stories on Tue 19:00. Your time and progress stay the same. A lesson with Maya takes 1.5 lessons from your balance, instead of 1 lesson. Those already booked keep their cost.',
  ]);

  await goTo('2027-01-12T20:00:00+08:00');
  expect(await booked(family)).toEqual([
    '01-12T19:00 Hannah 1',
    '01-19T19:00 Maya 1',
    '01-26T19:00 Maya 1',
    '02-02T19:00 Maya 1.5',
  ]);
  const [toHannah, toMaya] = await Promise.all(
    teachers.map(async (teacher) => (await teacher.call('GET /console/me/timetableChanges')).map(({ text }) => text)),
  );
  expect(toHannah).toContain('From Tue 19 Jan, Maya takes over Lily’s Stories on Tue 19:00.');
  expect(toMaya).toContain('From Tue 19 Jan, you teach Lily’s Stories on Tue 19:00.');
});

test('dates before the first stay with the old teacher, paid for or not, and her slot is held until the first', async () => {
  const { course, family, request } = await setUp({ lessons: 2, firstDate: '2027-02-08' });
  const other = await school.signUp();
  await handOver(request);
  await family.buy(10);
  await goTo('2027-01-26T20:00:00+08:00');
  expect((await booked(family)).slice(2)).toEqual([
    '01-26T19:00 Hannah 1',
    '02-02T19:00 Hannah 1',
    '02-09T19:00 Maya 1',
    '02-16T19:00 Maya 1',
  ]);

  expect((await slotSeenBy(other, course.teacherId, TUESDAY)).status).toBe('BOOKED');
  await goTo('2027-02-08T01:00:00+08:00');
  await pick(other, course, [TUESDAY]);
});

test('a date that was moved, cancelled, made up or shelved is not booked again, however often it changes hands', async () => {
  const { course, family, id, request } = await setUp({
    maya: { zoneId: 'Pacific/Honolulu' },
    firstDate: '2027-01-07',
  });
  const [first, second, third] = await family.lessons();
  await move(family, first, '01-13T10:00');
  await cancel(family, second);
  await move(family, second, '01-21T10:00');
  await move(family, third, '01-25T10:00');
  const leave = await family.call('POST /leave', { firstDate: '2027-01-25', lastDate: '2027-01-25' });
  const graceId = await addTeacher(school, [course.courseId], { nickname: 'Grace', zoneId: 'Pacific/Auckland' });

  for (const [teacherId, toTeacherId, name] of [
    [request.teacherId, request.toTeacherId, 'Maya'],
    [request.toTeacherId, graceId, 'Grace'],
    [graceId, request.teacherId, 'Hannah'],
    [request.teacherId, graceId, 'Grace'],
  ] as const) {
    await handOver({ teacherId, toTeacherId, firstDate: '2027-01-07' });
    expect(await booked(family)).toEqual([`01-13T10:00 ${name} 1`, `01-21T10:00 ${name} 1`]);
  }
  await family.call('DELETE /leave/deleteById', { id: leave.id });
  expect((await booked(family)).at(-1)).toBe('01-25T10:00 Grace 1');
  expect((await family.enrollment(id)).arranges).toHaveLength(1);
});

test.each(['before', 'after'])(
  "an extra lesson before the first day is the old teacher's, if the handover is made %s her last weekly date",
  async (when) => {
    const { family, id, request } = await setUp({ maya: { rate: 150 } });
    if (when === 'before') await handOver(request);
    await goTo('2027-01-14T10:00:00+08:00');
    if (when === 'after') await handOver(request);
    for (const day of [17, 18]) {
      const startDateTime = `2027-01-${day}T19:00:00+08:00`;
      await family.call('POST /arrangement/extra', { enrollmentId: id, startDateTime, requestId: randomUUID() });
    }
    expect((await booked(family)).slice(1, 4)).toEqual([
      '01-17T19:00 Hannah 1',
      '01-18T19:00 Maya 1.5',
      '01-19T19:00 Maya 1',
    ]);
  },
);

test("staff are offered a pupil for an extra lesson only with that date's teacher, and told why not", async () => {
  const { family, id, request } = await setUp();
  expect((await preview(request)).items).toMatchObject([{ othersWait: false }]);
  await handOver(request);
  for (const [teacherId, day, isHers] of [
    [request.teacherId, 17, true],
    [request.teacherId, 18, false],
    [request.toTeacherId, 17, false],
    [request.toTeacherId, 18, true],
  ] as const) {
    const time = { teacherId, startDateTime: `2027-01-${day}T19:00:00+08:00` };
    expect(await advisor.call('GET /console/timetable/pupils', time)).toMatchObject(
      isHers ? [{ enrollmentId: id }] : [],
    );
    const { success, code } = await family.send('POST /arrangement/extra/preview', { ...time, enrollmentId: id });
    expect(success || code).toBe(isHers || 'NOT_ITS_TEACHER_THEN');
  }
});

test("a child's course has one notice, and only a teacher with no weekly time in it is a substitute", async () => {
  const { course, family, id, request } = await setUp({ firstDate: '2027-01-11' });
  await family.toggle(id, course.teacherId, ...THURSDAY);
  const tuesday = (await family.lessons()).find(({ startDateTime }) => startDateTime.startsWith('2027-01-12'));
  await move(family, tuesday, '01-11T10:00');
  await handOver(request);
  expect(await inboxOf(family)).toEqual([
    'From Tue 12 Jan, Maya teaches Lily’s Stories on Tue 19:00 and Thu 19:00. Maya also teaches on Mon 11 Jan, 10:00. Your time and progress stay the same.',
  ]);
  expect(await inboxOf(family, 'SUBSTITUTE')).toEqual([]);

  const graceId = await addTeacher(school, [course.courseId], { nickname: 'Grace' });
  const meetingIds = [(await preview(back(request))).items.at(-1)!.id];
  await handOver({ ...back(request), toTeacherId: graceId, meetingIds });
  expect(await inboxOf(family, 'SUBSTITUTE')).toEqual([expect.stringMatching(/^Grace will teach .* Mon 11 Jan/)]);
  await handOver({ ...request, teacherId: graceId });
  expect(await inboxOf(family, 'SUBSTITUTE')).toEqual([]);
  expect(await inboxOf(family)).toContain('Maya will teach Lily’s Stories on Mon 11 Jan, 10:00.');
});

test.each([
  ['2027-01-18', 'Grace will teach Lily’s Stories on Tue 19 Jan, 19:00.'],
  ['2027-01-11', 'From Tue 12 Jan to Tue 19 Jan, Grace teaches Lily’s Stories on Tue 19:00.'],
])('a handover from %s names its last date, if the later ones are given already', async (firstDate, text) => {
  const { course, family, request } = await setUp({ firstDate: '2027-01-25' });
  await handOver(request);
  expect((await preview({ ...request, firstDate })).items).toMatchObject([{ lastDateTime: null }]);
  const toTeacherId = await addTeacher(school, [course.courseId], { nickname: 'Grace' });
  const short = { ...request, toTeacherId, firstDate };
  expect((await preview(short)).items).toMatchObject([{ lastDateTime: '2027-01-19T19:00:00+08:00' }]);
  await handOver(short);
  expect(await inboxOf(family)).toContainEqual(expect.stringContaining(text));
});

test('a time that is handed back on the day after a date leaves that date, and goes on again with its gap', async () => {
  const { course, family, request } = await setUp({ firstDate: '2027-01-19' });
  await handOver(request);
  await handOver(back(request, '2027-01-20'));
  const toTeacherId = await addTeacher(school, [course.courseId], { nickname: 'Grace' });
  const around = { ...request, toTeacherId, firstDate: '2027-01-11' };
  expect((await preview(around)).items).toMatchObject([
    { lastDateTime: '2027-01-12T19:00:00+08:00', againDateTime: '2027-01-26T19:00:00+08:00' },
  ]);
  await handOver(around);
  expect(await booked(family)).toEqual(['01-12T19:00 Grace 1', '01-19T19:00 Maya 1', '01-26T19:00 Grace 1']);
});

test("a group's previews count its booked lessons, and give its time on the other teacher's clock", async () => {
  const { groupId, ...group } = await addGroup(school, { lessons: 12 });
  const toTeacherId = await addTeacher(school, [group.courseId], { zoneId: 'America/Los_Angeles' });
  await start(await school.signUp({ lessons: 20 }), group, [TUESDAY]);
  const request = { teacherId: group.teacherId, toTeacherId, firstDate: '2027-01-18' };
  const startDateTime = '2027-01-19T03:00:00-08:00';
  expect((await preview(request)).items).toMatchObject([
    { lessons: 2, meetings: 11, ownTimes: [{ startDateTime, offersTime: true }] },
  ]);

  await offerSlots(await school.context(), toTeacherId, { open: [], close: [slotAt(['TUESDAY', '03:00'])] });
  const ownTimes = [{ startDateTime, offersTime: false }];
  expect((await preview(request)).items).toMatchObject([{ obstacle: null, ownTimes }]);
  const change = { groupId, teacherId: toTeacherId, firstDate: request.firstDate };
  expect(await advisor.call('POST /console/group/change/preview', change)).toMatchObject({ ownTimes });
  expect(await handOver(request)).toMatchObject({ groups: 1, lessons: 2 });
});

test('a cancelled date is made up with the teacher who has taken it over', async () => {
  const { family, request } = await setUp();
  const [first, second] = await family.lessons();
  for (const lesson of [first, second]) await cancel(family, lesson);
  await handOver({ ...request, firstDate: '2027-01-13' });
  await move(family, second, '01-21T10:00');
  await goTo('2027-01-13T10:00:00+08:00');
  await advisor.call('PUT /console/teacher/archived', { teacherId: request.teacherId, archived: true });
  await move(family, first, '01-22T10:00');
  expect((await booked(family)).slice(0, 2)).toEqual(['01-21T10:00 Maya 1', '01-22T10:00 Maya 1']);
});

test('a handover can be undone, or be for some weeks only, and giving the time up ends it with both', async () => {
  const { family, id, request } = await setUp();
  const teachersOf = async () => (await booked(family)).map((line) => line.split(' ')[1]);
  await handOver(request);
  await handOver(back(request));
  expect(await teachersOf()).toEqual(['Hannah', 'Hannah', 'Hannah']);
  expect((await slotSeenBy(family, request.toTeacherId, TUESDAY)).status).toBe('AVAILABLE');

  await handOver(request);
  await handOver(back(request, '2027-01-25'));
  await family.call('PUT /enrollment/suspend', { id });
  await family.call('PUT /enrollment/restart', { id });
  expect(await teachersOf()).toEqual(['Hannah', 'Maya', 'Hannah']);

  await family.toggle(id, request.teacherId, ...TUESDAY, false);
  expect([await teachersOf(), (await slotSeenBy(family, request.toTeacherId, TUESDAY)).status]).toEqual([
    [],
    'AVAILABLE',
  ]);
});

test('across zones the booked instants stay, and the family hears when the new clock will move its time', async () => {
  school.setClock('2027-03-01T10:00:00+08:00');
  advisor = await logInAs(school, 'ADVISOR');
  const { family, request } = await setUp({ maya: { zoneId: 'America/New_York' }, firstDate: '2027-03-02' });
  expect((await preview(request)).items[0]!.clockChange).toEqual({
    from: '2027-03-16T19:00:00+08:00',
    to: '2027-03-23T18:00:00+08:00',
  });
  await handOver(request);
  expect((await inboxOf(family))[0]).toContain(
    'The time now follows the clocks in New York: from Tue 23 Mar it is Tue 18:00 your time, instead of Tue 19:00.',
  );
  await goTo('2027-03-03T10:00:00+08:00');
  expect(await booked(family)).toEqual(['03-09T19:00 Maya 1', '03-16T19:00 Maya 1', '03-23T18:00 Maya 1']);
  expect(await inboxOf(family, 'CLOCK_CHANGE')).toEqual([expect.stringContaining('From Tue 23 Mar')]);
});

test('what clashes stays as it is, with its reason and who is free', async () => {
  const { course, family, id, request } = await setUp();
  const maya = { ...course, teacherId: request.toTeacherId };
  await addTeacher(school, [course.courseId], { nickname: 'Grace' });
  await addTeacher(school, [course.courseId], { nickname: 'Nima', zoneId: 'Asia/Kathmandu' });
  for (const time of [THURSDAY, FRIDAY]) await family.toggle(id, course.teacherId, ...time);
  await pick(await school.signUp(), maya, [THURSDAY]);
  await offerSlots(await school.context(), maya.teacherId, { open: [], close: [slotAt(FRIDAY)] });
  await advisor.call('POST /console/timeOff', { ...maya, firstDate: '2027-01-26', lastDate: '2027-01-26' });

  const freeTeachers = [{ nickname: 'Grace' }];
  expect((await preview(request)).items).toMatchObject([
    {
      obstacle: null,
      staying: [{ startDateTime: '2027-01-26T19:00:00+08:00', obstacle: 'TEACHER_AWAY', freeTeachers }],
    },
    { obstacle: 'SLOT_TAKEN', freeTeachers },
    { obstacle: 'SLOT_NOT_OFFERED', freeTeachers },
  ]);
  expect(await handOver(request)).toEqual({ weeklyTimes: 1, groups: 0, lessons: 1, clashes: 3 });
  expect((await booked(family)).slice(3)).toEqual([
    '01-19T19:00 Maya 1',
    '01-21T19:00 Hannah 1',
    '01-22T19:00 Hannah 1',
    '01-26T19:00 Hannah 1',
  ]);
  expect((await inboxOf(family))[0]).toContain('The teacher does not change on Tue 26 Jan.');
  const stranger = { ...request, toTeacherId: await addTeacher(school, []) };
  expect((await preview(stranger)).items.map(({ kind, obstacle }) => `${kind} ${obstacle}`)).toEqual([
    'WEEKLY_TIME COURSE_NOT_TAUGHT',
    'WEEKLY_TIME COURSE_NOT_TAUGHT',
    'LESSON COURSE_NOT_TAUGHT',
  ]);
});

test("only what is chosen goes, and a substitute and the course's other teacher keep theirs", async () => {
  const { course, family, id, request } = await setUp();
  const graceId = await addTeacher(school, [course.courseId], { nickname: 'Grace' });
  await family.toggle(id, course.teacherId, ...THURSDAY);
  await family.toggle(id, graceId, ...FRIDAY);
  const meetingId = await meetingOf(school, (await family.lessons()).at(-1));
  await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId: graceId });

  await handOver({ ...request, weeklyTimeIds: [(await preview(request)).items[0]!.id] });
  expect((await booked(family)).slice(3)).toEqual([
    '01-19T19:00 Maya 1',
    '01-21T19:00 Hannah 1',
    '01-22T19:00 Grace 1',
    '01-26T19:00 Grace 1',
  ]);
  await handOver({ ...request, teacherId: graceId, meetingIds: [meetingId] });
  expect((await family.lessons()).at(-1)).toMatchObject({ teacherNickname: 'Maya', substitute: false });
});

test('a trial goes on its own date, or stays if that is before the first', async () => {
  const trial = await addClass(school, TRIAL);
  const toTeacherId = await addTeacher(school, [trial.courseId], { nickname: 'Maya' });
  const { teacherId } = trial;
  await advisor.call('POST /console/timeOff', { teacherId, firstDate: '2027-01-12', lastDate: '2027-01-12' });
  const [late, soon] = [await school.signUp(), await school.signUp()];
  await start(late, trial, [TUESDAY]);
  await start(soon, trial, [THURSDAY]);
  await handOver({ teacherId, toTeacherId, firstDate: '2027-01-11' });
  expect([await booked(late), await booked(soon)]).toEqual([['01-19T19:00 Maya 0'], ['01-07T19:00 Hannah 0']]);
  expect(await inboxOf(late)).toEqual(['Maya will teach Lily’s Stories on Tue 19 Jan, 19:00.']);
});

test("a suspended course's held time goes too, and outlasts a change of the old teacher's zone", async () => {
  const { family, id, request } = await setUp();
  await family.call('PUT /enrollment/suspend', { id });
  expect((await preview(request)).items).toMatchObject([{ standing: 'HELD', lessons: 0 }]);
  await handOver(request);
  await advisor.call('PUT /console/teacher', { teacherId: request.teacherId, zoneId: 'Asia/Tokyo' });
  await family.call('PUT /enrollment/restart', { id });
  expect(await booked(family)).toEqual(['01-12T19:00 Hannah 1', '01-19T19:00 Maya 1', '01-26T19:00 Maya 1']);
});

test('a group goes with its members, and a meeting that the other cannot take is offered to a third', async () => {
  const group = await addGroup(school);
  const toTeacherId = await addTeacher(school, [group.courseId], { nickname: 'Maya' });
  const graceId = await addTeacher(school, [group.courseId], { nickname: 'Grace' });
  const family = await school.signUp({ lessons: 20 });
  await start(family, group, [TUESDAY]);
  await advisor.call('POST /console/timeOff', {
    teacherId: toTeacherId,
    firstDate: '2027-01-26',
    lastDate: '2027-01-26',
  });
  const request = { teacherId: group.teacherId, toTeacherId, firstDate: '2027-01-18' };
  expect((await preview(request)).items).toMatchObject([
    {
      kind: 'GROUP',
      studentNicknames: ['Lily'],
      staying: [{ obstacle: 'TEACHER_AWAY', freeTeachers: [{ id: graceId }] }],
    },
  ]);
  expect(await handOver(request)).toMatchObject({ groups: 1, clashes: 1 });
  expect(await handOver({ ...request, toTeacherId: graceId })).toMatchObject({ groups: 0, lessons: 1, clashes: 0 });
  expect(await booked(family)).toEqual(['01-12T19:00 Hannah 1', '01-19T19:00 Maya 1', '01-26T19:00 Grace 1']);

  await handOver({ teacherId: toTeacherId, toTeacherId: graceId, firstDate: '2027-01-11' });
  expect(await booked(family)).toEqual(['01-12T19:00 Hannah 1', '01-19T19:00 Grace 1', '01-26T19:00 Grace 1']);

  await handOver({ ...request, toTeacherId: graceId, firstDate: '2027-01-11' });
  expect(await inboxOf(family)).toEqual([expect.stringMatching(/^Grace will teach .* on Tue 12 Jan, 19:00\.$/)]);
  expect((await inboxOf(family, 'SUBSTITUTE')).join()).not.toContain('12 Jan');
});

test("a date that a group's meeting blocks is not promised when that meeting goes too", async () => {
  const [course, group] = [await addClass(school), await addGroup(school)];
  const toTeacherId = await addTeacher(school, [course.courseId, group.courseId], { nickname: 'Maya' });
  const { meetings } = await advisor.call('GET /console/group', { groupId: group.groupId });
  await advisor.call('PUT /console/meeting/substitute', { meetingId: meetings[1]!.id, teacherId: course.teacherId });
  const family = await school.signUp({ lessons: 20 });
  await start(family, course, [TUESDAY]);

  const request = { teacherId: course.teacherId, toTeacherId, firstDate: '2027-01-18' };
  expect((await preview(request)).booked).toEqual([]);
  await handOver(request);
  expect(await booked(family)).toEqual(['01-12T19:00 Hannah 1', '01-26T19:00 Maya 1']);
});

test('a time that is held for a waiter clashes, and one that is given goes to its list on the first day', async () => {
  const { course, request } = await setUp();
  const maya = { ...course, teacherId: request.toTeacherId };
  const holder = await school.signUp();
  const heldId = await pick(holder, maya, [TUESDAY]);
  const [forMaya, forHannah] = [await addWaiter(school, maya), await addWaiter(school, course)];
  await holder.toggle(heldId, maya.teacherId, ...TUESDAY, false);
  expect(await handOver(request)).toMatchObject({ weeklyTimes: 0, clashes: 1 });

  await forMaya.leave();
  expect((await preview(request)).items).toMatchObject([{ othersWait: true }]);
  expect(await handOver(request)).toMatchObject({ weeklyTimes: 1, clashes: 0 });
  expect((await forHannah.take()).code).toBe('SLOT_TAKEN');
  await goTo('2027-01-18T12:00:00+08:00');
  expect(await forHannah.entries()).toMatchObject([{ heldUntil: '2027-01-19T12:00:00+08:00' }]);
});

test('a request is carried out once, and a preview that is out of date is refused with the new one', async () => {
  const { course, family, id, request } = await setUp();
  const stale = await preview(request);
  await family.toggle(id, course.teacherId, ...THURSDAY);
  const send = (planId: string, requestId: string = randomUUID()) =>
    advisor.send('POST /console/teacher/handover', { ...request, planId, requestId });
  const fresh = await preview(request);
  expect(await send(stale.planId)).toMatchObject({ code: 'PLAN_CHANGED', data: fresh });

  const requestId = randomUUID();
  const done = { success: true, data: { weeklyTimes: 2, lessons: 3 } };
  expect(await Promise.all([1, 2].map(() => send(fresh.planId, requestId)))).toMatchObject([done, done]);
  expect((await send(fresh.planId)).code).toBe('PLAN_CHANGED');
  await handOver(back(request));
  expect(await send(fresh.planId, requestId)).toMatchObject(done);
  expect((await booked(family)).join()).not.toContain('Maya');
});

test('a date out of range, the same teacher, an archived one and an unknown choice are refused', async () => {
  const { request } = await setUp();
  const archivedId = await addTeacher(school, [], { archived: true, available: false });
  for (const [change, code] of [
    [{ firstDate: '2027-01-05' }, 'DATE_IN_PAST'],
    [{ firstDate: '2028-02-01' }, 'DATE_TOO_FAR'],
    [{ toTeacherId: request.teacherId }, 'HANDOVER_TO_HERSELF'],
    [{ toTeacherId: archivedId }, 'TEACHER_ARCHIVED'],
    [{ groupIds: Array.of(randomUUID()) }, 'NOT_FOUND'],
  ] as const)
    expect(
      await advisor.refusal('POST /console/teacher/handover', { ...request, ...change, requestId: randomUUID() }),
    ).toBe(code);
});

test("two groups that would fall on one of the other teacher's slots do not both go", async () => {
  school.setClock('2027-03-01T10:00:00+08:00');
  advisor = await logInAs(school, 'ADVISOR');
  // New York's clocks change on 14 March. Shanghai's 20:00 before that, and its 19:00 after, are both 07:00 there.
  const { courseId, teacherId, groupId } = await addGroup(school, {
    firstDate: '2027-03-08',
    times: [['TUESDAY', '20:00']],
  });
  const later = { courseId, teacherId, seats: 4, firstDate: '2027-03-15' };
  const laterId = await openGroup(await school.context(), { ...later, slots: [slotAt(TUESDAY)] });
  const toTeacherId = await addTeacher(school, [courseId], { nickname: 'Maya', zoneId: 'America/New_York' });
  const request = { teacherId, toTeacherId, firstDate: '2027-03-08' };

  expect((await preview(request)).items.map(({ id, obstacle }) => [id, obstacle])).toEqual([
    [groupId, null],
    [laterId, 'SLOT_TAKEN'],
  ]);
  expect(await handOver(request)).toMatchObject({ groups: 1, clashes: 1 });
  const times = school.db.selectFrom('weeklyTimes').select(['groupId', 'teacherId', 'slot']).orderBy('slot');
  expect(await times.where('groupId', 'in', [groupId, laterId]).execute()).toEqual([
    { groupId, teacherId: toTeacherId, slot: slotAt(['TUESDAY', '07:00']) },
    { groupId: laterId, teacherId, slot: slotAt(TUESDAY) },
  ]);
});
