import { completeRecharge } from '../../src/server/flows/payments/complete-recharge.ts';
import { createRecharge, type Sale } from '../../src/server/modules/recharges/recharges.ts';
import type { Client } from './client.ts';
import type { Family } from './family.ts';
import type { TestSchool } from './school.ts';

/** Asks for whatever the quote says. */
export async function askRefund(family: Client) {
  const { totals } = await family.call('GET /refund/quote');
  return family.call('POST /refund', { totals });
}

export async function latestRefund(family: Client) {
  return (await family.call('GET /refund/findAll'))[0]!;
}

/** A recharge that staff entered, a second after the last. Credit is in hundredths, and `paid` in cents. */
export async function addByHand(school: TestSchool, family: Family, sale: Partial<Sale>) {
  school.setClock(1);
  const ctx = await school.context();
  const usual = { type: 'STAFF', paidCredit: 0, giftCredit: 0, paid: 0, currency: 'USD' } as const;
  const recharge = await createRecharge(ctx, { ...usual, parentId: family.id, ...sale });
  const { paid: amount, currency } = recharge;
  await completeRecharge(ctx, recharge, { amount, currency, method: 'CASH', paymentId: null });
  return recharge.id;
}
