import type { Context } from '../../platform/context.ts';
import type { EnrollmentRow } from '../../modules/enrollments/enrollments.ts';
import { Refusal } from '../../platform/refusal.ts';

export async function refuseUsedTrial(ctx: Context, enrollment: EnrollmentRow): Promise<void> {
  if (enrollment.trial && (await listCountedTrials(ctx, enrollment.parentId)).includes(enrollment.id))
    throw new Refusal('TRIAL_USED');
}

export async function refuseTrialOverLimit(ctx: Context, enrollment: EnrollmentRow): Promise<void> {
  if (!enrollment.trial) return;
  const others = (await listCountedTrials(ctx, enrollment.parentId)).filter((id) => id !== enrollment.id);
  if (others.length >= ctx.settings.trialsPerFamily)
    throw new Refusal('TOO_MANY_TRIALS', { max: ctx.settings.trialsPerFamily });
}

/** A trial counts from when it is booked, and for good once it is taken or forfeited. Deleted children's count too. */
async function listCountedTrials(ctx: Context, parentId: string): Promise<string[]> {
  const counted = await ctx.db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select('enrollments.id')
    .where('parentId', '=', parentId)
    .where('trial', '=', true)
    .where((eb) =>
      eb.or([
        eb('status', '=', 'STARTED'),
        eb.exists(
          eb
            .selectFrom('arrangements')
            .select('id')
            .whereRef('enrollmentId', '=', 'enrollments.id')
            .where((lesson) => lesson('arrangements.status', '=', 'BOOKED').or('charged', '=', true)),
        ),
      ]),
    )
    .execute();
  return counted.map(({ id }) => id);
}
