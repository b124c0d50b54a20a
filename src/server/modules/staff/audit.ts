import { sql } from 'kysely';
import type { Fields } from '../../../contract/merge.ts';
import type { Context } from '../../platform/context.ts';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/**
 * NUL and half a surrogate pair, as JSON writes them, which PostgreSQL refuses. An escaped backslash is passed over.
 */
const UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f]\w\w)/g;

const NAMES_RECORDS = /^id$|Ids?$/;

interface Change {
  /** Null for the command line. */
  staffId: string | null;
  call: string;
  input: Fields;
  /** The old values of the fields that an edit changes. */
  was?: Fields;
}

interface Named {
  id: string;
  name: string;
  parentId: string | null;
}

/**
 * Call it in the change's transaction, and before the change: records are noted by name, as they stood, since they
 * may be renamed or removed.
 */
export async function noteChange(ctx: Context, { staffId, call, input, was = {} }: Change): Promise<void> {
  const { details, parentIds } = await withNames(ctx, { ...input, ...(Object.keys(was).length > 0 && { was }) });
  // A group's lesson is about several families, and erasing any of them must find it.
  if (parentIds.length > 1) details.parentIds = parentIds;
  await ctx.db
    .insertInto('auditEntries')
    .values({ staffId, call, details, parentId: parentIds[0] ?? null, createdAt: ctx.now })
    .execute();
}

/**
 * The fields as they may be kept and shown: names in place of ids, and no secrets. Also the families that they name.
 */
export async function withNames(ctx: Context, fields: Fields): Promise<{ details: Fields; parentIds: string[] }> {
  const named = await nameRecords(ctx, JSON.stringify(fields).match(UUID) ?? []);
  const names = new Map<unknown, string>(named.map(({ id, name }) => [id, name]));
  const nameOf = (value: unknown): unknown => names.get(value) ?? value;
  const json = JSON.stringify(fields, (key, value: unknown) => {
    if (key === 'requestId' || key === 'planId' || key === 'expectedCurrency') return undefined;
    if (!NAMES_RECORDS.test(key)) return conceal(key, value);
    return Array.isArray(value) ? value.map(nameOf) : nameOf(value);
  }).replace(UNSTORABLE, (escape) => (escape === '\\\\' ? escape : '?'));
  return {
    details: JSON.parse(json) as Fields,
    parentIds: [...new Set(named.flatMap(({ parentId }) => parentId ?? []))],
  };
}

/** Hides a classroom's passcode, and the query of its link, which often carries the passcode. */
export function conceal(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || value === '') return value;
  if (key === 'passcode') return '••••';
  return key === 'classroomUrl' ? value.replace(/[?#].*/, '?…') : value;
}

async function nameRecords(ctx: Context, ids: string[]): Promise<Named[]> {
  if (ids.length === 0) return [];
  const at = (column: string) => sql`to_char(${sql.ref(column)} at time zone 'UTC', 'YYYY-MM-DD HH24:MI "UTC"')`;
  const { rows } = await sql<Named>`
    select * from (
      select id, coalesce(nullif(name, ''), email, mobile, '') as name, id as parent_id from parents
      union all select id, nickname, parent_id from students
      union all select enrollments.id, nickname || ', ' || (courses.name ->> 'en'), enrollments.parent_id
        from enrollments join students on students.id = student_id join courses on courses.id = course_id
      union all select entry.id, nickname || ', ' || (courses.name ->> 'en'), entry.parent_id
        from waitlist_entries entry join enrollments on enrollments.id = enrollment_id
        join students on students.id = student_id join courses on courses.id = course_id
      union all select lesson.id, nickname || ', ' || ${at('starts_at')}, lesson.parent_id
        from arrangements lesson join students on students.id = student_id
      union all select id, to_char(paid / 100.0, 'FM9999990.00 ') || currency || ', ' || ${at('created_at')}, parent_id
        from recharges
      union all select id, ${at('asked_at')}, parent_id from refunds
      union all select part.id, to_char(cents / 100.0, 'FM9999990.00 ') || currency, parent_id
        from refund_parts part join refunds on refunds.id = refund_id
      union all select id, name, parent_id from feedback
      union all select room_help.id, ${at('asked_at')}, parent_id
        from room_help left join arrangements on arrangements.id = arrangement_id
      union all select id, left(text, 60), parent_id from pupil_notes
      union all select id, left(text, 60), parent_id from family_notes
      union all select meetings.id, nickname || ', ' || ${at('starts_at')}, null
        from meetings join teachers on teachers.id = teacher_id
      union all select id, ${at('starts_at')} || ' – ' || ${at('ends_at')}, null from time_off
      union all select groups.id, (name ->> 'en') || ', ' || first_date, null
        from groups join courses on courses.id = course_id
      union all select pay_rates.id, nickname || ', ' || first_date, null
        from pay_rates join teachers on teachers.id = teacher_id
      union all select entry.id, concat_ws(', ', nickname, month, round(amount / 100.0, 2) || ' ' || currency), null
        from pay_adjustments entry join teachers on teachers.id = teacher_id
      union all select weekly_times.id, nickname || ', ' || to_char(timestamp '2024-01-01' + slot * interval '30 minutes', 'Dy HH24:MI'), null
        from weekly_times join teachers on teachers.id = teacher_id
      union all select id, nickname, null from teachers
      union all select id, name, null from staff
      union all select id, name ->> 'en', null from series
      union all select id, name ->> 'en', null from courses
      union all (select distinct on (id) id, name ->> 'en', null from skills order by id, revision desc)
      union all select lessons.id, (courses.name ->> 'en') || ', ' || number || '. ' || (lessons.name ->> 'en'), null
        from lessons join courses on courses.id = course_id
      union all select id, coalesce(nullif(title ->> 'en', ''), nullif(title ->> 'zh-CN', ''), title ->> 'zh-TW'), null
        from announcements
      union all select id, name, null from slides
      union all select id, name ->> 'en', null from recharge_cards
      union all select id, name ->> 'en', null from coupon_templates
    ) records where id = any(${ids})`.execute(ctx.db);
  return rows;
}
