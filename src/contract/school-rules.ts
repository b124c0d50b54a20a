// The bounds of what an owner sets, for the console's forms and the server alike.
import type { Currency } from './enums.ts';
import { scaled } from './money-limits.ts';

export const PRICE_LIMITS = {
  lessons: 5000,
  couponDays: 3650,
  couponDescription: 200,
};

interface Rule {
  unit: 'minutes' | 'hours' | 'days' | 'times' | 'lessons' | 'percent' | 'money';
  min: number;
  max: number;
}

/** A range of money is at the scale of 1. Read it through `rangeOf`. */
export const RULES = {
  noticeHours: { unit: 'hours', min: 1, max: 168 },
  horizonDays: { unit: 'days', min: 8, max: 90 },
  reminderHours: { unit: 'hours', min: 1, max: 168 },
  pickHoldHours: { unit: 'hours', min: 1, max: 168 },
  suspendHoldDays: { unit: 'days', min: 1, max: 90 },
  offerHoldHours: { unit: 'hours', min: 1, max: 168 },
  maxLeaveDays: { unit: 'days', min: 1, max: 180 },
  maxWeeklyTimes: { unit: 'times', min: 1, max: 21 },
  trialsPerFamily: { unit: 'lessons', min: 0, max: 20 },
  homeworkDays: { unit: 'days', min: 7, max: 730 },
  missedLessonShare: { unit: 'percent', min: 0, max: 100 },
  listPrice: { unit: 'money', min: 1, max: 1000 },
  // Stripe keeps a payment page open for more than half an hour, and less than a day.
  checkoutMinutes: { unit: 'minutes', min: 31, max: 1439 },
  scholarship: { unit: 'money', min: 0, max: 1000 },
  scholarshipDays: { unit: 'days', min: 1, max: PRICE_LIMITS.couponDays },
  // The invitation screens are built around this reward, so it cannot be zero.
  referralReward: { unit: 'money', min: 1, max: 1000 },
  referralRewardDays: { unit: 'days', min: 1, max: PRICE_LIMITS.couponDays },
} satisfies Record<string, Rule>;
export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];
/** The rules that visitors may read, which leave out what teachers are paid. */
export const PUBLIC_RULES = RULE_NAMES.filter((name) => name !== 'missedLessonShare');

export const MONEY_RULES = ['listPrice', 'scholarship', 'referralReward'] as const satisfies RuleName[];
export type MoneyRule = (typeof MONEY_RULES)[number];

export function rangeOf(name: RuleName, currency: Currency): { min: number; max: number } {
  const { unit, min, max } = RULES[name];
  return unit === 'money' ? { min: scaled(min, currency), max: scaled(max, currency) } : { min, max };
}

/** The pages of the parent's app that a school may word for itself. */
export const PAGE_KINDS = ['SERVICE', 'TERMS', 'PRIVACY', 'CLASSROOM'] as const;
export type PageKind = (typeof PAGE_KINDS)[number];
export const MAX_PAGE_LENGTH = 30_000;

export const SETUP_STEPS = [
  'name',
  'advisor',
  'course',
  'teacher',
  'slots',
  'card',
  'mail',
  'payments',
  'staff',
  'import',
] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];

/**
 * How money went back: as the school's refund, or at the provider. VOIDED no longer occurs, and stays because a release
 * had it.
 */
export const PAYBACK_KINDS = ['REFUNDED', 'REVERSED', 'VOIDED'] as const;
