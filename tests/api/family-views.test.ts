import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { afterEach, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { FAMILY_SORTS, FAMILY_VIEWS } from '../../src/contract/family-views.ts';
import { fillNameKeys } from '../../src/server/modules/accounts/name-keys.ts';
import { countWrongFacts } from '../../src/server/modules/families/facts.ts';
import { cancel, finish, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, THURSDAY, TRIAL, TUESDAY } from '../support/staff.ts';

const school = useSchool();
const VIEW = 'POST /console/families/view';
const FOLLOW_UP = 'PUT /console/family/followUp';
const DAY = 86_400_000;

afterEach(async () => expect(await countWrongFacts(school)).toBe(0));

const staff = () => logInAs(school, 'ADVISOR');
const view = async (request: Input<typeof VIEW>) => (await staff()).call(VIEW, request);
const rowOf = async ({ email }: Family) => (await view({ query: email })).objects[0]!;
const idsIn = async (request: Input<typeof VIEW>) => (await view(request)).objects.map(({ id }) => id);

async function viewsOf({ email }: Family) {
  const { counts } = await view({ query: email });
  return FAMILY_VIEWS.filter((name) => name !== 'ALL' && counts[name] > 0);
}

async function takeTrial(family: Family) {
  await start(family, await addClass(school, TRIAL), [TUESDAY]);
  await finish(family, (await family.lessons())[0]);
}

// First, since it counts the whole school.
test('the funnel follows each month’s sign-ups, invited or not, and leaves out gifts and voided payments', async () => {
  const inviter = await school.signUp({ lessons: 2 });
  const friend = await school.signUp({ promoteCode: (await inviter.me()).promoteCode });
  await takeTrial(friend);
  await school.travelTo('2027-02-01T00:10:00+08:00');
  await friend.buy(2);
  await friend.buy(2);

  const [late, advisor] = [await school.signUp(), await staff()];
  const familyId = late.id;
  await takeTrial(late);
  await advisor.call('POST /console/family/adjustment', {
    familyId,
    lessons: 1,
    reason: 'Gift',
    requestId: randomUUID(),
  });
  const cash = { method: 'CASH', currency: 'USD', amount: 50, paidLessons: 2, giftLessons: 0 } as const;
  await advisor.call('POST /console/family/payment', { familyId, ...cash, requestId: randomUUID() });
  expect(await viewsOf(late)).toEqual([]);
  const paid = (await late.call('POST /recharge/list', {})).objects.find(({ method }) => method === 'CASH');
  await advisor.call('PUT /console/family/payment/void', { familyId, rechargeId: paid!.id, reason: 'Mistyped' });
  expect(await viewsOf(late)).toEqual(['TRIAL_NO_PURCHASE']);

  expect(await advisor.call('GET /console/report/funnel')).toEqual({
    months: ['2027-01', '2027-02'],
    invited: { SIGNED_UP: [1, 0], TRIAL: [1, 0], PAID: [1, 0], RENEWED: [1, 0] },
    others: { SIGNED_UP: [1, 1], TRIAL: [0, 1], PAID: [1, 0], RENEWED: [0, 0] },
  });
});

test('a family passes from never booked through its trial to quiet', async () => {
  const family = await school.signUp();
  expect(await viewsOf(family)).toEqual(['NEVER_BOOKED']);
  await start(family, await addClass(school, TRIAL), [TUESDAY]);
  expect(await rowOf(family)).toMatchObject({
    standing: 'LEARNING',
    lastLessonAt: null,
    nextLessonAt: '2027-01-12T19:00:00+08:00',
  });

  await school.travelTo('2027-01-12T20:00:00+08:00');
  const taught = { lastLessonAt: '2027-01-12T19:00:00+08:00', nextLessonAt: null };
  expect(await rowOf(family), 'not recorded yet').toMatchObject(taught);
  await finish(family, (await family.lessons())[0]);
  expect(await rowOf(family)).toMatchObject({ ...taught, standing: 'TRIAL_NO_PURCHASE', children: ['Lily'] });

  await family.buy(4);
  school.setClock('2027-02-02T18:59:00+08:00');
  expect(await viewsOf(family)).toEqual([]);
  school.setClock(60);
  expect(await viewsOf(family)).toEqual(['QUIET']);
  await family.renew();
  await start(family, await addClass(school), [TUESDAY]);
  expect(await viewsOf(family)).toEqual([]);
});

test('running out agrees, week by week, with the reach that each parent is shown', async () => {
  const signUp = (lessons: number) => school.signUp({ lessons });
  const families = [await signUp(2), await signUp(5), await signUp(3), await signUp(3), await signUp(3)] as const;
  const [weekly, twice, away, inGroup, enough] = families;
  await start(weekly, await addClass(school), [TUESDAY]);
  await start(twice, await addClass(school, {}, { rate: 110 }), [TUESDAY, THURSDAY]);
  await start(away, await addClass(school), [TUESDAY]);
  await away.call('POST /leave', { firstDate: '2027-01-27', lastDate: '2027-02-20' });
  await start(inGroup, await addGroup(school), [TUESDAY]);
  await start(enough, await addClass(school, { lessons: 3 }), [TUESDAY]);
  await cancel(weekly, (await weekly.lessons())[0]);

  const seen: string[] = [];
  for (const now of ['2027-01-06T10:00:00+08:00', '2027-01-12T18:00:00+08:00', '2027-01-12T19:00:00+08:00']) {
    await school.travelTo(now);
    let marks = '';
    for (const family of families) {
      const { firstUnpaidDateTime, lastDateTime } = await family.call('GET /parent/coverage');
      const endsSoon = firstUnpaidDateTime !== null && Date.parse(lastDateTime ?? now) <= Date.parse(now) + 14 * DAY;
      expect(await rowOf(family)).toMatchObject(
        endsSoon
          ? { standing: 'RUNNING_OUT', coveredUntil: lastDateTime }
          : { standing: 'LEARNING', coveredUntil: null },
      );
      marks += endsSoon ? 'x' : '.';
    }
    seen.push(marks);
  }
  expect(seen).toEqual(['.....', '.x...', 'xxxx.']);

  await school.travelTo('2027-01-27T10:00:00+08:00');
  for (const family of [weekly, enough])
    for (const lesson of await family.lessons({ status: 'BOOKED' })) await finish(family, lesson);
  await school.travelTo('2027-02-02T10:00:00+08:00');
  expect([(await rowOf(weekly)).standing, (await rowOf(enough)).standing]).toEqual(['OUT_OF_CREDIT', 'RUNNING_OUT']);
  expect(await viewsOf(weekly)).toEqual(['RUNNING_OUT']);
  await weekly.buy(10);
  expect(await viewsOf(weekly)).toEqual([]);
});

test('filters, sorts, pages and the file agree with the counts', async () => {
  const [advisor, lessons] = [await staff(), await addClass(school)];
  const [ann, bea, cat] = [
    await school.signUp({ lessons: 9 }),
    await school.signUp({ lessons: 2 }),
    await school.signUp(),
  ];
  for (const [family, name] of [
    [ann, 'ann'],
    [bea, 'Bea'],
    [cat, '=王丽'],
  ] as const)
    await family.call('PUT /parent/updateInfo', { name, nickname: name });
  await start(ann, lessons, [THURSDAY]);
  await start(bea, lessons, [TUESDAY]);
  await cat.enroll(lessons.courseId);

  const filters = { courseId: lessons.courseId };
  expect(await view({ filters, view: 'RUNNING_OUT' })).toMatchObject({
    ...{ total: 1, objects: [{ id: bea.id }] },
    counts: { ALL: 3, FOLLOW_UP: 0, TRIAL_NO_PURCHASE: 0, RUNNING_OUT: 1, QUIET: 0, NEVER_BOOKED: 1 },
  });
  const byTeacher = { filters: { teacherId: lessons.teacherId } };
  expect(await advisor.call('POST /console/families/assign', { ...byTeacher, advisorId: advisor.id })).toEqual({
    families: 2,
  });
  expect(await idsIn({ filters: { advisorId: advisor.id }, sorts: [{ field: 'name' }] })).toEqual([ann.id, bea.id]);
  expect(await idsIn({ filters: { ...filters, advisorId: 'NONE' } })).toEqual([cat.id]);
  expect(await idsIn({ filters, sorts: [{ field: 'nextLesson', direction: 'DESC' }] })).toEqual([
    ann.id,
    bea.id,
    cat.id,
  ]);
  expect(await idsIn({ filters, sorts: [{ field: 'balance' }], size: 2, page: 2 })).toEqual([ann.id]);
  for (const field of FAMILY_SORTS) expect(await idsIn({ filters, sorts: [{ field }] }), field).toHaveLength(3);

  const whole = await view({});
  for (const name of FAMILY_VIEWS) {
    const { csv } = await advisor.call('POST /console/families/csv', { view: name });
    expect(parse(csv, { bom: true }), name).toHaveLength(whole.counts[name] + 1);
  }
  const { fileName, csv } = await advisor.call('POST /console/families/csv', {
    filters,
    sorts: [{ field: 'balance' }],
  });
  expect(fileName).toBe('families-all-2027-01-06.csv');
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { Parent: "'=王丽", Standing: 'Never booked' },
    { Parent: 'Bea', Balance: '2', 'Balance ends': '2027-01-19 19:00', Advisor: 'advisor' },
    { Parent: 'ann', 'Next lesson': '2027-01-14 19:00' },
  ]);
});

test('balances sort either way, and pages neither repeat nor drop a family among equal ones', async () => {
  for (const lessons of [7, 3, 7, 7, 12]) await school.signUp({ lessons });
  const { objects, total } = await view({ size: 100 });
  expect(objects).toHaveLength(total);
  const rising = objects.toSorted((a, b) => a.balanceLessons - b.balanceLessons || (a.id < b.id ? -1 : 1));

  for (const [direction, expected] of [
    ['ASC', rising],
    ['DESC', rising.toReversed()],
  ] as const) {
    const paged = [];
    for (let page = 1; paged.length < total && page <= total; page++)
      paged.push(...(await idsIn({ sorts: [{ field: 'balance', direction }], size: 4, page })));
    expect(paged, direction).toEqual(expected.map(({ id }) => id));
  }
});

test('names sort by pinyin among Latin ones, after a change of name and after an upgrade too', async () => {
  const names = ['Émile', '劉洋', '沈佳', 'sue', '孙悦', '曾静', '张敏', '张伟', '章军'];
  const { courseId } = await addClass(school);
  let family!: Family;
  for (const name of names.toReversed()) {
    family = await school.signUp();
    await family.call('PUT /parent/updateInfo', { name, nickname: 'Mum' });
    await family.enroll(courseId);
  }
  const sorted = async (direction: 'ASC' | 'DESC') =>
    (await view({ filters: { courseId }, sorts: [{ field: 'name', direction }] })).objects.map(({ name }) => name);
  expect(await sorted('ASC')).toEqual(names);

  await family.call('PUT /parent/updateInfo', { name: '周婷', nickname: 'Mum' });
  const renamed = [...names.slice(1), '周婷'];
  expect(await sorted('DESC')).toEqual(renamed.toReversed());
  await sql`update parents set name_key = null`.execute(school.db);
  await fillNameKeys(await school.context());
  expect(await sorted('ASC')).toEqual(renamed);
});

test('a parent sees her own advisor, and the school’s again once that one has left', async () => {
  const [owner, leo, other, family] = [
    await logInAs(school, 'OWNER'),
    await staff(),
    await staff(),
    await school.signUp(),
  ];
  const schools = { email: 'hello@example.com', phone: null, qrCode: '/api/avatars/fox.svg' };
  await owner.call('PUT /console/settings', { advisor: { ...schools, name: { en: 'Front desk' } } });
  const seen = async () => (await family.call('GET /school/info')).advisor;
  const assignment = { familyId: family.id, advisorId: leo.id };

  await other.call(FOLLOW_UP, assignment);
  expect(await seen()).toEqual({ ...schools, name: 'advisor', viaSchool: true });
  const contact = { staffId: leo.id, phone: '+1 202 555 0100' };
  expect(await other.refusal('PUT /console/advisor', contact)).toBe('FORBIDDEN');
  await leo.call('PUT /console/advisor', contact);
  expect(await seen()).toEqual({ name: 'advisor', email: null, phone: contact.phone, qrCode: null, viaSchool: false });
  expect((await school.visitor.call('GET /school/info')).advisor.name).toBe('Front desk');

  await owner.call('PUT /console/staff', { staffId: leo.id, active: false });
  expect(await seen()).toEqual({ ...schools, name: 'Front desk', viaSchool: false });
  expect((await view({ query: family.email, filters: { advisorId: 'NONE' } })).objects).toMatchObject([
    { advisor: { hasLeft: true } },
  ]);
  const hers = { filters: { advisorId: leo.id } };
  expect(await owner.refusal('POST /console/families/assign', { advisorId: leo.id })).toBe('NOT_AN_ADVISOR');
  expect((await owner.call('GET /console/advisors')).at(-1)).toMatchObject({ id: leo.id, hasLeft: true, families: 1 });
  await owner.call('POST /console/families/assign', { ...hers, advisorId: other.id });
  expect((await owner.call('GET /console/advisors')).map(({ id }) => id)).not.toContain(leo.id);
  expect(await owner.refusal(FOLLOW_UP, assignment)).toBe('NOT_AN_ADVISOR');
});

test('a follow-up comes up on the school’s day with the latest note, and stays until it is cleared', async () => {
  const [advisor, family] = [await staff(), await school.signUp()];
  const familyId = family.id;
  await advisor.call('PUT /console/me', { zoneId: 'America/Vancouver' });
  const note = { familyId, text: 'Wants Sundays', requestId: randomUUID() };
  const { id: noteId } = await advisor.call('POST /console/family/note', note);
  await advisor.call('POST /console/family/note', note);
  await advisor.call(FOLLOW_UP, { familyId, followUpDate: '2027-01-07' });
  const due = async () => (await advisor.call('GET /console/today/needs')).followUps.items;

  school.setClock('2027-01-06T23:59:00+08:00');
  expect(await due()).toEqual([]);
  school.setClock(60);
  expect(await due()).toMatchObject([{ family: { id: familyId }, isOverdue: false, note: 'Wants Sundays' }]);
  school.setClock('2027-01-09T10:00:00+08:00');
  expect(await due()).toMatchObject([{ isOverdue: true }]);
  expect(await idsIn({ view: 'FOLLOW_UP' })).toEqual([familyId]);
  await advisor.call(FOLLOW_UP, { familyId, followUpDate: null, was: { followUpDate: '2027-01-07' } });
  expect(await due()).toEqual([]);

  const notes = async () => (await advisor.call('GET /console/family/followUp', { familyId })).notes;
  await (await logInAs(school, 'OWNER')).call('PUT /console/family/note', { familyId, noteId, text: 'Saturdays' });
  expect(await notes()).toMatchObject([{ text: 'Saturdays', author: 'owner' }]);
  expect(await advisor.refusal('DELETE /console/family/note', { familyId: (await school.signUp()).id, noteId })).toBe(
    'NOT_FOUND',
  );
  await advisor.call('DELETE /console/family/note', { familyId, noteId });
  expect(await notes()).toEqual([]);
});

test('the doctor notices facts that the records contradict, and the next plan puts them right', async () => {
  const family = await school.signUp();
  await sql`update family_facts set has_booked = true where parent_id = ${family.id}`.execute(school.db);
  expect(await countWrongFacts(school)).toBe(1);
  await family.buy(2);
});
