import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import type { NoticeKind } from '../../src/contract/enums.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { finish, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { newEmail, type Family } from '../support/family.ts';
import { askRefund, latestRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';
import { addCard, addClass, TUESDAY } from '../support/staff.ts';
import { meetingOf } from '../support/teaching.ts';

const school = useSchool();
const AFTER_FIRST = '2027-01-12T19:30:00+08:00';
const ON_TUESDAY = 'Lily’s Stories on Tue 12 Jan, 19:00';

let owner: Awaited<ReturnType<typeof logInAs>>;
beforeEach(async () => void (owner = await logInAs(school, 'OWNER')));

async function told(family: Family, kind: NoticeKind) {
  const { objects } = await family.call('POST /notice/list', { size: 100 });
  return objects.filter((notice) => notice.kind === kind).map(({ text }) => text);
}

async function adjust({ id: familyId }: Family, lessons: number) {
  school.setClock(1);
  await owner.call('POST /console/family/adjustment', { familyId, lessons, reason: 'Agreed', requestId: randomUUID() });
}

async function payAtDesk(family: Family, terms = {}) {
  school.setClock(1);
  const usual = { method: 'CASH', currency: 'USD', amount: 475, paidLessons: 20 } as const;
  await owner.call('POST /console/family/payment', {
    familyId: family.id,
    requestId: randomUUID(),
    ...usual,
    ...terms,
  });
  return (await family.call('POST /recharge/list')).objects[0]!.id;
}

async function refundByHand(family: Family) {
  const { id: refundId, parts } = await askRefund(family);
  await owner.call('PUT /console/refund/approve', { refundId });
  for (const { id: partId } of parts)
    await owner.call('PUT /console/refund/recordPaid', { partId, note: 'Done', method: 'ALIPAY' });
}

const quoted = async (family: Family) => (await family.call('GET /refund/quote')).totals[0]?.amount ?? 0;

describe('the refund quote', () => {
  test.each([
    [[3, -3], 0, 475],
    [[-3, 3], 0, 475],
    [[3, -5], 0, 427.5],
    [[-2], 2, 475],
    [[3, -3, -3], 2, 451.25],
  ])('after adjustments of %j, with a gift of %i, is %d', async (adjustments, giftLessons, amount) => {
    const family = await school.signUp();
    await payAtDesk(family, { giftLessons });
    for (const lessons of adjustments) await adjust(family, lessons);
    expect(await quoted(family)).toBe(amount);
  });

  test("takes an old debit from no later purchase's gift, and refunds no gift after a refund", async () => {
    const family = await school.signUp();
    await payAtDesk(family);
    await adjust(family, -2);
    await payAtDesk(family, { giftLessons: 2 });
    expect(await quoted(family)).toBe(427.5 + 475);

    const other = await school.signUp();
    await payAtDesk(other, { giftLessons: 2 });
    await adjust(other, -2);
    await refundByHand(other);
    await adjust(other, 3);
    expect([await quoted(other), (await other.me()).balanceLessons]).toEqual([0, 3]);
  });
});

test('an adjustment and a coupon are told once, with their reason, and a gift is listed as one', async () => {
  const family = await school.signUp();
  await adjust(family, 3);
  await adjust(family, -1);
  const template = { name: { en: 'Sorry' }, description: { en: '' }, value: 15, days: 30, archived: false };
  const { id: couponId } = await owner.call('POST /console/coupon', { ...template, requestId: randomUUID() });
  const grant = { familyId: family.id, couponId, requestId: randomUUID() };
  for (let sent = 0; sent < 2; sent++) await owner.call('POST /console/family/coupon', grant);

  expect([await told(family, 'RECEIPT'), await told(family, 'ADJUSTMENT'), await told(family, 'COUPON')]).toEqual([
    ['Added to your balance: 3 lessons. “Agreed”'],
    ['The school has adjusted your balance. Taken from your balance: 1 lesson. “Agreed”'],
    ['The school has given you a coupon. Sorry: $15.00 off a recharge card, good until 5 Feb 2027.'],
  ]);
  expect((await family.call('POST /recharge/list')).objects).toMatchObject([{ lessons: 3, giftLessons: 3 }]);
});

test('a lesson that an adjustment takes off the schedule is told, unlike one that her own refund takes', async () => {
  const family = await school.signUp({ lessons: 2 });
  await start(family, await addClass(school), [TUESDAY]);
  await adjust(family, -1);
  await askRefund(family);
  expect([await family.bookedTimes(), await told(family, 'CANCELLATION')]).toEqual([
    [],
    ['Lily’s Stories on Tue 19 Jan, 19:00 is cancelled. Your balance no longer covers it. You are not charged.'],
  ]);
});

test('an address earns an inviter one reward, whatever becomes of its account', async () => {
  const inviter = await school.signUp();
  const [{ promoteCode }, email] = [await inviter.me(), newEmail()];
  async function leave(friend: Family) {
    await friend.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
    school.setClock(61);
  }
  await leave(await school.signUp({ email, promoteCode }));
  const friend = await school.signUp({ email, promoteCode });
  await payAtDesk(friend);
  await refundByHand(friend);
  await leave(friend);

  await school.signUp({ email, promoteCode, lessons: 2 });
  expect(await told(inviter, 'REFERRAL')).toEqual([expect.stringContaining('Referral reward: $50.00 off')]);
  expect((await inviter.call('POST /acquiredCoupon/list')).objects.map(({ couponValue }) => couponValue)).toEqual([
    50, 25,
  ]);
});

test('nor does an address that a new account takes over earn a second reward', async () => {
  const inviter = await school.signUp();
  const { promoteCode } = await inviter.me();
  async function moveTo(family: Family, email: string) {
    school.setClock(61);
    const { demoCode } = await family.call('GET /email/sendUpdateEmailOtp', { email });
    await family.call('PUT /parent/updateEmail', { email, otp: demoCode! });
  }
  const first = await school.signUp({ promoteCode, lessons: 2 });
  await moveTo(first, newEmail());
  const second = await school.signUp({ promoteCode });
  await moveTo(second, first.email);
  await second.buy(2);
  expect(await told(inviter, 'REFERRAL')).toHaveLength(1);
});

test("a voided payment's receipt says so, and the parent is told", async () => {
  const family = await school.signUp();
  const id = await payAtDesk(family);
  await owner.call('PUT /console/family/payment/void', { familyId: family.id, rechargeId: id, reason: 'A typo' });
  expect(await family.call('GET /recharge/receipt', { id })).toMatchObject({ status: 'VOIDED', voidReason: 'A typo' });
  expect([await told(family, 'RECEIPT'), await told(family, 'PAYMENT_VOIDED')]).toEqual([
    [],
    [
      'The school has voided the payment of $475.00 that it recorded on 6 Jan 2027. Its receipt is void. Taken from your balance: 20 lessons. “A typo”',
    ],
  ]);
});

test('a refund is listed beside the recharges with its method, and each part is told as it is paid', async () => {
  const family = await school.signUp();
  const rechargeId = await payAtDesk(family);
  await adjust(family, -6);
  await payAtDesk(family, { currency: 'CNY', amount: 720, paidLessons: 4 });
  const { id: refundId, parts } = await askRefund(family);
  await owner.call('PUT /console/refund/approve', { refundId });
  await owner.call('PUT /console/refund/recordPaid', { partId: parts[0]!.id, note: 'Done', method: 'ALIPAY' });

  expect(await family.call('GET /recharge/findPaybacks')).toMatchObject([
    { rechargeId, kind: 'REFUND', amount: 332.5, lessons: 14, paidLessons: 20, paid: 475, method: 'ALIPAY' },
  ]);
  expect((await family.call('POST /recharge/list')).total).toBe(2);
  expect(await told(family, 'REFUND_PART_PAID')).toEqual([expect.stringMatching(/\$332\.50.*14 lessons/)]);

  await owner.call('PUT /console/refund/recordPaid', { partId: parts[1]!.id, note: 'As the last release sends it' });
  expect((await latestRefund(family)).parts).toMatchObject([{ paidMethod: 'ALIPAY' }, { paidMethod: null }]);
  expect([await told(family, 'REFUND_PART_PAID'), (await told(family, 'REFUND_PAID')).length]).toEqual([[], 1]);
});

describe("a lesson's charge", () => {
  async function tuesday(now = AFTER_FIRST) {
    const family = await school.signUp({ lessons: 4 });
    await start(family, await addClass(school), [TUESDAY]);
    const lesson = (await family.lessons())[0]!;
    await school.travelTo(now);
    const arrangementId = lesson.id;
    return {
      ...{ family, lesson, arrangementId },
      balance: async () => (await family.me()).balanceLessons,
      history: async () => (await family.call('POST /consume/list')).objects,
      async correct(truth: Omit<Input<'PUT /console/lesson/correct'>, 'arrangementId'>) {
        school.setClock(1);
        for (let sent = 0; sent < 2; sent++)
          await owner.call('PUT /console/lesson/correct', { arrangementId, ...truth });
      },
    };
  }

  test('stays waived through corrections, until staff lift the waiver', async () => {
    const { family, lesson, arrangementId, balance, correct } = await tuesday();
    const lessons = [{ arrangementId, outcome: 'ABSENT_STUDENT' } as const];
    await owner.call('PUT /console/meeting/record', { meetingId: await meetingOf(school, lesson), lessons });
    expect(await told(family, 'ABSENCE')).toEqual([
      'Lily was marked absent from Stories on Tue 12 Jan, 19:00. Taken from your balance: 1 lesson.',
    ]);
    await owner.call('PUT /console/lesson/waive', { arrangementId });
    expect(await told(family, 'CHARGE_WAIVED')).toEqual([
      `The school has waived the charge for ${ON_TUESDAY}. Added to your balance: 1 lesson.`,
    ]);

    for (const outcome of ['ABSENT_TEACHER', 'ABSENT_STUDENT', 'FINISHED'] as const) {
      await correct({ outcome, star: 4 });
      expect([outcome, await balance()]).toEqual([outcome, 4]);
    }
    expect((await family.lessons({ status: 'BOOKED' }))[0]!.lessonFullName).toBe('Lesson 2: Story 2');

    await correct({ outcome: 'FINISHED', star: 4, liftWaiver: true });
    const corrections = await told(family, 'CORRECTION');
    expect([await balance(), corrections.length, corrections[0]]).toEqual([
      3,
      4,
      `The school has corrected the record of ${ON_TUESDAY}. The lesson took place. Its charge is no longer waived. Taken from your balance: 1 lesson.`,
    ]);
  });

  test('that staff waived as they cancelled stays waived too, and the notice says who asked', async () => {
    const { family, arrangementId, balance, correct } = await tuesday();
    await owner.call('PUT /console/lesson/cancel', { arrangementId, cancelReason: 'LEAVE_STUDENT', waive: true });
    await correct({ outcome: 'ABSENT_STUDENT' });
    expect(await balance()).toBe(4);
    await correct({ outcome: 'ABSENT_STUDENT', liftWaiver: true });
    expect([await balance(), await told(family, 'CANCELLATION')]).toEqual([
      3,
      [`${ON_TUESDAY} is cancelled. This was at your family’s request. You are not charged.`],
    ]);
  });

  test('for leave that staff enter is told, unlike her own', async () => {
    const leave = { firstDate: '2027-01-12', lastDate: '2027-01-12', acceptCharge: 1 };
    const { family } = await tuesday('2027-01-12T18:00:00+08:00');
    await owner.call('POST /console/family/leave', { familyId: family.id, ...leave });
    expect(await told(family, 'CANCELLATION')).toEqual([expect.stringContaining('request. The lesson is charged.')]);

    school.rewind();
    const { family: other } = await tuesday('2027-01-12T18:00:00+08:00');
    await other.call('POST /leave', leave);
    expect(await told(other, 'CANCELLATION')).toEqual([]);
  });

  test('keeps its words in the history, beside the rows of its corrections', async () => {
    const { family, lesson, history, correct } = await tuesday();
    await finish(family, lesson);
    const [first] = await history();
    await correct({ outcome: 'ABSENT_STUDENT' });
    await correct({ outcome: 'ABSENT_TEACHER' });

    const rows = await history();
    expect(rows.at(-1)).toEqual(first);
    expect(rows.map(({ lessons, remark }) => `${lessons} ${remark}`).sort()).toEqual([
      '-1 Stories · Charge returned',
      '-1 Stories · Charge returned',
      '1 Stories · Lesson 1: Story 1',
      '1 Stories · Missed or cancelled late',
    ]);
  });

  test('that she disputes is under review until she is told that it stands', async () => {
    const { family, arrangementId, history } = await tuesday();
    await family.call('PUT /arrangement/cancel', { id: arrangementId, cancelReason: 'ABSENT_TEACHER' });
    expect(await history()).toMatchObject([{ disputed: true }]);
    for (let sent = 0; sent < 2; sent++) await owner.call('PUT /console/lesson/uphold', { arrangementId });
    expect([await history(), await told(family, 'CHARGE_UPHELD')]).toMatchObject([
      [{ disputed: false }],
      [expect.stringContaining(`${ON_TUESDAY}. It stands`)],
    ]);
  });
});

test('a price or a number of lessons that has changed is refused once, and costs her no open checkout', async () => {
  const family = await school.signUp();
  const rechargeCardId = await addCard(school);
  const order = { parentEmail: family.email, rechargeCardId, expectedPaid: 200, expectedLessons: 8 };
  const open = await family.checkOut(order);
  await school.db.updateTable('rechargeCards').set({ price: 22_000 }).where('id', '=', rechargeCardId).execute();

  expect(await family.send('POST /recharge/checkout/user', order)).toMatchObject({
    code: 'PRICE_CHANGED',
    message: expect.stringContaining('$220.00 for 8 lessons'),
    data: { paid: 220, lessons: 8 },
  });
  const byAmount = { parentEmail: family.email, amount: 100, expectedPaid: 100, expectedLessons: 5 };
  expect(await family.refusal('POST /recharge/checkout/user', byAmount)).toBe('PRICE_CHANGED');
  expect((await family.call('GET /recharge/findById', { id: open.id })).status).toBe('CREATED');
  expect((await family.checkOut({ ...order, expectedPaid: 220 })).paid).toBe(220);
});

test('a course that ran out of credit waits for a recharge, a refund or a restart, as is true now', async () => {
  const family = await school.signUp({ lessons: 2 });
  await start(family, await addClass(school, {}, { rate: 150 }), [TUESDAY]);
  const waitsFor = async () => (await family.call('GET /parent/creditStop')).waitsFor;
  await adjust(family, -1);
  expect(await waitsFor()).toBeNull();
  await school.travelTo('2027-01-12T08:00:00+08:00');
  // One lesson's credit is not enough at this teacher's price factor.
  expect(await waitsFor()).toBe('RECHARGE');

  await family.buy(2);
  expect(await waitsFor()).toBe('RESTART');
  await askRefund(family);
  expect(await waitsFor()).toBe('REFUND');
});

test('the audit finds a change that was not told, a waived charge, and a refund at another price', async () => {
  const family = await school.signUp();
  await payAtDesk(family);
  await start(family, await addClass(school), [TUESDAY]);
  await finish(family, (await family.lessons())[0]);
  await adjust(family, -1);
  await refundByHand(family);

  const tampered = await school.db.startTransaction().execute();
  await tampered.deleteFrom('notices').where('kind', '=', 'ADJUSTMENT').execute();
  await tampered.updateTable('arrangements').set({ waived: true }).execute();
  await tampered.updateTable('refundParts').set({ cents: 1 }).execute();
  const faults = (await auditBooks(tampered)).join('\n');
  await tampered.rollback().execute();
  for (const fault of ['was not told', 'was waived is charged', 'not at the price paid'])
    expect(faults).toContain(fault);
});
