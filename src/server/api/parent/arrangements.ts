import type { arrangementEndpoints } from '../../../contract/endpoints/arrangements.ts';
import { cancelOwnLesson, lessonCancellation } from '../../flows/timetable/cancel-lesson.ts';
import { reviewLesson } from '../../flows/timetable/review-lesson.ts';
import { viewArrangement, viewArrangementPage } from '../../views/timetable/arrangements.ts';
import { viewDay, viewWeek } from '../../views/timetable/schedule.ts';
import type { Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';

export const arrangementHandlers: Handlers<typeof arrangementEndpoints> = {
  'POST /arrangement/list': viewArrangementPage,
  'GET /arrangement/findById': (ctx, { id }) => viewArrangement(ctx, id),
  'GET /arrangement/findByParentIdAndDate': (ctx, { timestamp }) => viewDay(ctx, new Date(timestamp)),
  'GET /arrangement/findWeek': (ctx, { date }) => viewWeek(ctx, date),
  async 'PUT /arrangement/review'(ctx, { id, rank, feedback }) {
    await reviewLesson(ctx, ctx.viewer.id, id, { rank, feedback: feedback || null });
    return viewArrangement(ctx, id);
  },
  async 'PUT /arrangement/cancel'(ctx, cancellation) {
    await cancelOwnLesson(ctx, ctx.viewer.id, cancellation);
    return viewArrangement(ctx, cancellation.id);
  },
  'POST /arrangement/cancel/preview': (ctx, { id, cancelReason }) =>
    answerPreview(ctx, lessonCancellation(ctx.viewer.id, { id, cancelReason })),
};
