import { enroll } from '../flows/timetable/enroll.ts';
import { joinWaitlist } from '../flows/timetable/wait-for-place.ts';
import type { Context } from '../platform/context.ts';
import { weekly } from './acts.ts';

/** Two friends wait for a time that a third holds. */
export async function seedWaitlist(ctx: Context, courseId: string, teacherId: string): Promise<void> {
  for (const email of ['friend7@example.com', 'friend8@example.com']) {
    const { id, parentId } = await ctx.db
      .selectFrom('students')
      .innerJoin('parents', 'parents.id', 'students.parentId')
      .select(['students.id', 'parentId'])
      .where('email', '=', email)
      .executeTakeFirstOrThrow();
    const enrollmentId = await enroll(ctx, parentId, id, courseId);
    await joinWaitlist(ctx, parentId, { enrollmentId, teacherId, slot: weekly('FRIDAY', 19) });
  }
}
