import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { followZoneData } from '../../src/server/flows/timetable/follow-zone-data.ts';
import { pick, skippedInWeekOf, slotSeenBy, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass } from '../support/staff.ts';

const school = useSchool();
const NEW_YORK = { zoneId: 'America/New_York' };

test("a weekly time follows the teacher's clock when it changes", async () => {
  school.setClock('2027-03-03T10:00:00+08:00');
  const family = await school.signUp({ lessons: 8 });
  await start(family, await addClass(school, {}, NEW_YORK), [['MONDAY', '07:00']]);

  const times = (await family.lessons()).map((lesson) => lesson.startDateTime);
  expect(times).toEqual(['2027-03-08T20:00:00+08:00', '2027-03-15T19:00:00+08:00', '2027-03-22T19:00:00+08:00']);
});

test.each([
  ['skipped', '2027-03-03T10:00:00Z', '02:30', '2027-03-14', '2027-03-14T07:30'],
  ['repeated', '2027-10-27T10:00:00Z', '01:30', '2027-11-07', '2027-11-07T05:30'],
])('a time that the clocks have %s gives one lesson', async (_, now, time, day, instant) => {
  school.setClock(now);
  const family = await school.signUp({ lessons: 8, zoneId: 'UTC' });
  await start(family, await addClass(school, {}, NEW_YORK), [['SUNDAY', time]]);
  expect((await family.bookedTimes()).filter((booked) => booked.startsWith(day))).toEqual([instant]);
});

test('a skipped time that lands on the next family’s slot is not double booked', async () => {
  school.setClock('2027-03-03T10:00:00Z');
  const lessons = await addClass(school, {}, NEW_YORK);
  const [first, second] = [
    await school.signUp({ lessons: 8, zoneId: 'UTC' }),
    await school.signUp({ lessons: 8, zoneId: 'UTC' }),
  ];
  await start(first, lessons, [['SUNDAY', '03:30']]);
  await start(second, lessons, [['SUNDAY', '02:30']]);

  expect(await first.bookedTimes()).toContain('2027-03-14T07:30');
  expect(await second.bookedTimes()).toEqual(['2027-03-21T06:30']);
  expect(await skippedInWeekOf(second, '2027-03-14')).toEqual(['2027-03-14T07:30 TEACHER_BUSY']);
});

test("two times that meet only while one zone's clocks have changed keep the child in one place", async () => {
  school.setClock('2027-03-03T10:00:00Z');
  const family = await school.signUp({ lessons: 12, zoneId: 'UTC' });
  await start(family, await addClass(school, {}, { zoneId: 'Europe/London' }), [['MONDAY', '11:00']]);
  await start(family, await addClass(school, {}, NEW_YORK), [['MONDAY', '07:00']]);

  expect(await family.bookedTimes()).toEqual([
    '2027-03-08T11:00',
    '2027-03-08T12:00',
    '2027-03-15T11:00',
    '2027-03-22T11:00',
  ]);
  expect(await skippedInWeekOf(family, '2027-03-15')).toEqual(['2027-03-15T11:00 CHILD_BUSY']);
});

test("Vancouver keeps summer time all year, whatever the runtime's own zone data says", async () => {
  const family = await school.signUp({ lessons: 2, zoneId: 'UTC' });
  await start(family, await addClass(school, {}, { zoneId: 'America/Vancouver' }), [['MONDAY', '17:00']]);
  expect((await family.lessons())[0]?.startDateTime).toBe('2027-01-12T00:00:00+00:00');

  await family.call('PUT /parent/updateZoneId', { zoneId: 'America/Vancouver' });
  expect((await family.lessons())[0]?.startDateTime).toBe('2027-01-11T17:00:00-07:00');
});

test("a New York Sunday evening is a Shanghai Monday, under the teacher's own key", async () => {
  const family = await school.signUp({ lessons: 2 });
  const lessons = await addClass(school, {}, NEW_YORK);
  expect(await slotSeenBy(family, lessons.teacherId, ['SUNDAY', '20:00'])).toMatchObject({
    dayOfWeek: 'SUNDAY',
    index: 40,
    startTime: '2027-01-11T09:00:00+08:00',
  });

  const id = await start(family, lessons, [['SUNDAY', '20:00']]);
  expect((await family.enrollment(id)).arranges).toMatchObject([
    { dayOfWeek: 'SUNDAY', startTime: '2027-01-11T09:00:00+08:00' },
  ]);
  const onDay = (instant: string) =>
    family.call('GET /arrangement/findByParentIdAndDate', { timestamp: Date.parse(instant) });
  expect(await onDay('2027-01-11T00:00:00+08:00')).toHaveLength(1);
  expect(await onDay('2027-01-11T23:59:59+08:00')).toHaveLength(1);
  expect(await onDay('2027-01-10T23:59:59+08:00')).toHaveLength(0);
});

test.each([
  ['2027-01-10T23:30:00+08:00', 'WEDNESDAY', '19:00', '2027-01-13T19:00'],
  ['2027-01-11T00:30:00+08:00', 'WEDNESDAY', '19:00', '2027-01-20T19:00'],
  ['2027-01-11T00:00:00+08:00', 'MONDAY', '19:00', '2027-01-18T19:00'],
  ['2027-01-10T23:30:00+08:00', 'MONDAY', '11:00', '2027-01-18T11:00'],
  ['2027-01-10T23:30:00+08:00', 'MONDAY', '11:30', '2027-01-11T11:30'],
] as const)('started at %s, a %s %s slot first meets on %s, as promised beforehand', async (now, day, time, first) => {
  school.setClock(now);
  const family = await school.signUp({ lessons: 2 });
  const id = await pick(family, await addClass(school), [[day, time]]);
  expect((await family.enrollment(id)).nextLessonDateTime).toBe(`${first}:00+08:00`);

  await family.call('PUT /enrollment/start', { id });
  expect((await family.bookedTimes())[0]).toBe(first);
});

test('"next week" stays as it was fixed when the parent acted', async () => {
  const family = await school.signUp({ lessons: 8 });
  await start(family, await addClass(school), [['WEDNESDAY', '19:00']]);
  await school.travelTo('2027-01-11T09:00:00+08:00');
  expect(await family.bookedTimes()).toEqual(['2027-01-13T19:00', '2027-01-20T19:00', '2027-01-27T19:00']);
});

test.each(['America/Pacific', 'constructor', '+08:00', 'Asia/\u0000'])(
  'the zone %j is refused in settings, and replaced at sign-up',
  async (zoneId) => {
    const family = await school.signUp({ zoneId });
    expect((await family.me()).zoneId).toBe('Asia/Shanghai');
    expect(await family.refusal('PUT /parent/updateZoneId', { zoneId })).toBe('UNKNOWN_ZONE');
  },
);

test('every listed zone can be chosen, and older names still work', async () => {
  const family = await school.signUp({ zoneId: 'Asia/Calcutta', locale: 'zh-CN' });
  expect(await family.me()).toMatchObject({ zoneId: 'Asia/Calcutta', zoneName: '加尔各答' });
  expect((await family.call('GET /school/info')).now).toBe('2027-01-06T07:30:00+05:30');

  const zones = await family.call('GET /zoneId/findAvailable');
  expect(zones).toEqual(expect.arrayContaining(['UTC', 'Asia/Kolkata', 'Asia/Shanghai', 'Europe/Oslo']));
  expect((await family.call('GET /zoneId/findNamed')).map(({ zoneId }) => zoneId)).toEqual(zones);
});

test('a birthday entered in Shanghai reads the same in Los Angeles', async () => {
  const family = await school.signUp();
  await family.call('PUT /parent/updateZoneId', { zoneId: 'America/Los_Angeles' });
  expect((await family.call('GET /student/findById', { id: family.childId })).birthday).toBe('2018-09-24');
});

test('new zone data moves future lessons, neighbours too, back onto the wall clock', async () => {
  const family = await school.signUp({ lessons: 4 });
  const lessons = await addClass(school, {}, { zoneId: 'America/Los_Angeles' });
  await start(family, lessons, [
    ['MONDAY', '17:00'],
    ['MONDAY', '18:00'],
  ]);
  const before = await family.lessons();
  expect(before[0]?.startDateTime).toBe('2027-01-12T09:00:00+08:00');

  // Last year's data had Vancouver on Los Angeles' clock.
  await school.db
    .updateTable('teachers')
    .set({ zoneId: 'America/Vancouver' })
    .where('id', '=', lessons.teacherId)
    .execute();
  await sql`update school set zone_data_version = '2025c'`.execute(school.db);
  await followZoneData(await school.context());

  expect(await family.bookedTimes()).toEqual([
    '2027-01-12T08:00',
    '2027-01-12T09:00',
    '2027-01-19T08:00',
    '2027-01-19T09:00',
  ]);
  expect((await family.lessons()).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
});
