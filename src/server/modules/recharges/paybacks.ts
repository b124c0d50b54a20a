import { sql } from 'kysely';

/** Leaves out opening balances, which were paid before the school moved in, and gifts, which were never paid. */
export const IS_PAYMENT = sql`completed_at is not null and type <> 'SYSTEM' and coalesce(request_id, '') not like 'import:%'`;

/**
 * Everything that has gone back of a purchase. The history, the receipts and the report all read this, so they agree.
 *
 * A part that staff pay in the provider's dashboard is recorded twice: by staff, and by the provider's webhook. So for
 * each part paid by hand, one of the provider's refunds of the same amount is left out.
 */
export const PAYBACKS = sql`
  select part.id::text, recharge_id, 'REFUND' as kind, paid_at as at, cents, credit, gift,
    case when by_hand then part.method else recharges.method end as method
  from refund_parts part join recharges on recharges.id = recharge_id where part.status = 'PAID'
  union all
  select reversal.id, recharges.id, case kind when 'REFUND' then 'PROVIDER_REFUND' else 'CHARGEBACK' end,
    reversal.created_at, amount, 0, 0, recharges.method
  from payment_reversals reversal join recharges using (payment_id)
  where not failed and completed_at is not null and (kind = 'DISPUTE'
    or (select count(*) from payment_reversals twin where twin.payment_id = reversal.payment_id and twin.kind = 'REFUND'
        and not twin.failed and twin.amount = reversal.amount and twin.id <= reversal.id)
      > (select count(*) from refund_parts part where recharge_id = recharges.id and by_hand and cents = reversal.amount
        and coalesce(part.method = recharges.method, true)))
  union all
  select id::text, recharge_id, 'CREDIT', created_at, 0, -amount, 0, null from credit_entries
  where recharge_id is not null and kind = 'REFUND' and cause like 'reversal:%'`;
