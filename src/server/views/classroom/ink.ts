import type { Output } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { inkOf, listMarks } from '../../modules/classroom/saved-rooms.ts';
import { notFound } from '../../platform/refusal.ts';

/**
 * A parent may watch a group only if its teacher admits her, so ink is shown only after the end, and without other
 * children's.
 */
export async function viewInk(ctx: ParentContext, id: string): Promise<Output<'GET /arrangement/ink'>> {
  const { meetingId, status, endsAt, stars } = await ctx.db
    .selectFrom('arrangements')
    .leftJoin('roomPupils', 'roomPupils.arrangementId', 'arrangements.id')
    .select(['meetingId', 'status', 'endsAt', 'stars'])
    .where('id', '=', id)
    .where('parentId', '=', ctx.viewer.id)
    .executeTakeFirstOrThrow(notFound);
  if (status === 'CANCELED' || (status === 'BOOKED' && endsAt > ctx.now)) return { marks: [], stars: 0 };
  const marks = (await listMarks(ctx.db, meetingId))
    .filter(({ arrangementId }) => arrangementId === null || arrangementId === id)
    .map((row) => ({ id: row.id, page: row.page, color: row.color, ...inkOf(row) }));
  return { marks, stars: stars ?? 0 };
}
