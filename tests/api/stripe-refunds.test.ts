import { afterAll, beforeEach, expect, test } from 'vitest';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { askRefund, latestRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';

const providers = await startProviders();
const { stripe } = providers;
const { refunds } = stripe;
const school = useSchool({ isDemo: false, env: providers.env });
beforeEach(() => {
  Object.assign(stripe, { schoolUrl: school.url, isDown: false });
  Object.assign(refunds, { startAs: 'succeeded', meanwhile: undefined });
});
afterAll(providers.close);

const PAID = { part: 'PAID', refund: 'PAID', balance: 0, frozen: 0, returned: 10_000 };
const FAILED = { part: 'FAILED', refund: 'APPROVED', balance: 4, frozen: 4, returned: 0 };
const SENDING = { part: 'SENDING', refund: 'APPROVED', balance: 4, frozen: 4 };

/** Four lessons for $100, all asked back. */
async function ask() {
  const family = await providers.signUp(school.url);
  const { id: rechargeId } = await family.checkOut({ amount: 100 });
  const session = stripe.sessionOf(rechargeId);
  stripe.pay(session);
  await stripe.send('checkout.session.completed', stripe.objectOf(session));
  const paymentId = session.payment!.id;
  const { id: refundId, parts } = await askRefund(family);
  const owner = await logInAs(school, 'OWNER');
  return {
    ...{ family, owner, rechargeId, session, paymentId, refundId, partId: parts[0]!.id },
    approve: () => owner.call('PUT /console/refund/approve', { refundId }),
    async state() {
      const [refund, me] = [await latestRefund(family), await family.me()];
      const money = { balance: me.balanceLessons, frozen: me.frozenLessons, returned: refunds.returned(paymentId) };
      return { part: refund.parts[0]!.status, refund: refund.status, ...money };
    },
  };
}

async function send() {
  const asked = await ask();
  await asked.approve();
  await school.runJobs();
  return { ...asked, made: refunds.of(asked.paymentId)[0]! };
}

async function hear(type: string, object: object) {
  expect(await stripe.send(type, object)).toBe(200);
}

test('two ticks at once make one refund, and its webhooks change and flag nothing', async () => {
  const { approve, state, paymentId, partId, rechargeId } = await ask();
  await approve();
  await Promise.all([school.runJobs(), school.runJobs()]);
  expect(refunds.of(paymentId)).toMatchObject([{ amount: 10_000, metadata: { refundPart: `${partId}:1` } }]);

  const [made] = refunds.of(paymentId);
  await Promise.all([hear('refund.updated', made!), hear('refund.updated', made!)]);
  await hear('refund.created', { ...made, status: 'pending' });
  expect(await state()).toEqual(PAID);
  expect(await school.db.selectFrom('recharges').select('flag').where('id', '=', rechargeId).execute()).toEqual([
    { flag: null },
  ]);
});

test.each([
  ['succeeded', PAID],
  ['failed', FAILED],
])('news that it %s may come before the call returns', async (outcome, expected) => {
  refunds.meanwhile = async (refund) => {
    await hear('refund.created', refund);
    if (outcome === 'failed') await hear('refund.failed', refunds.fail(refund));
    return undefined;
  };
  expect(await (await send()).state()).toEqual(expected);
});

test('a refund whose answer was lost is found, not made again, after its key has expired', async () => {
  refunds.meanwhile = () => Promise.resolve({ status: 500, json: { error: { type: 'api_error' } } });
  const { state, owner, partId, paymentId } = await send();
  expect(school.loggedErrors.splice(0)).toHaveLength(1);
  expect(await state()).toMatchObject(SENDING);
  expect(await owner.refusal('PUT /console/refund/recordPaid', { partId, note: 'Cash' })).toBe('REFUND_SENT_ONLINE');
  await owner.call('PUT /console/refund/retry', { partId });

  refunds.forgetKeys();
  await school.runJobs();
  expect(await state()).toEqual(PAID);
  expect(refunds.of(paymentId)).toHaveLength(1);
});

test('it waits out a Stripe that is down, and a pending refund needs no webhook', async () => {
  const { approve, state, paymentId } = await ask();
  await approve();
  stripe.isDown = true;
  await school.runJobs();
  expect(school.loggedErrors.splice(0)).toHaveLength(1);

  stripe.isDown = false;
  refunds.startAs = 'pending';
  await school.runJobs();
  await school.runJobs();
  expect(await state()).toEqual({ ...SENDING, returned: 10_000 });
  refunds.of(paymentId)[0]!.status = 'succeeded';
  await school.runJobs();
  expect(await state()).toEqual(PAID);
});

test('a failure after success freezes the credit again, and old news cannot undo the retry', async () => {
  const { state, owner, partId, made, family } = await send();
  const success = { ...made };
  await hear('refund.failed', refunds.fail(made));
  await hear('refund.updated', made);
  await hear('refund.updated', success);
  await school.runJobs();
  expect(await state()).toEqual(FAILED);
  expect((await family.call('GET /refund/quote')).totals).toEqual([]);
  const { objects } = await owner.call('POST /console/refund/list', { filters: { familyId: family.id } });
  expect(objects[0]!.parts[0]!.failure).toBe('expired or canceled card');

  await owner.call('PUT /console/refund/retry', { partId });
  await owner.call('PUT /console/refund/retry', { partId });
  await hear('refund.updated', success);
  expect(await state()).toMatchObject(SENDING);
  await school.runJobs();
  await hear('refund.failed', made);
  expect(await state()).toEqual(PAID);
});

test('a failed refund can be paid another way, also after the account was deleted', async () => {
  const { owner, partId, made, family } = await send();
  const success = { ...made };
  await family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
  await hear('refund.failed', refunds.fail(made));
  const listed = async () =>
    (await owner.call('POST /console/refund/list', { filters: { familyId: family.id } })).objects[0];
  expect(await listed()).toMatchObject({ status: 'APPROVED', parts: [{ status: 'FAILED' }] });

  await owner.call('PUT /console/refund/recordPaid', { partId, note: 'Bank transfer' });
  await hear('refund.failed', made);
  await hear('refund.created', success);
  expect(await listed()).toMatchObject({ status: 'PAID', parts: [{ byHand: true, note: 'Bank transfer' }] });
});

test('a refund that Stripe refuses, or whose payment it does not know, fails', async () => {
  const [disputed, foreign] = [await ask(), await ask()];
  refunds.disputed.add(disputed.paymentId);
  stripe.foreign.add(foreign.session);
  await disputed.approve();
  await foreign.approve();
  await school.runJobs();
  expect([await disputed.state(), await foreign.state()]).toEqual([FAILED, FAILED]);
});

test("one made in Stripe's dashboard after the approval is not paid again", async () => {
  const { approve, state, paymentId, owner, partId, family, rechargeId } = await ask();
  await approve();
  const byHand = refunds.make(paymentId, 10_000);
  await school.runJobs();
  await hear('refund.created', byHand);
  expect(await state()).toEqual({ ...FAILED, returned: 10_000 });
  await owner.call('PUT /console/refund/recordPaid', { partId, note: 'In the dashboard' });
  expect(await state()).toEqual(PAID);
  expect((await family.call('GET /recharge/receipt', { id: rechargeId })).refunds).toMatchObject([{ amount: 100 }]);
});

test('a dispute during the request stops the approval, and declining leaves the credit frozen for it', async () => {
  const { family, owner, refundId, paymentId } = await ask();
  await hear('charge.dispute.created', { id: `dp_${refundId}`, amount: 10_000, payment_intent: paymentId });
  // Staff settle it while the request holds all the credit, so that there is none to remove.
  await school.db.updateTable('paymentReversals').set({ settled: true }).where('paymentId', '=', paymentId).execute();
  expect(await owner.refusal('PUT /console/refund/approve', { refundId })).toBe('REFUND_PURCHASE_REVERSED');

  await owner.call('PUT /console/refund/decline', { refundId, reason: 'Disputed' });
  const { objects: notices } = await family.call('POST /notice/list', {});
  expect(notices.find(({ kind }) => kind === 'REFUND_DECLINED')?.text).toBe('Your refund was declined. “Disputed”');
  expect(await family.me()).toMatchObject({ balanceLessons: 4, frozenLessons: 4 });
  expect(await family.call('GET /refund/quote')).toMatchObject({
    totals: [],
    leftOut: [{ reason: 'REVERSED', lessons: 4 }],
  });
});

test('a refund that a restored database has forgotten counts as one begun at the provider', async () => {
  const { family, refundId, paymentId, partId } = await ask();
  await hear('refund.created', refunds.make(paymentId, 10_000, { refundPart: `${partId}:1` }));
  await family.call('PUT /refund/withdraw', { id: refundId });
  expect(await family.me()).toMatchObject({ frozenLessons: 4 });
});
