import { isDeepStrictEqual } from 'node:util';
import { makeRoom } from '../../modules/arrangements/make-room.ts';
import { freezeCredit } from '../../modules/credits/ledger.ts';
import { creditOf, quoteRefund, totalsOf, type Total } from '../../modules/refunds/quote.ts';
import { createRefund, findAskedRefund, listParts } from '../../modules/refunds/refunds.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockFamily } from '../timetable/lock-family.ts';
import { planArrangements } from '../timetable/plan-arrangements.ts';

/** Freezes what the quote names, if it still comes to what she was shown. Returns the refund's id. */
export function askRefund(ctx: Context, parentId: string, shown: Total[]): Promise<string> {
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

    await makeRoom(tx, parentId, creditOf(shares));
    await freezeCredit(tx, parentId, creditOf(shares));
    const id = await createRefund(tx, parentId, shares);
    await planArrangements(tx, parentId);
    return id;
  });
}
