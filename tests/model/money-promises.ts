// The stored accounts, recharges and coupons, and what the providers have paid back, against the test's own count.
import { sum } from './choices.ts';
import type { State } from './state.ts';
import type { World } from './world.ts';

export function* moneyFaults(world: World, state: State) {
  yield* accountFaults(world, state);
  yield* paymentFaults(world, state);
  yield* couponFaults(world, state);
}

function* accountFaults({ money }: World, { accounts, lessons }: State) {
  for (const { parentId, recharged, consumed, frozen, held } of accounts) {
    const booked = lessons.filter((lesson) => lesson.parentId === parentId && lesson.status === 'BOOKED');
    const counted = { ...money.accountOf(parentId), held: sum(booked, ({ cost }) => cost) };
    const [found, wanted] = [{ recharged, consumed, frozen, held }, counted].map((totals) => JSON.stringify(totals));
    if (found !== wanted) yield `an account is ${found}, not ${wanted}`;
    if (held < 0 || held + frozen > recharged - consumed) yield `more is held than the balance: ${parentId}`;
  }
}

function* paymentFaults({ money }: World, { recharges }: State) {
  const credited = money.purchases.filter(({ isVoided }) => !isVoided);
  for (const purchase of [...money.checkouts, ...money.payments, ...money.claims.keys()]) {
    const { status, paid, currency } = recharges.find(({ id }) => id === purchase.id)!;
    const isRight = (status === 'COMPLETED') === credited.includes(purchase);
    if (!isRight || paid !== purchase.cents || currency !== purchase.currency)
      yield `a recharge is ${status} at ${paid} ${currency}: ${purchase.id}`;
    const parts = money.parts.filter((part) => part.purchase === purchase);
    if (sum(parts, ({ cents }) => cents) > purchase.cents) yield `more is refunded than was paid: ${purchase.id}`;
  }

  for (const checkout of money.checkouts.filter(({ isPaid }) => isPaid)) {
    const { id, payer, cashier } = checkout;
    if (recharges.some((each) => each.id === id && each.status === 'VOIDED')) yield `a payment is voided: ${id}`;
    const sent = money.parts.filter(
      ({ purchase, state, isPaidByHand }) =>
        purchase === checkout && !isPaidByHand && /pending|settled|paid/.test(state),
    );
    const [returned, due] = [cashier!.refunds(), sent.map(({ cents }) => cents)].map((each) => each.sort().join());
    if (returned !== due) yield `${payer.name} has returned [${returned}], not [${due}]: ${id}`;
  }
}

function* couponFaults({ money, families, now }: World, { coupons, recharges }: State) {
  const isReward = ({ cause }: { cause: string | null }) => cause?.startsWith('referral:');
  const tooLate = money.checkouts.filter(({ isPaidAfterClosing }) => isPaidAfterClosing).map(({ id }) => id);
  for (const coupon of coupons) {
    const { id, value, currency, usedAt, expiresAt } = coupon;
    if (!money.coupons.has(id))
      money.coupons.set(id, money.prices[isReward(coupon) ? 'REFERRAL_REWARD' : 'SCHOLARSHIP']);
    if (!usedAt && expiresAt > now && (value !== money.coupons.get(id) || currency !== money.currency))
      yield `a coupon is worth ${value} ${currency}, not ${money.coupons.get(id)}: ${id}`;

    // Money that is taken after closing is credited as ordered, even if its coupon has gone to another payment.
    const uses = recharges.filter(({ couponId, status }) => couponId === id && status === 'COMPLETED');
    if (uses.length > 0 !== Boolean(usedAt) || uses.filter((use) => !tooLate.includes(use.id)).length > 1)
      yield `a coupon is used ${uses.length} times: ${id}`;
  }

  const [inviter, ...friends] = families;
  const rewards = coupons.filter((coupon) => coupon.parentId === inviter!.id && isReward(coupon)).length;
  const payers = money.purchases.map(({ family }) => family);
  if (rewards !== friends.filter((friend) => payers.includes(friend)).length)
    yield `the inviter has ${rewards} rewards`;
}
