import { scaled } from '../../contract/money-limits.ts';
import type { Context } from '../platform/context.ts';

/** Converts an amount at the scale of 1 into the cents of a round price in the demo's currency. */
export function price(ctx: Context, amount: number): number {
  return scaled(amount, ctx.settings.currency) * 100;
}
