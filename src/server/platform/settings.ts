import type { Localized } from './texts/localized.ts';

/** Money is in cents. The database stores only what differs from the defaults. */
export interface Settings {
  name: Localized;
  /** For a parent whose browser names no usable zone. */
  zoneId: string;
  advisor: { name: Localized; email: string | null; phone: string | null; qrCode: string | null };
  noticeHours: number;
  horizonDays: number;
  pickHoldHours: number;
  suspendHoldDays: number;
  maxWeeklyTimes: number;
  trialsPerFamily: number;
  listPrice: number;
  scholarship: number;
  scholarshipDays: number;
  referralReward: number;
  referralRewardDays: number;
  checkoutMinutes: number;
  maxLeaveDays: number;
  /** How long before a lesson its reminder is sent. */
  reminderHours: number;
}

export const DEFAULT_SETTINGS: Settings = {
  name: { en: 'Chalkbird' },
  zoneId: 'Asia/Shanghai',
  advisor: { name: { en: '' }, email: null, phone: null, qrCode: null },
  noticeHours: 12,
  horizonDays: 21,
  pickHoldHours: 24,
  suspendHoldDays: 14,
  maxWeeklyTimes: 7,
  trialsPerFamily: 3,
  listPrice: 2500,
  scholarship: 2500,
  scholarshipDays: 90,
  referralReward: 5000,
  referralRewardDays: 365,
  checkoutMinutes: 60,
  maxLeaveDays: 28,
  reminderHours: 24,
};
