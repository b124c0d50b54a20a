import type { BookMovement, PaymentEntryKind, PaymentSource } from '../../../../contract/books.ts';
import { m } from '../../../shared/messages.ts';

type Text = () => string;

export const MOVEMENTS: Record<BookMovement, { label: Text; hint: Text }> = {
  moneyIn: { label: m.books_figure_moneyIn, hint: m.books_money_in_hint },
  imported: { label: m.books_figure_imported, hint: m.books_imported_hint },
  refunds: { label: m.books_figure_refunds, hint: m.books_refunds_hint },
  charged: { label: m.books_figure_charged, hint: m.books_charged_hint },
  writeOffs: { label: m.books_figure_writeOffs, hint: m.books_write_offs_hint },
  voids: { label: m.books_figure_voids, hint: m.books_voids_hint },
};

export const KINDS: Record<PaymentEntryKind, { label: Text; color: string }> = {
  PAYMENT: { label: m.books_kind_PAYMENT, color: 'green' },
  VOID: { label: m.books_kind_VOID, color: 'gray' },
  REFUND: { label: m.books_kind_REFUND, color: 'orange' },
  REFUND_FAILED: { label: m.books_kind_REFUND_FAILED, color: 'gray' },
  PROVIDER_REFUND: { label: m.books_kind_PROVIDER_REFUND, color: 'orange' },
  PROVIDER_REFUND_FAILED: { label: m.books_kind_PROVIDER_REFUND_FAILED, color: 'gray' },
  REFUND_MATCHED: { label: m.books_kind_REFUND_MATCHED, color: 'gray' },
  CHARGEBACK: { label: m.books_kind_CHARGEBACK, color: 'red' },
  DISPUTE_WON: { label: m.books_kind_DISPUTE_WON, color: 'green' },
  WRITE_OFF: { label: m.books_kind_WRITE_OFF, color: 'gray' },
};

export const SOURCES: Record<PaymentSource, Text> = {
  STRIPE: m.books_source_STRIPE,
  WECHAT_PAY: m.books_source_WECHAT_PAY,
  ALIPAY: m.books_source_ALIPAY,
  DIRECT: m.books_source_DIRECT,
  SANDBOX: m.books_source_SANDBOX,
  STAFF: m.books_source_STAFF,
};
