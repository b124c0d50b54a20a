import { after, before, latest, MINUTE, SECOND, type Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';

/** How often a visit's `lastSeenAt` is renewed, and so the most of a visit that a crash can lose. */
export const SEEN_EVERY = 15 * SECOND;

/** A crash leaves a visit open, so it must also be recent. */
export function isStillIn({ now }: Context, visit: Pick<Row<'roomVisits'>, 'hasLeft' | 'lastSeenAt'>): boolean {
  return !visit.hasLeft && visit.lastSeenAt > before(now, 3 * SEEN_EVERY);
}

/**
 * Joins one person's visits, earliest first, into stays. A break of under a minute, such as a reload, does not end a
 * stay.
 */
export function joinVisits(visits: Pick<Row<'roomVisits'>, 'enteredAt' | 'lastSeenAt'>[]): Span[] {
  const stays: Span[] = [];
  for (const { enteredAt, lastSeenAt } of visits) {
    const last = stays.at(-1);
    if (last && enteredAt < after(last.endsAt, MINUTE)) last.endsAt = latest(last.endsAt, lastSeenAt);
    else stays.push({ startsAt: enteredAt, endsAt: lastSeenAt });
  }
  return stays;
}

export async function isTeacherIn(ctx: Context, meetingId: string): Promise<boolean> {
  const visits = await ctx.db
    .selectFrom('roomVisits')
    .select(['hasLeft', 'lastSeenAt'])
    .where((eb) => eb.and({ meetingId, role: 'TEACHER', hasLeft: false }))
    .execute();
  return visits.some((visit) => isStillIn(ctx, visit));
}
