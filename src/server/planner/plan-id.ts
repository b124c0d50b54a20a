// The `planId`, which ties an act to its preview.
import { createHash } from 'node:crypto';
import { Refusal } from '../platform/refusal.ts';
import { dateKey, type Effect } from './effect.ts';
import type { Lesson } from './family.ts';

/** Two effects have the same id if a parent would read the same in both. New ids and the present time are left out. */
export function planIdOf(effect: Effect): string {
  const lessonKey = (lesson: Lesson): string => `${dateKey(lesson)} ${lesson.teacherId} ${lesson.cost}`;
  return digest([
    effect.booked.map(lessonKey),
    effect.withdrawn.map(lessonKey),
    effect.cancelled.map((lesson) => `${lessonKey(lesson)} ${lesson.charge} ${lesson.late}`),
    effect.rescheduled.map((lesson) => `${lessonKey(lesson)} ${lesson.from.getTime()}`),
    effect.kept.map(dateKey),
    effect.skipped.map(dateKey),
    effect.reopened.map(dateKey),
    effect.suspended.map(({ enrollmentId, atOnce, at }) => `${enrollmentId} ${atOnce ? '' : at.getTime()}`),
    effect.released.map(dateKey),
    effect.lapsing.map(({ enrollmentId }) => enrollmentId),
    effect.progressReset.map(({ enrollmentId }) => enrollmentId),
    [`${effect.firstLesson?.getTime()} ${effect.charge}`],
  ]);
}

export function digest(lists: string[][]): string {
  const text = JSON.stringify(lists.map((list) => list.toSorted()));
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

/** The API layer adds the fresh preview to this refusal. */
export function refuseIfChanged(shownId: string | undefined, presentId: () => string): void {
  if (shownId && shownId !== presentId()) throw new Refusal('PLAN_CHANGED');
}
