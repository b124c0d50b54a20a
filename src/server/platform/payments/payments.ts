import type { Language, PaymentMethod } from '../../../contract/enums.ts';
import type { Context } from '../context.ts';

export interface CheckoutOrder {
  rechargeId: string;
  /** US cents. */
  amount: number;
  description: string;
  email: string;
  language: Language;
}

/** The provider's word on a checkout. `pending` is a delayed method that has not settled yet. */
export type CheckoutReport =
  | { state: 'open' | 'pending' | 'expired' | 'failed' }
  | { state: 'paid'; amount: number; currency: string; method: PaymentMethod; paymentId: string };

/** Every method may call the network, so none runs inside a transaction. */
export interface Payments {
  kind: 'SANDBOX' | 'STRIPE';
  open: (ctx: Context, order: CheckoutOrder) => Promise<{ checkoutId: string; url: string }>;
  query: (ctx: Context, checkoutId: string) => Promise<CheckoutReport>;
  /** Makes sure that it can no longer be paid, and says how it ended: it may have been paid just before. */
  close: (ctx: Context, checkoutId: string) => Promise<CheckoutReport>;
}
