import type { AuditEntry, Parsed } from '../../../contract/api.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { findText } from '../../platform/texts/messages.ts';
import { fetchPage, mapPage, matching, type Page } from '../paging.ts';
import { shown } from '../wording.ts';
import { describeDetails } from './audit-details.ts';

export async function viewAuditLog(
  ctx: StaffContext,
  request: Parsed<'POST /console/audit/list'>,
  parentId?: string,
): Promise<Page<AuditEntry>> {
  const query = ctx.db
    .selectFrom('auditEntries as entry')
    .leftJoin('staff', 'staff.id', 'staffId')
    .leftJoin('parents', 'parents.id', 'parentId')
    .select(['entry.id', 'entry.createdAt', 'call', 'details', 'staff.name as staffName', 'parentId'])
    .select(['parents.name', 'parents.email', 'parents.mobile'])
    .where(matching({ ...request.filters, parentId }))
    // This call's reason may hold a family's id, which would list the entry on that family's page, where advisors read
    // it.
    .$if(ctx.viewer.role !== 'OWNER', (entries) => entries.where('call', '<>', 'POST /console/pay/adjustment'));
  const page = await fetchPage(query, request, { columns: { at: 'entry.createdAt' }, newestBy: 'at', id: 'entry.id' });

  const language = consoleLanguageOf(ctx.viewer.language);
  return mapPage(page, ({ id, createdAt, staffName, call, details, parentId, name, email, mobile }) => ({
    id,
    at: shown(ctx, createdAt),
    staffName,
    what: findText(`audit ${call}`, language) ?? call,
    details: describeDetails(details, ctx.viewer),
    family: parentId === null ? null : { id: parentId, name: [name, email, mobile].find(Boolean) ?? '' },
  }));
}
