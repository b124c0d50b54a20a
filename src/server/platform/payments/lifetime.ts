import { after, MINUTE } from '../clock.ts';
import type { Checkout, PaymentContext } from './payments.ts';

/** Stripe accepts a checkout lifetime of 30 minutes to 24 hours. A minute at each end allows for clock skew. */
const LIFETIME_MINUTES = { min: 31, max: 24 * 60 - 1 };
const CLOCK_SKEW = MINUTE;

/** How long a real provider's page can be paid. */
export function checkoutLifeMinutes(ctx: PaymentContext): number {
  return Math.min(Math.max(ctx.settings.checkoutMinutes, LIFETIME_MINUTES.min), LIFETIME_MINUTES.max);
}

/** When a checkout that opens now ends: on the school's clock, and in real time, which the provider goes by. */
export function checkoutEnd(ctx: PaymentContext): { payableUntil: Date; atProvider: Date } {
  const life = checkoutLifeMinutes(ctx) * MINUTE;
  return { payableUntil: after(ctx.now, life), atProvider: new Date(Date.now() + life) };
}

/** Whether a checkout's time is up by the provider's clock too. */
export function isOverdue(ctx: PaymentContext, { payableUntil }: Checkout): boolean {
  return ctx.now >= after(payableUntil, CLOCK_SKEW);
}
