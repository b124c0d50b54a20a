import type { NoticeKind } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';

export type NewNotice = ({ parentId: string } | { teacherId: string }) & {
  kind: NoticeKind;
  /** Names the occasion within its kind. One that has had its notice gets no other. */
  cause: string;
  enrollmentId?: string;
  /** The arrangement, recharge, refund or weekly time. A refund's kinds need only this, and REFUND_PAID its `amounts`. */
  subjectId?: string;
  happensAt?: Date;
  facts?: NoticeFacts;
  /** When the mail may leave, if not at the next tick. */
  dueAt?: Date;
};

/** Call it in the transaction that makes it true. It is in the inbox once that commits, and the tick sends it. */
export async function notify(ctx: Context, notice: NewNotice): Promise<void> {
  if (ctx.isQuiet) return;
  await ctx.db
    .insertInto('notices')
    .values({
      ...notice,
      cause: `${notice.kind}:${notice.cause}`,
      createdAt: ctx.now,
      delivery: 'WAITING',
      dueAt: notice.dueAt ?? ctx.now,
    })
    .onConflict((conflict) => conflict.column('cause').doNothing())
    .execute();
}

/** For an import: whatever is done with this context leaves no notice. */
export function withoutNotices<C extends Context>(ctx: C): C {
  return { ...ctx, isQuiet: true };
}
