import { sql } from 'kysely';
import { ANNOUNCEMENT_MISSES, type AnnouncementMiss } from '../../../contract/announcements.ts';
import type { AnnouncementReach, Parsed } from '../../../contract/api.ts';
import { languageOf } from '../../../contract/languages.ts';
import { isInAudience, refuseUnknownAudience } from '../../modules/announcements/audience.ts';
import { listChannels, selectAddressees } from '../../modules/notices/announce.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { fetchPage } from '../paging.ts';
import { namesIn, sayNames } from './audience-names.ts';
import { FAMILY_NAME } from './family-name.ts';

export async function viewReach(
  ctx: StaffContext,
  { kind, audience, ...paging }: Parsed<'POST /console/announcement/preview'>,
): Promise<AnnouncementReach> {
  await refuseUnknownAudience(ctx, audience);
  const channels = await listChannels(ctx, kind);
  const addressees = selectAddressees(ctx, { kind, channels, isInAudience: isInAudience(ctx, audience) });
  const counts = await ctx.db
    .selectFrom(addressees.as('addressees'))
    .select(['route', 'locale', sql<number>`count(*)`.as('count')])
    .groupBy(['route', 'locale'])
    .execute();
  const unreached = await fetchPage(
    ctx.db
      .selectFrom(addressees.select([FAMILY_NAME.as('name'), 'nameKey']).as('addressees'))
      .select(['id', 'name', 'route as reason'])
      .where('route', 'in', ANNOUNCEMENT_MISSES)
      .$narrowType<{ reason: AnnouncementMiss }>(),
    { ...paging, sorts: [{ field: 'name', direction: 'ASC' }] },
    { columns: { name: 'nameKey' }, newestBy: 'name', id: 'id' },
  );
  const { names } = await ctx.db
    .selectNoFrom(namesIn(sql`${JSON.stringify(audience)}::text::jsonb`).as('names'))
    .executeTakeFirstOrThrow();
  const audienceNames = sayNames(names, ctx.viewer.language);

  const routes = { WECHAT: 0, MAIL: 0, SMS: 0, NO_ROUTE: 0, SWITCHED_OFF: 0, OPTED_OUT: 0, LOCKED: 0 };
  const languages = { en: 0, 'zh-CN': 0, 'zh-TW': 0 };
  let families = 0;
  for (const { route, locale, count } of counts) {
    families += count;
    routes[route] += count;
    if (route !== 'OPTED_OUT') languages[languageOf(locale)] += count;
  }
  return { audienceNames, families, inboxes: families - routes.OPTED_OUT, routes, languages, channels, unreached };
}
