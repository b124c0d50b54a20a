import type { School } from '../../../../contract/api.ts';
import { moneyLimits } from '../../../../contract/money-limits.ts';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';

export type QuotedRules = Record<
  keyof School['rules'] | 'school' | 'currency' | 'minimum' | 'maximum' | 'afterCoupon',
  string
>;

/** The school's settings in words, each with its unit, for a sentence to quote. */
export function quoteRules({ name, currency, rules }: School): QuotedRules {
  const limits = moneyLimits(currency);
  return {
    school: name,
    currency: m.currency_name({ currency }),
    maxLeaveDays: m.days({ count: rules.maxLeaveDays }),
    homeworkDays: m.days({ count: rules.homeworkDays }),
    reminderHours: m.hours({ count: rules.reminderHours }),
    noticeHours: m.hours({ count: rules.noticeHours }),
    horizonDays: m.days({ count: rules.horizonDays }),
    pickHoldHours: m.hours({ count: rules.pickHoldHours }),
    suspendHoldDays: m.days({ count: rules.suspendHoldDays }),
    offerHoldHours: m.hours({ count: rules.offerHoldHours }),
    maxWeeklyTimes: String(rules.maxWeeklyTimes),
    trialsPerFamily: String(rules.trialsPerFamily),
    listPrice: formatOffer(rules.listPrice, currency),
    scholarship: formatOffer(rules.scholarship, currency),
    scholarshipDays: m.days({ count: rules.scholarshipDays }),
    referralReward: formatOffer(rules.referralReward, currency),
    referralRewardDays: m.days({ count: rules.referralRewardDays }),
    checkoutMinutes: m.minutes({ count: rules.checkoutMinutes }),
    minimum: formatOffer(limits.minRecharge, currency),
    maximum: formatOffer(limits.maxRecharge, currency),
    afterCoupon: formatOffer(limits.minAfterCoupon, currency),
  };
}
