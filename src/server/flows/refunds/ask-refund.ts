import { isDeepStrictEqual } from 'node:util';
import { freezeCredit } from '../../modules/credits/ledger.ts';
import { creditOf, quoteRefund, totalsOf, type Quote, type Total } from '../../modules/refunds/quote.ts';
import { createRefund, findAskedRefund, listParts, type Share } from '../../modules/refunds/refunds.ts';
import { carryOut, lockFamily } from '../../planner/act.ts';
import { takeCredit } from '../../planner/changes/credit.ts';
import type { Plan } from '../../planner/plan.ts';
import { preview, type Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

export async function previewRefund(ctx: Context, parentId: string): Promise<Quote & { plan: Plan }> {
  const quote = await quoteRefund(ctx, parentId);
  return { ...quote, plan: await preview(ctx, freezeChange(parentId, quote.shares)) };
}

function freezeChange(parentId: string, shares: Share[]): Change {
  return {
    parentId,
    make: (family) => (shares.length > 0 ? takeCredit(family, creditOf(shares), { isAskedByParent: true }) : family),
  };
}

/** Freezes the quoted credit, if the quote still comes to the totals that were shown. Returns the refund's id. */
export function askRefund(ctx: Context, parentId: string, shown: Total[], planId?: string): Promise<string> {
  const isAsShown = (amounts: Total[]): boolean => isDeepStrictEqual(totalsOf(amounts), totalsOf(shown));

  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const asked = await findAskedRefund(tx, parentId);
    if (asked) {
      // The same request again is a double tap.
      if (isAsShown(await listParts(tx, asked.id))) return asked.id;
      throw new Refusal('REFUND_ALREADY_ASKED');
    }

    const { shares } = await quoteRefund(tx, parentId);
    if (shares.length === 0) throw new Refusal('NOTHING_TO_REFUND');
    if (!isAsShown(shares)) throw new Refusal('REFUND_QUOTE_CHANGED');

    await carryOut(tx, freezeChange(parentId, shares), planId);
    await freezeCredit(tx, parentId, creditOf(shares));
    return createRefund(tx, parentId, shares);
  });
}
