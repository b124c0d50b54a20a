import { sql } from 'kysely';
import type { SignedIn } from '../../../contract/api.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import type { StaffRow } from '../../modules/staff/staff.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { findZone } from '../../platform/zones.ts';

/**
 * Offers the browser's zone to a new login, which starts in the school's. Not to a teacher, whose zone is that of her
 * slots, nor to the demo's shared logins.
 */
export async function viewZoneOffer(
  ctx: StaffContext,
  { role, zoneAssumed, zoneId: current }: StaffRow,
  browserZone: string | undefined,
): Promise<SignedIn['zoneOffer']> {
  const zoneId = findZone(browserZone);
  if (!zoneAssumed || !zoneId || zoneId === current || role === 'TEACHER' || ctx.isDemo) return null;
  const { isUnset } = await ctx.db
    .selectFrom('school')
    .select(sql<boolean>`settings -> 'zoneId' is null`.as('isUnset'))
    .executeTakeFirstOrThrow();
  return { zoneId, zoneName: cityOf(zoneId, ctx.viewer.language), forSchool: isUnset && role === 'OWNER' };
}
