import { sql } from 'kysely';
import type { FollowUp, Needs } from '../../../contract/api.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { IS_SERVING } from '../../modules/families/advisors.ts';
import { isFollowUpDue, schoolToday } from '../../modules/families/follow-ups.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

/** The context's viewer is the family. */
export async function viewFollowUp(ctx: ParentContext): Promise<FollowUp> {
  const { id, advisorId, followUpDate } = await getParent(ctx, ctx.viewer.id);
  const rows = await ctx.db
    .selectFrom('familyNotes')
    .innerJoin('staff', 'staff.id', 'staffId')
    .select(['familyNotes.id', 'text', 'name as author', 'familyNotes.createdAt'])
    .where('parentId', '=', id)
    .orderBy('familyNotes.createdAt', 'desc')
    .orderBy('familyNotes.id')
    .execute();
  const notes = rows.map(({ createdAt, ...note }) => ({ ...note, writtenAt: shown(ctx, createdAt) }));
  return { advisorId, followUpDate, today: schoolToday(ctx), notes };
}

export async function viewDueFollowUps(ctx: StaffContext, limit: number): Promise<Needs['followUps']> {
  const latestNote = sql<string | null>`(
    select text from family_notes where parent_id = parents.id order by created_at desc, id limit 1)`;
  const rows = await ctx.db
    .selectFrom('parents')
    .leftJoin('staff', (join) => join.onRef('staff.id', '=', 'advisorId').on(IS_SERVING))
    .select([
      'parents.id',
      'followUpDate as date',
      'staff.name as advisor',
      FAMILY_NAME.as('name'),
      latestNote.as('note'),
    ])
    .select(sql<number>`count(*) over ()`.as('total'))
    .where(isFollowUpDue(ctx))
    .$narrowType<{ date: string }>()
    .orderBy(sql`advisor_id is distinct from ${ctx.viewer.id}`)
    .orderBy('followUpDate')
    .orderBy('parents.id')
    .limit(limit)
    .execute();
  const items = rows.map(({ id, name, date, advisor, note }) => ({
    ...{ id, date, advisor, note, family: { id, name } },
    isOverdue: date < schoolToday(ctx),
  }));
  return { total: rows[0]?.total ?? 0, items };
}
