import type { moveEndpoints } from '../../../contract/endpoints/moves.ts';
import { bookExtra, extraLesson, listExtraTimes } from '../../flows/timetable/book-extra.ts';
import { lessonMove, listOpenTimes, moveLesson } from '../../flows/timetable/move-lesson.ts';
import type { Span } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { viewArrangement } from '../../views/timetable/arrangements.ts';
import { shown } from '../../views/wording.ts';
import type { Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';

export const moveHandlers: Handlers<typeof moveEndpoints> = {
  async 'GET /arrangement/findOpenTimes'(ctx, { id, enrollmentId, teacherId }) {
    const starts = (times: Span[]): string[] => times.map(({ startsAt }) => shown(ctx, startsAt));
    if (id) return starts(await listOpenTimes(ctx, ctx.viewer.id, { id, enrollmentId, teacherId }));
    if (enrollmentId) return starts(await listExtraTimes(ctx, ctx.viewer.id, { enrollmentId, teacherId }));
    throw new Refusal('MALFORMED', { field: 'id' });
  },

  async 'PUT /arrangement/move'(ctx, { id, startDateTime, planId }) {
    const { id: parentId, isStaff: byStaff } = ctx.viewer;
    return viewArrangement(ctx, await moveLesson(ctx, parentId, id, new Date(startDateTime), { planId, byStaff }));
  },
  'POST /arrangement/move/preview': async (ctx, { id, startDateTime }) =>
    answerPreview(ctx, await lessonMove(ctx, ctx.viewer.id, id, new Date(startDateTime))),

  async 'POST /arrangement/extra'(ctx, { startDateTime, planId, ...course }) {
    const { id: parentId, isStaff: byStaff } = ctx.viewer;
    const request = { ...course, startsAt: new Date(startDateTime) };
    return viewArrangement(ctx, await bookExtra(ctx, parentId, request, { planId, byStaff }));
  },
  'POST /arrangement/extra/preview': (ctx, { startDateTime, ...course }) =>
    answerPreview(ctx, extraLesson(ctx.viewer.id, { ...course, startsAt: new Date(startDateTime) })),
};
