import type { Currency } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';
import { notify } from './notify.ts';

interface News extends Pick<NoticeFacts, 'event' | 'credit' | 'frozen' | 'remark'> {
  kind: 'PAYMENT_VOIDED' | 'PAYMENT_REVERSED' | 'REVERSAL_ENDED';
  /** Distinguishes this occasion from the recharge's others of the same kind. */
  occasion?: string;
  /** The money concerned, if not all that was paid. */
  cents?: number;
}

/** Tells the parent what staff, a bank or the provider did to a payment. */
export function tellOfPayment(
  ctx: Context,
  { id, parentId, paid, currency }: { id: string; parentId: string; paid: number; currency: Currency },
  { kind, occasion = '', cents = paid, ...facts }: News,
): Promise<void> {
  const amounts = [{ cents, currency }];
  return notify(ctx, { parentId, kind, cause: `${id}:${occasion}`, subjectId: id, facts: { ...facts, amounts } });
}
