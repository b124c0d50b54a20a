import type { Currency } from '../../contract/enums.ts';
import { scaled } from '../../contract/money-limits.ts';
import type { MoneyRule } from '../../contract/school-rules.ts';
import type { DirectAccounts } from '../../contract/api.ts';
import { EDITIONS } from '../../contract/editions.ts';
import type { Localized } from './texts/localized.ts';

/** Money is in hundredths of `currency`. The database stores only what differs from the defaults. */
export interface Settings {
  name: Localized;
  /** `width` is in CSS pixels, at the height at which it is shown. */
  logo: { imageId: string; width: number } | null;
  /** As `#1A2B3C`. */
  color: string | null;
  companyName: string | null;
  icpNumber: string | null;
  /** The school's zone, also given to a parent whose browser names no usable one. */
  zoneId: string;
  /** The currency in which the school sells. */
  currency: Currency;
  advisor: { name: Localized; email: string | null; phone: string | null; qrCode: string | null };
  /** A picture of the code by which a parent follows the school's WeChat account. */
  wechatQrCode: string | null;
  direct: DirectAccounts;
  noticeHours: number;
  horizonDays: number;
  pickHoldHours: number;
  suspendHoldDays: number;
  /** How long a freed place is held for the first on its waiting list. */
  offerHoldHours: number;
  maxWeeklyTimes: number;
  trialsPerFamily: number;
  listPrice: number;
  scholarship: number;
  scholarshipDays: number;
  referralReward: number;
  referralRewardDays: number;
  checkoutMinutes: number;
  maxLeaveDays: number;
  /** The percentage of the pay rate that a teacher gets when no child came. */
  missedLessonShare: number;
  /** How long before a lesson its reminder is sent. */
  reminderHours: number;
  /** How long a photo or a recording that was handed in is kept. */
  homeworkDays: number;
}

export const DEFAULT_SETTINGS: Settings = {
  name: { en: EDITIONS.school.name },
  logo: null,
  color: null,
  companyName: null,
  icpNumber: null,
  zoneId: 'Asia/Shanghai',
  currency: 'USD',
  advisor: { name: { en: '' }, email: null, phone: null, qrCode: null },
  wechatQrCode: null,
  direct: {
    wechatPayQrCode: null,
    alipayQrCode: null,
    bankQrCode: null,
    bankName: '',
    accountName: '',
    accountNumber: '',
    note: { en: '' },
  },
  noticeHours: 12,
  horizonDays: 21,
  pickHoldHours: 24,
  suspendHoldDays: 14,
  offerHoldHours: 24,
  maxWeeklyTimes: 7,
  trialsPerFamily: 3,
  ...defaultPrices('USD'),
  scholarshipDays: 90,
  referralRewardDays: 365,
  checkoutMinutes: 60,
  maxLeaveDays: 28,
  missedLessonShare: 100,
  reminderHours: 24,
  homeworkDays: 90,
};

function defaultPrices(currency: Currency): Pick<Settings, MoneyRule> {
  const cents = (amount: number): number => scaled(amount, currency) * 100;
  return { listPrice: cents(25), scholarship: cents(25), referralReward: cents(50) };
}

export function withDefaults(stored: Partial<Settings>): Settings {
  return { ...DEFAULT_SETTINGS, ...(stored.currency && defaultPrices(stored.currency)), ...stored };
}
