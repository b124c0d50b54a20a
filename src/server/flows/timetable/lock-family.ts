import type { Context } from '../../platform/context.ts';
import { lockParent, type ParentRow } from '../../modules/accounts/parents.ts';
import { listBooked } from '../../modules/arrangements/arrangements.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { lockTeachers } from '../../modules/teachers/teachers.ts';

/** The parent, then every teacher whose week the family's plan can touch. Lock first, then check. */
export async function lockFamily(ctx: Context, parentId: string, otherTeacherId?: string): Promise<ParentRow> {
  const parent = await lockParent(ctx, parentId);
  const bookings = [...(await listWeeklyTimes(ctx, parentId)), ...(await listBooked(ctx, parentId))];
  const teacherIds = new Set(bookings.map(({ teacherId }) => teacherId));
  if (otherTeacherId) teacherIds.add(otherTeacherId);
  await lockTeachers(ctx, [...teacherIds]);
  return parent;
}
