import { sql } from 'kysely';
import type { Arrangement, FamilyHome } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getArrangement, listBooked } from '../../modules/arrangements/arrangements.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { before, DAY, WEEK } from '../../platform/clock.ts';
import { viewCurrentHomework } from '../homework/homework.ts';
import { viewRecommendedCourse } from '../reports/recommended-course.ts';
import { shown } from '../wording.ts';
import { viewArrangements } from './arrangements.ts';
import { viewCoverage } from './coverage.ts';
import { viewProgress } from './progress.ts';

const REPORTS_SHOWN = 3;
/** A report stops being new after this long, since the parent may have read it in a notice and never open it. */
const REPORT_STAYS_NEW = 2 * WEEK;
const RECOMMENDED_FOR = 30 * DAY;

export async function viewFamilyHome(ctx: ParentContext): Promise<FamilyHome> {
  const { recharged, consumed, placeHeldUntil } = await ctx.db
    .selectFrom('creditAccounts')
    .select(['recharged', 'consumed'])
    .select(
      sql<Date | null>`(select min(offered_until) from waitlist_entries
        where parent_id = ${ctx.viewer.id} and offered_until > ${ctx.now})`.as('placeHeldUntil'),
    )
    .where('parentId', '=', ctx.viewer.id)
    .executeTakeFirstOrThrow();
  return {
    now: shown(ctx, ctx.now),
    nextLessons: await viewNextLessons(ctx),
    newReports: await viewNewReports(ctx),
    recommended: await viewRecommended(ctx),
    homework: await viewCurrentHomework(ctx),
    progress: await viewProgress(ctx, ctx.viewer.id),
    placeHeldUntil: shown(ctx, placeHeldUntil),
    balanceLessons: fromHundredths(recharged - consumed),
    coverage: await viewCoverage(ctx),
  };
}

/** May return several: two children may be in class at once, and each needs a Join class button. */
async function viewNextLessons(ctx: ParentContext): Promise<Arrangement[]> {
  const ahead = (await listBooked(ctx, ctx.viewer.id)).filter(({ endsAt }) => endsAt > ctx.now);
  const [next] = ahead;
  return viewArrangements(ctx, next ? ahead.filter(({ startsAt }) => startsAt < next.endsAt).map(({ id }) => id) : []);
}

async function viewNewReports(ctx: ParentContext): Promise<Arrangement[]> {
  const rows = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .select('arrangements.id')
    .where('arrangements.parentId', '=', ctx.viewer.id)
    .where('status', '=', 'FINISHED')
    .where('reportUnread', '=', true)
    .where('settledAt', '>', before(ctx.now, REPORT_STAYS_NEW))
    .where('students.deletedAt', 'is', null)
    .orderBy('startsAt', 'desc')
    .orderBy('arrangements.id')
    .limit(REPORTS_SHOWN)
    .execute();
  return viewArrangements(
    ctx,
    rows.map(({ id }) => id),
  );
}

/** A course is recommended only until the parent decides, and not again once she has left it or passed it over. */
async function viewRecommended(ctx: ParentContext): Promise<FamilyHome['recommended']> {
  const recommended: FamilyHome['recommended'] = [];
  for (const trial of await viewArrangements(ctx, await listRecommendingTrialIds(ctx))) {
    const course = await viewRecommendedCourse(ctx, await getArrangement(ctx, trial.id, ctx.viewer.id));
    if (!course || course.begun || course.closedEnrollmentId) continue;
    const open = await viewProgress(ctx, ctx.viewer.id, trial.studentId);
    if (open.every(({ enrollmentId }) => enrollmentId === course.enrollmentId)) recommended.push({ trial, course });
  }
  return recommended;
}

/** Each child's latest trial that recommends a course. */
async function listRecommendingTrialIds(ctx: ParentContext): Promise<string[]> {
  const trials = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('recommendedCourses', 'arrangementId', 'arrangements.id')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .distinctOn('studentId')
    .select('arrangements.id')
    .where('arrangements.parentId', '=', ctx.viewer.id)
    .where('startsAt', '>', before(ctx.now, RECOMMENDED_FOR))
    .where('students.deletedAt', 'is', null)
    .orderBy('studentId')
    .orderBy('startsAt', 'desc')
    .execute();
  return trials.map(({ id }) => id);
}
