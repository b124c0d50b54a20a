import { sql } from 'kysely';
import { DELETION_OBSTACLES, type DeletionObstacle } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { getAccount } from '../credits/ledger.ts';
import { cutoffAt } from '../enrollments/timing.ts';
import { quoteRefund } from '../refunds/quote.ts';

interface DeletionPreview {
  obstacles: DeletionObstacle[];
  /** The whole balance, and the part of it that was bought at no recorded price. */
  forfeited: number;
  unpriced: number;
}

/** What prevents deleting an account: money that the school may owe, or a teacher about to wait for its child. */
export async function previewDeletion(ctx: Context, parentId: string): Promise<DeletionPreview> {
  const { recharged, consumed, frozen } = await getAccount(ctx, parentId);
  const { shares, leftOut } = await quoteRefund(ctx, parentId);
  const has = async (table: string, condition: ReturnType<typeof sql>): Promise<boolean> =>
    (await sql`select from ${sql.table(table)} where parent_id = ${parentId} and ${condition} limit 1`.execute(ctx.db))
      .rows.length > 0;

  const stands: Record<DeletionObstacle, boolean> = {
    DELETE_CREDIT_REFUNDABLE: shares.length > 0,
    DELETE_LESSON_NEAR: await has('arrangements', sql`status = 'BOOKED' and starts_at < ${cutoffAt(ctx)}`),
    DELETE_CHARGE_DISPUTED: await has('arrangements', sql`disputed`),
    DELETE_PAYMENT_OPEN: await has('recharges', sql`status = 'CREATED'`),
    // An open refund always has credit frozen.
    DELETE_REFUND_OPEN: frozen > 0,
  };
  return {
    obstacles: DELETION_OBSTACLES.filter((obstacle) => stands[obstacle]),
    forfeited: recharged - consumed,
    unpriced: leftOut.NO_PRICE,
  };
}
