import { expect, test } from 'vitest';
import type { TimetableTeacher } from '../../src/contract/api.ts';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { SLOTS_PER_WEEK } from '../../src/server/modules/slots/week.ts';
import { cancel, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, slotAt, TUESDAY, type Time } from '../support/staff.ts';

const school = useSchool();
const timesOf = ({ times }: TimetableTeacher) =>
  times.map(({ startsAt, state, holder }) => [startsAt.slice(5, 16), state, holder].join(' ').trim());

async function offerOnly(teacherId: string, times: Time[]) {
  const open = times.map(slotAt);
  const close = Array.from({ length: SLOTS_PER_WEEK }, (_, slot) => slot).filter((slot) => !open.includes(slot));
  await offerSlots(await school.context(), teacherId, { open, close });
}

test('a week shows how each offered half hour stands, and its open times are those that can be booked', async () => {
  const lessons = await addClass(school);
  const { teacherId } = lessons;
  await offerOnly(teacherId, [TUESDAY, ['TUESDAY', '19:30'], ['THURSDAY', '10:00'], ['SATURDAY', '10:00']]);
  const family = await school.signUp({ lessons: 2 });
  const enrollmentId = await start(family, lessons, [TUESDAY]);
  const owner = await logInAs(school, 'OWNER');
  await owner.call('POST /console/timeOff', { teacherId, firstDate: '2027-01-14', lastDate: '2027-01-14' });
  const closure = await owner.call('POST /console/timeOff', { firstDate: '2027-01-16', lastDate: '2027-01-16' });
  const week = async (date: string) => (await owner.call('GET /console/timetable', { teacherId, date })).teachers[0]!;

  const [first] = await family.lessons();
  const next = await week('2027-01-13');
  expect(next).toMatchObject({
    hours: { offered: 1, filled: 0.5, held: 0, open: 0.5 },
    meetings: [{ kind: 'ONE_TO_ONE', pupils: ['Lily'], movable: { id: first!.id, familyId: family.id } }],
  });
  expect(timesOf(next)).toEqual(['01-12T19:30 OPEN', '01-14T10:00 AWAY', '01-16T10:00 CLOSED']);
  // The credit does not reach 26 January, and the horizon ends on the 27th.
  expect(timesOf(await week('2027-01-25'))).toEqual([
    '01-26T19:00 HELD Lily',
    '01-26T19:30 OPEN',
    '01-28T10:00 FREE',
    '01-30T10:00 FREE',
  ]);

  await cancel(family, first);
  const weeks = await Promise.all(['01-04', '01-11', '01-18', '01-25'].map((date) => week(`2027-${date}`)));
  const open = weeks.flatMap(({ times }) => times.flatMap(({ state, startsAt }) => (state === 'OPEN' ? startsAt : [])));
  expect(open).toContain(first!.startDateTime);
  expect(open).toEqual(await family.call('GET /arrangement/findOpenTimes', { enrollmentId }));
  expect(await owner.call('GET /console/timetable/pupils', { teacherId })).toMatchObject([{ enrollmentId }]);
  await owner.call('DELETE /console/timeOff', { timeOffId: closure.id });
});

test('a group fills whole slots, once a child is in it', async () => {
  const group = await addGroup(school);
  await offerOnly(group.teacherId, []);
  const advisor = await logInAs(school, 'ADVISOR');
  const week = async () =>
    (await advisor.call('GET /console/timetable', { teacherId: group.teacherId, date: '2027-01-12' })).teachers[0];
  expect(await week()).toMatchObject({ hours: { offered: 1, filled: 0, held: 1 }, times: [] });
  await start(await school.signUp({ lessons: 2 }), group, [TUESDAY]);
  expect(await week()).toMatchObject({
    hours: { offered: 1, filled: 1, held: 0 },
    meetings: [{ kind: 'GROUP', pupils: ['Lily'], seats: 4, movable: null }],
  });
});

test('a week in which clocks change has each time once, on the viewer’s clock', async () => {
  const teacherId = await addTeacher(school, [], { zoneId: 'America/New_York' });
  await offerOnly(teacherId, [
    ['SATURDAY', '07:00'],
    ['SUNDAY', '02:00'],
    ['SUNDAY', '03:00'],
    ['SUNDAY', '07:00'],
  ]);
  const advisor = await logInAs(school, 'ADVISOR');
  const spring = await advisor.call('GET /console/timetable', { teacherId, date: '2027-03-14' });
  expect(spring).toMatchObject({ zoneName: 'Shanghai', clockChange: null });
  expect(timesOf(spring.teachers[0]!)).toEqual(['03-13T20:00 FREE', '03-14T15:00 FREE', '03-14T19:00 FREE']);

  await advisor.call('PUT /console/me', { zoneId: 'Europe/London' });
  const always = await addTeacher(school, []);
  const autumn = await advisor.call('GET /console/timetable', { teacherId: always, date: '2027-10-31' });
  expect(autumn).toMatchObject({ clockChange: '2027-10-31T01:00:00+00:00', teachers: [{ hours: { offered: 169 } }] });
});

test('the school’s week is paged by teacher, each on one page', async () => {
  for (let count = 0; count < 20; count++) await addTeacher(school, [], { nickname: 'Zoe' });
  const advisor = await logInAs(school, 'ADVISOR');
  const pages = await Promise.all([1, 2].map((page) => advisor.call('GET /console/timetable', { page })));
  expect(pages[0]).toMatchObject({ pages: 2, teachers: { length: 20 } });
  expect(pages.flatMap(({ teachers }) => teachers.map(({ id, nickname }) => ({ id, nickname })))).toEqual(
    await advisor.call('GET /console/timetable/teachers'),
  );
});
