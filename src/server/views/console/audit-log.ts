import { ENDPOINTS, type AuditEntry, type Parsed } from '../../../contract/api.ts';
import type { Endpoint } from '../../../contract/endpoint.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { fetchPage, mapPage, matching, type Page } from '../paging.ts';
import { shown } from '../wording.ts';
import { describeDetails } from './audit-details.ts';

const COMMANDS: Partial<Record<string, Record<ConsoleLanguage, string>>> = {
  'chalkbird owner': { en: 'Appointed an owner', 'zh-CN': '指定了校长' },
  'chalkbird import': { en: 'Imported families', 'zh-CN': '导入了家庭' },
};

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
    .where(matching({ ...request.filters, parentId }));
  const page = await fetchPage(query, request, { columns: { at: 'entry.createdAt' }, newestBy: 'at', id: 'entry.id' });

  const language = consoleLanguageOf(ctx.viewer.language);
  const calls: Partial<Record<string, Endpoint>> = ENDPOINTS;
  return mapPage(page, ({ id, createdAt, staffName, call, details, parentId, name, email, mobile }) => ({
    id,
    at: shown(ctx, createdAt),
    staffName,
    what: (calls[call]?.audit ?? COMMANDS[call])?.[language] ?? call,
    details: describeDetails(details, { language, zoneId: ctx.viewer.zoneId }),
    family: parentId === null ? null : { id: parentId, name: [name, email, mobile].find(Boolean) ?? '' },
  }));
}
