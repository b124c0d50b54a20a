import type { Preview } from '../../contract/api.ts';
import type { ParentContext } from '../modules/accounts/sessions.ts';
import { getParent } from '../modules/accounts/parents.ts';
import { effectOf } from '../planner/effect.ts';
import { preview, type Change } from '../planner/preview.ts';
import { viewPreview } from '../views/timetable/preview.ts';

export async function answerPreview(ctx: ParentContext, change: Change): Promise<Preview> {
  return viewPreview(ctx, effectOf(await preview(ctx, change)));
}

/** A preview for staff, on the family's clock. */
export async function previewOnFamilyClock(ctx: ParentContext, change: Change): Promise<Preview> {
  const { zoneId } = await getParent(ctx, change.parentId);
  return answerPreview({ ...ctx, viewer: { ...ctx.viewer, zoneId } }, change);
}
