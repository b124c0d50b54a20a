import { sql } from 'kysely';
import type { Call } from '../../../contract/api.ts';
import type { Context } from '../../platform/context.ts';
import { splitMobile } from '../accounts/addresses.ts';
import { newPromoteCode, type ParentRow } from '../accounts/parents.ts';
import { DEFAULT_AVATAR } from '../students/avatars.ts';
import { eraseFromRooms } from './erase-from-rooms.ts';

// The only module that writes to other modules' tables, so that everything personal is listed in one place.

/** The tables from which all of the parent's rows are deleted. */
const DROPPED = [
  'sessions',
  'pairingMisses',
  'wechatLinks',
  'images',
  'privateFiles',
  'homework',
  'feedback',
  'notices',
  'mutedTopics',
  'sandboxWechatMessages',
  'calendarFeeds',
  'leaves',
  'waitlistEntries',
  'pupilNotes',
  'familyNotes',
  'familyFacts',
  'shelvedLessons',
  'skippedOccurrences',
  'planningTimers',
  'planRequests',
  'roomVisits',
] as const;

/** Replaces a child's name in a teacher's past lessons. */
const NOBODY = '—';

/** Erases everything but the books: amounts, dates and outcomes stay, under an id that identifies nobody. */
export async function eraseFamily(ctx: Context, parent: ParentRow): Promise<void> {
  const { db } = ctx;
  const { id } = parent;
  await eraseByAddress(ctx, parent);
  await eraseFromRooms(ctx, id);
  const openids = db.selectFrom('wechatLinks').select('openid').where('parentId', '=', id);
  await db.deleteFrom('wechatTickets').where('openid', 'in', openids).execute();
  for (const table of DROPPED) await db.deleteFrom(table).where('parentId', '=', id).execute();
  await db
    .deleteFrom('importedChildren')
    .where('studentId', 'in', db.selectFrom('students').select('id').where('parentId', '=', id))
    .execute();
  const lessons = db.selectFrom('arrangements').select('id').where('parentId', '=', id);
  for (const table of ['skillRatings', 'recommendedCourses'] as const)
    await db.deleteFrom(table).where('arrangementId', 'in', lessons).execute();
  await db.deleteFrom('recommendations').where('referrerId', '=', id).execute();

  await db
    .updateTable('parents')
    .set({ nickname: '', name: '', email: null, mobile: null, region: null, locale: 'en' })
    .set({ nameKey: '', advisorId: null, followUpDate: null })
    .set({ zoneId: ctx.settings.zoneId, promoteCode: newPromoteCode(), deletedAt: ctx.now })
    .where('id', '=', id)
    .execute();
  await db
    .updateTable('students')
    .set({ nickname: NOBODY, name: '', gender: 'UNKNOWN', birthday: null, avatar: DEFAULT_AVATAR })
    .set({ requestId: null, deletedAt: ctx.now })
    .where('parentId', '=', id)
    .execute();
  await db
    .updateTable('arrangements')
    .set({ remark: null, feedback: null, recordings: [], reviewHandled: true })
    .where('parentId', '=', id)
    .execute();
  await db
    .updateTable('recharges')
    .set({ email: null, remark: null, checkoutUrl: null, checkoutData: null, returnTo: null })
    .where('parentId', '=', id)
    .execute();
  await db
    .updateTable('creditEntries')
    .set({ remark: null })
    .where('parentId', '=', id)
    .where('remark', 'is not', null)
    .execute();
  await db.updateTable('refunds').set({ declineReason: null }).where('parentId', '=', id).execute();
  await db
    .updateTable('refundParts')
    .set({ note: null })
    .where('refundId', 'in', db.selectFrom('refunds').select('id').where('parentId', '=', id))
    .execute();
  await eraseFromAuditLog(ctx, parent);
}

/** Keeps who did what and when, and erases the old and new values. */
async function eraseFromAuditLog({ db }: Context, { id, createdAt }: ParentRow): Promise<void> {
  // An older entry for a group's report does not list its families, so it is found by its meeting's time.
  const isOldGroupReport = sql<boolean>`details -> 'lessons' -> 1 is not null
    and details -> 'parentIds' is null and right(details ->> 'meetingId', 20) in (
      select to_char(starts_at at time zone 'UTC', 'YYYY-MM-DD HH24:MI "UTC"') from arrangements where parent_id = ${id})`;
  await db
    .updateTable('auditEntries')
    .set({ details: {} })
    .where((eb) =>
      eb.or([
        eb('parentId', '=', id),
        sql<boolean>`details -> 'parentIds' @> to_jsonb(${id}::text)`,
        // The entry for staff adding the family was written before it had an id, at the instant of its creation.
        eb.and({ call: 'POST /console/family' satisfies Call, createdAt }),
        eb('call', '=', 'PUT /console/meeting/record' satisfies Call).and(isOldGroupReport),
      ]),
    )
    .execute();
}

/** Erases the records that identify the parent only by an address. */
async function eraseByAddress(ctx: Context, { id, email, mobile }: ParentRow): Promise<void> {
  const { db } = ctx;
  const asked = await db.deleteFrom('codes').where('purpose', '=', `change:${id}`).returning('address').execute();
  for (const { address } of asked)
    await db.deleteFrom('codeGuards').where('address', '=', address).where('wrongTries', '=', 0).execute();

  const phones = mobile ? [mobile.slice(1), splitMobile(mobile).mobile ?? mobile] : [];
  await db
    .deleteFrom('feedback')
    .where('parentId', 'is', null)
    .where(sql<boolean>`regexp_replace(phone, '\\D', '', 'g') = any(${phones})`)
    .execute();

  const addresses = [email, mobile].filter((address) => address !== null);
  for (const table of ['codes', 'codeGuards'] as const)
    await db
      .deleteFrom(table)
      .where(sql<boolean>`address = any(${addresses})`)
      .execute();
  await db
    .deleteFrom('notices')
    .where(sql<boolean>`kind = 'ACCOUNT' and address = any(${addresses})`)
    .execute();
}
