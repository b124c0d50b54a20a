import type { Recharge } from '../../../src/contract/api.ts';
import type { PaymentMethod, PaymentProvider } from '../../../src/contract/enums.ts';

/** A provider's fake, in the terms that `tests/api/every-provider.test.ts` uses for all of them. */
export interface Payer {
  provider: PaymentProvider;
  /** As warnings name it. */
  name: string;
  method: PaymentMethod;
  isYuanOnly: boolean;
  env: Record<string, string>;
  /** Before each test: it is up, refunds succeed, and notifications go to this school. */
  reset: (schoolUrl: string) => void;
  setDown: (isDown: boolean) => void;
  setRefunds: (outcome: 'succeeded' | 'pending' | 'failed') => void;
  /** The parent reaches the provider's cashier with a checkout that was made on a computer. */
  reach: (recharge: Recharge) => Cashier;
  close: () => void;
}

/** Nothing here sends a notification unless it says so. Each that does is true if the school acknowledged it. */
export interface Cashier {
  /** False if it can no longer be paid. */
  pay: () => boolean;
  /** The provider takes the money, whatever it has said of the checkout, and in that amount if one is given. */
  take: (hundredths?: number) => void;
  /** The checkout expires at the provider. */
  expire: () => void;
  notify: () => Promise<boolean>;
  notifyWithFalseSignature: () => Promise<boolean>;
  /** The hundredths of each refund that has been paid, or is being paid. */
  refunds: () => number[];
  /** As staff would on the provider's own site. */
  refundElsewhere: (hundredths: number) => void;
  finishRefunds: () => void;
  notifyOfRefund: () => Promise<boolean>;
}
