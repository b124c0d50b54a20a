import { ANNOUNCEMENT_LIMITS } from '../../../contract/announcements.ts';
import type { AnnouncementFields, Parsed } from '../../../contract/api.ts';
import {
  createAnnouncement,
  lockAnnouncement,
  updateAnnouncement,
  type AnnouncementRow,
} from '../../modules/announcements/announcements.ts';
import { isInAudience, refuseUnknownAudience } from '../../modules/announcements/audience.ts';
import { announce, listChannels } from '../../modules/notices/announce.ts';
import { checkLanguages } from '../../modules/notices/announcement-words.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { after, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { formatInstant, instantAt } from '../../platform/zones.ts';

export function addAnnouncement(
  ctx: StaffContext,
  { requestId, sendAt = null, ...fields }: Parsed<'POST /console/announcement'>,
): Promise<string> {
  return transact(ctx, (tx) =>
    createOnce(tx, 'announcements', requestId, async (id) => {
      checkLanguages(fields);
      await refuseUnknownAudience(tx, fields.audience);
      const row = { ...fields, id, sendAt: readTime(tx, sendAt), staffId: tx.viewer.id, status: 'SCHEDULED' } as const;
      const announcement = await createAnnouncement(tx, row);
      if (sendAt === null) await sendNow(tx, announcement);
    }),
  );
}

export function changeAnnouncement(
  ctx: StaffContext,
  { announcementId, sendAt, kind, title, body, audience }: Parsed<'PUT /console/announcement'>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    refuseUnlessScheduled(await lockAnnouncement(tx, announcementId));
    if (audience) await refuseUnknownAudience(tx, audience);
    const announcement = await updateAnnouncement(tx, announcementId, {
      ...{ kind, title, body, audience, staffId: tx.viewer.id },
      sendAt: sendAt === undefined ? undefined : readTime(tx, sendAt),
    });
    checkLanguages(announcement);
    if (sendAt === null) await sendNow(tx, announcement);
  });
}

export function cancelAnnouncement(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    if ((await lockAnnouncement(tx, id)).status === 'SENT') throw new Refusal('ANNOUNCEMENT_SENT');
    await updateAnnouncement(tx, id, { status: 'CANCELED' });
  });
}

/**
 * Checks again under the lock, since another process may have sent the announcement, or staff may have postponed it.
 */
export function sendScheduled(ctx: Context, { id }: { id: string }): Promise<void> {
  return transact(ctx, async (tx) => {
    const announcement = await lockAnnouncement(tx, id);
    if (announcement.status === 'SCHEDULED' && announcement.sendAt <= tx.now) await send(tx, announcement);
  });
}

/** Locks an announcement, and reads it in the shape of an edit. */
export async function readToEdit(ctx: StaffContext, id: string): Promise<AnnouncementFields> {
  const announcement = await lockAnnouncement(ctx, id);
  refuseUnlessScheduled(announcement);
  const { kind, title, body, audience, sendAt } = announcement;
  return { kind, title, body, audience, sendAt: formatInstant(sendAt, ctx.viewer.zoneId).slice(0, 16) };
}

async function sendNow(ctx: Context, announcement: AnnouncementRow): Promise<void> {
  if ((await send(ctx, announcement)) === 0) throw new Refusal('ANNOUNCEMENT_TO_NOBODY');
}

/** Returns the number of families in the audience. */
async function send(ctx: Context, { id, kind, audience }: AnnouncementRow): Promise<number> {
  await updateAnnouncement(ctx, id, { status: 'SENT', sendAt: ctx.now });
  return announce(ctx, id, {
    kind,
    channels: await listChannels(ctx, kind),
    isInAudience: isInAudience(ctx, audience),
  });
}

function refuseUnlessScheduled({ status }: AnnouncementRow): void {
  if (status !== 'SCHEDULED') throw new Refusal(`ANNOUNCEMENT_${status}`);
}

function readTime({ now, viewer }: StaffContext, typed: string | null): Date {
  if (typed === null) return now;
  const instant = instantAt(Date.parse(`${typed}Z`), viewer.zoneId);
  if (instant <= now || instant > after(now, ANNOUNCEMENT_LIMITS.daysAhead * DAY))
    throw new Refusal('ANNOUNCEMENT_TIME_UNFIT');
  return instant;
}
