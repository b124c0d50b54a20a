// Puts an announcement in the outbox. The preview and the sending use one query, and no family is loaded into memory.
import { sql, type RawBuilder } from 'kysely';
import type { AnnouncementKind, AnnouncementMiss } from '../../../contract/announcements.ts';
import { CHANNELS, type Channel } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { KINDS } from './kinds.ts';
import { isTextable } from './routes.ts';
import { selectFollowers } from './wechat-followers.ts';
import { readUsableTemplates } from './wechat-templates.ts';

/** Only the SMS provider for mainland numbers has approved templates. */
const MAINLAND = '+86';

interface Addressing {
  kind: AnnouncementKind;
  /** The result of `listChannels`. */
  channels: Channel[];
  /** A condition on `parents`. */
  isInAudience: RawBuilder<boolean>;
}

/** The channels that can carry this kind at this school, in the order in which they are tried. */
export async function listChannels(ctx: Context, kind: AnnouncementKind): Promise<Channel[]> {
  const { template } = KINDS[kind];
  const carries = {
    WECHAT: template && (await readUsableTemplates(ctx))[template],
    MAIL: ctx.mail,
    SMS: isTextable(ctx, MAINLAND, kind),
  };
  return CHANNELS.filter((channel) => carries[channel]);
}

/** Each family of the audience, with the first channel that reaches it or the reason that none will be tried. */
export function selectAddressees(ctx: Context, { kind, channels, isInAudience }: Addressing) {
  const reaches: Record<Channel, RawBuilder<boolean>> = {
    WECHAT: sql`parents.id in (select parent_id from ${selectFollowers(ctx)} followers where reach = 'FOLLOWING')`,
    MAIL: sql`parents.email is not null`,
    SMS: sql`starts_with(parents.mobile, ${MAINLAND})`,
  };
  const route = sql<Channel | AnnouncementMiss>`case
    when exists (select from muted_topics where parent_id = parents.id and topic = ${kind})
      then ${sql.lit(kind === 'PROMOTION' ? 'OPTED_OUT' : 'SWITCHED_OFF')}
    when parents.locked then 'LOCKED'
    ${sql.join(
      channels.map((channel) => sql`when ${reaches[channel]} then ${sql.lit(channel)}`),
      sql` `,
    )}
    else 'NO_ROUTE' end`;
  return ctx.db
    .selectFrom('parents')
    .select(['parents.id', 'parents.locale', route.as('route')])
    .where('parents.deletedAt', 'is', null)
    .where(isInAudience);
}

/**
 * Writes every family's notice in one statement, so that all have one or none has, and returns how many. They are
 * marked as handled from the start: an announcement's failures are listed on its own page, and would swamp Today.
 */
export async function announce(ctx: Context, id: string, addressing: Addressing): Promise<number> {
  const { kind, channels } = addressing;
  const isRouted = sql`route = any(${channels})`;
  const { numAffectedRows } = await sql`
    insert into notices (parent_id, kind, cause, subject_id, created_at, handled_at, delivery, due_at, muted)
    select id, ${kind}, ${`${kind}:${id}:`} || id, ${id}, ${ctx.now}, ${ctx.now},
      case when ${isRouted} then 'WAITING' else 'SKIPPED' end,
      case when ${isRouted} then ${ctx.now}::timestamptz end,
      route in ('OPTED_OUT', 'SWITCHED_OFF')
    from ${selectAddressees(ctx, addressing)} addressees
    on conflict (cause) do nothing`.execute(ctx.db);
  return Number(numAffectedRows);
}
