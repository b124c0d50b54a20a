import type { familyViewEndpoints } from '../../../contract/endpoints/console/family-views.ts';
import { assignAdvisor } from '../../flows/accounts/follow-up.ts';
import { schoolToday } from '../../modules/families/follow-ups.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { familiesAsCsv } from '../../views/console/families-csv.ts';
import { listFamilies, viewFamilyView } from '../../views/console/family-views.ts';
import { viewFunnel } from '../../views/console/funnel.ts';
import type { Handlers } from '../handler.ts';

export const familyViewHandlers: Handlers<typeof familyViewEndpoints> = {
  'POST /console/families/view': viewFamilyView,
  'POST /console/families/csv': async (ctx, request) => ({
    fileName: `families-${(request.view ?? 'ALL').toLowerCase().replaceAll('_', '-')}-${schoolToday(ctx)}.csv`,
    csv: familiesAsCsv(await listFamilies(ctx, request), consoleLanguageOf(ctx.language)),
  }),
  'POST /console/families/assign': async (ctx, { advisorId, ...selection }) => ({
    families: await assignAdvisor(ctx, selection, advisorId),
  }),
  'GET /console/report/funnel': (ctx, { year }) => viewFunnel(ctx, year),
};
