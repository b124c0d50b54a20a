import { enroll } from '../flows/timetable/enroll.ts';
import { openGroup } from '../flows/timetable/run-group.ts';
import { joinWaitlist } from '../flows/timetable/wait-for-place.ts';
import { after, DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { dateAt } from '../platform/zones.ts';
import { begin, weekly, type Child } from './acts.ts';

/** Two friends wait for a time that a third holds. */
export async function seedWaitlist(ctx: Context, courseId: string, teacherId: string): Promise<void> {
  for (const friend of [7, 8]) await wait(ctx, await childOf(ctx, friend), courseId, teacherId, weekly('FRIDAY', 19));
}

/** Two friends fill a small group, and a third waits for a seat. */
export async function seedFullGroup(ctx: Context, courseId: string, teacherId: string): Promise<void> {
  const slot = weekly('SUNDAY', 8);
  const firstDate = dateAt(after(ctx.now, 3 * DAY), 'UTC');
  await openGroup(ctx, { courseId, teacherId, slots: [slot], seats: 2, firstDate });
  for (const friend of [10, 12]) await begin(ctx, await childOf(ctx, friend), courseId, teacherId, [slot]);
  await wait(ctx, await childOf(ctx, 7), courseId, teacherId, slot);
}

async function wait(ctx: Context, child: Child, courseId: string, teacherId: string, slot: number): Promise<void> {
  const enrollmentId = await enroll(ctx, child.parentId, child.id, courseId);
  await joinWaitlist(ctx, child.parentId, { enrollmentId, teacherId, slot });
}

function childOf(ctx: Context, friend: number): Promise<Child> {
  return ctx.db
    .selectFrom('students')
    .innerJoin('parents', 'parents.id', 'students.parentId')
    .select(['students.id', 'parentId'])
    .where('email', '=', `friend${friend}@example.com`)
    .executeTakeFirstOrThrow();
}
