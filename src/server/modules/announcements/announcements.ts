import type { Updateable } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { NewRow, Row, Tables } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type AnnouncementRow = Row<'announcements'>;

export function createAnnouncement(ctx: Context, announcement: NewRow<'announcements'>): Promise<AnnouncementRow> {
  return ctx.db.insertInto('announcements').values(announcement).returningAll().executeTakeFirstOrThrow();
}

export function lockAnnouncement(ctx: Context, id: string): Promise<AnnouncementRow> {
  return ctx.db
    .selectFrom('announcements')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(notFound);
}

export function updateAnnouncement(
  ctx: Context,
  id: string,
  changes: Updateable<Tables['announcements']>,
): Promise<AnnouncementRow> {
  return ctx.db.updateTable('announcements').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export function listAnnouncementsDue(ctx: Context): Promise<{ id: string }[]> {
  return ctx.db
    .selectFrom('announcements')
    .select('id')
    .where('status', '=', 'SCHEDULED')
    .where('sendAt', '<=', ctx.now)
    .orderBy('sendAt')
    .execute();
}
