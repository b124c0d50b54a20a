import type { familyEndpoints } from '../../../contract/endpoints/console/families.ts';
import { addFamily, updateFamily } from '../../flows/accounts/edit-family.ts';
import { unlinkWeChat } from '../../flows/accounts/link-wechat.ts';
import { lockAccount } from '../../flows/accounts/lock-account.ts';
import { zoneChange } from '../../flows/timetable/change-family-zone.ts';
import { getParent, updateParent } from '../../modules/accounts/parents.ts';
import { getZone } from '../../platform/zones.ts';
import { viewAuditLog } from '../../views/console/audit-log.ts';
import { viewFoundFamilies } from '../../views/console/family-search.ts';
import { viewFamily } from '../../views/console/family.ts';
import { done, type Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';
import { readFamily } from '../whole-records.ts';
import { asFamily, onFamily } from './as-family.ts';

export const familyHandlers: Handlers<typeof familyEndpoints> = {
  'POST /console/families/list': viewFoundFamilies,
  'GET /console/family': asFamily(viewFamily),
  async 'POST /console/family/audit/list'(ctx, { familyId, ...request }) {
    const { zoneId } = await getParent(ctx, familyId);
    return viewAuditLog({ ...ctx, viewer: { ...ctx.viewer, zoneId } }, request, familyId);
  },

  'POST /console/family': async (ctx, details) => ({ id: await addFamily(ctx, details) }),
  'PUT /console/family': async (ctx, { familyId, planId, ...changes }) =>
    done(updateFamily(ctx, familyId, { ...(await readFamily(ctx, { familyId })), ...changes }, planId)),
  'POST /console/family/preview': asFamily((ctx, input) => {
    const zoneId = getZone(input.zoneId ?? ctx.viewer.zoneId);
    return answerPreview({ ...ctx, viewer: { ...ctx.viewer, zoneId } }, zoneChange(ctx.viewer.id, zoneId));
  }),
  'DELETE /console/family/wechat': onFamily((ctx, id) => unlinkWeChat(ctx, id)),
  'PUT /console/family/lock': onFamily(lockAccount),
  'PUT /console/family/unlock': onFamily((ctx, id) => updateParent(ctx, id, { locked: false })),
};
