import type { SettingChanges } from '../../../contract/api.ts';
import { MONEY_RULES, rangeOf } from '../../../contract/school-rules.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { getLogo } from '../../modules/images/logos.ts';
import { lockPrices } from '../../modules/school/currency.ts';
import { changeSettings } from '../../modules/school/school.ts';
import { replanAfterCommit } from '../../planner/due.ts';
import { listFamiliesWithPlans } from '../../planner/requests.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { getZone } from '../../platform/zones.ts';

const DAYS_A_WEEK = 7;

export async function editSettings(
  ctx: Context,
  { currency, expectedCurrency, logo, ...entered }: SettingChanges,
): Promise<void> {
  const before = await lockPrices(ctx, expectedCurrency);
  if (currency && currency !== before.currency) throw new Refusal('CURRENCY_NEEDS_RATE', { currency: before.currency });

  const changes = { ...entered, ...(logo !== undefined && { logo: logo ? await getLogo(ctx, logo) : null }) };
  if (entered.zoneId !== undefined) changes.zoneId = getZone(entered.zoneId);
  for (const name of MONEY_RULES) {
    const value = entered[name];
    if (value === undefined) continue;
    const { min, max } = rangeOf(name, before.currency);
    if (value < min || value > max) throw new Refusal('MALFORMED', { field: name });
    changes[name] = toHundredths(value);
  }

  if (entered.direct) {
    const bank = [entered.direct.bankName, entered.direct.accountName, entered.direct.accountNumber];
    if (bank.some(Boolean) && !bank.every(Boolean)) throw new Refusal('BANK_DETAILS_INCOMPLETE');
  }

  const { noticeHours, horizonDays } = { ...before, ...changes };
  // The horizon must leave every weekly time a booked lesson that can still be cancelled free.
  const leastHorizon = Math.ceil(noticeHours / 24) + DAYS_A_WEEK;
  if (horizonDays < leastHorizon) throw new Refusal('NOTICE_REACHES_HORIZON', { days: leastHorizon });

  await changeSettings(ctx, changes);
  if (noticeHours !== before.noticeHours || horizonDays !== before.horizonDays)
    await replanAfterCommit(ctx, await listFamiliesWithPlans(ctx));
}
