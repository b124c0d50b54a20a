// Writes the difference between two snapshots, for one family or many, in a few set-based statements.
import { sql } from 'kysely';
import type pg from 'pg';
import { markCalledOff } from '../modules/arrangements/meetings.ts';
import { settle } from '../modules/arrangements/outcomes.ts';
import { writeFacts } from '../modules/families/facts.ts';
import { notifying } from '../modules/notices/notify.ts';
import { retractCancellations } from '../modules/notices/tell-parent.ts';
import { mergeForTeachers, takeUnsent } from '../modules/notices/tell-teacher.ts';
import type { Context } from '../platform/context.ts';
import { writeTogether } from '../platform/database/bulk.ts';
import { factsOf } from './facts.ts';
import { newsOf } from './notices.ts';
import type { Plan } from './plan.ts';
import type { Writes } from './writes/difference.ts';
import { familyWrites } from './writes/family.ts';
import { lessonWrites } from './writes/lessons.ts';
import { timeWrites } from './writes/times.ts';

/**
 * The error codes of a foreign key, a unique key and an exclusion: another transaction wrote after the snapshot was
 * read.
 */
const LOST_RACE = ['23503', '23505', '23P01'];

/**
 * Writes the plans. On losing a race it writes nothing and returns the error, leaving the transaction usable, since
 * that may hold a payment.
 */
export async function tryToApply(ctx: Context, plans: Plan[]): Promise<Error | undefined> {
  await sql`savepoint plan`.execute(ctx.db);
  try {
    await apply(ctx, plans);
    await writeFacts(
      ctx,
      plans.map(({ after }) => factsOf(after)),
    );
    return undefined;
  } catch (error) {
    if (!LOST_RACE.includes((error as Partial<pg.DatabaseError>).code ?? '')) throw error;
    await sql`rollback to savepoint plan`.execute(ctx.db);
    return error as Error;
  }
}

/** Writes the plans. The caller has locked the families and their teachers. */
export async function apply(ctx: Context, plans: Plan[]): Promise<void> {
  for (const { lesson, cancelReason, charged, disputed, waived, isCalledOff } of plans.flatMap(
    ({ after }) => after.cancellations,
  )) {
    await settle(ctx, lesson, { status: 'CANCELED', cancelReason, charged, disputed, waived });
    if (isCalledOff) await markCalledOff(ctx, lesson.meetingId);
  }

  const parts = [lessonWrites(ctx, plans), timeWrites(plans), familyWrites(plans), await noticeWrites(ctx, plans)];
  // Removals go first, so that the constraints judge the new rows without the old ones.
  await writeTogether(
    ctx.db,
    parts.flatMap(({ removals }) => removals),
  );
  await writeTogether(
    ctx.db,
    parts.flatMap(({ additions }) => additions),
  );
}

/** The notices to write. Earlier ones that these plans undo are deleted first, since they decide what is said now. */
async function noticeWrites(ctx: Context, plans: Plan[]): Promise<Writes> {
  const isQuiet = ({ before: { requests } }: Plan): boolean =>
    requests.length > 0 && requests.every(({ quiet }) => quiet);
  const news = ctx.isQuiet ? [] : plans.filter((plan) => !isQuiet(plan)).map(newsOf);
  const forTeachers = news.flatMap((each) => each.forTeachers);
  const open = new Set(
    plans.flatMap(({ before }) => before.enrollments.filter((each) => each.hasOpenNotices).map(({ id }) => id)),
  );
  const mayUndo = ({ enrollmentId }: { enrollmentId: string }): boolean => open.has(enrollmentId);
  const notices = [
    ...news.flatMap(({ forParent }) => forParent),
    ...(await retractCancellations(ctx, news.flatMap(({ booked }) => booked).filter(mayUndo))),
    ...mergeForTeachers(ctx, await takeUnsent(ctx, forTeachers.filter(mayUndo)), forTeachers),
  ];
  return { removals: [], additions: [notifying(ctx, notices)] };
}
