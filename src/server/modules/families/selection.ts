// Which families a view holds. Each condition is on a row of `family_facts`, written exactly as in its index.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { FamilySelection } from '../../../contract/api.ts';
import { NO_ADVISOR, QUIET_DAYS, RUNNING_OUT_DAYS, type FamilyView } from '../../../contract/family-views.ts';
import { after, before, DAY } from '../../platform/clock.ts';
import type { Context, Moment } from '../../platform/context.ts';
import type { Tables } from '../../platform/database/database.ts';
import { IS_SERVING } from './advisors.ts';
import { isFollowUpDue } from './follow-ups.ts';

/** The parent ids of a view under its filters: a query to run, or to use within another. No deleted family is in one. */
export function selectFamiliesInView(
  ctx: Context,
  { view = 'ALL', filters }: FamilySelection,
): SelectQueryBuilder<Tables, 'familyFacts', { parentId: string }> {
  return ctx.db
    .selectFrom('familyFacts')
    .select('parentId')
    .where((eb) => eb.and([conditionsOfViews(ctx)[view], ...conditionsOfFilters(filters)]));
}

export function conditionsOfViews(moment: Moment): Record<FamilyView, RawBuilder<boolean>> {
  const { now } = moment;
  return {
    ALL: sql`true`,
    FOLLOW_UP: isAmong(sql`select id from parents where ${isFollowUpDue(moment)}`),
    TRIAL_NO_PURCHASE: sql`(had_trial and not has_purchased)`,
    RUNNING_OUT: sql`(runs_out_at <= ${after(now, RUNNING_OUT_DAYS * DAY)}
      or first_booked_at is null and has_purchased and not has_credit)`,
    QUIET: sql`(first_booked_at is null and has_credit
      and coalesce(last_taught_at, joined_at) <= ${before(now, QUIET_DAYS * DAY)})`,
    NEVER_BOOKED: sql`(not has_booked)`,
  };
}

export function conditionsOfFilters(filters: FamilySelection['filters']): RawBuilder<boolean>[] {
  const { courseId, teacherId, advisorId } = filters ?? {};
  return [
    ...(courseId ? [takesCourse(courseId)] : []),
    ...(teacherId ? [hasTeacher(teacherId)] : []),
    ...(advisorId ? [hasAdvisor(advisorId)] : []),
  ];
}

/** A finished course counts, so that a trial's families can be found by it. */
function takesCourse(id: string): RawBuilder<boolean> {
  return sql`family_facts.parent_id in (select parent_id from enrollments where course_id = ${id} and status <> 'CANCELED')`;
}

/** Past lessons count, since a family that is quiet or suspended has no others. */
function hasTeacher(id: string): RawBuilder<boolean> {
  return isAmong(sql`
    select parent_id from enrollments where id = any(array(
      select enrollment_id from weekly_times where teacher_id = ${id}
      union all select enrollment_id from group_seats join groups on groups.id = group_id where teacher_id = ${id}))
    union select parent_id from arrangements
      where status <> 'CANCELED' and meeting_id = any(array(select id from meetings where teacher_id = ${id} and live))`);
}

function hasAdvisor(id: string): RawBuilder<boolean> {
  return id === NO_ADVISOR
    ? sql`not exists (select from parents join staff on staff.id = advisor_id
        where parents.id = family_facts.parent_id and ${IS_SERVING})`
    : sql`family_facts.parent_id in (select id from parents where advisor_id = ${id})`;
}

/** A condition for a short list of parent ids, which is read first and then looked up by key. */
function isAmong(parentIds: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`family_facts.parent_id = any(array(${parentIds}))`;
}
