// What the views of families are counted from. No fact depends on the time, so only a change to the family alters one.
import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import { uuids } from '../../platform/database/compiled-once.ts';
import type { Row } from '../../platform/database/database.ts';

export type PlannedFacts = Pick<
  Row<'familyFacts'>,
  'parentId' | 'firstBookedAt' | 'runsOutAt' | 'hasCredit' | 'isStopped'
>;

/** Whether the family has taken or forfeited a trial. */
export function hadTrial(parentId: Expression<unknown>): RawBuilder<boolean> {
  return sql`exists (select from enrollments where parent_id = ${parentId}
    and (select trial from courses where id = course_id)
    and exists (select from arrangements where enrollment_id = enrollments.id and (status = 'FINISHED' or charged)))`;
}

const OF_FAMILY = sql`parent_id = family_facts.parent_id`;
const HAS_PURCHASED = sql`exists (select from recharges where ${OF_FAMILY} and status = 'COMPLETED' and paid_credit > 0)`;

/** The facts that come from a family's history: last taught, has booked, had a trial, and has purchased. */
const HISTORY = sql`
  (select starts_at from arrangements where ${OF_FAMILY} and status = 'FINISHED' order by starts_at desc limit 1),
  exists (select from arrangements where ${OF_FAMILY} and (status <> 'CANCELED' or charged)),
  ${hadTrial(sql`family_facts.parent_id`)},
  ${HAS_PURCHASED}`;

/** Creates the rows of families that were made just now. */
export function openFacts(ctx: Context, parents: { id: string }[]): Promise<void> {
  return insertAll(
    ctx.db,
    'familyFacts',
    parents.map(({ id }) => ({ parentId: id, joinedAt: ctx.now })),
  );
}

/**
 * Call it once the plans are written, since it reads the history afresh. A deleted family has no row, and gets none.
 */
export async function writeFacts(ctx: Context, facts: PlannedFacts[]): Promise<void> {
  // As in bulk.ts, the limit excludes no row. It makes PostgreSQL expect few rows, and so use the indexes.
  await sql`update family_facts
    set (first_booked_at, runs_out_at, has_credit, is_stopped, last_taught_at, has_booked, had_trial, has_purchased) =
      ("firstBookedAt", "runsOutAt", "hasCredit", "isStopped", ${HISTORY})
    from (select * from json_to_recordset(${JSON.stringify(facts)}::text::json)
      as ("parentId" uuid, "firstBookedAt" timestamptz, "runsOutAt" timestamptz, "hasCredit" boolean, "isStopped" boolean)
      limit (select null::integer)) given
    where parent_id = "parentId"`.execute(ctx.db);
}

/** Updates the facts for imported credit, since an import plans only the families that have weekly times. */
export async function noteImportedCredit(ctx: Context, parentIds: string[]): Promise<void> {
  await sql`update family_facts set has_credit = true, has_purchased = ${HAS_PURCHASED}
    where parent_id = any(${uuids(parentIds)})`.execute(ctx.db);
}

/** The number of undeleted families that have no row, or a row that their records contradict. */
export async function countWrongFacts({ db }: Pick<Context, 'db'>): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from parents join credit_accounts on parent_id = id left join family_facts using (parent_id)
    where deleted_at is null and (last_taught_at, has_booked, had_trial, has_purchased, first_booked_at, has_credit)
      is distinct from (${HISTORY}, (select min(starts_at) from arrangements where ${OF_FAMILY} and status = 'BOOKED'),
        recharged - consumed - frozen > 0)`.execute(db);
  return rows[0]?.count ?? 0;
}
