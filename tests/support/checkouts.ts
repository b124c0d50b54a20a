import type { Currency, PaymentProvider } from '../../src/contract/enums.ts';
import { changeSettings } from '../../src/server/modules/school/school.ts';
import type { Family } from './family.ts';
import type { TestSchool } from './school.ts';
import { addCard } from './staff.ts';

/** Only the setting changes: no price is converted. A lesson is 100, and a scholarship 200. */
export async function sellIn(school: TestSchool, currency: Currency) {
  await changeSettings(await school.context(), { currency, listPrice: 10_000, scholarship: 20_000 });
}

/** Eight lessons for 1,000.10 after the family's scholarship. */
export async function couponOrder(school: TestSchool, family: Family, provider: PaymentProvider) {
  const rechargeCardId = await addCard(school, { price: 120_010 });
  const usable = () => family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  return { usable, order: { provider, rechargeCardId, acquiredCouponId: (await usable())[0]!.id } };
}

/** As it is stored, without asking its provider. */
export function storedRecharge(school: TestSchool, id: string) {
  return school.db.selectFrom('recharges').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}
