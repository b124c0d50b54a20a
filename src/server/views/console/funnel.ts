import { sql } from 'kysely';
import type { Funnel } from '../../../contract/api.ts';
import { FUNNEL_STAGES } from '../../../contract/family-views.ts';
import { hadTrial } from '../../modules/families/facts.ts';
import type { Context } from '../../platform/context.ts';
import { monthsOfPeriod, nameMonth } from '../months.ts';
import { sumByMonth } from './report.ts';

/** Imported families are left out, since their first steps were taken before the school moved in. */
const NEWCOMERS = sql`parents
  where not exists (select from opening_balances where parent_id = parents.id)
    and not exists (select from imported_children join students on students.id = student_id where parent_id = parents.id)`;

/** Each stage that a family has reached is an event dated at its sign-up. A voided payment does not count. */
const STAGES = sql`
  select is_invited || ' ' || stage, created_at, 1 from (
    select created_at, ${hadTrial(sql`parents.id`)} as had_trial,
      exists (select from recommendations where referral_id = parents.id) as is_invited,
      (select count(*) from recharges where parent_id = parents.id and status = 'COMPLETED' and paid > 0) as payments
    from ${NEWCOMERS} offset 0
  ) family, lateral (
    values ('SIGNED_UP', true), ('TRIAL', had_trial), ('PAID', payments > 0), ('RENEWED', payments > 1)
  ) stages (stage, is_reached)
  where is_reached`;

export async function viewFunnel(ctx: Context, year: string | undefined): Promise<Funnel> {
  const { rows } = await sql<{ at: Date | null }>`select min(created_at) as at from parents`.execute(ctx.db);
  const months = monthsOfPeriod(ctx, year, rows[0]?.at ?? ctx.now);
  const sums = await sumByMonth(ctx, STAGES, months);
  const stagesOf = (isInvited: boolean) =>
    Object.fromEntries(
      FUNNEL_STAGES.map((stage) => [stage, sums.get(`${isInvited} ${stage}`)?.slice(1) ?? months.map(() => 0)]),
    ) as Funnel['invited'];
  return { months: months.map(nameMonth), invited: stagesOf(true), others: stagesOf(false) };
}
