import { sql } from 'kysely';
import type { Debit } from '../../modules/recharges/allot-use.ts';
import { debitsOf, PURCHASE_ORDER } from '../../modules/recharges/unused-credit.ts';
import type { Database, Row } from '../../platform/database/database.ts';
import { nest, unnest } from '../../platform/database/nested-rows.ts';

const FAMILIES_AT_A_TIME = 200;

export type Purchase = Pick<
  Row<'recharges'>,
  'id' | 'status' | 'type' | 'currency' | 'paid' | 'paidCredit' | 'giftCredit' | 'frozenCredit' | 'removedCredit'
> & { completedAt: Date; voidedAt: Date | null };

export type Part = Pick<Row<'refundParts'>, 'id' | 'rechargeId' | 'status' | 'credit' | 'gift' | 'cents'> & {
  askedAt: Date;
  releasedAt: Date | null;
};

interface Dated {
  rechargeId: string;
  at: Date;
}
type Money = Dated & Pick<Row<'moneyEntries'>, 'kind' | 'cents'>;
type Freeze = Dated & { credit: number };
/** Credit that left a purchase: by a part of a refund, or with none, after a refund or a dispute at the provider. */
type Removal = Dated & { credit: number; partId: string | null };
/** `period` is the number of cut-off dates that had passed. */
interface Lessons {
  period: number;
  credit: number;
}

/** All that the books know of one family. */
export interface History {
  parentId: string;
  /** The credit consumed, as the family's account has it now. */
  consumed: number;
  /** The purchases, in the order in which their credit is used. */
  purchases: Purchase[];
  parts: Part[];
  money: Money[];
  freezes: Freeze[];
  removals: Removal[];
  debits: Debit[];
  lessons: Lessons[];
}

/**
 * Reads a few families a statement, so that memory does not grow with the school and each family is read at one
 * instant.
 */
export async function* readHistories(db: Database, dates: Date[], parentIds?: string[]): AsyncGenerator<History> {
  const all = selectHistories(db, dates);
  const histories = parentIds ? all.where(sql<boolean>`parent_id = any(${parentIds}::uuid[])`) : all;
  for (let after = '00000000-0000-0000-0000-000000000000'; ;) {
    const rows = await histories.where('parentId', '>', after).limit(FAMILIES_AT_A_TIME).execute();
    for (const row of rows) {
      after = row.parentId;
      yield {
        parentId: row.parentId,
        consumed: row.consumed,
        purchases: unnest(row.purchases, { completedAt: true, voidedAt: true }),
        parts: unnest(row.parts, { askedAt: true, releasedAt: true }),
        money: unnest(row.money, { at: true }),
        freezes: unnest(row.freezes, { at: true }),
        removals: unnest(row.removals, { at: true }),
        debits: unnest(row.debits, { at: true }),
        lessons: unnest(row.lessons, {}),
      };
    }
    if (rows.length < FAMILIES_AT_A_TIME) return;
  }
}

function selectHistories(db: Database, dates: Date[]) {
  const ofOwnPurchases = sql`recharge_id = any(array(select id from recharges where parent_id = account.parent_id))`;
  const purchases = sql<Purchase>`(
    select id, status, type, currency, paid, paid_credit, gift_credit, frozen_credit, removed_credit, completed_at,
      case status when 'VOIDED' then voided_at end as voided_at
    from recharges where parent_id = account.parent_id and completed_at is not null order by ${PURCHASE_ORDER})`;
  const parts = sql<Part>`(
    select part.id, recharge_id, part.status, credit, gift, cents, asked_at,
      case part.status when 'RELEASED' then decided_at end as released_at
    from refunds join refund_parts part on refund_id = refunds.id where parent_id = account.parent_id)`;
  const money = sql<Money>`(select recharge_id, created_at as at, kind, cents from money_entries where ${ofOwnPurchases})`;
  const freezes = sql<Freeze>`(
    select recharge_id, created_at as at, amount as credit from credit_freezes where ${ofOwnPurchases})`;
  const removals = sql<Removal>`(
    select recharge_id, created_at as at, -amount as credit,
      case when cause like 'refund%' then split_part(cause, ':', 2) end as part_id
    from credit_entries where ${ofOwnPurchases} and kind = 'REFUND' and cause not like 'void:%')`;
  const lessons = sql<Lessons>`(
    select width_bucket(created_at, ${dates}::timestamptz[]) as period, -sum(amount) as credit from credit_entries
    where parent_id = account.parent_id and kind = 'LESSON' and recharge_id is null group by 1)`;

  return db
    .selectFrom('creditAccounts as account')
    .select(['parentId', 'consumed', nest(purchases).as('purchases'), nest(parts).as('parts')])
    .select([nest(money).as('money'), nest(freezes).as('freezes'), nest(removals).as('removals')])
    .select([nest(debitsOf(sql`account.parent_id`)).as('debits'), nest(lessons).as('lessons')])
    .orderBy('parentId');
}
