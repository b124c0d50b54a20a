import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import type { Conversion, ConvertedPrice } from '../../src/contract/api.ts';
import { CURRENCIES } from '../../src/contract/enums.ts';
import { moneyLimits, WIDEST_CURRENCY } from '../../src/contract/money-limits.ts';
import { seedDemo } from '../../src/server/demo/seed-demo.ts';
import { priceOrder } from '../../src/server/flows/payments/price-order.ts';
import { getParent } from '../../src/server/modules/accounts/parents.ts';
import { grantReferralReward } from '../../src/server/modules/coupons/rewards.ts';
import { posterContent } from '../../src/server/modules/referrals/posters.ts';
import { transact } from '../../src/server/platform/database/transaction.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { logInAs } from '../support/console.ts';
import { digestOf } from '../support/digest.ts';
import { BANK_ACCOUNT } from '../support/direct-payment.ts';
import { Family } from '../support/family.ts';
import { prepareSchool, type TestSchool } from '../support/school.ts';
import { addCard, addClass } from '../support/staff.ts';

const TO_YUAN = { currency: 'CNY', exchangeRate: 7.2 } as const;
const COUPON = { name: { en: 'Gift' }, description: { en: '' }, value: 15, days: 9, archived: false };

// A change of currency is school-wide, so each test has a school of its own.
let school: TestSchool;
let owner: Awaited<ReturnType<typeof logInAs>>;
beforeEach(async () => {
  school = prepareSchool();
  await school.open();
  owner = await logInAs(school, 'OWNER');
});
afterEach(async () => {
  const faults = [...school.loggedErrors, ...(await auditBooks(school.db))];
  await school.close();
  expect(faults).toEqual([]);
});

const preview = () => owner.call('POST /console/currency/preview', TO_YUAN);
const toYuan = () => owner.call('POST /console/currency', TO_YUAN);
const addTemplate = async (value: number) =>
  (await owner.call('POST /console/coupon', { ...COUPON, value, requestId: randomUUID() })).id;
const grant = (family: Family, couponId: string) =>
  owner.call('POST /console/family/coupon', { familyId: family.id, couponId, requestId: randomUUID() });
const couponsOf = async (family: Family) =>
  (await family.call('POST /acquiredCoupon/list')).objects
    .map(({ status, couponValue, currency }) => `${status} ${couponValue} ${currency}`)
    .sort();

function edited({ prices }: Conversion, wanted: ConvertedPrice['kind'], amount: number): ConvertedPrice {
  const { kind, id, from } = prices.find((price) => price.kind === wanted)!;
  return { kind, id, from, amount };
}

async function checkOutWithCoupon(family: Family, rechargeCardId: string) {
  const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  return family.checkOut({ rechargeCardId, acquiredCouponId: coupon!.id });
}

test('the owner sees every converted amount, edits some, and parents then see exactly those', async () => {
  const { courseId, teacherId } = await addClass(school);
  const cardId = await addCard(school, { price: 60_000, discountPrice: 54_005 });
  const family = await school.signUp();
  await school.signUp();
  await grant(family, await addTemplate(180));
  expect(await school.visitor.call('GET /school/info')).toMatchObject({ currency: 'USD', rules: { listPrice: 25 } });

  const before = await digestOf(school.db);
  const shown = await preview();
  expect(await digestOf(school.db)).toEqual(before);
  expect(shown.prices.map(({ kind, from, amount, count }) => [kind, from, amount, count])).toEqual([
    ['LIST_PRICE', 25, 180, null],
    ['SCHOLARSHIP', 25, 180, null],
    ['REFERRAL_REWARD', 50, 360, null],
    ['CARD_PRICE', 600, 4320, null],
    ['SALE_PRICE', 540.05, 3888.36, null],
    ['COUPON_VALUE', 180, 1296, null],
    ['HELD_COUPONS', 25, 180, 2],
    ['HELD_COUPONS', 180, 1296, 1],
  ]);
  expect(shown).toMatchObject({ providersGained: ['WECHAT_PAY', 'ALIPAY'], providersLost: [], openCheckouts: 0 });

  const editedPrices = [edited(shown, 'LIST_PRICE', 168), edited(shown, 'SALE_PRICE', 3888)];
  const change = { ...TO_YUAN, planId: shown.planId, editedPrices };
  const answers = await Promise.all([1, 2].map(() => owner.send('POST /console/currency', change)));
  expect(answers.map(({ code = 'saved' }) => code).sort()).toEqual(['CURRENCY_UNCHANGED', 'saved']);

  expect(await family.call('GET /school/info')).toMatchObject({
    currency: 'CNY',
    rules: { listPrice: 168, scholarship: 180, referralReward: 360 },
  });
  expect(await family.call('GET /rechargeCard/findById', { id: cardId })).toMatchObject({
    price: 4320,
    discountPrice: 3888,
    currency: 'CNY',
  });
  expect(await family.call('GET /course/findById', { id: courseId })).toMatchObject({ lessonPrice: 168 });
  expect((await family.call('POST /teacher/detail/list')).objects).toMatchObject([{ id: teacherId, fee: 168 }]);
  expect(await couponsOf(family)).toEqual(['ACQUIRED 1296 CNY', 'ACQUIRED 180 CNY']);
  expect(await couponsOf(await school.signUp())).toEqual(['ACQUIRED 180 CNY']);
  expect(await owner.call('GET /console/coupons')).toMatchObject([{ value: 1296, currency: 'CNY' }]);
  const ctx = await school.context();
  expect(posterContent(ctx, await getParent(ctx, family.id)).offer).toBe('Sign up and get a ¥180 scholarship');

  const entries = (await owner.call('POST /console/audit/list', {})).objects.map(({ details }) => details);
  expect(entries).toContainEqual([
    { label: 'Currency', value: 'CNY' },
    { label: 'Exchange rate', value: '7.2' },
    {
      label: 'Edited prices',
      value: expect.stringContaining('Month card, Kind: Sale price, Was: 540.05, Amount: 3888'),
    },
  ]);
});

test('a preview goes stale with an amount or the rate, but not with one more coupon of a value that it shows', async () => {
  const cardId = await addCard(school);
  const family = await school.signUp();
  const couponId = await addTemplate(15);
  for (const meddle of [
    () => owner.call('PUT /console/card', { cardId, price: 210 }),
    () => owner.call('PUT /console/settings', { referralReward: 40 }),
    () => grant(family, couponId),
    () => addCard(school, { lessons: 900 }),
  ]) {
    const { planId } = await preview();
    await meddle();
    const before = await digestOf(school.db);
    expect(await owner.refusal('POST /console/currency', { ...TO_YUAN, planId })).toBe('CONVERSION_OUTDATED');
    expect(await digestOf(school.db)).toEqual(before);
  }

  const shown = await preview();
  const { planId } = shown;
  for (const stale of [
    { planId, exchangeRate: 7.1 },
    { editedPrices: [{ ...edited(shown, 'CARD_PRICE', 1400), from: 200 }] },
  ])
    expect(await owner.refusal('POST /console/currency', { ...TO_YUAN, ...stale })).toBe('CONVERSION_OUTDATED');

  const latecomer = await school.signUp();
  const editedPrices = [{ kind: 'HELD_COUPONS' as const, id: null, from: 25, amount: 200 }];
  await owner.call('POST /console/currency', { ...TO_YUAN, planId, editedPrices });
  expect(await couponsOf(latecomer)).toEqual(['ACQUIRED 200 CNY']);
});

test('an amount that could not be sold is named, and nothing is converted', async () => {
  await addCard(school, { price: 60_000, discountPrice: 54_000 });
  const shown = await preview();
  const before = await digestOf(school.db);
  const refusalOf = async (change: object) =>
    (await owner.send('POST /console/currency', { ...TO_YUAN, ...change })).message;

  expect(await refusalOf({ exchangeRate: 0.1389 })).toContain('was $25.00 must now be within ¥6.00–¥6,000.00');
  for (const amount of [299.99, 60_000])
    expect(await refusalOf({ editedPrices: [edited(shown, 'SALE_PRICE', amount)] })).toContain('¥300.00–¥59,999.99');
  expect(await refusalOf({ editedPrices: [edited(shown, 'SALE_PRICE', 4320)] })).toBe(
    'The sale price of "Month card" must be lower than its price.',
  );
  expect(await owner.refusal('PUT /console/settings', { currency: 'CNY' })).toBe('CURRENCY_NEEDS_RATE');
  expect(await digestOf(school.db)).toEqual(before);
  await owner.call('PUT /console/settings', await owner.call('GET /console/settings'));
});

test('an open checkout keeps its price, and its coupon is spent as it was or comes back converted', async () => {
  const cardId = await addCard(school);
  const [payer, quitter] = [await school.signUp(), await school.signUp()];
  const open = await checkOutWithCoupon(payer, cardId);
  await checkOutWithCoupon(quitter, cardId);
  expect((await preview()).openCheckouts).toBe(2);
  await toYuan();

  await payer.call('POST /demo/pay', { rechargeId: open.id });
  expect(await payer.call('GET /recharge/receipt', { id: open.id })).toMatchObject({
    status: 'COMPLETED',
    ...{ price: 200, couponValue: 25, paid: 175, currency: 'USD', lessons: 8 },
  });
  expect(await couponsOf(payer)).toEqual(['USED 25 USD']);
  expect(await checkOutWithCoupon(quitter, cardId)).toMatchObject({ paid: 1260, couponValue: 180, currency: 'CNY' });
});

/** $200 less her $25 scholarship, which she says that she has sent. */
async function claimWithCoupon(family: Family, rechargeCardId: string) {
  await owner.call('PUT /console/settings', { direct: BANK_ACCOUNT });
  const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  const order = { provider: 'DIRECT', rechargeCardId, acquiredCouponId: coupon!.id } as const;
  const { id } = await family.call('POST /recharge/checkout/user', order);
  await family.call('PUT /recharge/claim', { id });
  return { familyId: family.id, rechargeId: id };
}

test('a waiting claim keeps its currency, and its coupon is spent as it was or comes back converted', async () => {
  const cardId = await addCard(school);
  const [payer, declined] = [await school.signUp(), await school.signUp()];
  const [paid, unpaid] = [await claimWithCoupon(payer, cardId), await claimWithCoupon(declined, cardId)];
  await toYuan();
  await owner.call('PUT /console/family/claim/confirm', { ...paid, amount: 175 });
  await owner.call('PUT /console/family/claim/decline', { ...unpaid, reason: 'Nothing arrived' });
  expect([await couponsOf(payer), await couponsOf(declined)]).toEqual([['USED 25 USD'], ['ACQUIRED 180 CNY']]);
  expect((await payer.call('GET /refund/quote')).totals).toEqual([{ amount: 175, currency: 'USD' }]);
});

test('a coupon that a void gives back is converted by every change since, unless it has expired', async () => {
  const cardId = await addCard(school);
  const families = [await school.signUp(), await school.signUp(), await school.signUp()] as const;
  const voids = [];
  for (const family of families) {
    const claim = await claimWithCoupon(family, cardId);
    await owner.call('PUT /console/family/claim/confirm', { ...claim, amount: 175 });
    voids.push({ ...claim, reason: 'Another family’s' });
  }
  await toYuan();
  await owner.call('PUT /console/family/payment/void', voids[0]!);
  expect(await couponsOf(families[0])).toEqual(['ACQUIRED 180 CNY']);

  await owner.call('POST /console/currency', { currency: 'GBP', exchangeRate: 0.11 });
  await owner.call('PUT /console/family/payment/void', voids[1]!);
  for (const family of families.slice(0, 2))
    expect(await checkOutWithCoupon(family, cardId)).toMatchObject({ couponValue: 19.8, currency: 'GBP' });

  await school.db
    .updateTable('acquiredCoupons')
    .set({ expiresAt: (await school.context()).now })
    .execute();
  await owner.call('PUT /console/family/payment/void', voids[2]!);
  expect(await couponsOf(families[2])).toEqual(['EXPIRED 25 USD']);
});

test('the past keeps its currency through two changes, and nothing is summed across them', async () => {
  const cardId = await addCard(school);
  const family = await school.signUp();
  const pay = ({ id }: { id: string }) => family.call('POST /demo/pay', { rechargeId: id });
  await pay(await checkOutWithCoupon(family, cardId));
  await grant(family, await addTemplate(15));
  await school.travelTo('2027-01-20T10:00:00+08:00');
  await toYuan();
  await pay(await family.checkOut({ rechargeCardId: cardId }));
  const { planId, providersLost } = await owner.call('POST /console/currency/preview', {
    currency: 'GBP',
    exchangeRate: 0.11,
  });
  expect(providersLost).toEqual(['WECHAT_PAY', 'ALIPAY']);
  await owner.call('POST /console/currency', { currency: 'GBP', exchangeRate: 0.11, planId });
  await pay(await family.checkOut({ rechargeCardId: cardId }));

  const totals = [
    { amount: 175, currency: 'USD' as const },
    { amount: 1440, currency: 'CNY' as const },
    { amount: 158.4, currency: 'GBP' as const },
  ];
  expect(await couponsOf(family)).toEqual(['EXPIRED 15 USD', 'USED 25 USD']);
  expect((await family.call('GET /refund/quote')).totals).toEqual(totals);
  const { money } = await owner.call('GET /console/report', { year: 2027 });
  expect(money.map(({ currency, received }) => ({ currency, amount: received[0]!.figures[0] }))).toEqual([
    // The currency that it sells in now comes first.
    totals[2],
    totals[0],
    totals[1],
  ]);
  const exported = JSON.stringify(await family.call('GET /parent/data'));
  expect(exported).toContain('"value":15,"currency":"USD"');
  expect(exported).toContain('"paid":158.4,"currency":"GBP"');

  const { id: refundId } = await family.call('POST /refund', { totals });
  await owner.call('PUT /console/refund/approve', { refundId });
  await school.runJobs();
  expect((await family.me()).balanceLessons).toBe(0);
});

test('what was read or typed in the old currency is not taken as the new', async () => {
  const cardId = await addCard(school);
  const couponId = await addTemplate(15);
  const [family, friend] = [await school.signUp(), await school.signUp()];
  await friend.buy(2);
  const earlier = await school.context();
  await toYuan();

  const expectedCurrency = 'USD';
  const answers = [
    await family.send('POST /recharge/checkout/user', { amount: 500, expectedPaid: 500, expectedCurrency }),
    await owner.send('PUT /console/card', { cardId, discountPrice: 500, expectedCurrency }),
    await owner.send('PUT /console/coupon', { couponId, value: 20, expectedCurrency }),
    await owner.send('POST /console/coupon', { ...COUPON, requestId: randomUUID(), expectedCurrency }),
    await owner.send('PUT /console/settings', { listPrice: 30, expectedCurrency }),
  ];
  expect(answers.map(({ code }) => code)).toEqual(answers.map(() => 'CURRENCY_CHANGED'));

  // Requests that began before the change.
  await expect(priceOrder(earlier, family.id, { amount: 500 })).rejects.toThrow('CURRENCY_CHANGED');
  await transact(earlier, async (tx) => grantReferralReward(tx, family.id, await getParent(tx, friend.id)));
  expect(await couponsOf(family)).toEqual(['ACQUIRED 180 CNY', 'ACQUIRED 360 CNY']);
});

test("the checkout's limits and the settings' ranges scale with the currency", async () => {
  const family = await school.signUp();
  const large = [
    () => owner.send('PUT /console/settings', { listPrice: 6000 }),
    () => owner.send('POST /console/coupon', { ...COUPON, value: 30_000, requestId: randomUUID() }),
    () => family.send('POST /recharge/checkout/user', { amount: 59_999.99 }),
  ];
  const codes = async () => (await Promise.all(large.map((send) => send()))).map(({ code = 'served' }) => code);
  expect(await codes()).toEqual(['MALFORMED', 'MALFORMED', 'AMOUNT_TOO_LARGE']);
  await toYuan();
  expect(await codes()).toEqual(['served', 'served', 'served']);

  expect((await family.send('POST /recharge/checkout/user', { amount: 299.99 })).message).toBe('Minimum 300 yuan');
  expect(await owner.refusal('PUT /console/settings', { listPrice: 5 })).toBe('MALFORMED');
  // Her coupon is of 180, and more than 120 must be left to pay.
  const usable = async (price: number) =>
    family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId: await addCard(school, { price }) });
  expect([(await usable(30_000)).length, (await usable(30_001)).length]).toEqual([0, 1]);
  expect(Math.max(...CURRENCIES.map((currency) => moneyLimits(currency).maxRecharge))).toBe(
    moneyLimits(WIDEST_CURRENCY).maxRecharge,
  );
});

test('DEMO_CURRENCY prices a new demo in it', async () => {
  const demo = prepareSchool({ seed: seedDemo, env: { DEMO_CURRENCY: 'CNY' } });
  await demo.open();
  onTestFinished(demo.close);
  const family = await Family.logIn(demo.url, { email: 'parent@example.com' });
  expect(await family.call('GET /school/info')).toMatchObject({ currency: 'CNY', rules: { listPrice: 150 } });
  const exported = JSON.stringify(await family.call('GET /parent/data'));
  expect(new Set(exported.match(/"currency":"\w+"/g))).toEqual(new Set(['"currency":"CNY"']));
  expect(await auditBooks(demo.db)).toEqual([]);
});
