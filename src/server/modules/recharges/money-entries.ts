// A recharge, a refund and a dispute each keep only their present state. These entries keep its history, so that a
// correction is a new entry and a past month never changes. Whoever writes them holds the family's lock.
import { sql } from 'kysely';
import type { MoneyEntryKind } from '../../../contract/books.ts';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Row } from '../../platform/database/database.ts';
import { IS_SERVING } from '../families/advisors.ts';
import { IS_PAYMENT, PAYBACKS } from './paybacks.ts';

type Movement = Omit<Row<'moneyEntries'>, 'id' | 'createdAt'>;

const UNDONE_BY: Partial<Record<MoneyEntryKind, MoneyEntryKind>> = {
  PAYMENT: 'VOID',
  IMPORT: 'VOID',
  REFUND: 'REFUND_FAILED',
  PROVIDER_REFUND: 'PROVIDER_REFUND_FAILED',
  CHARGEBACK: 'DISPUTE_WON',
};

/** For a query of `parents`. A family whose advisor has left has none. */
const FAMILY_ADVISOR = sql`(select id from staff where staff.id = parents.advisor_id and ${IS_SERVING})`;

/** Enters whatever has become of these recharges' money since it was last entered. Safe to repeat. */
export async function enterMoney(ctx: Context, rechargeIds: string[]): Promise<void> {
  const standing = await listStanding(ctx, rechargeIds);
  const entered = await listEntered(ctx, rechargeIds);
  const standingOf = new Map(standing.map((each) => [each.subjectId, each]));
  const enteredOf = new Map(entered.map((each) => [each.subjectId, each]));

  const undone = entered
    .filter(({ subjectId, cents }) => standingOf.get(subjectId)?.cents !== cents)
    .map(({ isMatched, kind, cents, credit, ...rest }) => ({
      ...rest,
      kind: isMatched ? 'REFUND_MATCHED' : (UNDONE_BY[kind] ?? kind),
      cents: -cents,
      credit: -credit,
    }));
  const fresh = standing.filter(({ subjectId, cents }) => enteredOf.get(subjectId)?.cents !== cents);
  await insertAll(
    ctx.db,
    'moneyEntries',
    [...undone, ...fresh].map((movement) => ({ ...movement, createdAt: ctx.now })),
  );
}

/** Enters credit that was taken away with no money going back. */
export async function enterWriteOff(ctx: Context, parentId: string, credit: number): Promise<void> {
  if (credit === 0) return;
  const advisorId = sql<string | null>`(select ${FAMILY_ADVISOR} from parents where id = ${parentId})`;
  await ctx.db
    .insertInto('moneyEntries')
    .values({ parentId, kind: 'WRITE_OFF', cents: 0, credit: -credit, advisorId, createdAt: ctx.now })
    .execute();
}

/** A payment is credited to the family's advisor of that day, and so is every later entry about it. */
async function listStanding(ctx: Context, rechargeIds: string[]): Promise<Movement[]> {
  const { rows } = await sql<Movement>`
    select parent_id, recharges.id as recharge_id, recharges.currency, movement.*,
      case when payment.id is null then ${FAMILY_ADVISOR} else payment.advisor_id end as advisor_id
    from (select * from recharges where id = any(${rechargeIds}) and status = 'COMPLETED' and paid > 0) recharges
      join parents on parents.id = parent_id
      left join (select id, recharge_id, advisor_id from money_entries where kind in ('PAYMENT', 'IMPORT')) payment
        on payment.recharge_id = recharges.id,
      lateral (
        select recharges.id::text as subject_id, case when ${IS_PAYMENT} then 'PAYMENT' else 'IMPORT' end as kind,
          paid as cents, paid_credit + gift_credit as credit, provider, coalesce(method, 'OTHERS') as method,
          case when provider = 'DIRECT' then checkout_id else coalesce(payment_id, recharges.reference) end as reference
        union all
        select payback.id, kind, -payback.cents, -(payback.credit + payback.gift),
          case when coalesce(payback.method = recharges.method, true) then provider end, coalesce(payback.method, 'OTHERS'),
          case when kind = 'REFUND' then coalesce(part.provider_id, part.reference) else payback.id end
        from (${PAYBACKS}) payback
          left join refund_parts part on part.recharge_id = recharges.id and part.id::text = payback.id
        where payback.recharge_id = recharges.id and kind <> 'CREDIT'
      ) movement`.execute(ctx.db);
  return rows;
}

/**
 * The latest entry of each subject that has not been undone. A refund in the provider's dashboard that still stands,
 * but is no longer counted, has been matched with the one that staff recorded.
 */
async function listEntered(ctx: Context, rechargeIds: string[]): Promise<(Movement & { isMatched: boolean })[]> {
  const { rows } = await sql<Movement & { isMatched: boolean }>`
    select distinct on (subject_id) parent_id, recharge_id, currency, subject_id, kind, cents, credit, provider, method,
      reference, advisor_id,
      kind = 'PROVIDER_REFUND' and exists (select from payment_reversals where id = subject_id and not failed) as is_matched
    from (
      select *, sum(cents) over (partition by subject_id) as net from money_entries where recharge_id = any(${rechargeIds})
    ) entry
    where cents = net and kind = any(${Object.keys(UNDONE_BY)})
    order by subject_id, created_at desc`.execute(ctx.db);
  return rows;
}
