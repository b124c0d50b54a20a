// The school's money as the test itself counts it. Every figure that the product gives is held to this.
import type { Family } from '../support/family.ts';
import type { Cashier, Payer } from '../support/payers/payer.ts';
import { sum } from './choices.ts';

export const CURRENCIES = ['USD', 'CNY'] as const;
export type Currency = (typeof CURRENCIES)[number];

export interface Purchase {
  /** The recharge's. */
  id: string;
  family: Family;
  currency: Currency;
  cents: number;
  paidCredit: number;
  /** With its gift. */
  credit: number;
}

export interface Checkout extends Purchase {
  payer: Payer;
  /** Brings the parent to the provider's cashier. Until then Alipay has no trade, and so none to close. */
  reach: () => Cashier;
  cashier?: Cashier;
  openedAt: Date;
  isPaid: boolean;
  /** The school has had the chance to learn that it was paid. */
  isHeard: boolean;
  /** A newer checkout could not close it, and no later one asks about it. */
  isSetAside?: boolean;
  isPaidAfterClosing?: boolean;
}

/** One purchase's share of a refund. Its credit is frozen in every state but `paid`. */
export interface RefundPart {
  refundId: string;
  purchase: Purchase | Checkout;
  cents: number;
  credit: number;
  /** `pending` is on its way at the provider. `settled` has arrived, and the school has not heard. */
  state: 'asked' | 'toPayByHand' | 'failed' | 'pending' | 'settled' | 'paid';
  isRetried?: boolean;
  isPaidByHand?: boolean;
}

export class CountedMoney {
  currency: Currency = 'USD';
  /** In the present currency's cents. */
  readonly prices = { LIST_PRICE: 2500, SCHOLARSHIP: 2500, REFERRAL_REWARD: 5000, CARD_PRICE: 10_000 };
  /** By coupon, its cents while it is unused. */
  readonly coupons = new Map<string, number>();
  readonly checkouts: Checkout[] = [];
  /** Orders to pay the school directly that staff have not decided. */
  readonly claims = new Map<Purchase, 'unclaimed' | 'waiting'>();
  /** Those that staff have recorded or confirmed. */
  readonly payments: (Purchase & { isVoided: boolean })[] = [];
  /** Of the refunds that were neither declined nor taken back. */
  parts: RefundPart[] = [];
  readonly adjustments: { parentId: string; credit: number }[] = [];
  /** By arrangement: the credit that the rules say it has cost. */
  readonly charges = new Map<string, { parentId: string; credit: number }>();
  /** The payment that a bank has taken back just now. */
  chargedBack?: Pick<Purchase, 'cents' | 'currency'>;

  /** Every payment that has been credited, voided ones too. */
  get purchases(): (Purchase & { isVoided?: boolean })[] {
    return [...this.checkouts.filter(({ isHeard }) => isHeard), ...this.payments];
  }

  /** In cents. Currencies are never summed. */
  totalsIn(currency: Currency) {
    const purchases = this.purchases.filter((purchase) => purchase.currency === currency);
    const parts = this.parts.filter(({ purchase }) => purchase.currency === currency);
    return {
      received: sum(purchases, ({ cents }) => cents),
      voided: sum(purchases, ({ cents, isVoided }) => (isVoided ? cents : 0)),
      refunded: sum(parts, ({ cents, state }) => (state === 'paid' ? cents : 0)),
      toRefund: sum(parts, ({ cents, state }) => (state === 'paid' ? 0 : cents)),
      chargedBack: this.chargedBack?.currency === currency ? this.chargedBack.cents : 0,
    };
  }

  /** In hundredths of a lesson. */
  accountOf(parentId: string) {
    const bought = this.purchases.filter(({ family, isVoided }) => family.id === parentId && !isVoided);
    const parts = this.parts.filter(({ purchase }) => purchase.family.id === parentId);
    const adjusted = this.adjustments.filter((adjustment) => adjustment.parentId === parentId);
    return {
      recharged:
        sum(bought, ({ credit }) => credit) +
        sum(adjusted, ({ credit }) => Math.max(credit, 0)) -
        sum(parts, ({ credit, state }) => (state === 'paid' ? credit : 0)),
      consumed:
        sum([...this.charges.values()], (charge) => (charge.parentId === parentId ? charge.credit : 0)) +
        sum(adjusted, ({ credit }) => Math.max(-credit, 0)),
      frozen: sum(parts, ({ credit, state }) => (state === 'paid' ? 0 : credit)),
    };
  }

  /** The timer asks the providers about every open checkout and pending refund. */
  noteTimerRun() {
    for (const checkout of this.checkouts) checkout.isHeard = checkout.isPaid;
    for (const part of this.parts) if (part.state === 'settled') part.state = 'paid';
  }
}
