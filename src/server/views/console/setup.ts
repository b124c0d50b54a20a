import { sql } from 'kysely';
import type { Setup } from '../../../contract/api.ts';
import { SETUP_STEPS, type SetupStep } from '../../../contract/school-rules.ts';
import { listOpenClaims } from '../../modules/home/claims.ts';
import { isConfigured } from '../../modules/notices/account-messages.ts';
import type { Context } from '../../platform/context.ts';
import { listOffered } from '../../platform/payments/providers.ts';

/** The steps that a school may skip: it can take cash, be run by one person, and have no families to import. */
const OPTIONAL: SetupStep[] = ['payments', 'staff', 'import'];

export async function viewSetup(ctx: Context): Promise<Setup> {
  const stored = await ctx.db
    .selectFrom('school')
    .select([
      sql<boolean>`settings -> 'name' is not null`.as('name'),
      sql<boolean>`exists (select from courses where ready and not archived)`.as('course'),
      sql<boolean>`exists (select from teacher_courses join teachers on id = teacher_id where not archived)`.as(
        'teacher',
      ),
      sql<boolean>`exists (select from offered_slots) or exists (select from groups)`.as('slots'),
      sql<boolean>`exists (select from recharge_cards where published)`.as('card'),
      sql<boolean>`(select count(*) from staff where active) > 1`.as('staff'),
      sql<boolean>`exists (select from audit_entries where call in ('chalkbird import', 'POST /console/import'))`.as(
        'import',
      ),
    ])
    .executeTakeFirstOrThrow();
  const { email, phone, qrCode } = ctx.settings.advisor;
  const done = {
    ...stored,
    name: ctx.isDemo || stored.name,
    advisor: (email ?? phone ?? qrCode) !== null,
    mail: ctx.isDemo || isConfigured(ctx, 'email'),
    payments: listOffered(ctx).length > 0,
  };
  const steps = SETUP_STEPS.map((step) => ({ step, essential: !OPTIONAL.includes(step), done: done[step] }));
  return { ready: steps.every((each) => each.done || !each.essential), steps, homeClaims: await listOpenClaims(ctx) };
}
