// The books' enumerations, which the console needs without the schemas.
import { PAYMENT_PROVIDERS } from './enums.ts';

/** The kinds of entry in the list of payments. Each kind that moves money is followed by those that undo it. */
export const PAYMENT_ENTRY_KINDS = [
  'PAYMENT',
  'VOID',
  'REFUND',
  'REFUND_FAILED',
  'PROVIDER_REFUND',
  'PROVIDER_REFUND_FAILED',
  'REFUND_MATCHED',
  'CHARGEBACK',
  'DISPUTE_WON',
  'WRITE_OFF',
] as const;
export type PaymentEntryKind = (typeof PAYMENT_ENTRY_KINDS)[number];
/** An imported balance was paid before the school moved in. */
export type MoneyEntryKind = PaymentEntryKind | 'IMPORT';

/** `STAFF` is money that staff recorded, with no provider. */
export const PAYMENT_SOURCES = [...PAYMENT_PROVIDERS, 'STAFF'] as const;
export type PaymentSource = (typeof PAYMENT_SOURCES)[number];

/** The figures that change the amount owed in a month, in the order of the sum, each with its sign. */
export const BOOK_MOVEMENTS = [
  ['moneyIn', 1],
  ['imported', 1],
  ['refunds', -1],
  ['charged', -1],
  ['writeOffs', -1],
  ['voids', -1],
] as const;
export type BookMovement = (typeof BOOK_MOVEMENTS)[number][0];
