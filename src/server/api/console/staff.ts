import type { staffEndpoints } from '../../../contract/endpoints/console/staff.ts';
import { addMember, changeMember } from '../../flows/staff/edit-staff.ts';
import { idOfRequest } from '../../platform/request-id.ts';
import { viewAuditLog } from '../../views/console/audit-log.ts';
import { viewStaff } from '../../views/console/staff.ts';
import { done, type Handlers } from '../handler.ts';
import { readStaff } from '../whole-records.ts';

export const staffHandlers: Handlers<typeof staffEndpoints> = {
  'GET /console/staff': viewStaff,

  async 'POST /console/staff'(ctx, { requestId, ...member }) {
    const id = idOfRequest(requestId);
    await addMember(ctx, id, member);
    return { id };
  },

  'PUT /console/staff': async (ctx, { staffId, ...changes }) =>
    done(changeMember(ctx, staffId, { ...(await readStaff(ctx, { staffId })), ...changes })),

  'POST /console/audit/list': viewAuditLog,
};
