import type { announcementEndpoints } from '../../../contract/endpoints/console/announcements.ts';
import { addAnnouncement, cancelAnnouncement, changeAnnouncement } from '../../flows/announcements/announce.ts';
import { sendTest } from '../../flows/announcements/send-test.ts';
import { viewReach } from '../../views/console/announcement-reach.ts';
import { viewAnnouncement, viewAnnouncements, viewRecipients } from '../../views/console/announcements.ts';
import { done, type Handlers } from '../handler.ts';

export const announcementHandlers: Handlers<typeof announcementEndpoints> = {
  'POST /console/announcement/list': viewAnnouncements,
  'GET /console/announcement': (ctx, { announcementId }) => viewAnnouncement(ctx, announcementId),
  'POST /console/announcement/family/list': viewRecipients,
  'POST /console/announcement/preview': viewReach,
  'POST /console/announcement/test': sendTest,
  'POST /console/announcement': async (ctx, fields) => ({ id: await addAnnouncement(ctx, fields) }),
  'PUT /console/announcement': (ctx, changes) => done(changeAnnouncement(ctx, changes)),
  'POST /console/announcement/cancel': (ctx, { announcementId }) => done(cancelAnnouncement(ctx, announcementId)),
};
