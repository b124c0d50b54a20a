import { cancelOwnLesson } from '../flows/timetable/cancel-lesson.ts';
import { finishLesson } from '../flows/timetable/record-outcome.ts';
import { reviewLesson } from '../flows/timetable/review-lesson.ts';
import { listBooked } from '../modules/arrangements/arrangements.ts';
import { after, before, DAY, HOUR, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { demoReport } from './teacher-reports.ts';

const REVIEWS = [
  'She asks every day when the next lesson is.',
  'Patient and well prepared.',
  null,
  '孩子很喜欢这位老师。',
];

/** The demo's past: events are scheduled for a number of days ago, and then played in order. */
export class Timeline {
  readonly #today: Context;
  readonly #events: { at: Date; act: (ctx: Context) => Promise<unknown> }[] = [];
  #lessonsTaken = 0;

  constructor(today: Context) {
    this.#today = today;
  }

  daysAgo(days: number): Context {
    return { ...this.#today, now: before(this.#today.now, days * DAY) };
  }

  on(daysAgo: number, act: (ctx: Context) => Promise<unknown>): void {
    // A minute apart, so that lists show one day's events in their order.
    this.#events.push({ at: after(this.daysAgo(daysAgo).now, this.#events.length * MINUTE), act });
  }

  /** Between the events, this family's lessons take place. */
  async play(parentId: string): Promise<void> {
    for (const { at, act } of this.#events.sort((a, b) => a.at.getTime() - b.at.getTime())) {
      await this.#takeLessons(parentId, at);
      await act({ ...this.#today, now: at });
    }
    await this.#takeLessons(parentId, this.#today.now);
  }

  async #takeLessons(parentId: string, until: Date): Promise<void> {
    for (;;) {
      const [lesson] = await listBooked(this.#today, parentId);
      if (!lesson || lesson.endsAt > until) return;
      const { id, startsAt, endsAt } = lesson;
      const count = ++this.#lessonsTaken;
      const at = (now: Date): Context => ({ ...this.#today, now });

      if (count === 8) await cancelOwnLesson(at(before(startsAt, HOUR)), parentId, { id, cancelReason: 'OTHERS' });
      else if (count % 11 === 0)
        await cancelOwnLesson(at(before(startsAt, DAY)), parentId, { id, cancelReason: 'LEAVE_STUDENT' });
      else {
        await finishLesson(at(endsAt), id, await demoReport(this.#today, id));
        const isRecent = endsAt > this.daysAgo(8).now;
        if (!isRecent)
          await reviewLesson(at(endsAt), parentId, id, {
            rank: count % 5 === 0 ? 4 : 5,
            feedback: REVIEWS[count % REVIEWS.length] ?? null,
          });
      }
    }
  }
}
