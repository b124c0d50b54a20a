import { sql, type RawBuilder } from 'kysely';
import type { Audience } from '../../../contract/api.ts';
import type { Context } from '../../platform/context.ts';
import { pupilsOf } from '../arrangements/pupils.ts';
import { selectFamiliesInView } from '../families/selection.ts';
import { getGroup } from '../groups/groups.ts';
import { getTeacher } from '../teachers/teachers.ts';

/** A condition on `parents`, so that a family with two children in the audience is in it once. */
export function isInAudience(ctx: Context, audience: Audience): RawBuilder<boolean> {
  switch (audience.to) {
    case 'EVERYONE':
      return sql`true`;
    case 'VIEW':
      return sql`parents.id in ${selectFamiliesInView(ctx, audience)}`;
    case 'GROUP':
      return sql`parents.id in (select parent_id from group_seats join enrollments on enrollments.id = enrollment_id
        where group_id = ${audience.groupId})`;
    case 'TEACHER':
      return sql`parents.id in (select parent_id from students where id in ${pupilsOf(ctx, audience.teacherId)})`;
  }
}

export async function refuseUnknownAudience(ctx: Context, audience: Audience): Promise<void> {
  if (audience.to === 'GROUP') await getGroup(ctx, audience.groupId);
  if (audience.to === 'TEACHER') await getTeacher(ctx, audience.teacherId);
}
