import { sql, type Expression, type RawBuilder } from 'kysely';
import type { ListedFamily, Output, Parsed } from '../../../contract/api.ts';
import {
  FAMILY_VIEWS,
  STANDINGS,
  USUAL_SORTS,
  type FamilySort,
  type FamilyView,
  type Standing,
} from '../../../contract/family-views.ts';
import { PAGE_SIZE } from '../../../contract/field-rules.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { IS_SERVING } from '../../modules/families/advisors.ts';
import { schoolToday } from '../../modules/families/follow-ups.ts';
import { conditionsOfFilters, conditionsOfViews } from '../../modules/families/selection.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import type { Moment } from '../../platform/context.ts';
import { first } from '../../platform/refusal.ts';
import { shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';
import { isFoundBy, NICKNAMES } from './family-search.ts';

type Request = Parsed<'POST /console/families/view'>;

interface FamilyRow extends Pick<ListedFamily, 'id' | 'name' | 'email' | 'mobile' | 'children' | 'followUpDate'> {
  standing: number;
  balance: number;
  coveredUntil: Date | null;
  lastLesson: Date | null;
  nextLesson: Date | null;
  advisor: string | null;
  isServing: boolean | null;
  joined: Date;
}

/**
 * Null sorts last in either direction. These columns are never null, and `nulls last` would keep their indexes from
 * being used.
 */
const INDEXED_SORTS: FamilySort[] = ['name', 'balance', 'joined'];

export async function viewFamilyView(
  ctx: StaffContext,
  request: Request,
): Promise<Output<'POST /console/families/view'>> {
  const size = request.size ?? PAGE_SIZE;
  const counts = await countViews(ctx, request);
  const objects = await listFamilies(
    ctx,
    request,
    sql`limit ${sql.lit(size)} offset ${((request.page ?? 1) - 1) * size}`,
  );
  return { objects, total: counts[request.view ?? 'ALL'], counts, today: schoolToday(ctx) };
}

/** With no `part`, the whole view. */
export async function listFamilies(ctx: StaffContext, request: Request, part = sql``): Promise<ListedFamily[]> {
  const { view = 'ALL' } = request;
  const columns = columnsAt(ctx);
  const sorts = request.sorts?.length ? request.sorts : [USUAL_SORTS[view]];
  const leading = first(sorts);
  const order = sql.join([
    ...sorts.map(
      ({ field, direction }) =>
        sql`${field === 'name' ? sql`name_key` : columns[field]} ${sql.raw(direction)} ${sql.raw(INDEXED_SORTS.includes(field) ? '' : 'nulls last')}`,
    ),
    // Thousands of families may have the same balance, so ties are broken in the direction in which its index is read.
    sql`family_facts.parent_id ${sql.raw(leading.field === 'balance' ? leading.direction : 'ASC')}`,
  ]);
  const families = joinFamilies(leading.field);
  const { rows } = await sql<FamilyRow>`
    select parents.id, parents.email, mobile, ${NICKNAMES} as children, ${IS_SERVING} as is_serving, follow_up_date,
      ${sql.join(Object.entries(columns).map(([name, column]) => sql`${column} as ${sql.ref(name)}`))},
      case when runs_out_at > ${ctx.now} and ${conditionsOfViews(ctx).RUNNING_OUT} then runs_out_at end as covered_until
    from ${families}
    where family_facts.parent_id = any(array(
      select family_facts.parent_id from ${families}
      where ${allOf([conditionsOfViews(ctx)[view], ...narrowing(request)])} order by ${order} ${part}))
    order by ${order}`.execute(ctx.db);

  return rows.map(({ id, name, email, mobile, children, followUpDate, advisor, ...row }) => ({
    ...{ id, name, email, mobile, children, followUpDate },
    standing: STANDINGS[row.standing] ?? 'NOTHING_BOOKED',
    balanceLessons: fromHundredths(row.balance),
    coveredUntil: shown(ctx, row.coveredUntil),
    lastLessonAt: shown(ctx, row.lastLesson),
    nextLessonAt: shown(ctx, row.nextLesson),
    advisor: advisor === null ? null : { name: advisor, hasLeft: !row.isServing },
    joinedAt: shown(ctx, row.joined),
  }));
}

/**
 * PostgreSQL drops a left join whose columns are not used, so choosing a page mostly reads `family_facts` alone. Only
 * an inner join lets it begin at the index of names, or of balances.
 */
function joinFamilies(sortedBy: FamilySort): RawBuilder<unknown> {
  const joinFor = (field: FamilySort): RawBuilder<unknown> => sql.raw(field === sortedBy ? 'inner join' : 'left join');
  return sql`family_facts
    ${joinFor('name')} parents on parents.id = family_facts.parent_id
    ${joinFor('balance')} credit_accounts on credit_accounts.parent_id = family_facts.parent_id
    left join staff on staff.id = parents.advisor_id`;
}

/** Filters are applied once for all the views. With none, each view is counted by its own index. */
async function countViews(ctx: StaffContext, request: Request): Promise<Record<FamilyView, number>> {
  const [views, filters] = [conditionsOfViews(ctx), narrowing(request)];
  const countOf = (view: FamilyView): RawBuilder<number> =>
    filters.length > 0
      ? sql`count(*) filter (where ${views[view]})`
      : sql`(select count(*) from family_facts where ${views[view]})`;
  const { rows } = await sql<{ counts: Record<FamilyView, number> }>`
    select json_build_object(${sql.join(FAMILY_VIEWS.map((view) => sql`${sql.lit(view)}, ${countOf(view)}`))}) as counts
    ${filters.length > 0 ? sql`from family_facts where ${allOf(filters)}` : sql``}`.execute(ctx.db);
  return first(rows).counts;
}

function narrowing({ filters, query }: Request): Expression<unknown>[] {
  const found = sql`family_facts.parent_id in (select id from parents where ${isFoundBy(query)})`;
  return [...conditionsOfFilters(filters), ...(query ? [found] : [])];
}

function allOf(conditions: Expression<unknown>[]): RawBuilder<unknown> {
  return sql.join(conditions, sql` and `);
}

function columnsAt(moment: Moment): Record<FamilySort, RawBuilder<unknown>> {
  const views = conditionsOfViews(moment);
  const standings: Record<Standing, RawBuilder<unknown>> = {
    ...views,
    LOCKED: sql`locked`,
    OUT_OF_CREDIT: sql`is_stopped`,
    LEARNING: sql`first_booked_at is not null`,
    NOTHING_BOOKED: sql`true`,
  };
  // The facts hold both lessons, unless one has begun and has no outcome yet.
  const hasBegun = sql`first_booked_at <= ${moment.now}`;
  const lessons = sql`from arrangements where parent_id = family_facts.parent_id and status <> 'CANCELED'`;
  return {
    name: FAMILY_NAME,
    standing: sql`case ${sql.join(
      STANDINGS.map((standing, place) => sql`when ${standings[standing]} then ${sql.lit(place)}`),
      sql` `,
    )} end`,
    balance: sql`recharged - consumed`,
    lastLesson: sql`case when ${hasBegun} then (select max(starts_at) ${lessons} and starts_at <= ${moment.now}) else last_taught_at end`,
    nextLesson: sql`case when ${hasBegun} then (select min(starts_at) ${lessons} and starts_at > ${moment.now}) else first_booked_at end`,
    advisor: sql`staff.name`,
    followUp: sql`follow_up_date`,
    joined: sql`joined_at`,
  };
}
