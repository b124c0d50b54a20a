import { sql } from 'kysely';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import type { Parent, SessionParent } from '../../../contract/api.ts';
import { languageOf } from '../../../contract/languages.ts';
import { splitMobile } from '../../modules/accounts/addresses.ts';
import type { ParentRow } from '../../modules/accounts/parents.ts';
import { findLink } from '../../modules/accounts/wechat-links.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { findPoster, inviteUrl } from '../../modules/referrals/posters.ts';
import { before, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { shown } from '../wording.ts';

/**
 * How long a family still counts as enrolled after a trial or a last lesson, so that it finds the report and homework.
 */
const STAYS_ENROLLED = 30 * DAY;

export async function viewParent(ctx: ParentContext): Promise<Parent> {
  const parent = await ctx.db
    .selectFrom('parents')
    .innerJoin('creditAccounts', 'creditAccounts.parentId', 'parents.id')
    .selectAll('parents')
    .select(['recharged', 'consumed', 'held', 'frozen'])
    .select(isEnrolled(ctx))
    .where('id', '=', ctx.viewer.id)
    .executeTakeFirstOrThrow();
  return {
    ...presentSessionParent(parent, parent.enrolled),
    ...splitMobile(parent.mobile),
    name: parent.name,
    email: parent.email,
    region: parent.region,
    balanceLessons: fromHundredths(parent.recharged - parent.consumed),
    totalRechargeLessons: fromHundredths(parent.recharged),
    totalConsumeLessons: fromHundredths(parent.consumed),
    heldLessons: fromHundredths(parent.held),
    frozenLessons: fromHundredths(parent.frozen),
    poster: await findPoster(ctx, parent),
    promoteCode: parent.promoteCode,
    inviteUrl: inviteUrl(ctx, parent),
    zoneName: cityOf(parent.zoneId, languageOf(parent.locale)),
  };
}

/** When the parent linked WeChat. */
export async function viewLinkedTime(ctx: ParentContext): Promise<string | null> {
  return shown(ctx, (await findLink(ctx, { parentId: ctx.viewer.id }))?.createdAt ?? null);
}

export async function viewSessionParent(ctx: Context, parent: ParentRow): Promise<SessionParent> {
  const { enrolled } = await ctx.db
    .selectFrom('parents')
    .select(isEnrolled(ctx))
    .where('id', '=', parent.id)
    .executeTakeFirstOrThrow();
  return presentSessionParent(parent, enrolled);
}

function presentSessionParent(
  { id, nickname, locked, complete, locale, zoneId }: ParentRow,
  enrolled: boolean,
): SessionParent {
  return { id, nickname, locked, complete, locale, zoneId, enrolled };
}

function isEnrolled({ now }: Context) {
  return sql<boolean>`(
    exists (select from enrollments where parent_id = parents.id and status in ('CREATED', 'STARTED', 'SUSPENDED'))
    or exists (select from arrangements
      where parent_id = parents.id and status <> 'CANCELED' and starts_at > ${before(now, STAYS_ENROLLED)})
  )`.as('enrolled');
}
