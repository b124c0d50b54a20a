// The one interface of a payment provider. Amounts are in hundredths of the checkout's own currency.
import type { IncomingHttpHeaders } from 'node:http';
import type { Currency, DisputeStage, Language, PaymentMethod, PaymentProvider } from '../../../contract/enums.ts';
import type { Browser } from '../browser.ts';
import type { Database } from '../database/database.ts';
import type { Settings } from '../settings.ts';

/**
 * Every asynchronous member may call the network, so none runs inside a transaction, and `inTime` gives each a
 * deadline.
 */
export interface Payments {
  /** For logs, warnings and `doctor`. */
  name: string;
  /** The demo's sandbox, which takes no money. */
  isStandIn?: true;
  /** Why the provider takes no new checkout now. Without a `browser`, only a reason that holds in every browser. */
  obstacle?: (ctx: PaymentContext, browser?: Browser) => ProviderObstacle | undefined;
  /** A `Refusal` reaches the parent as it is. Any other failure is an outage. */
  open: (ctx: PaymentContext, order: CheckoutOrder) => Promise<OpenedCheckout>;
  /** `open` only signs an address, so its success says nothing of the provider's health. */
  opensOffline?: true;
  /** For a provider whose order serves only one device: replaces it with one for this device, unless it is paid. */
  reorder?: (ctx: PaymentContext, checkout: Checkout, device: PayerDevice) => Promise<void>;
  query: (ctx: PaymentContext, checkout: Checkout) => Promise<CheckoutReport>;
  /** Expires the checkout and returns its state, which may be `paid`. `open` means that it cannot be closed. */
  close: (ctx: PaymentContext, checkout: Checkout) => Promise<CheckoutReport>;
  /**
   * Creates the attempt's refund, or returns its state if it exists. Rejects if the outcome is unknown. Without it,
   * staff pay refunds by hand.
   */
  refund?: (ctx: PaymentContext, order: RefundOrder) => Promise<RefundReport>;
  /** For the methods whose payments can be refunded for only so many days. */
  refundDays?: Partial<Record<PaymentMethod, number>>;
  /** Undefined if the provider does not know the dispute. */
  findDispute?: (id: string) => Promise<Reversal | undefined>;
  webhook?: Webhook;
  /**
   * Checks the credentials without changing anything, and rejects with the reason. Absent for a provider with no
   * network.
   */
  check?: () => Promise<void>;
  /** What is wrong with the account's set-up, as far as reading it can tell. */
  examine?: (publicUrl: string) => Promise<SetupProblem[]>;
}

/** The part of a request's context that a provider reads. */
export interface PaymentContext {
  db: Database;
  now: Date;
  settings: Settings;
  publicUrl: string;
}

/** Each is also the code with which a checkout is refused. */
export type ProviderObstacle = 'PAYMENT_NOT_CONFIGURED' | 'PROVIDER_WRONG_CURRENCY' | 'PROVIDER_WRONG_BROWSER';

export interface PayerDevice {
  browser: Browser;
  ip: string;
  /** The payer's WeChat id under the school's service account, if that is known. */
  openid?: string;
}

/** Who is paying, and from where. */
export interface Payer extends PayerDevice {
  parentId: string;
  language: Language;
}

export interface CheckoutOrder extends Payer {
  rechargeId: string;
  amount: number;
  currency: Currency;
  description: string;
  email: string | null;
}

/** What a provider keeps with a recharge, such as the code that a page of ours shows. It is erased with the family. */
export type CheckoutData = Partial<Record<string, string>>;

export interface OpenedCheckout {
  /** The provider's id for the checkout, by which its notifications find the recharge. */
  checkoutId: string;
  /** The page to open: the provider's, or one of ours. */
  url: string;
  /** On the school's clock. */
  payableUntil: Date;
  data?: CheckoutData;
}

/** A checkout that was opened, as its recharge holds it. */
export interface Checkout {
  rechargeId: string;
  provider: PaymentProvider;
  checkoutId: string;
  amount: number;
  currency: Currency;
  payableUntil: Date;
  data: CheckoutData;
}

/**
 * A checkout's state at the provider. `pending` is a delayed method that has not settled. An `unknown` checkout was
 * made under another account, where it may still be paid. `unclosable` says that `close` would leave it open.
 */
export type CheckoutReport =
  | { state: 'open' | 'pending' | 'expired' | 'failed' | 'unknown'; unclosable?: true }
  | { state: 'paid'; amount: number; currency: string; method: PaymentMethod | null; paymentId: string | null };

/** A refund or a dispute that was started at the provider. */
export interface Reversal {
  id: string;
  paymentId: string;
  kind: 'REFUND' | 'DISPUTE';
  amount: number;
  /** The reversal takes no money: a refund that failed, an inquiry, or a dispute that the school won. */
  failed: boolean;
  /** A dispute's stage, or null for a refund. */
  stage: DisputeStage | null;
}

/** One try at paying one part of a refund that the school approved. */
export interface RefundAttempt {
  partId: string;
  attempt: number;
}

export interface RefundOrder extends RefundAttempt {
  paymentId: string;
  amount: number;
  /** The whole payment's amount. */
  paid: number;
  currency: Currency;
  /** The provider's id for this attempt, once it has answered. */
  refundId: string | null;
  /** The school has heard of a refund or a dispute of this payment that was begun at the provider. */
  isReversed: boolean;
}

export const REFUNDED_ELSEWHERE = 'This payment already has a refund that was made outside the school’s console.';

/** A failure has no `id` if the provider refused to make the refund at all. */
export type RefundReport =
  { state: 'pending' | 'succeeded'; id: string } | { state: 'failed'; id: string | null; reason: string };

/** `rechargeId` is only for the log, and says that the checkout is this product's. */
export type ProviderEvent =
  | { about: 'checkout'; checkoutId: string; rechargeId: string | undefined; report: CheckoutReport }
  | { about: 'reversal'; reversal: Reversal; own?: RefundAttempt & { report: RefundReport } };

export interface Webhook {
  path: `/api/webhooks/${string}`;
  /** Refuses a body that the provider did not sign. Undefined for an event that the school ignores. */
  read: (body: Buffer, headers: IncomingHttpHeaders) => ProviderEvent | undefined | Promise<ProviderEvent | undefined>;
  /** The answer that stops the provider from sending the notification again: text, or JSON. */
  acknowledgement: string | object;
}

export interface SetupProblem {
  level: 'note' | 'fault';
  /** Says what to fix. */
  text: string;
}
