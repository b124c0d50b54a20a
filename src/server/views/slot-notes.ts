import type { SlotNotes } from '../../contract/api.ts';
import type { ParentContext } from '../modules/accounts/sessions.ts';
import type { EnrollmentRow } from '../modules/enrollments/enrollments.ts';
import { noticeEdge } from '../modules/enrollments/timing.ts';
import { clockChangesOfWeek } from '../modules/slots/clock-changes.ts';
import { firstOccurrence, occurrencesBetween } from '../modules/slots/week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import { after, before, DAY, MINUTE, overlap, type Span } from '../platform/clock.ts';
import { shown } from './wording.ts';

const CLOCK_CHANGE_WEEKS = 52;
/** The grid's slots fall in one week, or the next for a trial's date that is spent. */
const GRID_SPAN = 15 * DAY;

/** `lastStart` is that of a group's last meeting: what the clocks do after it concerns nobody. */
export type NotesOn = (slot: number, startsAt: Date, lastStart?: Date) => SlotNotes;

interface Grid {
  enrollment: EnrollmentRow;
  /** The teacher's. */
  zoneId: string;
  from: Date;
  familyTimes: WeeklyTime[];
}

/** What she should know of a slot before she books it. */
export async function viewSlotNotes(ctx: ParentContext, grid: Grid): Promise<NotesOn> {
  const { enrollment, zoneId, from } = grid;
  const lessons = await listSiblingsLessons(ctx, grid);
  const changeOf = clockChangesOfWeek(zoneId, ctx.viewer.zoneId, from, CLOCK_CHANGE_WEEKS);

  return (slot, startsAt, lastStart) => {
    const notes: SlotNotes = {};
    const lesson = { startsAt, endsAt: after(startsAt, enrollment.lessonDuration * MINUTE) };
    const siblings = lessons.filter((other) => overlap(other, lesson)).map(({ nickname }) => nickname);
    if (siblings.length > 0) notes.siblings = [...new Set(siblings)];
    const change = enrollment.trial ? undefined : changeOf(slot, startsAt);
    if (change && change.to <= (lastStart ?? change.to))
      notes.clockChange = { from: shown(ctx, change.from), to: shown(ctx, change.to) };
    return notes;
  };
}

/** As instants, since their teachers' weeks may be in other zones. Times that are only held count too. */
async function listSiblingsLessons(
  ctx: ParentContext,
  { enrollment, from, familyTimes }: Grid,
): Promise<(Span & { nickname: string })[]> {
  if (familyTimes.every(({ enrollmentId }) => enrollmentId === enrollment.id)) return [];
  const ofSiblings = await ctx.db
    .selectFrom('enrollments')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['enrollments.id', 'nickname', 'trial'])
    .where('enrollments.parentId', '=', enrollment.parentId)
    .where('studentId', '<>', enrollment.studentId)
    .orderBy('nickname')
    .execute();
  return ofSiblings.flatMap(({ id, nickname, trial }) =>
    familyTimes
      .filter(({ enrollmentId }) => enrollmentId === id)
      .flatMap((time) =>
        trial
          ? firstOccurrence(time, time.startsFrom ?? noticeEdge(ctx))
          : occurrencesBetween(time, before(from, DAY), after(from, GRID_SPAN)),
      )
      .map((lesson) => ({ ...lesson, nickname })),
  );
}
