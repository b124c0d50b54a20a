import { sql } from 'kysely';
import type { Needs } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { selectWaitingClaims } from '../../modules/recharges/claims.ts';
import { shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

/** The waiting claims of one family, or of the whole school. */
export async function viewWaitingClaims(
  ctx: ParentContext,
  limit: number,
  parentId?: string,
): Promise<Needs['claims']> {
  const rows = await selectWaitingClaims(ctx, parentId)
    .innerJoin('parents', 'parents.id', 'recharges.parentId')
    .select([FAMILY_NAME.as('familyName'), sql<number>`count(*) over ()`.as('total')])
    .limit(limit)
    .execute();
  const items = rows.map(({ id, reference, method, currency, ...row }) => ({
    ...{ id, reference, method, currency },
    family: { id: row.parentId, name: row.familyName },
    amount: fromHundredths(row.paid),
    lessons: fromHundredths(row.paidCredit + row.giftCredit),
    orderedAt: shown(ctx, row.createdAt),
    claimedAt: shown(ctx, row.claimedAt),
    hasScreenshot: row.screenshotId !== null,
  }));
  return { total: rows[0]?.total ?? 0, items };
}
