import { sql } from 'kysely';
import type { Database } from '../../src/server/platform/database/database.ts';

/** Each query finds the rows that break one promise. */
const FAULTS = {
  'the ledger does not sum to the balance': sql`
    select from credit_accounts account
    where recharged - consumed <> (select coalesce(sum(amount), 0) from credit_entries where parent_id = account.parent_id)`,
  'the held credit is not the cost of what is booked': sql`
    select from credit_accounts account
    where held <> (select coalesce(sum(cost), 0) from arrangements where parent_id = account.parent_id and status = 'BOOKED')`,
  'a lesson is not charged exactly as its outcome says': sql`
    select from arrangements lesson
    where case when charged then cost else 0 end <> -(select coalesce(sum(amount), 0) from credit_entries where arrangement_id = lesson.id)`,
  'a recharge is not credited exactly once': sql`
    select from recharges recharge
    where case when status = 'COMPLETED' then paid_credit + gift_credit else 0 end
      <> (select coalesce(sum(amount), 0) from credit_entries where recharge_id = recharge.id)`,
  'a booked lesson has no syllabus lesson, or no live meeting at its time': sql`
    select from arrangements lesson join meetings on meetings.id = meeting_id
    where status = 'BOOKED' and (lesson.lesson_id is null or not live or (lesson.starts_at, lesson.ends_at) <> (meetings.starts_at, meetings.ends_at))`,
  "a teacher's time is taken by a meeting that nobody is in": sql`
    select from meetings where live and group_id is null
      and not exists (select from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`,
  'a slot or a seat does not match its enrollment': sql`
    select from enrollments join (
      select enrollment_id, starts_from from weekly_times union all select enrollment_id, starts_from from group_seats
    ) place on enrollment_id = enrollments.id
    where status in ('FINISHED', 'CANCELED') or (status = 'STARTED') <> (starts_from is not null)`,
};

export async function findFaults(db: Database) {
  const faults = [];
  for (const [fault, query] of Object.entries(FAULTS))
    if ((await query.execute(db)).rows.length > 0) faults.push(fault);
  return faults;
}

/** A digest of every table, to show that a call changed nothing. */
export async function digestOf(db: Database) {
  const tables = await sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
  const digests = tables.rows.map(
    ({ name }) =>
      sql`select ${sql.lit(name)} as name, md5(string_agg(t::text, '' order by t::text)) as digest from ${sql.table(name)} t`,
  );
  return (await sql`${sql.join(digests, sql` union all `)} order by name`.execute(db)).rows;
}
