import type { groupChangeEndpoints } from '../../../contract/endpoints/console/group-changes.ts';
import { changeGroup, previewGroupChange } from '../../flows/timetable/change-group.ts';
import { groupMove, listMissed, moveChild } from '../../flows/timetable/move-to-group.ts';
import { preview } from '../../planner/preview.ts';
import { viewGroupChange, viewGroupMove, viewGroupsToMoveTo } from '../../views/console/group-changes.ts';
import { done, type Handlers } from '../handler.ts';
import { asFamily } from './as-family.ts';

export const groupChangeHandlers: Handlers<typeof groupChangeEndpoints> = {
  'POST /console/group/change/preview': async (ctx, request) =>
    viewGroupChange(ctx, await previewGroupChange(ctx, request)),
  'POST /console/group/change': (ctx, request) => done(changeGroup(ctx, request)),
  'GET /console/family/groups': asFamily((ctx, { enrollmentId }: { enrollmentId: string }) =>
    viewGroupsToMoveTo(ctx, enrollmentId),
  ),
  async 'POST /console/family/group/move/preview'(ctx, request) {
    const plan = await preview(ctx, await groupMove(ctx, request));
    const onFamilyClock = { ...ctx, viewer: { ...ctx.viewer, zoneId: plan.before.parent.zoneId } };
    return viewGroupMove(onFamilyClock, plan, listMissed(plan, request.enrollmentId));
  },
  'POST /console/family/group/move': (ctx, request) => done(moveChild(ctx, request)),
};
