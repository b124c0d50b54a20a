import type { todayEndpoints } from '../../../contract/endpoints/console/today.ts';
import { markReviewHandled } from '../../modules/arrangements/arrangements.ts';
import { dismissFailedNotices } from '../../modules/notices/failed-notices.ts';
import { markFeedbackHandled } from '../../modules/school/feedback.ts';
import { dateAt, midnightOf } from '../../platform/zones.ts';
import { viewMeetingsOfDays } from '../../views/console/meetings.ts';
import { viewNeeds } from '../../views/console/needs.ts';
import { done, type Handlers } from '../handler.ts';

export const todayHandlers: Handlers<typeof todayEndpoints> = {
  'GET /console/today/meetings': (ctx, { date = dateAt(ctx.now, ctx.viewer.zoneId) }) =>
    viewMeetingsOfDays(ctx, { midnight: midnightOf(date), days: 1 }),
  'GET /console/today/needs': viewNeeds,
  'PUT /console/today/rating': (ctx, { arrangementId }) => done(markReviewHandled(ctx, arrangementId)),
  'PUT /console/today/feedback': (ctx, { feedbackId }) => done(markFeedbackHandled(ctx, feedbackId)),
  'PUT /console/today/messages': (ctx, { messageIds }) => done(dismissFailedNotices(ctx, messageIds)),
};
