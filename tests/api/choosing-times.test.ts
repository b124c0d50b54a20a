import { describe, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { finish, pick, slotSeenBy, start } from '../support/booking.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, slotAt, type Time } from '../support/staff.ts';

const school = useSchool();
const NEW_YORK = { zoneId: 'America/New_York' };
const LIST = 'POST /teacher/detail/list';
const MONDAY_MORNING: Time = ['MONDAY', '07:00'];

type Filters = Input<typeof LIST>['filters'];

async function matches(family: Family, filters: Filters) {
  const { objects } = await family.call(LIST, { filters });
  return objects.flatMap(({ matchingTimes }) => matchingTimes!.map((time) => time.slice(5, 16)));
}

test('an enrollment lists its own course’s teachers at its price, with their count even past the last page', async () => {
  const [family, other] = [await school.signUp(), await school.signUp()];
  const [lessons, group] = [await addClass(school, { credits: 200 }), await addGroup(school)];
  const [own, inGroup] = [await family.enroll(lessons.courseId), await other.enroll(group.courseId)];

  expect(await family.call(LIST, { filters: { enrollmentId: own, courseId: group.courseId } })).toMatchObject({
    objects: [{ id: lessons.teacherId, feeLessons: 2 }],
    total: 1,
  });
  expect((await other.call(LIST, { filters: { enrollmentId: inGroup } })).objects).toMatchObject([
    { id: group.teacherId },
  ]);
  expect(await family.call(LIST, { filters: { enrollmentId: own }, page: 2 })).toEqual({ objects: [], total: 1 });
  expect(await family.call(LIST, { filters: { courseId: own } })).toEqual({ objects: [], total: 0 });
  expect(await other.refusal(LIST, { filters: { enrollmentId: own } })).toBe('NOT_FOUND');
});

describe('finding a teacher by time', () => {
  test("days and hours are on the parent's clock, and a whole lesson must fit them", async () => {
    const family = await school.signUp();
    const { courseId } = await addClass(school, { lessonDuration: 50 }, NEW_YORK);
    const enrollmentId = await family.enroll(courseId);
    const { objects } = await family.call(LIST, {
      filters: { enrollmentId, days: ['SATURDAY', 'MONDAY'], from: '09:00', until: '10:00' },
    });
    expect(objects[0]!.matchingTimes).toEqual(['2027-01-11T09:00:00+08:00', '2027-01-16T09:00:00+08:00']);
    expect(await matches(family, { enrollmentId, days: ['SUNDAY'], from: '23:00' })).toHaveLength(2);
    expect(await matches(family, { enrollmentId, days: ['SUNDAY'], from: '23:00', until: '24:00' })).toHaveLength(1);
    expect((await family.call(LIST, { filters: { enrollmentId, days: [] } })).objects[0]).not.toHaveProperty(
      'matchingTimes',
    );
  });

  test("a time that is closed, held by others or in the child's way does not count, and her own does", async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    const lessons = await addClass(school, { lessonDuration: 50 });
    await offerSlots(await school.context(), lessons.teacherId, { open: [], close: [slotAt(['MONDAY', '16:30'])] });
    await pick(other, lessons, [['MONDAY', '18:00']]);
    // 20:00 in Shanghai.
    await pick(family, await addClass(school, {}, NEW_YORK), [MONDAY_MORNING]);
    const enrollmentId = await pick(family, lessons, [['MONDAY', '21:00']]);

    expect(await matches(family, { enrollmentId, days: ['MONDAY'], from: '16:00', until: '22:00' })).toEqual([
      '01-11T17:00',
      '01-11T19:00',
      '01-11T21:00',
    ]);
  });

  test('pages and totals count the matching teachers alone, with the other filters', async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    const lessons = await addClass(school);
    await pick(other, lessons, [MONDAY_MORNING]);
    const free = [];
    for (const country of ['US', 'US', 'UK'] as const)
      free.push(await addTeacher(school, [lessons.courseId], { country }));
    await addTeacher(school, [lessons.courseId], { available: false });
    await addClass(school);

    const filters: Filters = {
      enrollmentId: await family.enroll(lessons.courseId),
      days: ['MONDAY'],
      from: '07:00',
      until: '07:30',
    };
    const pages = await Promise.all([1, 2].map((page) => family.call(LIST, { filters, page, size: 2 })));
    expect(pages.map(({ total }) => total)).toEqual([3, 3]);
    expect(pages.flatMap(({ objects }) => objects.map(({ id }) => id))).toEqual(free.sort());
    expect((await family.call(LIST, { filters: { ...filters, country: 'UK' } })).total).toBe(1);
    expect(await family.call(LIST, { filters: { ...filters, until: '07:10' } })).toEqual({ objects: [], total: 0 });
  });

  test('a group counts if all its times suit, and it has a seat and a lesson to come', async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    const times: Time[] = [
      ['TUESDAY', '19:00'],
      ['FRIDAY', '19:00'],
    ];
    const group = await addGroup(school, { seats: 1, times });
    const enrollmentId = await family.enroll(group.courseId);
    const evenings = { enrollmentId, from: '18:00' };
    expect(await matches(family, evenings)).toEqual(['01-12T19:00', '01-15T19:00']);
    expect(await matches(family, { ...evenings, days: ['TUESDAY'] })).toEqual([]);

    const seated = await pick(other, group, [times[0]!]);
    expect(await matches(family, evenings)).toEqual([]);
    expect(await matches(other, { ...evenings, enrollmentId: seated })).toHaveLength(2);

    await school.travelTo('2027-01-20T10:00:00+08:00');
    expect(await matches(family, evenings)).toHaveLength(2);
    await school.travelTo('2027-01-26T10:00:00+08:00');
    expect(await matches(family, evenings)).toEqual([]);
  });

  test('a wrong filter is named', async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    const enrollmentId = await family.enroll((await addClass(school)).courseId);
    const wrong = async (filters: Filters) => (await family.send(LIST, { filters })).data;
    expect(await wrong({ from: '18:00' })).toEqual({ field: 'filters.enrollmentId' });
    expect(await wrong({ enrollmentId, from: '6pm' })).toEqual({ field: 'filters.from' });
    expect(await wrong({ enrollmentId, from: '18:00', until: '18:00' })).toEqual({ field: 'filters.until' });
    expect((await other.send(LIST, { filters: { enrollmentId } })).code).toBe('NOT_FOUND');
  });
});

test("a slot names the siblings who have a lesson during it, whatever their teachers' zones", async () => {
  const [family, other] = [await school.signUp(), await school.signUp()];
  const max = await family.addChild({ nickname: 'Max' });
  await pick(family, await addClass(school, {}, NEW_YORK), [MONDAY_MORNING], max.id);
  await pick(family, await addClass(school), [['TUESDAY', '20:00']]);
  const { courseId, teacherId } = await addClass(school, { lessonDuration: 50 }, { zoneId: 'Europe/London' });
  const enrollmentId = await family.enroll(courseId);

  const marked = async (who: Family, id: string) =>
    Object.values((await who.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId: id })).timeSlots)
      .flat()
      .flatMap(({ startTime, siblings }) => (siblings ? `${startTime.slice(5, 16)} ${siblings.join()}` : []));
  expect(await marked(family, enrollmentId)).toEqual(['01-11T19:30 Max', '01-11T20:00 Max']);
  expect(await marked(other, await other.enroll(courseId))).toEqual([]);
});

describe('a clock change', () => {
  const CHANGE = { from: '2027-03-08T20:00:00+08:00', to: '2027-03-15T19:00:00+08:00' };
  const warnings = async (family: Family, date: string) =>
    (await family.call('GET /arrangement/findWeek', { date })).clockChanges;

  test('is on the slot before she books, and on the schedule from three weeks before', async () => {
    const family = await school.signUp({ lessons: 8 });
    const lessons = await addClass(school, { lessons: 24 }, NEW_YORK);
    const id = await family.enroll(lessons.courseId);
    expect((await slotSeenBy(family, lessons.teacherId, MONDAY_MORNING, id)).clockChange).toEqual(CHANGE);

    await family.toggle(id, lessons.teacherId, ...MONDAY_MORNING);
    expect(await warnings(family, '2027-03-08')).toEqual([]);
    await family.call('PUT /enrollment/start', { id });
    for (const date of ['2027-02-22', '2027-03-15'])
      expect(await warnings(family, date)).toMatchObject([{ ...CHANGE, enrollmentId: id, studentNickname: 'Lily' }]);
    for (const date of ['2027-02-15', '2027-03-22']) expect(await warnings(family, date)).toEqual([]);
  });

  test('is not mentioned where both clocks change alike, or the lessons are over by then', async () => {
    const [neighbour, family] = [await school.signUp(NEW_YORK), await school.signUp({ lessons: 8 })];
    const short = await addClass(school, { lessons: 2 }, NEW_YORK);
    const seen = async (who: Family, { courseId, teacherId }: typeof short) =>
      (await slotSeenBy(who, teacherId, MONDAY_MORNING, await who.enroll(courseId))).clockChange;
    expect(await seen(neighbour, short)).toBeUndefined();
    expect(await seen(family, await addClass(school, { trial: true, credits: 0 }, NEW_YORK))).toBeUndefined();
    await start(family, short, [MONDAY_MORNING]);
    expect(await warnings(family, '2027-03-08')).toEqual([]);
  });

  test.each([
    [6, undefined],
    [12, { from: '2027-03-09T06:00:00-05:00', to: '2027-03-16T07:00:00-04:00' }],
  ])("of the parent's own reaches a group of %i lessons only if it lasts", async (lessons, change) => {
    const family = await school.signUp({ ...NEW_YORK, lessons: 8 });
    const group = await addGroup(school, { lessons });
    const enrollmentId = await start(family, group, [['TUESDAY', '19:00']]);
    const week = await family.call('GET /teachingTimeSlots/findByTeacherId', {
      teacherId: group.teacherId,
      enrollmentId,
    });
    expect(week.groups[0]!.times[0]!.clockChange).toEqual(change);
    expect(await warnings(family, '2027-03-08')).toMatchObject(change ? [change] : []);
  });
});

test("an enrollment's current lesson follows those taken, and in a group the group's", async () => {
  const family = await school.signUp({ lessons: 12 });
  const id = await start(family, await addClass(school, { lessons: 2 }), [MONDAY_MORNING]);
  const numbers = [(await family.enrollment(id)).currentLesson];
  for (const lesson of await family.lessons()) {
    await finish(family, lesson);
    numbers.push((await family.enrollment(id)).currentLesson);
  }
  expect(numbers).toEqual([1, 2, 2]);

  const group = await addGroup(school);
  await school.travelTo('2027-01-20T10:00:00+08:00');
  const late = await start(family, group, [['TUESDAY', '19:00']]);
  expect(await family.enrollment(late)).toMatchObject({ finishedLessons: 0, currentLesson: 3 });
});
