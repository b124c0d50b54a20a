import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/server/platform/clock.ts';
import { Client } from '../support/client.ts';
import { startSmtp } from '../support/fakes/smtp.ts';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { latestRefund } from '../support/refunds.ts';
import { readFacts, readFamily, SCHOOL_ENV, type KeptBuyer } from '../support/releases/kept-school.ts';
import type { ScratchDatabase } from '../support/scratch-database.ts';
import { clockAheadBy, runChalkbird, startServer } from '../support/server-process.ts';

const DOWNTIME = 10 * MINUTE;
const UNTIL_JOBS_RUN = { timeout: 90 * SECOND, interval: 200 };

/** The variables that start a program ten minutes after the kept school was stopped, whatever today's date. */
export function clockAfter(folder: string) {
  return clockAheadBy(Date.parse(readFacts(folder).stoppedAt) + DOWNTIME - Date.now());
}

/** Serves a kept school with this build. Its people are still logged in, and all that was open completes, once. */
export async function expectSchoolToCarryOn(folder: string, database: ScratchDatabase, { hasAlert = true } = {}) {
  const { stripe: saved, ownerToken, learner, checkouts, refunds } = readFacts(folder);
  const [stripe, smtp] = await Promise.all([fakeStripe(saved), startSmtp()]);
  onTestFinished(() => [stripe, smtp].forEach((provider) => provider.close()));
  const sessionOf = ({ rechargeId }: KeptBuyer) => stripe.sessionOf(rechargeId);
  const refundsOf = (buyer: KeptBuyer) => stripe.refunds.of(sessionOf(buyer).payment!.id);

  // This parent pays while the school is down, so her webhook is lost.
  const [paysMeanwhile, paysAfter] = checkouts;
  expect(stripe.pay(sessionOf(paysMeanwhile))).toBe(true);

  const clock = clockAfter(folder);
  const env = { ...SCHOOL_ENV, ...database.env, ...stripe.env, ...smtp.env, ...clock };
  const server = await startServer('serve', env);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  stripe.schoolUrl = server.url;
  const as = (token: string) => new Client(server.url, token);

  async function standingOf({ id, accessToken }: KeptBuyer) {
    const { balanceLessons, frozenLessons } = await as(accessToken).call('GET /parent/findById', { id });
    return { balance: balanceLessons, frozen: frozenLessons };
  }
  async function notifyTwice(type: string, object: object) {
    const timestamp = Math.floor((Date.now() + Number(clock.LATER_BY_MS)) / SECOND);
    const send = () => stripe.send(type, object, { timestamp });
    expect(await Promise.all([send(), send()])).toEqual([200, 200]);
  }

  const renewed = await as('').call('POST /parent/auth/refresh', { refreshToken: learner.refreshToken });
  expect(await readFamily(as(renewed.accessToken), learner.id)).toEqual(learner.seen);

  // The timed tasks alone settle what happened at Stripe unheard. The rest still waits.
  await vi.waitFor(async () => {
    expect(await standingOf(paysMeanwhile)).toEqual({ balance: 8, frozen: 0 });
    expect(await standingOf(refunds.unanswered)).toEqual({ balance: 0, frozen: 0 });
  }, UNTIL_JOBS_RUN);
  expect(await standingOf(paysAfter)).toEqual({ balance: 0, frozen: 0 });
  for (const buyer of [refunds.asked, refunds.pending])
    expect(await standingOf(buyer)).toEqual({ balance: 4, frozen: 4 });

  expect(stripe.pay(sessionOf(paysAfter))).toBe(true);
  for (const buyer of checkouts) {
    await notifyTwice('checkout.session.completed', stripe.objectOf(sessionOf(buyer)));
    expect(await standingOf(buyer)).toEqual({ balance: 8, frozen: 0 });
    const family = as(buyer.accessToken);
    expect((await family.call('POST /recharge/list', {})).objects).toMatchObject([
      { id: buyer.rechargeId, status: 'COMPLETED', paid: stripe.objectOf(sessionOf(buyer)).amount_total / 100 },
    ]);
    expect((await family.call('POST /acquiredCoupon/list', {})).objects).toMatchObject([{ status: 'USED' }]);
  }

  const { id: refundId } = await latestRefund(as(refunds.asked.accessToken));
  await as(ownerToken).call('PUT /console/refund/approve', { refundId });
  await vi.waitFor(() => expect(refundsOf(refunds.asked)).not.toEqual([]), UNTIL_JOBS_RUN);
  refundsOf(refunds.pending)[0]!.status = 'succeeded';
  for (const buyer of Object.values(refunds)) {
    await notifyTwice('refund.updated', refundsOf(buyer)[0]!);
    expect(await standingOf(buyer)).toEqual({ balance: 0, frozen: 0 });
    expect(await latestRefund(as(buyer.accessToken))).toMatchObject({ status: 'PAID', parts: [{ status: 'PAID' }] });
  }

  const alerts = () => smtp.received.filter(({ to }) => to.includes(learner.formerEmail));
  await vi.waitFor(() => {
    expect(alerts()).toHaveLength(Number(hasAlert));
    // The doctor asks an embedded school for its daily backup.
    const { DATA_DIR } = database.env;
    if (DATA_DIR) expect(readdirSync(join(DATA_DIR, 'backups'))).toContainEqual(expect.stringMatching(/\.gz$/));
  }, UNTIL_JOBS_RUN);

  expect(await readFamily(as(renewed.accessToken), learner.id)).toEqual(learner.seen);

  expect(await server.stop()).toMatchObject({ code: 0, output: expect.not.stringContaining('"level":50') });
  for (const buyer of Object.values(refunds)) expect(refundsOf(buyer)).toMatchObject([{ amount: 10_000 }]);
  expect(alerts()).toHaveLength(Number(hasAlert));
  expect(await runChalkbird(['doctor'], env).ended).toMatchObject({
    code: 0,
    output: expect.stringMatching(/OK +Books/),
  });
}
