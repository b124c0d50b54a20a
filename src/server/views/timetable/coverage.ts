import type { Coverage } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { readPlanned } from '../../planner/preview.ts';
import { reachOf } from '../../planner/reach.ts';
import { shown } from '../wording.ts';

/** What the planner would book if its horizon were a year away. */
export async function viewCoverage(ctx: ParentContext): Promise<Coverage> {
  const family = await readPlanned(ctx, ctx.viewer.id);
  const { covered, lastCovered: last, firstUnpaid } = reachOf(family);
  const ahead = covered.filter(({ endsAt }) => endsAt > ctx.now);
  const trialIds = new Set(family.enrollments.filter(({ trial }) => trial).map(({ id }) => id));
  const facts = {
    lastDateTime: shown(ctx, last),
    firstUnpaidDateTime: shown(ctx, firstUnpaid),
    onlyTrials: !firstUnpaid && ahead.length > 0 && ahead.every(({ enrollmentId }) => trialIds.has(enrollmentId)),
  };
  if (firstUnpaid) return { extent: last ? 'PART' : 'NOTHING', ...facts };
  if (!last) return { extent: 'NO_TIMETABLE', ...facts };

  const goesOn = family.enrollments.some(
    ({ id, type, status, lessonCount, finishedLessons }) =>
      type === 'VIP' &&
      status === 'STARTED' &&
      covered.filter(({ enrollmentId }) => enrollmentId === id).length < lessonCount - finishedLessons,
  );
  return { extent: goesOn ? 'YEAR' : 'ALL', ...facts };
}
