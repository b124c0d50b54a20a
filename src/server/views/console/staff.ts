import type { StaffMember } from '../../../contract/api.ts';
import type { Context } from '../../platform/context.ts';

export function viewStaff(ctx: Context): Promise<StaffMember[]> {
  return ctx.db
    .selectFrom('staff')
    .leftJoin('teachers', 'teachers.id', 'teacherId')
    .select(['staff.id', 'name', 'email', 'role', 'teacherId', 'nickname as teacherName', 'active'])
    .orderBy('active', 'desc')
    .orderBy('name')
    .orderBy('email')
    .execute();
}
