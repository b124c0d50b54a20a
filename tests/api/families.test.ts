import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import type { FamilyDetails } from '../../src/contract/api.ts';
import { start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { newEmail, type SignUp } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup } from '../support/staff.ts';

const providers = await startProviders();
const school = useSchool({ isDemo: false, env: providers.env });
afterAll(providers.close);

let advisor: Awaited<ReturnType<typeof logInAs>>;
beforeEach(async () => void (advisor = await logInAs(school, 'ADVISOR')));

const details = (changes: Partial<FamilyDetails> = {}): FamilyDetails => ({
  ...{ name: 'Chen Jing', email: newEmail(), phone: null, locale: 'en', zoneId: 'Asia/Shanghai' },
  ...changes,
});
const add = async (changes?: Partial<FamilyDetails>) =>
  (await advisor.call('POST /console/family', details(changes))).id;
const find = async (query: string) =>
  (await advisor.call('POST /console/families/list', { query })).objects.map(({ name }) => name);
const CHILD = { gender: 'GIRL', birthday: '2018-09-24' } as const;

async function signUp({ lessons, ...hints }: SignUp = {}) {
  const family = await providers.signUp(school.url, hints);
  const gift = { familyId: family.id, requestId: randomUUID(), reason: 'Gift' };
  if (lessons) await advisor.call('POST /console/family/adjustment', { ...gift, lessons });
  return family;
}

test('a family is found by any name, address or number, however it is typed', async () => {
  const familyId = await add({
    name: '欧阳娜',
    nickname: 'Nana Ou',
    email: 'o_na@qq.example',
    phone: { countryCode: '86', mobile: '139 5550 0917' },
  });
  await advisor.call('POST /console/family/student', { ...CHILD, familyId, nickname: 'Zoë', name: 'Ouyang Zhen' });
  await add({ name: 'Priya Shah', email: 'oxna@example.com', phone: { countryCode: '44', mobile: '07400 123917' } });

  const expected = {
    欧阳娜: [
      '欧阳',
      'NANA',
      'zoe',
      'ouyangzhen',
      'zoë nana',
      ' O_NA@QQ ',
      '13955500917',
      '+86 139-5550-0917',
      '0086 139 5550 0917',
      '013955500917',
      '0917',
      '１３９５５５０',
      '\u202a+86 139 5550 0917\u202c',
    ],
    'Priya Shah': ['shah priya', '07400 123917', '+44 (0)7400 123917', '+44 07400123917', '3917'],
  };
  for (const [name, queries] of Object.entries(expected)) {
    for (const query of queries) expect([query, await find(query)]).toEqual([query, [name]]);
  }
  for (const query of ['%', '\\', 'zoe shah', '00000']) expect([query, await find(query)]).toEqual([query, []]);
  expect((await advisor.call('POST /console/families/list', { query: 'zoe' })).objects).toMatchObject([
    { id: familyId, children: ['Zoë'], countryCode: '86', mobile: '13955500917', balanceLessons: 0 },
  ]);
});

test('a deleted account is not found, and its page only reads', async () => {
  const familyId = await add({ name: 'Gone Away' });
  await school.db.updateTable('parents').set({ deletedAt: new Date() }).where('id', '=', familyId).execute();
  expect(await find('gone away')).toEqual([]);
  expect(await advisor.call('GET /console/family', { familyId })).toMatchObject({ deleted: true });
  expect([
    await advisor.refusal('PUT /console/family', { ...details(), familyId }),
    await advisor.refusal('POST /console/family/student', { ...CHILD, familyId, nickname: 'Zoe', name: 'Zoe' }),
    await advisor.refusal('POST /console/family/adjustment', {
      familyId,
      requestId: randomUUID(),
      lessons: 1,
      reason: 'Gift',
    }),
  ]).toEqual(Array(3).fill('FAMILY_DELETED'));
});

test('a family that phoned in gets no coupon, has agreed to nothing, and finds her account when she logs in', async () => {
  const email = newEmail();
  const id = await add({ email });
  expect(await school.db.selectFrom('parents').select('consentedAt').where('id', '=', id).execute()).toEqual([
    { consentedAt: null },
  ]);
  expect(await advisor.refusal('POST /console/family', details({ email: email.toUpperCase() }))).toBe('ADDRESS_IN_USE');

  const family = await signUp({ email });
  expect(await family.me()).toMatchObject({ id, nickname: 'Chen Jing', complete: true });
  expect((await family.call('POST /acquiredCoupon/list')).total).toBe(0);
});

test("staff book through the parent's own flows, in her zone and their language", async () => {
  const family = await signUp({ lessons: 2, zoneId: 'Europe/London' });
  const familyId = family.id;
  const { courseId, teacherId } = await addClass(school);
  await advisor.call('PUT /console/me', { locale: 'zh-CN' });

  const { id } = await advisor.call('POST /console/family/enrollment', {
    familyId,
    studentId: family.childId,
    courseId,
  });
  expect(await advisor.refusal('PUT /console/family/enrollment/start', { familyId, id })).toBe('NO_SLOT');
  const slot = { familyId, id: teacherId, enrollmentId: id, dayOfWeek: 'TUESDAY', index: 38, booked: true } as const;
  await advisor.call('PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked', slot);
  expect(await advisor.call('PUT /console/family/enrollment/start', { familyId, id })).toMatchObject({
    courseName: '故事',
    nextLessonDateTime: '2027-01-12T11:00:00+00:00',
  });
  expect(await family.bookedTimes()).toEqual(['2027-01-12T11:00', '2027-01-19T11:00']);

  const statuses = [];
  for (const operation of ['suspend', 'restart', 'rearrange', 'cancel', 'recreate'] as const)
    statuses.push((await advisor.call(`PUT /console/family/enrollment/${operation}`, { familyId, id })).status);
  expect(statuses).toEqual(['SUSPENDED', 'STARTED', 'CREATED', 'CANCELED', 'CREATED']);

  const log = await advisor.call('POST /console/family/audit/list', { familyId });
  expect([log.total, log.objects[0]!.at]).toEqual([9, '2027-01-06T02:00:00+00:00']);
  expect(log.objects.map(({ what }) => what)).toContain('为孩子报了名');
});

test('staff move a lesson, and add and undo leave', async () => {
  const family = await signUp({ lessons: 2 });
  const familyId = family.id;
  await start(family, await addClass(school), [['TUESDAY', '19:00']]);
  const { id } = (await family.lessons())[0]!;
  const startDateTime = '2027-01-13T18:00:00+08:00';
  expect(await advisor.call('GET /console/family/arrangement/findOpenTimes', { familyId, id })).toContain(
    startDateTime,
  );
  await advisor.call('PUT /console/family/arrangement/move', { familyId, id, startDateTime });

  const leave = await advisor.call('POST /console/family/leave', {
    familyId,
    firstDate: '2027-01-18',
    lastDate: '2027-01-20',
  });
  expect(await family.bookedTimes()).toEqual(['2027-01-13T18:00', '2027-01-26T19:00']);
  await advisor.call('DELETE /console/family/leave/deleteById', { familyId, id: leave.id });
  expect(await family.bookedTimes()).toEqual(['2027-01-13T18:00', '2027-01-19T19:00']);
});

test("a full group is refused, and another family's records are not found", async () => {
  const group = await addGroup(school, { seats: 1 });
  const [first, second] = [await signUp({ lessons: 2 }), await signUp()];
  const taken = await start(first, group, [['TUESDAY', '19:00']]);
  const seat = { familyId: second.id, id: group.teacherId, dayOfWeek: 'TUESDAY', index: 38 } as const;
  const toggle = (enrollmentId: string) =>
    advisor.refusal('PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked', { ...seat, enrollmentId });

  expect([await toggle(await second.enroll(group.courseId)), await toggle(taken)]).toEqual(['GROUP_FULL', 'NOT_FOUND']);
  expect((await advisor.call('POST /console/family/arrangement/list', { familyId: second.id })).total).toBe(0);
  expect(await advisor.refusal('GET /console/family', { familyId: randomUUID() })).toBe('NOT_FOUND');
});

test('locking signs her out and suspends her courses, and unlocking lets her in again', async () => {
  const family = await signUp({ lessons: 2 });
  const id = await start(family, await addClass(school), [['TUESDAY', '19:00']]);
  await advisor.call('PUT /console/family/lock', { familyId: family.id });
  expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');

  await advisor.call('PUT /console/family/unlock', { familyId: family.id });
  school.setClock(61);
  const again = await signUp({ email: family.email });
  expect(await again.enrollment(id)).toMatchObject({ status: 'SUSPENDED' });
});

describe('correcting a contact', () => {
  async function meet() {
    const family = await signUp();
    const fix = (changes: Partial<FamilyDetails>) =>
      advisor.refusal('PUT /console/family', { ...details({ email: family.email, ...changes }), familyId: family.id });
    return { family, fix };
  }

  test('refuses a bad address, one in use and having none, and then changes nothing', async () => {
    const { family, fix } = await meet();
    const other = await signUp();
    const before = await family.me();
    expect([
      await fix({ email: 'chen@' }),
      await fix({ phone: { countryCode: '86', mobile: '12345' } }),
      await fix({ email: other.email }),
      await fix({ email: null }),
      await fix({ zoneId: 'Mars/Olympus' }),
    ]).toEqual(['INVALID_EMAIL', 'INVALID_MOBILE', 'ADDRESS_IN_USE', 'ADDRESS_REQUIRED', 'UNKNOWN_ZONE']);
    expect(await family.me()).toEqual(before);
  });

  test('signs her out and tells the old address, but not for a new name', async () => {
    const { family, fix } = await meet();
    await fix({ name: 'Chen Jingyi' });
    expect((await family.me()).name).toBe('Chen Jingyi');

    await fix({ email: null, phone: { countryCode: '+86', mobile: '138 0013 8000' } });
    expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
    expect(await advisor.call('GET /console/family', { familyId: family.id })).toMatchObject({
      email: null,
      mobile: '13800138000',
    });
    await school.runJobs();
    const lastMail = providers.smtp.received.findLast(({ to }) => to.includes(family.email))!;
    expect(lastMail.text).toContain('no longer uses this address');
  });
});
