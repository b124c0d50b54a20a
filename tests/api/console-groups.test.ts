import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { cancel, finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { indexOf } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, TUESDAY, type Time } from '../support/staff.ts';

const school = useSchool();
const GROUP_COURSE = { type: 'GROUP', lessonDuration: 50, lessons: 3 } as const;
let advisor: Awaited<ReturnType<typeof logInAs>>;

beforeAll(async () => {
  advisor = await logInAs(school, 'ADVISOR');
});

const at = (...times: Time[]) => times.map(([dayOfWeek, time]) => ({ dayOfWeek, index: indexOf(time) }));

function newGroup(terms: Partial<Input<'POST /console/group'>> & { courseId: string; teacherId: string }) {
  return { requestId: randomUUID(), times: at(TUESDAY), firstDate: '2027-01-11', seats: 3, ...terms };
}

test("a group is opened once, on its teacher's clock, and lists its members and meetings", async () => {
  const taught = await addClass(school, GROUP_COURSE, { zoneId: 'America/Toronto' });
  const group = newGroup(taught);
  const { id: groupId } = await advisor.call('POST /console/group', group);
  expect(await advisor.call('POST /console/group', group)).toEqual({ id: groupId });
  const family = await school.signUp({ lessons: 2 });
  await family.call('PUT /parent/updateInfo', { nickname: 'Mei', name: 'Chen Mei' });
  await start(family, taught, [TUESDAY]);

  expect(await advisor.call('GET /console/group', { groupId })).toMatchObject({
    times: at(TUESDAY),
    zoneName: 'Toronto',
    taken: 1,
    members: [{ familyId: family.id, familyName: 'Chen Mei', nickname: 'Lily', status: 'STARTED' }],
    meetings: [
      { startsAt: '2027-01-13T08:00:00+08:00', lessonName: 'Lesson 1: Story 1', taken: 1 },
      { taken: 1 },
      { taken: 0 },
    ],
  });
});

test('a group that cannot run is refused with the cause', async () => {
  const { courseId, teacherId } = await addGroup(school);
  const send = (terms: Partial<Input<'POST /console/group'>>) =>
    advisor.send('POST /console/group', newGroup({ courseId, teacherId, times: at(['WEDNESDAY', '09:00']), ...terms }));

  expect((await send({ times: at(['TUESDAY', '18:30']) })).message).toBe(
    'Tuesday 18:30 overlaps another weekly time of this teacher.',
  );
  expect((await send({ times: at(['SUNDAY', '23:30'], ['MONDAY', '00:00']) })).message).toContain('Monday 00:00');
  // It is 10:00 on Wednesday the 6th.
  for (const firstDate of ['2027-01-05', '2027-01-06', '2072-01-06'])
    expect((await send({ firstDate })).code).toBe('GROUP_FIRST_DATE');
  expect((await send({ teacherId: await addTeacher(school, []) })).code).toBe('COURSE_NOT_TAUGHT');
  expect((await send(await addClass(school))).code).toBe('NOT_A_GROUP_COURSE');
  expect((await send({ teacherId: await addTeacher(school, [courseId], { archived: true }) })).code).toBe(
    'TEACHER_ARCHIVED',
  );
  expect((await send({ firstDate: '2027-01-06', times: at(['WEDNESDAY', '10:30']) })).success).toBe(true);
});

test('seats shrink to those taken, in the group and in each meeting, and grow again', async () => {
  const group = await addGroup(school, { seats: 3 });
  const { groupId } = group;
  const [first, second, third] = [
    await school.signUp({ lessons: 3 }),
    await school.signUp({ lessons: 3 }),
    await school.signUp({ lessons: 3 }),
  ];
  const ids = [];
  for (const family of [first, second, third]) ids.push(await start(family, group, [TUESDAY]));
  const resize = (seats: number) => advisor.send('PUT /console/group/seats', { groupId, seats });
  expect(await resize(2)).toMatchObject({ code: 'SEATS_TAKEN', data: { taken: 3 } });

  await cancel(third, (await third.lessons())[1]);
  await first.call('PUT /enrollment/cancel', { id: ids[0]! });
  expect((await resize(2)).success).toBe(true);
  const id = await first.enroll(group.courseId);
  expect((await first.toggle(id, group.teacherId, ...TUESDAY)).code).toBe('GROUP_FULL');

  // One who leaves inside the cutoff keeps that day's lesson.
  await school.travelTo('2027-01-12T10:00:00+08:00');
  await second.call('PUT /enrollment/cancel', { id: ids[1]! });
  expect(await resize(1)).toMatchObject({ code: 'SEATS_TAKEN', data: { taken: 2 } });

  await resize(5);
  await start(first, group, [TUESDAY]);
  await start(second, group, [TUESDAY]);
  expect((await advisor.call('GET /console/group', { groupId })).meetings[2]).toMatchObject({ taken: 3 });
});

test('a group closes only without members, and is deleted if it has no history', async () => {
  const family = await school.signUp();
  const group = await addGroup(school);
  const { groupId, teacherId } = group;
  const id = await pick(family, group, [TUESDAY]);
  expect(await advisor.refusal('PUT /console/group/close', { groupId })).toBe('GROUP_HAS_MEMBERS');
  await family.call('PUT /enrollment/cancel', { id });
  await advisor.call('PUT /console/group/close', { groupId });
  expect(await advisor.refusal('GET /console/group', { groupId })).toBe('NOT_FOUND');
  expect(await slotSeenBy(family, teacherId, TUESDAY)).toMatchObject({ status: 'AVAILABLE' });
});

test("a closed group keeps its history, and frees the teacher's dates", async () => {
  const family = await school.signUp({ lessons: 3 });
  const group = await addGroup(school);
  const { groupId, courseId, teacherId } = group;
  const id = await start(family, group, [TUESDAY]);
  const lessons = await family.lessons();
  await cancel(family, lessons[1]);
  await school.travelTo('2027-01-12T20:00:00+08:00');
  await family.call('PUT /enrollment/cancel', { id });
  expect(await advisor.refusal('PUT /console/group/close', { groupId })).toBe('GROUP_HAS_MEMBERS');
  await finish(family, lessons[0]);

  for (let repeat = 0; repeat < 2; repeat++) await advisor.call('PUT /console/group/close', { groupId });
  expect(await advisor.call('GET /console/group', { groupId })).toMatchObject({
    ended: true,
    meetings: [{ taken: 1, skipped: false }, { skipped: true }],
  });
  const next = await advisor.call('POST /console/group', newGroup({ courseId, teacherId, firstDate: '2027-01-18' }));
  expect((await advisor.call('GET /console/group', { groupId: next.id })).nextMeeting).toBe(
    '2027-01-19T19:00:00+08:00',
  );
});
