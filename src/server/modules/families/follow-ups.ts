import { sql, type RawBuilder } from 'kysely';
import type { Context, Moment } from '../../platform/context.ts';
import { uuids } from '../../platform/database/compiled-once.ts';
import type { Row } from '../../platform/database/database.ts';
import { dateAt } from '../../platform/zones.ts';

export type FollowUpFields = Pick<Row<'parents'>, 'advisorId' | 'followUpDate'>;

/** Follow-up dates go by the school's calendar, so that colleagues in two zones see one list. */
export function schoolToday({ now, settings }: Moment): string {
  return dateAt(now, settings.zoneId);
}

/** A condition on `parents`. A date that has passed stays due until it is cleared or moved. */
export function isFollowUpDue(moment: Moment): RawBuilder<boolean> {
  return sql`follow_up_date <= ${schoolToday(moment)}`;
}

/** The caller has locked the families. */
export async function setFollowUp(ctx: Context, parentIds: string[], changes: Partial<FollowUpFields>): Promise<void> {
  await ctx.db
    .updateTable('parents')
    .set(changes)
    .where(sql<boolean>`id = any(${uuids(parentIds)}) and deleted_at is null`)
    .execute();
}
