import type { School } from '../../../../contract/api.ts';
import {
  MAX_RECHARGE_DOLLARS,
  MIN_DOLLARS_AFTER_COUPON,
  MIN_RECHARGE_DOLLARS,
} from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';

export type QuotedRules = Record<keyof School['rules'] | 'school' | 'minimum' | 'maximum' | 'afterCoupon', string>;

/** The school's settings in words, each with its unit, for a sentence to quote. */
export function quoteRules({ name, rules }: School): QuotedRules {
  return {
    school: name,
    maxLeaveDays: m.days({ count: rules.maxLeaveDays }),
    reminderHours: m.hours({ count: rules.reminderHours }),
    noticeHours: m.hours({ count: rules.noticeHours }),
    horizonDays: m.days({ count: rules.horizonDays }),
    pickHoldHours: m.hours({ count: rules.pickHoldHours }),
    suspendHoldDays: m.days({ count: rules.suspendHoldDays }),
    maxWeeklyTimes: String(rules.maxWeeklyTimes),
    trialsPerFamily: String(rules.trialsPerFamily),
    listPrice: formatOffer(rules.listPrice),
    scholarship: formatOffer(rules.scholarship),
    scholarshipDays: m.days({ count: rules.scholarshipDays }),
    referralReward: formatOffer(rules.referralReward),
    referralRewardDays: m.days({ count: rules.referralRewardDays }),
    checkoutMinutes: m.minutes({ count: rules.checkoutMinutes }),
    minimum: formatOffer(MIN_RECHARGE_DOLLARS),
    maximum: formatOffer(MAX_RECHARGE_DOLLARS),
    afterCoupon: formatOffer(MIN_DOLLARS_AFTER_COUPON),
  };
}
