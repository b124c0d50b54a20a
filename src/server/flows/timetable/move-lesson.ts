import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { findMakeUp, moveTo, requestMakeUp } from '../../modules/arrangements/moves.ts';
import { findOpenTimes } from '../../modules/arrangements/open-times.ts';
import type { Occurrence } from '../../modules/slots/week.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockFamily } from './lock-family.ts';
import { planArrangements } from './plan-arrangements.ts';

/** Moves a booked lesson, or makes up a cancelled one. Returns the lesson at the new time. Safe to repeat. */
export function moveLesson(ctx: Context, parentId: string, id: string, to: Date): Promise<string> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId, (await getArrangement(tx, id, parentId)).teacherId);
    const lesson = await getArrangement(tx, id, parentId);
    const standing = lesson.status === 'BOOKED' ? lesson : await findMakeUp(tx, id);
    if (standing?.startsAt.getTime() === to.getTime()) return standing.id;

    const time = (await findOpenTimes(tx, lesson)).find(({ startsAt }) => startsAt.getTime() === to.getTime());
    if (!time) throw new Refusal('TIME_NOT_OPEN', { hours: tx.settings.noticeHours, days: tx.settings.horizonDays });
    if (lesson.status !== 'BOOKED') return makeUp(tx, lesson, time);

    await moveTo(tx, lesson, time);
    await planArrangements(tx, parentId);
    return id;
  });
}

/** It takes its turn for credit, and for the course's lessons, like any other date. */
async function makeUp(ctx: Context, cancelled: ArrangementRow, time: Occurrence): Promise<string> {
  await requestMakeUp(ctx, cancelled, time);
  const { unpaid } = await planArrangements(ctx, cancelled.parentId);
  const booked = await findMakeUp(ctx, cancelled.id);
  if (booked) return booked.id;
  const isUnpaid = unpaid.some(({ shelved }) => shelved?.makesUpId === cancelled.id);
  throw new Refusal(isUnpaid ? 'INSUFFICIENT_BALANCE' : 'NO_LESSON_LEFT');
}
