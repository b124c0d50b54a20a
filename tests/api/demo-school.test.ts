import { beforeAll, expect, test } from 'vitest';
import { ACCENTS, COUNTRIES, LANGUAGES, TEACHER_LEVELS } from '../../src/contract/enums.ts';
import { openDemoLesson } from '../../src/server/api/demo/classroom.ts';
import { seedDemo } from '../../src/server/demo/seed-demo.ts';
import { countWrongFacts } from '../../src/server/modules/families/facts.ts';
import { Client } from '../support/client.ts';
import { logInAs } from '../support/console.ts';
import { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';

const school = useSchool({ seed: seedDemo });
let family: Family;
beforeAll(async () => {
  family = await Family.logIn(school.url, { email: 'parent@example.com' });
});

const distinct = <Item>(items: Item[]) => [...new Set(items)].sort();
const teachers = async (request = {}) =>
  (await family.call('POST /teacher/detail/list', { size: 100, ...request })).objects;

test('the demo family has two children, and more than a page in every list', async () => {
  expect(await family.call('GET /student/findByParentId')).toHaveLength(2);
  for (const list of [
    'enrollment',
    'arrangement',
    'recharge',
    'consume',
    'recommendation',
    'teacher/detail',
  ] as const) {
    const { objects, total } = await family.call(`POST /${list}/list`);
    expect([objects.length, total > 10], list).toEqual([10, true]);
  }
  for (const status of ['ACQUIRED', 'USED', 'EXPIRED'] as const) {
    expect((await family.call('POST /acquiredCoupon/list', { filters: { status } })).total, status).toBeGreaterThan(10);
  }
});

test('the inbox has a history, and nothing of it waits to be mailed', async () => {
  const { objects, total } = await family.call('POST /notice/list', { size: 100 });
  expect(distinct(objects.map(({ kind }) => kind))).toEqual(expect.arrayContaining(['COMMENT', 'RECEIPT', 'REMINDER']));
  expect((await family.call('GET /notice/countUnread')).count).toBeLessThan(total / 4);
  expect(await school.db.selectFrom('notices').select('kind').where('dueAt', 'is not', null).execute()).toEqual([]);
});

test('the demo family can be logged into again at once', async () => {
  expect((await Family.logIn(school.url, { email: family.email })).id).toBe(family.id);
});

test('the staff have a dispute, a lesson to record, a low rating and feedback, none from the demo family', async () => {
  const needs = await (await logInAs(school, 'ADVISOR')).call('GET /console/today/needs');
  for (const kind of ['claims', 'disputes', 'unrecorded', 'lowRatings', 'feedback'] as const)
    expect(needs[kind].total, kind).toBe(1);
  expect(needs.unrecorded.items[0]!.teacher).toBe('Hannah');
  expect(needs.disputes.items[0]!.attendance).toMatchObject([{ name: 'Hannah', minutes: 0 }, { minutes: 9 }]);
  expect(JSON.stringify(needs)).not.toContain(family.id);
});

test('every view of the families has someone in it', async () => {
  const { counts } = await (await logInAs(school, 'ADVISOR')).call('POST /console/families/view');
  expect(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([]);
  expect(await countWrongFacts(school)).toBe(0);
});

test('children wait for a weekly time and for a full group', async () => {
  const lists = await (await logInAs(school, 'OWNER')).call('GET /console/waitlists', {});
  expect(lists.map(({ groupId, entries }) => `${groupId ? 'group' : 'time'} ${entries.length}`).sort()).toEqual([
    'group 1',
    'time 2',
  ]);
});

test('the catalog has every kind of course and card, in all three languages', async () => {
  const series = await family.call('GET /serie/findAllVisible');
  const courses = series.flatMap((serie) => serie.courses);
  expect(distinct(series.map(({ subject }) => subject))).toEqual(['ENGLISH', 'MATH']);
  const kinds = courses.map((course) =>
    !course.ready ? 'soon' : course.trial ? 'trial' : `${course.type} ${course.lessonDuration}`,
  );
  expect(distinct(kinds)).toEqual(['GROUP 25', 'GROUP 50', 'VIP 25', 'VIP 50', 'soon', 'trial']);
  expect(distinct((await family.call('GET /rechargeCard/findAllPublished')).map(({ type }) => type))).toEqual([
    'DISCOUNT',
    'GIVING',
  ]);

  for (const { id, cover } of courses) {
    const texts = await Promise.all(
      LANGUAGES.map((locale) => family.call('GET /course/findByIdAndLocale', { id, locale })),
    );
    expect(distinct(texts.map(({ introduction }) => introduction))).toHaveLength(3);
    expect((await fetch(school.url + cover)).status).toBe(200);
  }
});

test('the teachers cover every level, country and accent, and offer mornings and evenings on every day', async () => {
  const all = await teachers();
  expect(all.length).toBeGreaterThanOrEqual(12);
  expect([
    distinct(all.map(({ level }) => level)),
    distinct(all.map(({ country }) => country)),
    distinct(all.map(({ accent }) => accent)),
  ]).toEqual([distinct([...TEACHER_LEVELS]), distinct([...COUNTRIES]), distinct([...ACCENTS])]);

  const weeks = await Promise.all(
    all.map(({ id }) => family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId: id })),
  );
  expect(weeks.map(({ zoneId }) => zoneId)).toEqual(
    expect.arrayContaining(['America/New_York', 'America/Chicago', 'America/Vancouver', 'Europe/London']),
  );
  for (const day of weeks.flatMap(({ timeSlots }) => Object.values(timeSlots))) {
    expect(distinct(day.filter(({ status }) => status === 'AVAILABLE').map(({ index }) => index < 24))).toEqual([
      false,
      true,
    ]);
  }
  for (const path of distinct(
    all.flatMap(({ avatar, show, certificates }) => [avatar, show, ...certificates.map(({ photo }) => photo)]),
  )) {
    expect((await fetch(school.url + path)).status, String(path)).toBe(200);
  }
});

test('pages neither repeat nor drop a row, even among ties', async () => {
  const page = async (number: number) =>
    (
      await family.call('POST /teacher/detail/list', {
        sorts: [{ field: 'fee', direction: 'ASC' }],
        page: number,
        size: 4,
      })
    ).objects;
  const paged = (await Promise.all([1, 2, 3, 4, 5].map(page))).flat();
  expect(distinct(paged.map(({ id }) => id))).toEqual(distinct((await teachers()).map(({ id }) => id)));
  expect(paged.map(({ fee }) => fee)).toEqual(paged.map(({ fee }) => fee).sort((a, b) => a - b));
});

test.each([
  ['teacher/detail', 'createdDateTime'],
  ['enrollment', 'createdDateTime'],
  ['recharge', 'createdDateTime'],
  ['recommendation', 'createdDateTime'],
  ['arrangement', 'startDateTime'],
  ['acquiredCoupon', 'acquiredDate'],
  ['consume', 'dateTime'],
] as const)('the %s list is sorted by %s, newest first', async (list, field) => {
  const { objects } = await family.call(`POST /${list}/list`, { size: 100 });
  const instants = objects.map((row) => (row as Record<string, unknown>)[field] as string);
  expect(instants).toEqual([...instants].sort().reverse());
});

test('filters combine, a search is literal, and other fields are refused', async () => {
  const names = async (request: object) => (await teachers(request)).map(({ nickname }) => nickname);
  expect(await names({ filters: { country: 'UK', accent: 'BRITISH', level: 'GOLD', available: 'YES' } })).toEqual([
    'Amelia',
  ]);
  expect(await names({ filters: { certified: false } })).toEqual(['Noah']);
  expect(await names({ searcher: { field: 'nickname', keyword: '%' } })).toEqual([]);
  for (const request of [
    { filters: { passcode: '1' } },
    { sorts: [{ field: 'passcode' }] },
    { searcher: { field: 'passcode', keyword: '4' } },
    { size: 101 },
    { page: 0 },
  ]) {
    expect((await family.send('POST /teacher/detail/list', request)).status).toBe(400);
  }
});

test('feedback is stored for staff, with the parent if there is one', async () => {
  const feedback = { name: 'Li', phone: '+86 139 1234 5678', message: '<b>More math</b>, please.' };
  await family.call('POST /feedback', feedback);
  expect(await school.db.selectFrom('feedback').selectAll().where('parentId', '=', family.id).execute()).toMatchObject([
    feedback,
  ]);
  expect(await school.visitor.send('POST /feedback', { ...feedback, phone: 'call me' })).toMatchObject({
    status: 400,
    message: 'Malformed phone number',
  });
});

test('the clock moves only forward, and answers once what fell due has run', async () => {
  expect(await family.refusal('POST /demo/clock', { now: '2027-01-06T09:59:00+08:00' })).toBe('CLOCK_CANNOT_GO_BACK');
  const lastBooked = (await family.bookedTimes()).at(-1)!;
  await family.call('POST /demo/clock', { now: '2027-01-13T02:00:00Z' });
  await family.renew();
  expect((await family.call('GET /school/info')).now).toBe('2027-01-13T10:00:00+08:00');
  expect((await family.bookedTimes()).at(-1)! > lastBooked).toBe(true);
});

test('"Try the classroom" moves the clock to a lesson once, and logs in both of its sides', async () => {
  const { lesson } = await school.visitor.call('POST /demo/classroom');
  const { meetingId, arrangementId, teacherToken, familyToken } = lesson!;
  const meeting = await new Client(school.url, teacherToken).call('GET /console/teaching/meeting', { meetingId });
  expect(meeting).toMatchObject({ state: 'UNDER_WAY', pupils: [{ arrangementId, nickname: 'Lily' }] });
  expect(await new Client(school.url, familyToken).call('GET /student/findByParentId')).toHaveLength(2);

  const { now } = await school.visitor.call('GET /school/info');
  expect((await school.visitor.call('POST /demo/classroom')).lesson).toMatchObject({ meetingId });
  expect(await school.visitor.call('GET /school/info')).toMatchObject({ now });

  // With mail, a login needs its mailbox, so none is handed out.
  const mail = { send: () => Promise.resolve(), check: () => Promise.resolve() };
  expect(await openDemoLesson({ ...(await school.context()), mail })).toBeNull();
  await school.db.updateTable('teachers').set({ classroom: 'LINK' }).execute();
  expect(await school.visitor.call('POST /demo/classroom')).toEqual({ lesson: null });
});
