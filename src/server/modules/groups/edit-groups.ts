import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { firstFreeSeat, type GroupRow } from './groups.ts';

export function listGroupsOfCourse(ctx: Context, courseId: string): Promise<GroupRow[]> {
  return ctx.db
    .selectFrom('groups')
    .selectAll()
    .where('courseId', '=', courseId)
    .where('endedAt', 'is', null)
    .orderBy('id')
    .execute();
}

/** Why no family could join a group of that course and teacher. */
export function whyNotJoinable({ ready, available }: { ready: boolean; available: boolean }): Refusal | undefined {
  if (!ready) return new Refusal('GROUP_COURSE_NOT_READY');
  return available ? undefined : new Refusal('GROUP_TEACHER_UNAVAILABLE');
}

/** Seats are numbered, so a child whose seat is beyond the new last one moves to a free seat. Returns each move. */
export function compactSeats(taken: number[], seats: number): { from: number; to: number }[] {
  const filled = [...taken];
  return taken
    .filter((seat) => seat > seats)
    .map((from) => {
      const to = firstFreeSeat(seats, filled);
      if (!to) throw new Refusal('SEATS_TAKEN', { taken: taken.length });
      filled.push(to);
      return { from, to };
    });
}

export async function resizeGroup(ctx: Context, id: string, seats: number): Promise<void> {
  // This includes the seats that are held for the waiting list.
  const rows = await ctx.db.selectFrom('groupSeats').select('seat').where('groupId', '=', id).execute();
  const taken = rows.map(({ seat }) => seat);
  for (const { from, to } of compactSeats(taken, seats))
    await ctx.db
      .updateTable('groupSeats')
      .set({ seat: to })
      .where('groupId', '=', id)
      .where('seat', '=', from)
      .execute();
  await ctx.db.updateTable('groups').set({ seats }).where('id', '=', id).execute();
}

export async function eraseGroup(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('groups').where('id', '=', id).execute();
}
