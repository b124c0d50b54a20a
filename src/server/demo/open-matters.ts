import type { Weekday } from '../../contract/enums.ts';
import { cancelOwnLesson } from '../flows/timetable/cancel-lesson.ts';
import { finishLesson } from '../flows/timetable/record-outcome.ts';
import { reviewLesson } from '../flows/timetable/review-lesson.ts';
import { listBooked } from '../modules/arrangements/arrangements.ts';
import { storeFeedback } from '../modules/school/feedback.ts';
import { after, before, byStart, HOUR, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { begin, bringChild, weekly } from './acts.ts';
import { demoReport } from './teacher-reports.ts';
import type { Timeline } from './timeline.ts';

/** The children of two friends who have paid. Between them they have a lesson on every day of the week. */
const PUPILS = [
  { email: 'friend2@example.com', nickname: 'Mia', avatar: 'fox', days: ['MONDAY', 'WEDNESDAY', 'FRIDAY'] },
  { email: 'friend6@example.com', nickname: 'Leo', avatar: 'panda', days: ['TUESDAY', 'THURSDAY'] },
  { email: 'friend6@example.com', nickname: 'Yoyo', avatar: 'koala', days: ['SATURDAY', 'SUNDAY'] },
] satisfies { email: string; nickname: string; avatar: string; days: Weekday[] }[];

/** Fills the demo teacher's week, and leaves her and the staff something to deal with. Call it after the timeline. */
export async function seedOpenMatters(timeline: Timeline, courseId: string, teacherId: string): Promise<void> {
  const [ctx, today] = [timeline.daysAgo(13), timeline.daysAgo(0)];
  const parentIds = new Set<string>();
  for (const { email, nickname, avatar, days } of PUPILS) {
    const { id } = await ctx.db.selectFrom('parents').select('id').where('email', '=', email).executeTakeFirstOrThrow();
    const child = await bringChild(ctx, id, { nickname, name: nickname, gender: 'UNKNOWN', age: 7, avatar });
    const slots = days.map((day) => weekly(day, 7.5));
    await begin(ctx, child, courseId, teacherId, slots);
    parentIds.add(id);
  }
  await takeLessons(today, [...parentIds]);
  await storeFeedback(
    { ...today, now: before(today.now, 5 * HOUR) },
    {
      parentId: [...parentIds][0] ?? null,
      name: 'Amy Liu',
      phone: '+1 202 555 0117',
      message: 'Will there be a math group on Sunday mornings? Mia and a friend would both join.',
      ip: '192.0.2.1',
    },
  );
}

/** The last lesson is left to record. The one before it is disputed, and the one before that is rated low. */
async function takeLessons(today: Context, parentIds: string[]): Promise<void> {
  const booked = [];
  for (const parentId of parentIds) booked.push(...(await listBooked(today, parentId)));
  const past = booked.filter(({ endsAt }) => endsAt <= today.now).sort(byStart);
  const [disliked, disputed] = past.slice(-3);

  for (const { id, parentId, startsAt, endsAt } of past.slice(0, -1)) {
    const ctx = { ...today, now: endsAt };
    if (id === disputed?.id)
      await cancelOwnLesson({ ...ctx, now: after(startsAt, 10 * MINUTE) }, parentId, {
        id,
        cancelReason: 'ABSENT_TEACHER',
      });
    else await finishLesson(ctx, id, await demoReport(ctx, id));
    if (id === disliked?.id)
      await reviewLesson(ctx, parentId, id, {
        rank: 2,
        feedback: 'The sound kept cutting out, and we lost ten minutes.',
      });
  }
}
