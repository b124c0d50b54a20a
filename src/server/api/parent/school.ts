import type { schoolEndpoints } from '../../../contract/endpoints/school.ts';
import { languageOf, matchLocale } from '../../../contract/languages.ts';
import { storeFeedback } from '../../modules/school/feedback.ts';
import { VERSION } from '../../platform/assets.ts';
import { kindsOf, listWarnings } from '../../platform/warnings.ts';
import { listZones } from '../../platform/zone-names.ts';
import { findZone } from '../../platform/zones.ts';
import { viewAdvisor } from '../../views/school/advisor.ts';
import { viewPage } from '../../views/school/pages.ts';
import { viewCountryCodes, viewNamedZones, viewSchool } from '../../views/school/school.ts';
import type { Handlers } from '../handler.ts';

export const schoolHandlers: Handlers<typeof schoolEndpoints> = {
  // Anyone may call this, so it gives the kinds of warnings without their reasons.
  'GET /health': async (ctx) => ({ status: 'ok', version: VERSION, warnings: kindsOf(await listWarnings(ctx)) }),
  'GET /school/info': async (ctx, { zoneId }) => ({
    ...viewSchool(ctx, ctx.language, ctx.browser, ctx.viewer?.zoneId ?? findZone(zoneId)),
    advisor: await viewAdvisor(ctx, ctx.language, ctx.viewer?.id),
  }),
  'GET /school/page': (ctx, { page }) => viewPage(ctx, page, ctx.language),
  'GET /mobile/findAllCountryCode': (ctx, { language }) =>
    viewCountryCodes(ctx, language ? languageOf(matchLocale([language])) : ctx.language),
  'GET /zoneId/findAvailable': () => [...listZones().keys()],
  'GET /zoneId/findNamed': (ctx) => viewNamedZones(ctx, ctx.language),
  'POST /feedback': (ctx, feedback) =>
    storeFeedback(ctx, { ...feedback, parentId: ctx.viewer?.id ?? null, ip: ctx.ip }),
};
