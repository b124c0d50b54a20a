import type { Recharge, School } from '../../../../contract/api.ts';

/** The sandbox is a page of this app, which may have been reached at another address than the server knows. */
export function paymentPageOf({ stripeSessionUrl }: Recharge, payments: School['payments']): string | undefined {
  if (!stripeSessionUrl) return undefined;
  return payments === 'SANDBOX' ? location.origin + new URL(stripeSessionUrl).pathname : stripeSessionUrl;
}
