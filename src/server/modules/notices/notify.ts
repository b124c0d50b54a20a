import type { NoticeKind } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';
import { inserting, writeTogether, type Write } from '../../platform/database/bulk.ts';

export type NewNotice = ({ parentId: string } | { teacherId: string }) & {
  kind: NoticeKind;
  /** Identifies the occasion within its kind. A second notice with the same kind and cause is not written. */
  cause: string;
  enrollmentId?: string;
  /**
   * The arrangement, recharge, refund or weekly time. A refund's kinds need only this, and REFUND_PAID its `amounts`.
   */
  subjectId?: string;
  happensAt?: Date;
  facts?: NoticeFacts;
  /** When the mail may leave, if not at once. */
  dueAt?: Date;
  /** The e-mail address that its mail goes to, if not the account's. */
  address?: string | null;
};

/**
 * Call it in the transaction that makes the notice true. It is in the inbox once that commits, and the outbox sends it.
 */
export function notify(ctx: Context, notice: NewNotice): Promise<void> {
  return notifyAll(ctx, [notice]);
}

export function notifyAll(ctx: Context, notices: NewNotice[]): Promise<void> {
  return writeTogether(ctx.db, [notifying(ctx, notices)]);
}

export function notifying(ctx: Context, notices: NewNotice[]): Write {
  const rows = notices.map(
    ({ kind, cause, enrollmentId, subjectId, happensAt, facts = {}, dueAt = ctx.now, address, ...to }) => ({
      ...{ parentId: null, teacherId: null, ...to, kind, enrollmentId, subjectId, happensAt, facts, dueAt, address },
      cause: `${kind}:${cause}`,
      createdAt: ctx.now,
      delivery: 'WAITING' as const,
    }),
  );
  return inserting('notices', ctx.isQuiet ? [] : rows, '(cause) do nothing');
}

/** For an import: whatever is done with this context leaves no notice. */
export function withoutNotices<C extends Context>(ctx: C): C {
  return { ...ctx, isQuiet: true };
}
