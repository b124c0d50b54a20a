import { sql } from 'kysely';
import { ANNOUNCEMENT_OUTCOMES, type AnnouncementOutcome } from '../../../contract/announcements.ts';
import type { Announcement, AnnouncementRecipient, Parsed } from '../../../contract/api.ts';
import { IS_ANNOUNCEMENT } from '../../modules/notices/outbox.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { notFound } from '../../platform/refusal.ts';
import { fetchPage, type Page } from '../paging.ts';
import { shown } from '../wording.ts';
import { namesIn, sayNames } from './audience-names.ts';
import { FAMILY_NAME } from './family-name.ts';

const OUTCOME = sql<AnnouncementOutcome>`case notices.delivery
  when 'SENT' then notices.channel
  when 'SENDING' then 'WAITING'
  when 'SKIPPED' then case when not notices.muted then 'INBOX_ONLY'
    when notices.kind = 'PROMOTION' then 'OPTED_OUT' else 'SWITCHED_OFF' end
  else notices.delivery end`;

const IS_SEEN = sql<boolean>`(notices.read_at is not null and ${OUTCOME} <> 'OPTED_OUT')`;

type Listed = Awaited<ReturnType<ReturnType<typeof selectAnnouncements>['execute']>>[number];

export async function viewAnnouncements(
  ctx: StaffContext,
  request: Parsed<'POST /console/announcement/list'>,
): Promise<Page<Announcement>> {
  const order = { columns: { dateTime: 'sendAt' }, newestBy: 'dateTime', id: 'announcements.id' } as const;
  const { objects, total } = await fetchPage(selectAnnouncements(ctx), request, order);
  const counts = await countOutcomes(ctx, objects);
  return { total, objects: objects.map((row) => present(ctx, row, counts)) };
}

export async function viewAnnouncement(ctx: StaffContext, id: string): Promise<Announcement> {
  const row = await selectAnnouncements(ctx).where('announcements.id', '=', id).executeTakeFirstOrThrow(notFound);
  return present(ctx, row, await countOutcomes(ctx, [row]));
}

export async function viewRecipients(
  ctx: StaffContext,
  { announcementId: id, outcome, ...paging }: Parsed<'POST /console/announcement/family/list'>,
): Promise<Page<AnnouncementRecipient>> {
  await ctx.db.selectFrom('announcements').select('id').where('id', '=', id).executeTakeFirstOrThrow(notFound);
  return fetchPage(
    ctx.db
      .selectFrom('notices')
      .innerJoin('parents', 'parents.id', 'notices.parentId')
      .select(['parents.id', FAMILY_NAME.as('name'), OUTCOME.as('outcome'), 'channel', 'failure', IS_SEEN.as('seen')])
      .where(IS_ANNOUNCEMENT)
      .where('subjectId', '=', id)
      .$if(outcome !== undefined, (query) => query.where(sql<boolean>`${OUTCOME} = ${outcome}`)),
    { ...paging, sorts: [{ field: 'name', direction: 'ASC' }] },
    { columns: { name: 'nameKey' }, newestBy: 'name', id: 'parents.id' },
  );
}

function selectAnnouncements(ctx: StaffContext) {
  return ctx.db
    .selectFrom('announcements')
    .innerJoin('staff', 'staff.id', 'announcements.staffId')
    .selectAll('announcements')
    .select(['staff.name as author', namesIn(sql`audience`).as('names')]);
}

function countOutcomes(ctx: StaffContext, announcements: { id: string }[]) {
  return ctx.db
    .selectFrom('notices')
    .select(['subjectId', OUTCOME.as('outcome'), sql<number>`count(*)`.as('count')])
    .select(sql<number>`count(*) filter (where ${IS_SEEN})`.as('seen'))
    .where(IS_ANNOUNCEMENT)
    .where(sql<boolean>`subject_id = any(${announcements.map(({ id }) => id)}::uuid[])`)
    .groupBy(['subjectId', 'outcome'])
    .execute();
}

function present(ctx: StaffContext, row: Listed, counts: Awaited<ReturnType<typeof countOutcomes>>): Announcement {
  const { id, kind, title, body, audience, status, author } = row;
  const own = counts.filter(({ subjectId }) => subjectId === id);
  const outcomes = ANNOUNCEMENT_OUTCOMES.map((each) => [each, own.find(({ outcome }) => outcome === each)?.count ?? 0]);
  return {
    ...{ id, kind, title, body, audience, status, author },
    audienceNames: sayNames(row.names, ctx.viewer.language),
    dateTime: shown(ctx, row.sendAt),
    outcomes: Object.fromEntries(outcomes) as Announcement['outcomes'],
    inboxes: own.reduce((sum, { outcome, count }) => sum + (outcome === 'OPTED_OUT' ? 0 : count), 0),
    seen: own.reduce((sum, { seen }) => sum + seen, 0),
  };
}
