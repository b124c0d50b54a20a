import type { OfFamily, WithFamily } from '../../../contract/endpoints/console/for-family.ts';
import { getParent, lockUndeletedParent, type ParentRow } from '../../modules/accounts/parents.ts';
import type { Viewer } from '../../modules/accounts/sessions.ts';
import type { Context } from '../../platform/context.ts';
import type { RequestContext } from '../handler.ts';

type ViewerContext = RequestContext & { viewer: Viewer };
type Handler<In, Out> = (ctx: ViewerContext, input: In) => Out | Promise<Out>;

/**
 * Runs a parent's handler with the family `familyId` as viewer, in the family's zone and the staff member's language.
 */
export function asFamily<In, Out>(handler: Handler<In, Out>): Handler<WithFamily<In>, Out> {
  return async (ctx, input) => run(handler, ctx, await getParent(ctx, input.familyId), input);
}

/** Like `asFamily`, for an audited change, which a deleted account refuses. */
export function changingFamily<In, Out>(handler: Handler<In, Out>): Handler<In & OfFamily, Out> {
  return async (ctx, input) => run(handler, ctx, await lockUndeletedParent(ctx, input.familyId), input);
}

/** An audited change that only staff can make, and that answers with nothing. */
export function onFamily<In>(
  change: (ctx: Context, parentId: string, input: In) => Promise<void>,
  { evenIfDeleted = false } = {},
): Handler<In & OfFamily, null> {
  return async (ctx, input) => {
    if (!evenIfDeleted) await lockUndeletedParent(ctx, input.familyId);
    await change(ctx, input.familyId, input);
    return null;
  };
}

function run<In, Out>(
  handler: Handler<In, Out>,
  ctx: ViewerContext,
  { id, zoneId }: ParentRow,
  request: OfFamily,
): Out | Promise<Out> {
  const { sessionId, language } = ctx.viewer;
  // A parent's handler may store its input whole.
  const input: Partial<OfFamily> = { ...request };
  delete input.familyId;
  return handler({ ...ctx, viewer: { id, zoneId, sessionId, language, isStaff: true } }, input as In);
}
