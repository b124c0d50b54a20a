import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { startOn } from '../slots/week.ts';
import { listWeeklyTimes, type WeeklyTime } from '../slots/weekly-times.ts';
import { withdraw, type ArrangementRow } from './arrangements.ts';

// A lesson that loses its credit, or meets time off or leave, is withdrawn. Its weekly time books it again when it can.
// One that no weekly time would book again, such as this week's after a rearrange, waits on the shelf instead.

export type ShelvedLesson = Row<'shelvedLessons'>;

export async function withdrawForNow(ctx: Context, parentId: string, lessons: ArrangementRow[]): Promise<void> {
  if (lessons.length === 0) return;
  const times = await listWeeklyTimes(ctx, parentId);
  for (const lesson of lessons) {
    if (!times.some((time) => wouldBook(time, lesson))) await shelve(ctx, lesson);
  }
  await withdraw(ctx, lessons);
}

export function listShelved(ctx: Context, parentId: string): Promise<ShelvedLesson[]> {
  return ctx.db.selectFrom('shelvedLessons').selectAll().where('parentId', '=', parentId).execute();
}

export async function unshelve(ctx: Context, lessons: { id: string }[]): Promise<void> {
  for (const { id } of lessons) await ctx.db.deleteFrom('shelvedLessons').where('id', '=', id).execute();
}

function wouldBook(time: WeeklyTime, lesson: ArrangementRow): boolean {
  const { enrollmentId, teacherId, occurrenceSlot, occurrenceDate, startsAt } = lesson;
  const isOfThisTime =
    time.enrollmentId === enrollmentId && time.teacherId === teacherId && time.slot === occurrenceSlot;
  if (!isOfThisTime || !time.startsFrom || !occurrenceDate) return false;
  return (
    time.startsFrom <= startsAt && startOn(occurrenceDate, time.slot, time.zoneId).getTime() === startsAt.getTime()
  );
}

async function shelve(ctx: Context, { id }: ArrangementRow): Promise<void> {
  const ofLesson = [
    'parentId',
    'enrollmentId',
    'occurrenceTeacherId',
    'occurrenceSlot',
    'occurrenceDate',
    'cost',
    'moved',
    'makesUpId',
  ] as const;
  const ofMeeting = ['teacherId', 'groupId', 'slot', 'slotDate'] as const;
  const lesson = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select([...ofLesson, ...ofMeeting, 'meetings.startsAt', 'meetings.endsAt'])
    .where('arrangements.id', '=', id)
    .executeTakeFirstOrThrow();
  await ctx.db.insertInto('shelvedLessons').values(lesson).execute();
}
