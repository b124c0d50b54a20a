import { sql } from 'kysely';
import { IS_ANNOUNCEMENT } from '../../modules/notices/outbox.ts';
import { before, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

/** The tick runs every minute, so work this late means that no server is running the jobs, or that they are behind. */
const OVERDUE = 10 * MINUTE;

export type Backlog = Record<
  'flaggedPayments' | 'overduePlans' | 'overdueNotices' | 'failedNotices' | 'unreachable',
  number
>;

export function countBacklog(ctx: Pick<Context, 'db' | 'now'>): Promise<Backlog> {
  const late = before(ctx.now, OVERDUE);
  const failed = sql`notices where delivery = 'FAILED' and handled_at is null`;
  return ctx.db
    .selectNoFrom([
      sql<number>`(select count(*) from recharges where flag is not null)`.as('flaggedPayments'),
      sql<number>`(select count(*) from (select parent_id from planning_timers where due_at < ${late}
        union select parent_id from plan_requests where changed_at < ${late}) overdue)`.as('overduePlans'),
      // A large announcement's messages take their time, so it is overdue only if it has not begun.
      sql<number>`(select count(*) from notices where due_at < ${late} and not ${IS_ANNOUNCEMENT})
        + (select count(*) from announcements where status = 'SCHEDULED' and send_at < ${late})`.as('overdueNotices'),
      sql<number>`(select count(*) from ${failed} and kind <> 'UNREACHABLE')`.as('failedNotices'),
      sql<number>`(select count(distinct coalesce(parent_id, teacher_id)) from ${failed}
        and unreachable is not null and address is null)`.as('unreachable'),
    ])
    .executeTakeFirstOrThrow();
}
