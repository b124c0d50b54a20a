import { sql } from 'kysely';
import type { Advisor } from '../../../contract/api.ts';
import type { Context } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';

export type Contact = Pick<Advisor, 'email' | 'phone' | 'qrCode'>;

/** A condition on `staff`: this member can be a family's advisor. */
export const IS_SERVING = sql<boolean>`(staff.active and staff.role <> 'TEACHER')`;

const CONTACT = ['contactEmail as email', 'contactPhone as phone', 'contactQrCode as qrCode'] as const;

/** Advisors who have left come last, and are listed only while they have families. */
export function listAdvisors(ctx: Context): Promise<Advisor[]> {
  const families = sql<number>`(select count(*) from parents where advisor_id = staff.id)`;
  return ctx.db
    .selectFrom('staff')
    .select(['id', 'name', ...CONTACT, sql<boolean>`not ${IS_SERVING}`.as('hasLeft'), families.as('families')])
    .where((eb) => eb.or([IS_SERVING, eb(families, '>', 0)]))
    .orderBy('hasLeft')
    .orderBy('name')
    .orderBy('id')
    .execute();
}

/** Undefined if the family's advisor has left. */
export function findAdvisorOf(ctx: Context, parentId: string): Promise<(Contact & { name: string }) | undefined> {
  return ctx.db
    .selectFrom('parents')
    .innerJoin('staff', 'staff.id', 'parents.advisorId')
    .select(['staff.name', ...CONTACT])
    .where('parents.id', '=', parentId)
    .where(IS_SERVING)
    .executeTakeFirst();
}

export async function refuseNonAdvisor(ctx: Context, staffId: string): Promise<void> {
  const { name, isServing } = await ctx.db
    .selectFrom('staff')
    .select(['name', IS_SERVING.as('isServing')])
    .where('id', '=', staffId)
    .executeTakeFirstOrThrow(notFound);
  if (!isServing) throw new Refusal('NOT_AN_ADVISOR', { name });
}

export function lockContact(ctx: Context, staffId: string): Promise<Contact> {
  return ctx.db
    .selectFrom('staff')
    .select(CONTACT)
    .where('id', '=', staffId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
}
