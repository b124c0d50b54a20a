import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { cancel, finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { indexOf, type Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, FRIDAY, slotAt, THURSDAY, TUESDAY, type Time } from '../support/staff.ts';
import { addWaiter } from '../support/waitlists.ts';

const school = useSchool();
let advisor: Awaited<ReturnType<typeof logInAs>>;

beforeEach(async () => {
  advisor = await logInAs(school, 'ADVISOR');
});

type Change = Input<'POST /console/group/change/preview'>;
type Move = Input<'POST /console/family/group/move/preview'>;

const at = (...times: Time[]) => times.map(([dayOfWeek, time]) => ({ dayOfWeek, index: indexOf(time) }));

async function change(request: Change) {
  const shown = await advisor.call('POST /console/group/change/preview', request);
  await advisor.call('POST /console/group/change', { ...request, planId: shown.planId, requestId: randomUUID() });
  return shown;
}

async function move(request: Move, acceptMissed?: number) {
  const shown = await advisor.call('POST /console/family/group/move/preview', request);
  const confirmed = { planId: shown.planId, requestId: randomUUID(), acceptMissed };
  await advisor.call('POST /console/family/group/move', { ...request, ...confirmed });
  return shown;
}

/** `01-12T19:00 Hannah lesson 1 costs 1` */
async function scheduleOf(family: Family, enrollmentId?: string) {
  const lessons = await family.lessons({ enrollmentId });
  const costs = await school.db.selectFrom('arrangements').select(['id', 'cost']).execute();
  return lessons.map(({ id, startDateTime, teacherNickname, lessonFullName, status }) => {
    const what = `${lessonFullName.split(':')[0]} costs ${costs.find((each) => each.id === id)!.cost / 100}`;
    return `${startDateTime.slice(5, 16)} ${teacherNickname} ${status === 'CANCELED' ? 'cancelled' : what}`;
  });
}

async function meetingsOf(groupId: string) {
  const { meetings } = await (await logInAs(school, 'ADVISOR')).call('GET /console/group', { groupId });
  return meetings.map(
    ({ startsAt, teacherNickname, skipped, lessonName }) =>
      `${startsAt.slice(5, 16)} ${skipped ? 'skipped' : `${teacherNickname} ${lessonName.split(':')[0]}`}`,
  );
}

async function toldOf(family: Family, kind = 'GROUP_CHANGE') {
  const { objects } = await family.call('POST /notice/list', { size: 100 });
  return objects.filter((notice) => notice.kind === kind).map(({ text }) => text);
}

async function addRival(courseId: string, time: Time, { firstDate = '2027-01-11', seats = 4, rate = 100 } = {}) {
  const teacherId = await addTeacher(school, [courseId], { nickname: 'Oliver', rate });
  const slots: [number] = [slotAt(time)];
  const groupId = await openGroup(await school.context(), { courseId, teacherId, seats, firstDate, slots });
  return { courseId, teacherId, groupId };
}

test('a new teacher takes a group from a date: times, ids and booked costs stay, and the families are told', async () => {
  const { groupId, ...group } = await addGroup(school, { lessons: 12 });
  const teacherId = await addTeacher(school, [group.courseId], {
    nickname: 'Oliver',
    zoneId: 'America/New_York',
    rate: 150,
  });
  const family = await school.signUp({ lessons: 20 });
  const id = await start(family, group, [TUESDAY]);
  const ids = (await family.lessons()).map((lesson) => lesson.id);

  const shown = await change({ groupId, teacherId, firstDate: '2027-01-18' });
  expect(shown).toMatchObject({
    ...{ booked: [], withdrawn: [], rescheduled: [] },
    children: [{ cost: { from: 1, to: 1.5 }, clockChange: { to: '2027-03-16T18:00:00+08:00' }, misses: [] }],
  });
  expect((await family.lessons()).map((lesson) => lesson.id)).toEqual(ids);
  expect(await toldOf(family)).toEqual([
    'From Tue 19 Jan, Lily’s Stories group meets with Oliver on Tue 19:00. ' +
      'A lesson there takes 1.5 lessons from your balance, instead of 1 lesson. Those already booked keep their cost. ' +
      'The time now follows the clocks in New York: from Tue 16 Mar it is Tue 18:00 your time, instead of Tue 19:00.',
  ]);
  expect((await slotSeenBy(family, group.teacherId, TUESDAY)).status).toBe('AVAILABLE');
  expect((await family.enrollment(id)).timesFromDateTime).toBe('2027-01-19T19:00:00+08:00');

  await school.travelTo('2027-01-13T10:00:00+08:00');
  expect(await scheduleOf(family)).toEqual([
    '01-12T19:00 Hannah Lesson 1 costs 1',
    '01-19T19:00 Oliver Lesson 2 costs 1',
    '01-26T19:00 Oliver Lesson 3 costs 1',
    '02-02T19:00 Oliver Lesson 4 costs 1.5',
  ]);
});

test('before a change that lies past the horizon, the old teacher goes on at her time and price', async () => {
  const { groupId, ...group } = await addGroup(school);
  const teacherId = await addTeacher(school, [group.courseId], { nickname: 'Oliver', rate: 200 });
  await change({ groupId, teacherId, times: at(THURSDAY), firstDate: '2027-02-08' });
  const owner = await logInAs(school, 'OWNER');
  const archive = { teacherId: group.teacherId, archived: true };
  expect(await owner.refusal('PUT /console/teacher/archived', archive)).toBe('TEACHER_STILL_TEACHES');
  await owner.call('POST /console/timeOff', { ...group, firstDate: '2027-01-19', lastDate: '2027-01-19' });

  const family = await school.signUp({ lessons: 20 });
  const enrollmentId = await start(family, { ...group, teacherId }, [THURSDAY]);
  expect(
    (await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId })).groups,
  ).toMatchObject([
    { lessonsLeft: 6, nextLessonDateTime: '2027-01-12T19:00:00+08:00', timesFromDateTime: '2027-02-11T19:00:00+08:00' },
  ]);
  await school.travelTo('2027-01-22T10:00:00+08:00');
  expect(await scheduleOf(family)).toEqual([
    '01-12T19:00 Hannah Lesson 1 costs 1',
    '01-26T19:00 Hannah Lesson 2 costs 1',
    '02-02T19:00 Hannah Lesson 3 costs 1',
    '02-11T19:00 Oliver Lesson 4 costs 2',
  ]);
  expect((await meetingsOf(groupId)).at(-1)).toBe('02-25T19:00 Oliver Lesson 6');
});

test('a called-off meeting stays with its substitute, and the time is kept at the first one that is held', async () => {
  const { groupId, courseId } = await addGroup(school, { lessons: 12 });
  const teacherId = await addTeacher(school, [courseId], { nickname: 'Oliver', zoneId: 'America/New_York' });
  const substituteId = await addTeacher(school, [courseId], { nickname: 'Grace' });
  const meetingOn = async (date: string) =>
    (await advisor.call('GET /console/group', { groupId })).meetings.find(({ startsAt }) => startsAt.startsWith(date))!;
  const { id: meetingId } = await meetingOn('2027-03-09');
  await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId: substituteId });
  await advisor.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });

  // New York's clocks change on 14 March.
  await change({ groupId, teacherId, firstDate: '2027-03-08' });
  expect(await meetingOn('2027-03-16')).toMatchObject({
    startsAt: '2027-03-16T19:00:00+08:00',
    teacherNickname: 'Oliver',
  });
  expect(await meetingOn('2027-03-09')).toMatchObject({ skipped: true, teacherNickname: 'Grace' });
});

test('a family is not warned of clocks that change before its new teacher begins', async () => {
  const { groupId, ...group } = await addGroup(school, { lessons: 14 });
  const teacherId = await addTeacher(school, [group.courseId], { zoneId: 'America/New_York' });
  const family = await school.signUp({ lessons: 20 });
  await start(family, group, [TUESDAY]);
  expect((await change({ groupId, teacherId, firstDate: '2027-03-22' })).children).toMatchObject([
    { clockChange: null },
  ]);
  await school.travelTo('2027-03-03T10:00:00+08:00');
  expect((await family.call('GET /arrangement/findWeek', { date: '2027-03-08' })).clockChanges).toEqual([]);
  expect(await toldOf(family, 'CLOCK_CHANGE')).toEqual([]);
});

test('at new times, what was cancelled or called off is not booked again, and each lesson is given once', async () => {
  const { groupId, ...group } = await addGroup(school, { lessons: 4 });
  const [away, other] = [await school.signUp({ lessons: 9 }), await school.signUp({ lessons: 9 })];
  for (const family of [away, other]) await start(family, group, [TUESDAY]);
  await cancel(away, (await away.lessons())[2]);
  const { meetings } = await advisor.call('GET /console/group', { groupId });
  await advisor.call('PUT /console/meeting/callOff', { meetingId: meetings[1]!.id, cancelReason: 'LEAVE_TEACHER' });

  const shown = await change({ groupId, times: at(['MONDAY', '19:00']), firstDate: '2027-01-11' });
  expect(shown.dates.map(({ skipped }) => skipped)).toEqual([null, 'CALLED_OFF', null, null, null]);
  // Both children's first lesson and one child's third move. The cancellations are not listed.
  expect(shown.rescheduled.map(({ startDateTime }) => startDateTime.slice(5, 10))).toEqual(['01-11', '01-11', '01-25']);
  expect(await scheduleOf(away)).toEqual([
    '01-11T19:00 Hannah Lesson 1 costs 1',
    '01-18T19:00 Hannah cancelled',
    '01-25T19:00 Hannah cancelled',
  ]);
  expect(await other.bookedTimes()).toEqual(['2027-01-11T19:00', '2027-01-25T19:00']);
  expect(await toldOf(other, 'MOVE')).toEqual([
    'Lily’s Stories has moved from Tue 12 Jan, 19:00 to Mon 11 Jan, 19:00.',
  ]);

  // Twice a week and back again.
  await change({ groupId, times: at(['MONDAY', '19:00'], FRIDAY), firstDate: '2027-01-11' });
  expect(await meetingsOf(groupId)).toEqual([
    '01-11T19:00 Hannah Lesson 1',
    '01-15T19:00 Hannah Lesson 2',
    '01-18T19:00 skipped',
    '01-22T19:00 Hannah Lesson 3',
    '01-25T19:00 Hannah Lesson 4',
  ]);
  await cancel(other, (await other.lessons())[1]);
  const { withdrawn } = await change({ groupId, times: at(['MONDAY', '19:00']), firstDate: '2027-01-11' });
  expect(withdrawn.length).toBeGreaterThan(0);
  expect(await other.bookedTimes()).toEqual(['2027-01-11T19:00', '2027-01-25T19:00']);
  expect((await meetingsOf(groupId)).filter((line) => line.includes('Lesson'))).toEqual([
    '01-11T19:00 Hannah Lesson 1',
    '01-25T19:00 Hannah Lesson 2',
    '02-01T19:00 Hannah Lesson 3',
    '02-08T19:00 Hannah Lesson 4',
  ]);
});

test('a date that the new teacher cannot make stays with the old one, or at a new time is skipped', async () => {
  const { groupId, ...group } = await addGroup(school, { lessons: 3 });
  const teacherId = await addTeacher(school, [group.courseId], { nickname: 'Oliver' });
  await advisor.call('POST /console/timeOff', { teacherId, firstDate: '2027-01-18', lastDate: '2027-01-24' });
  const family = await school.signUp({ lessons: 9 });
  await start(family, group, [TUESDAY]);
  await family.call('POST /leave', { firstDate: '2027-01-14', lastDate: '2027-01-14' });

  const same = await change({ groupId, teacherId, firstDate: '2027-01-11' });
  expect(same.dates.map(({ keepsTeacher }) => keepsTeacher)).toEqual([false, true, false]);
  for (const [id, text] of [
    [teacherId, 'From Tue 12 Jan, you teach a Stories group on Tue 19:00. Another teacher keeps Tue 19 Jan.'],
    [
      group.teacherId,
      'From Tue 12 Jan, Oliver takes over the Stories group that you teach. You still teach it on Tue 19 Jan.',
    ],
  ]) {
    const teacher = await logInAs(school, 'TEACHER', id);
    expect(await teacher.call('GET /console/me/timetableChanges')).toContainEqual(expect.objectContaining({ text }));
  }
  const shown = await change({ groupId, times: at(THURSDAY), firstDate: '2027-01-11' });
  expect(shown).toMatchObject({
    dates: [{ skipped: null }, { skipped: 'TEACHER_AWAY' }, { skipped: null }, { fromDateTime: null }],
    children: [{ misses: [{ startDateTime: '2027-01-14T19:00:00+08:00', reason: 'FAMILY_LEAVE' }] }],
    withdrawn: [{ startDateTime: '2027-01-12T19:00:00+08:00' }, { startDateTime: '2027-01-19T19:00:00+08:00' }],
  });
  expect(await scheduleOf(family)).toEqual(['01-28T19:00 Oliver Lesson 2 costs 1']);
  expect(await toldOf(family, 'CANCELLATION')).toHaveLength(2);
});

test('a change names what is in its way, is refused once stale, and is carried out once', async () => {
  const { groupId, ...group } = await addGroup(school);
  const rival = await addRival(group.courseId, TUESDAY);
  const family = await school.signUp({ lessons: 20 });
  await start(family, group, [TUESDAY]);
  const solo = await addClass(school);
  await start(family, solo, [THURSDAY]);
  const offGrid = await addTeacher(school, [group.courseId], { zoneId: 'Asia/Kathmandu' });
  const usual = { groupId, firstDate: '2027-01-11', times: at(FRIDAY) };
  const refusals = [];
  for (const terms of [
    { teacherId: rival.teacherId, times: undefined },
    { teacherId: offGrid, times: undefined },
    { teacherId: solo.teacherId },
    { times: at(['THURSDAY', '18:30']) },
    { firstDate: '2027-01-06' },
    { firstDate: '2027-06-01' },
  ])
    refusals.push(await advisor.send('POST /console/group/change', { ...usual, ...terms, requestId: randomUUID() }));
  expect(refusals).toMatchObject([
    { code: 'GROUP_TIME_CLASH', message: expect.stringContaining('Tuesday 19:00') },
    { code: 'GROUP_OFF_THE_GRID' },
    { code: 'COURSE_NOT_TAUGHT' },
    { code: 'GROUP_CHILD_CLASH', message: expect.stringContaining('Lily') },
    { code: 'GROUP_CHANGE_TOO_SOON' },
    { code: 'GROUP_OVER_BY_THEN' },
  ]);

  const { planId } = await advisor.call('POST /console/group/change/preview', usual);
  await pick(await school.signUp(), group, [TUESDAY]);
  const request = { ...usual, requestId: randomUUID() };
  expect(await advisor.send('POST /console/group/change', { ...request, planId })).toMatchObject({
    code: 'PLAN_CHANGED',
    data: { children: [{}, {}] },
  });
  await Promise.all([1, 2].map(() => advisor.call('POST /console/group/change', request)));
  await change({ ...usual, times: at(TUESDAY) });
  await advisor.call('POST /console/group/change', request);
  expect((await change({ ...usual, times: at(TUESDAY) })).dates).toEqual([]);
  expect(await toldOf(family)).toHaveLength(2);
});

test('a child moves with her progress and her booked costs, and her old seat is free', async () => {
  const group = await addGroup(school, { seats: 1 });
  const { groupId } = await addRival(group.courseId, THURSDAY, { rate: 200 });
  const family = await school.signUp({ lessons: 20 });
  const enrollmentId = await start(family, group, [TUESDAY]);
  const request = { familyId: family.id, enrollmentId, groupId, firstDate: '2027-01-18' };
  expect(await advisor.call('GET /console/family/groups', request)).toMatchObject([
    { joined: true, seatsLeft: 0 },
    { id: groupId, times: ['2027-01-14T19:00:00+08:00'], nextLessonName: 'Lesson 1: Story 1' },
  ]);

  expect(await move(request)).toMatchObject({ cost: { from: 1, to: 2 }, missedLessons: [] });
  await pick(await school.signUp(), group, [TUESDAY]);
  expect((await toldOf(family))[0]).toContain('From Thu 21 Jan, Lily is in another Stories group, with Oliver on Thu');
  await school.travelTo('2027-01-15T10:00:00+08:00');
  expect(await scheduleOf(family)).toEqual([
    '01-12T19:00 Hannah Lesson 1 costs 1',
    '01-21T19:00 Oliver Lesson 2 costs 1',
    '01-28T19:00 Oliver Lesson 3 costs 1',
    '02-04T19:00 Oliver Lesson 4 costs 2',
  ]);
});

test('in a group that is behind she repeats no lesson, even if it falls further behind', async () => {
  const group = await addGroup(school);
  const { groupId, teacherId } = await addRival(group.courseId, THURSDAY, { firstDate: '2027-01-18' });
  const family = await school.signUp({ lessons: 20 });
  const enrollmentId = await start(family, group, [TUESDAY]);
  await school.travelTo('2027-01-12T20:00:00+08:00');
  await finish(family, (await family.lessons())[0]);
  advisor = await logInAs(school, 'ADVISOR');

  const shown = await move({ familyId: family.id, enrollmentId, groupId });
  expect(shown).toMatchObject({ firstLessonDateTime: '2027-01-28T19:00:00+08:00', missedLessons: [] });
  expect(await toldOf(family)).toEqual([
    'From Thu 28 Jan, Lily is in another Stories group, with Oliver on Thu 19:00. ' +
      'Cancelled in the old group, free of charge: Tue 19 Jan, Tue 26 Jan, and Tue 2 Feb.',
  ]);
  expect(await toldOf(family, 'CANCELLATION')).toEqual([expect.stringContaining('Tue 19 Jan, 19:00')]);
  await advisor.call('POST /console/timeOff', { teacherId, firstDate: '2027-01-21', lastDate: '2027-01-21' });
  await school.travelTo('2027-01-15T10:00:00+08:00');
  expect(await scheduleOf(family)).toEqual([
    '01-12T19:00 Hannah Lesson 1 costs 1',
    '02-04T19:00 Oliver Lesson 2 costs 1',
  ]);
});

test('credit that books a lesson left in her old group does not book it in the new one too', async () => {
  const group = await addGroup(school);
  const { groupId } = await addRival(group.courseId, THURSDAY);
  const family = await school.signUp({ lessons: 2 });
  const enrollmentId = await start(family, group, [TUESDAY]);
  await move({ familyId: family.id, enrollmentId, groupId, firstDate: '2027-01-27' });

  await school.travelTo('2027-01-08T10:00:00+08:00');
  await family.buy(9);
  expect(await scheduleOf(family)).toEqual([
    '01-12T19:00 Hannah Lesson 1 costs 1',
    '01-19T19:00 Hannah Lesson 2 costs 1',
    '01-26T19:00 Hannah Lesson 3 costs 1',
  ]);
});

test('costs that a move has passed on outlast a second move, a dearer teacher and a skipped date', async () => {
  const group = await addGroup(school);
  const late = await addRival(group.courseId, THURSDAY, { firstDate: '2027-02-01' });
  const later = await addRival(group.courseId, FRIDAY, { firstDate: '2027-02-01' });
  const teacherId = await addTeacher(school, [group.courseId], { nickname: 'Noah', rate: 200 });
  const family = await school.signUp({ lessons: 20 });
  const enrollmentId = await start(family, group, [TUESDAY]);
  await school.travelTo('2027-01-12T20:00:00+08:00');
  await finish(family, (await family.lessons())[0]);
  advisor = await logInAs(school, 'ADVISOR');

  for (const { groupId } of [late, later]) await move({ familyId: family.id, enrollmentId, groupId });
  expect(await family.enrollment(enrollmentId)).toMatchObject({ finishedLessons: 1, currentLesson: 2 });
  await change({ groupId: later.groupId, teacherId, firstDate: '2027-02-01' });
  await advisor.call('POST /console/timeOff', { teacherId, firstDate: '2027-02-05', lastDate: '2027-02-05' });
  await school.travelTo('2027-02-05T10:00:00+08:00');
  await school.travelTo('2027-02-19T20:00:00+08:00');
  expect((await scheduleOf(family)).slice(1)).toEqual([
    '02-19T19:00 Noah Lesson 2 costs 1',
    '02-26T19:00 Noah Lesson 3 costs 1',
    '03-05T19:00 Noah Lesson 4 costs 1',
    '03-12T19:00 Noah Lesson 5 costs 2',
  ]);
});

test('a move names the course that is in its way', async () => {
  const group = await addGroup(school);
  const { groupId } = await addRival(group.courseId, THURSDAY);
  const family = await school.signUp({ lessons: 20 });
  const enrollmentId = await start(family, group, [TUESDAY]);
  await pick(family, await addClass(school, { name: { en: 'Puzzles' } }), [THURSDAY]);
  expect(
    await advisor.send('POST /console/family/group/move/preview', { familyId: family.id, enrollmentId, groupId }),
  ).toMatchObject({
    code: 'GROUP_MOVE_CLASH',
    message: expect.stringContaining('Lily has a weekly lesson of Puzzles'),
  });
});

test('at a new teacher and time, the old teacher hears who is not coming, and whoever waits is told', async () => {
  const { groupId, ...group } = await addGroup(school, { seats: 1 });
  const teacherId = await addTeacher(school, [group.courseId], { nickname: 'Oliver', rate: 150 });
  const family = await school.signUp({ lessons: 9 });
  await start(family, group, [TUESDAY]);
  await family.call('POST /leave', { firstDate: '2027-01-14', lastDate: '2027-01-14' });
  // Hannah has been mailed of the bookings.
  await school.travelTo('2027-01-06T10:15:00+08:00');
  advisor = await logInAs(school, 'ADVISOR');
  const waiter = await addWaiter(school, group);

  const shown = await change({ groupId, teacherId, times: at(THURSDAY), firstDate: '2027-01-11' });
  expect(shown.othersWait).toBeUndefined();
  const absences = await school.db
    .selectFrom('notices')
    .select(['teacherId', 'facts'])
    .where('kind', '=', 'TIMETABLE')
    .where('delivery', '=', 'WAITING')
    .execute();
  expect(absences).toEqual([{ teacherId: group.teacherId, facts: { from: '2027-01-12T11:00:00.000Z' } }]);
  expect(await toldOf(waiter.family)).toEqual([
    'From Thu 14 Jan, the Stories group that Lily is waiting for meets with Oliver on Thu 19:00. ' +
      'Your place in line is kept. A lesson there takes 1.5 lessons from your balance, instead of 1 lesson.',
  ]);
});

test('a move that skips lessons must be accepted, and a full or foreign group is refused', async () => {
  const group = await addGroup(school, { firstDate: '2027-01-18' });
  const ahead = await addRival(group.courseId, THURSDAY, { firstDate: '2027-01-07', seats: 1 });
  const [family, other] = [await school.signUp({ lessons: 9 }), await school.signUp()];
  const enrollmentId = await start(family, group, [TUESDAY]);
  const request = { familyId: family.id, enrollmentId, groupId: ahead.groupId };
  const refusal = (terms: Partial<Move> = {}) =>
    advisor.refusal('POST /console/family/group/move', { ...request, ...terms, requestId: randomUUID() });

  expect(await refusal()).toBe('GROUP_MISSES_LESSONS');
  expect(await refusal({ firstDate: '2027-03-01' })).toBe('GROUP_MOVE_TOO_FAR');
  expect(await refusal({ groupId: (await addGroup(school)).groupId })).toBe('GROUP_OF_OTHER_COURSE');
  const held = { familyId: other.id, enrollmentId: await pick(other, ahead, [THURSDAY]) };
  expect(await refusal()).toBe('GROUP_FULL');

  // A seat that is only held moves as it is.
  const { heldUntil } = await other.enrollment(held.enrollmentId);
  await move({ ...held, groupId: group.groupId });
  expect(await other.enrollment(held.enrollmentId)).toMatchObject({ heldUntil, arranges: [{ dayOfWeek: 'TUESDAY' }] });
  expect((await move(request, 1)).missedLessons).toEqual(['Lesson 1: Story 1']);
  expect((await scheduleOf(family))[0]).toBe('01-14T19:00 Oliver Lesson 2 costs 1');
});
