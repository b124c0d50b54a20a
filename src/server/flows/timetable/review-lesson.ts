import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { lockParent } from '../../modules/accounts/parents.ts';
import { getArrangement } from '../../modules/arrangements/arrangements.ts';
import { annotate } from '../../modules/arrangements/outcomes.ts';
import { countReview } from '../../modules/teachers/teachers.ts';
import { Refusal } from '../../platform/refusal.ts';

/** A lesson can be reviewed once. Sending the same review again changes nothing. */
export function reviewLesson(
  ctx: Context,
  parentId: string,
  id: string,
  review: { rank: number; feedback: string | null },
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockParent(tx, parentId);
    const arrangement = await getArrangement(tx, id, parentId);
    if (arrangement.status !== 'FINISHED') throw new Refusal('NOT_FINISHED');
    if (arrangement.rank === review.rank && arrangement.feedback === review.feedback) return;
    if (arrangement.rank !== null) throw new Refusal('ALREADY_REVIEWED');

    await annotate(tx, id, review);
    await countReview(tx, arrangement.teacherId, review.rank);
  });
}
