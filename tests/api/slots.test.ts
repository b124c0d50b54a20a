import { expect, test } from 'vitest';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { cancel, pick, skippedInWeekOf, slotSeenBy, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addCourse, addTeacher, slotAt, TUESDAY } from '../support/staff.ts';

const school = useSchool();

test('a week has 48 slots under each weekday', async () => {
  const family = await school.signUp();
  const { teacherId } = await addClass(school);
  const week = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId });
  expect(Object.values(week.timeSlots).map((day) => day.length)).toEqual([48, 48, 48, 48, 48, 48, 48]);
  expect(await family.call('GET /teachingTimeSlots/findById', { id: week.id })).toEqual(week);
});

test('a booking sent three times is made once, and without `booked` the slot flips', async () => {
  const family = await school.signUp({ lessons: 8 });
  const lessons = await addClass(school);
  const id = await start(family, lessons, [['MONDAY', '19:00']]);
  for (let sent = 0; sent < 3; sent++) {
    expect((await family.toggle(id, lessons.teacherId, ...TUESDAY)).data).toMatchObject({
      status: 'BOOKED',
      enrollmentId: id,
    });
  }
  expect(await family.bookedTimes()).toHaveLength(6);

  const flip = () =>
    family.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
      id: lessons.teacherId,
      enrollmentId: id,
      dayOfWeek: 'TUESDAY',
      index: 38,
    });
  expect([(await flip()).status, (await flip()).status]).toEqual(['AVAILABLE', 'BOOKED']);
});

test("another family's slot is refused with the fresh slot, names nobody, and cannot be released", async () => {
  const [first, second] = [await school.signUp(), await school.signUp()];
  const lessons = await addClass(school);
  const holder = await pick(first, lessons, [TUESDAY]);
  const id = await second.enroll(lessons.courseId);

  expect(await second.toggle(id, lessons.teacherId, ...TUESDAY)).toMatchObject({
    code: 'SLOT_TAKEN',
    data: { status: 'BOOKED', enrollmentId: null },
  });
  await second.toggle(id, lessons.teacherId, ...TUESDAY, false);
  expect(await slotSeenBy(first, lessons.teacherId, TUESDAY)).toMatchObject({ status: 'BOOKED', enrollmentId: holder });
});

test('a slot picked before Start is held for 24 hours', async () => {
  const family = await school.signUp();
  const id = await pick(family, await addClass(school), [TUESDAY]);
  await school.travelTo('2027-01-07T09:59:00+08:00');
  expect(await family.enrollment(id)).toMatchObject({ heldUntil: '2027-01-07T10:00:00+08:00', arranges: [{}] });
  await school.travelTo('2027-01-07T10:00:00+08:00');
  expect(await family.enrollment(id)).toMatchObject({ heldUntil: null, arranges: [] });
});

test('a long lesson takes its slots together, also across the end of the week', async () => {
  const family = await school.signUp({ lessons: 2 });
  const lessons = await addClass(school, { lessonDuration: 50 });
  const id = await start(family, lessons, [['SUNDAY', '23:30']]);
  expect(await slotSeenBy(family, lessons.teacherId, ['MONDAY', '00:00'], id)).toMatchObject({
    status: 'BOOKED',
    enrollmentId: id,
    continuation: true,
  });
  expect((await slotSeenBy(family, lessons.teacherId, ['SUNDAY', '23:00'], id)).status).toBe('FREE');
  expect((await family.lessons())[0]).toMatchObject({
    startDateTime: '2027-01-17T23:30:00+08:00',
    endTime: '2027-01-18T00:20:00+08:00',
    courseLessonDuration: 50,
  });

  const other = await school.signUp();
  const otherId = await other.enroll(lessons.courseId);
  expect((await other.toggle(otherId, lessons.teacherId, 'SUNDAY', '23:00')).code).toBe('SLOT_TAKEN');
  expect((await slotSeenBy(other, lessons.teacherId, ['SUNDAY', '23:00'])).status).toBe('AVAILABLE');

  await family.toggle(id, lessons.teacherId, 'MONDAY', '00:00', false);
  expect((await slotSeenBy(family, lessons.teacherId, ['SUNDAY', '23:30'])).status).toBe('AVAILABLE');
  expect(await family.lessons()).toEqual([]);
});

test('a slot that is not offered is refused, and closing one drops no booking', async () => {
  const family = await school.signUp({ lessons: 2 });
  const lessons = await addClass(school, { lessonDuration: 50 });
  const id = await start(family, lessons, [TUESDAY]);
  await offerSlots(await school.context(), lessons.teacherId, {
    open: [],
    close: [slotAt(TUESDAY), slotAt(['FRIDAY', '19:30'])],
  });

  expect((await family.toggle(id, lessons.teacherId, 'FRIDAY', '19:00')).code).toBe('SLOT_NOT_OFFERED');
  expect((await slotSeenBy(family, lessons.teacherId, TUESDAY)).status).toBe('BOOKED');
  expect(await family.bookedTimes()).toHaveLength(2);
});

test('only an available teacher of the course is listed and can be booked', async () => {
  const family = await school.signUp();
  const { courseId, teacherId } = await addClass(school);
  const id = await family.enroll(courseId);
  for (const other of [
    await addTeacher(school, [await addCourse(school)]),
    await addTeacher(school, [courseId], { available: false }),
  ]) {
    expect((await family.toggle(id, other, ...TUESDAY)).code).toBe('TEACHER_UNAVAILABLE');
  }
  expect((await family.call('POST /teacher/detail/list', { filters: { courseId } })).objects).toMatchObject([
    { id: teacherId },
  ]);
});

test('an enrollment holds seven weekly times, with one teacher or several', async () => {
  const family = await school.signUp();
  const lessons = await addClass(school);
  const second = await addTeacher(school, [lessons.courseId], { nickname: 'Oliver' });
  const id = await pick(
    family,
    lessons,
    ['10', '11', '12', '13', '14', '15'].map((hour) => ['MONDAY', `${hour}:00`]),
  );
  await family.toggle(id, second, ...TUESDAY);

  expect((await family.enrollment(id)).arranges.map((time) => time.teacherNickname).slice(-2)).toEqual([
    'Hannah',
    'Oliver',
  ]);
  expect((await family.toggle(id, second, 'FRIDAY', '19:00')).code).toBe('TOO_MANY_SLOTS');
});

test("a time that overlaps the child's other times is refused, in whatever zone, but a sibling may take it", async () => {
  const family = await school.signUp();
  await pick(family, await addClass(school, { lessonDuration: 50 }), [['MONDAY', '08:30']]);
  const { courseId, teacherId } = await addClass(school, {}, { zoneId: 'America/New_York' });

  expect((await family.toggle(await family.enroll(courseId), teacherId, 'SUNDAY', '20:00')).code).toBe('SLOT_OVERLAPS');
  const sibling = await family.enroll(courseId, (await family.addChild()).id);
  expect((await family.toggle(sibling, teacherId, 'SUNDAY', '20:00')).success).toBe(true);
});

test("a started enrollment's slots change from next week", async () => {
  const family = await school.signUp({ lessons: 10 });
  const lessons = await addClass(school);
  const id = await start(family, lessons, [['FRIDAY', '19:00']]);
  await school.travelTo('2027-01-11T10:00:00+08:00');
  await family.toggle(id, lessons.teacherId, 'THURSDAY', '19:00');
  await family.toggle(id, lessons.teacherId, 'FRIDAY', '19:00', false);
  expect(await family.bookedTimes()).toEqual(['2027-01-15T19:00', '2027-01-21T19:00', '2027-01-28T19:00']);
});

test("a date on which the slot's last holder still has a lesson is skipped, and booked if she cancels", async () => {
  const [leaving, coming] = [
    await school.signUp({ lessons: 4 }),
    await school.signUp({ lessons: 4, zoneId: 'America/New_York' }),
  ];
  const lessons = await addClass(school);
  const id = await start(leaving, lessons, [['FRIDAY', '19:00']]);
  // Monday in Shanghai, and still Sunday in New York.
  await school.travelTo('2027-01-11T08:00:00+08:00');
  await leaving.call('PUT /enrollment/rearrange', { id });

  const next = await pick(coming, lessons, [['FRIDAY', '19:00']]);
  expect((await coming.enrollment(next)).nextLessonDateTime).toBe('2027-01-22T06:00:00-05:00');
  await coming.call('PUT /enrollment/start', { id: next });
  expect(await skippedInWeekOf(coming, '2027-01-15')).toEqual(['2027-01-15T06:00 TEACHER_BUSY']);

  await cancel(leaving, (await leaving.lessons())[0]);
  await school.travelTo('2027-01-11T08:05:00+08:00');
  expect((await coming.bookedTimes())[0]).toBe('2027-01-15T06:00');
  expect(await skippedInWeekOf(coming, '2027-01-15')).toEqual([]);
});
