import { toHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { Refusal } from '../../platform/refusal.ts';

/** A course's credits, or a teacher's price factor, where nobody has set them. */
export const DEFAULT_PRICE = 100;

export function refuseUnlessOwner({ viewer }: StaffContext): void {
  if (viewer.role !== 'OWNER') throw new Refusal('OWNER_SETS_PRICES');
}

/** The price to store, in hundredths. Only the owner may change it: others leave it out or send it back unchanged. */
export function resolvePrice(ctx: StaffContext, wanted: number | undefined, current: number): number {
  const price = wanted === undefined ? current : toHundredths(wanted);
  if (price !== current) refuseUnlessOwner(ctx);
  return price;
}
