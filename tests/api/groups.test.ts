import { expect, test } from 'vitest';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { cancel, finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, FRIDAY, slotAt, TUESDAY } from '../support/staff.ts';

const school = useSchool();

test("any of a group's slots takes or gives up a seat in the whole group", async () => {
  const family = await school.signUp();
  const group = await addGroup(school, { times: [TUESDAY, FRIDAY] });
  await addTeacher(school, [group.courseId]);
  const { teacherId, courseId } = group;
  expect((await family.call('POST /teacher/detail/list', { filters: { courseId } })).objects).toMatchObject([
    { id: teacherId },
  ]);

  const enrollmentId = await pick(family, group, [TUESDAY]);
  const groups = async () =>
    (await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId })).groups;
  expect(await groups()).toMatchObject([
    {
      seats: 4,
      seatsLeft: 3,
      joined: true,
      lessonsLeft: 6,
      times: [{ dayOfWeek: 'TUESDAY' }, { dayOfWeek: 'FRIDAY' }],
    },
  ]);
  expect((await family.enrollment(enrollmentId)).arranges).toHaveLength(2);
  expect((await family.toggle(enrollmentId, teacherId, 'MONDAY', '19:00')).code).toBe('SLOT_NOT_OFFERED');

  await family.toggle(enrollmentId, teacherId, ...FRIDAY, false);
  expect(await groups()).toMatchObject([{ seatsLeft: 4, joined: false }]);
});

test('a full group refuses the next child until a held seat lapses', async () => {
  const [first, second] = [await school.signUp(), await school.signUp()];
  const group = await addGroup(school, { seats: 1 });
  await pick(first, group, [TUESDAY]);
  const id = await second.enroll(group.courseId);
  expect(await second.toggle(id, group.teacherId, ...TUESDAY)).toMatchObject({
    code: 'GROUP_FULL',
    data: { status: 'BOOKED', enrollmentId: null },
  });

  await school.travelTo('2027-01-07T10:00:00+08:00');
  expect((await second.toggle(id, group.teacherId, ...TUESDAY)).success).toBe(true);
});

test('when one of three families cancels a lesson, the other two stay booked', async () => {
  const group = await addGroup(school);
  const families = [
    await school.signUp({ lessons: 4 }),
    await school.signUp({ lessons: 4 }),
    await school.signUp({ lessons: 4 }),
  ];
  for (const family of families) await start(family, group, [TUESDAY]);
  await cancel(families[0]!, (await families[0]!.lessons())[0]);

  const firstLessons = await Promise.all(families.map(async (family) => (await family.lessons())[0]?.status));
  expect(firstLessons).toEqual(['CANCELED', 'BOOKED', 'BOOKED']);
  expect((await families[0]!.lessons({ status: 'BOOKED' }))[0]?.lessonFullName).toBe('Lesson 2: Story 2');
});

test('siblings whose lessons are booked in one pass get a seat each', async () => {
  const family = await school.signUp({ lessons: 20 });
  const group = await addGroup(school, { seats: 2 });
  await start(family, group, [TUESDAY]);
  await start(family, group, [TUESDAY], (await family.addChild()).id);
  await school.travelTo('2027-01-13T10:00:00+08:00');
  expect((await family.bookedTimes()).slice(-2)).toEqual(['2027-02-02T19:00', '2027-02-02T19:00']);
});

test('a late joiner pays only for what remains, and the last meeting finishes every member', async () => {
  const group = await addGroup(school, { lessons: 3 });
  const [early, late] = [await school.signUp({ lessons: 4 }), await school.signUp({ lessons: 4 })];
  const earlyId = await start(early, group, [TUESDAY]);
  await school.travelTo('2027-01-20T10:00:00+08:00');
  const lateId = await start(late, group, [TUESDAY]);
  expect(await late.lessons()).toMatchObject([{ lessonFullName: 'Lesson 3: Story 3', courseType: 'GROUP' }]);
  expect((await late.me()).heldLessons).toBe(1);
  expect(await late.refusal('PUT /enrollment/finish', { id: lateId })).toBe('LESSONS_REMAIN');

  await school.travelTo('2027-01-26T19:30:00+08:00');
  await finish(late, (await late.lessons())[0]);
  expect((await late.enrollment(lateId)).status).toBe('FINISHED');
  await school.travelTo('2027-01-26T19:50:00+08:00');
  expect((await early.enrollment(earlyId)).status).toBe('FINISHED');
  expect((await slotSeenBy(early, group.teacherId, TUESDAY)).status).toBe('AVAILABLE');
});

test('a group that begins past the horizon still needs credit to start', async () => {
  const family = await school.signUp();
  const id = await pick(family, await addGroup(school, { firstDate: '2027-03-15' }), [TUESDAY]);
  expect(await family.refusal('PUT /enrollment/start', { id })).toBe('INSUFFICIENT_BALANCE');
  await family.buy(2);
  expect(await family.call('PUT /enrollment/start', { id })).toMatchObject({
    status: 'STARTED',
    nextLessonDateTime: '2027-03-16T19:00:00+08:00',
  });

  await school.travelTo('2027-02-24T10:00:00+08:00');
  expect(await family.bookedTimes()).toEqual(['2027-03-16T19:00']);
});

test('a skipped date extends a group, and a child sits in one group of a course', async () => {
  const family = await school.signUp({ lessons: 4 });
  const lessons = await addClass(school, { type: 'GROUP', lessons: 2 });
  await school.db
    .insertInto('timeOff')
    .values({ teacherId: lessons.teacherId, startsAt: new Date('2027-01-18'), endsAt: new Date('2027-01-20') })
    .execute();
  for (const time of [TUESDAY, FRIDAY])
    await openGroup(await school.context(), { ...lessons, seats: 4, firstDate: '2027-01-11', slots: [slotAt(time)] });

  const id = await start(family, lessons, [TUESDAY]);
  expect(await family.bookedTimes()).toEqual(['2027-01-12T19:00', '2027-01-26T19:00']);
  expect((await family.toggle(id, lessons.teacherId, ...FRIDAY)).code).toBe('ALREADY_IN_GROUP');
});

test('a child who gives up the seat in the last week is finished by the last lesson', async () => {
  const family = await school.signUp({ lessons: 2 });
  const group = await addGroup(school, { lessons: 2, firstDate: '2027-01-04' });
  const id = await start(family, group, [TUESDAY]);
  expect((await slotSeenBy(family, group.teacherId, TUESDAY)).enrollmentId).toBe(id);
  await school.travelTo('2027-01-11T10:00:00+08:00');
  await family.toggle(id, group.teacherId, ...TUESDAY, false);
  await finish(family, (await family.lessons())[0]);
  expect((await family.enrollment(id)).status).toBe('FINISHED');
});

test('a seat cannot be started when no meeting is left from next week', async () => {
  school.setClock('2027-01-10T20:00:00+08:00');
  const family = await school.signUp({ lessons: 2 });
  const id = await pick(family, await addGroup(school, { lessons: 1 }), [TUESDAY]);
  await school.travelTo('2027-01-11T09:00:00+08:00');
  expect(await family.refusal('PUT /enrollment/start', { id })).toBe('GROUP_ENDED');
});
