import type { noticeEndpoints } from '../../../contract/endpoints/notices.ts';
import { feedUrl, resetFeed } from '../../modules/notices/calendar-feeds.ts';
import { markRead, switchTopics } from '../../modules/notices/inbox.ts';
import { unsubscribe } from '../../modules/notices/unsubscribe.ts';
import { checkReach } from '../../modules/notices/wechat-reach.ts';
import { countUnread, viewInbox, viewSwitches } from '../../views/accounts/notices.ts';
import { done, type Handlers } from '../handler.ts';

export const noticeHandlers: Handlers<typeof noticeEndpoints> = {
  'POST /notice/list': viewInbox,
  'GET /notice/countUnread': countUnread,
  async 'PUT /notice/read'(ctx, { until }) {
    await markRead(ctx, ctx.viewer.id, until ? new Date(until) : undefined);
    return countUnread(ctx);
  },
  'GET /notice/switches': viewSwitches,
  async 'PUT /notice/switches'(ctx, { topics }) {
    await switchTopics(ctx, ctx.viewer.id, topics);
    return viewSwitches(ctx);
  },
  'POST /notice/unsubscribe': (ctx, { key }) => done(unsubscribe(ctx, key)),
  'GET /notice/wechat': async (ctx) => ({
    reach: await checkReach(ctx, ctx.viewer.id),
    qrCode: ctx.settings.wechatQrCode,
  }),
  'GET /parent/calendarFeed': async (ctx) => ({ url: await feedUrl(ctx, 'parentId', ctx.viewer.id) }),
  'POST /parent/calendarFeed/reset': async (ctx) => ({ url: await resetFeed(ctx, 'parentId', ctx.viewer.id) }),
};
