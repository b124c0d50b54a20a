// What staff do to balances and prices, and the passing of time.
import { expect } from 'vitest';
import { logInAs } from '../support/console.ts';
import { HOUR, hundredths, type Act } from './choices.ts';
import { CURRENCIES } from './counted-money.ts';
import { previewAndAct } from './previewed.ts';
import { statementFaults } from './statements.ts';
import { writeMarksOf } from './write-marks.ts';

/** In thousandths, by the new currency. They are not each other's inverse, so prices drift and need rounding. */
const RATES = { CNY: [7200, 7137], USD: [140, 143] };

export const MONEY_ACTS = {
  /** In either currency, whichever the school sells in. */
  async recordPayment(world, choose) {
    const { owner, money } = world;
    const [family, paidLessons, currency] = [choose(world.families), choose([1, 2.5, 6]), choose(CURRENCIES)];
    const payment = { familyId: family.id, currency, amount: paidLessons * 20, paidLessons, requestId: world.newId() };
    const otherClaimIds = (await owner.call('GET /console/family/claims', { familyId: family.id })).map(({ id }) => id);
    await Promise.all(
      [1, 2].map(() => owner.call('POST /console/family/payment', { ...payment, method: 'CARD', otherClaimIds })),
    );
    const recharges = await world.school.db
      .selectFrom('recharges')
      .select('id')
      .where('type', '=', 'STAFF')
      .where('paid', '>', 0)
      .execute();
    const { id } = recharges.find((recharge) => !money.payments.some((known) => known.id === recharge.id))!;
    const [cents, credit] = [hundredths(payment.amount), hundredths(paidLessons)];
    money.payments.push({ id, family, currency, cents, paidCredit: credit, credit, isVoided: false });
    return true;
  },

  async voidPayment(world, choose) {
    const payment = choose(world.money.payments.filter(({ isVoided }) => !isVoided));
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'PUT /console/family/payment/void',
      input: { familyId: payment.family.id, rechargeId: payment.id, reason: 'Entered twice' },
      parentId: payment.family.id,
    });
    return Boolean(done) && (payment.isVoided = true);
  },

  async adjust(world, choose) {
    const [{ id: parentId }, lessons] = [choose(world.families), choose([-0.5, -1, -3, 1.25])];
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'POST /console/family/adjustment',
      input: { familyId: parentId, lessons, reason: 'Agreed', requestId: world.newId() },
      parentId,
      isDoubled: true,
    });
    if (done) world.money.adjustments.push({ parentId, credit: hundredths(lessons) });
    return Boolean(done);
  },

  async giveAndTakeBack(world, choose) {
    const family = choose(world.families);
    const quote = async () => (await family.call('GET /refund/quote')).totals;
    const before = await quote();
    for (const lessons of [3, -3]) {
      const adjustment = { familyId: family.id, lessons, reason: 'Agreed', requestId: world.newId() };
      await world.owner.call('POST /console/family/adjustment', adjustment);
      world.money.adjustments.push({ parentId: family.id, credit: hundredths(lessons) });
      expect(await statementFaults(world)).toEqual([]);
    }
    const after = await quote();
    for (const { amount, currency } of before) {
      const left = after.find((total) => total.currency === currency)?.amount ?? 0;
      expect(left, 'A gift that is taken back lowers the quote').toBeGreaterThanOrEqual(amount);
    }
    return true;
  },

  /** From dollars to yuan or back, sent twice at once. Sometimes the owner rounds the card's price. */
  async changeCurrency(world, choose) {
    const { owner, money } = world;
    const currency = money.currency === 'USD' ? 'CNY' : 'USD';
    const rate = choose(RATES[currency]);
    const exchange = { currency, exchangeRate: rate / 1000 } as const;
    const convert = (cents: number) => Math.round((cents * rate) / 1000);

    const marks = await writeMarksOf(world);
    const { planId, prices } = await owner.call('POST /console/currency/preview', exchange);
    expect(await writeMarksOf(world), 'The preview of a change of currency writes nothing').toEqual(marks);
    for (const { from, amount } of prices) expect(hundredths(amount)).toBe(convert(hundredths(from)));

    const rounded = choose([false, true]) ? prices.filter(({ kind }) => kind === 'CARD_PRICE') : [];
    const editedPrices = rounded.map(({ kind, id, from, amount }) => ({ kind, id, from, amount: Math.ceil(amount) }));
    const change = () => owner.refusal('POST /console/currency', { ...exchange, planId, editedPrices });
    const refusals = await Promise.all([change(), change()]);
    expect(refusals.sort(), 'A change that is sent twice converts once').toEqual(['CURRENCY_UNCHANGED', undefined]);

    money.currency = currency;
    for (const kind of Object.keys(money.prices) as (keyof typeof money.prices)[])
      money.prices[kind] = convert(money.prices[kind]);
    for (const { amount } of editedPrices) money.prices.CARD_PRICE = hundredths(amount);
    for (const [id, cents] of money.coupons) money.coupons.set(id, convert(cents));
    return true;
  },

  async changePriceFactor(world, choose) {
    await world.owner.call('PUT /console/teacher', { teacherId: choose(world.teachers), rate: choose([0.5, 1, 1.5]) });
    return true;
  },

  async wait(world, choose) {
    world.now = new Date(world.now.getTime() + choose([0.2, 3, 11, 20, 30, 50, 70, 200]) * HOUR);
    world.school.setClock(world.now.toISOString());
    await world.school.runJobs();
    world.money.noteTimerRun();
    for (const family of world.families) await family.renew();
    if (await world.owner.refusal('GET /console/me'))
      world.owner.accessToken = (await logInAs(world.school, 'OWNER')).accessToken;
    return true;
  },
} satisfies Record<string, Act>;
