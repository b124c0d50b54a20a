// Pure: whether a teacher can take over a time or a meeting, and if not, why. The handover and its suggestions both use
// it.
import type { HandoverObstacle } from '../../../contract/api.ts';
import { termsOf } from '../../modules/slots/terms.ts';
import { firstStart, slotAt, slotsCovered } from '../../modules/slots/week.ts';
import { MINUTE, overlap, type Span } from '../../platform/clock.ts';
import { heldSlotsOf } from '../held-places.ts';
import { whyKept, type TeacherDates } from '../teacher-dates.ts';
import type { ComingLesson, LessonItem, TimeItem } from './items.ts';

export interface Taker extends TeacherDates {
  away: Span[];
  meetings: Span[];
}

/** The taker's slot that begins at that instant. There is none if the zones are not whole half hours apart. */
function slotStartingAt({ zoneId }: Pick<Taker, 'zoneId'>, start: Date): number | undefined {
  const slot = slotAt(start, zoneId);
  return firstStart({ slot, zoneId }, start).startsAt.getTime() === start.getTime() ? slot : undefined;
}

export function whyNotTime(taker: Taker, item: TimeItem): HandoverObstacle | undefined {
  const { courseId, enrollmentId, time, parts, lessons } = item;
  if (!taker.courseIds.includes(courseId)) return 'COURSE_NOT_TAUGHT';
  // A time that returns to a former teacher may still hold that teacher's slot.
  const own = termsOf(time).flatMap(({ teacherId, slot }) => (teacherId === taker.id ? slot : []));
  const others = taker.times.filter((held) => held.enrollmentId !== enrollmentId || !own.includes(held.slot));
  const held = new Set([
    ...others.flatMap(({ slot, duration }) => slotsCovered(slot, duration)),
    ...heldSlotsOf(taker).keys(),
  ]);

  for (const { startsAt } of parts) {
    const slot = slotStartingAt(taker, startsAt);
    if (slot === undefined) return 'OFF_THE_GRID';
    if (slotsCovered(slot, time.duration).some((each) => held.has(each))) return 'SLOT_TAKEN';
    if (!own.includes(slot) && !offers(taker, slot, time.duration)) return 'SLOT_NOT_OFFERED';
  }
  const [trial] = time.trial ? lessons : [];
  return trial && (trial.moved ? whyNotLesson(taker, { courseId, lesson: trial }) : whyNotFree(taker, trial));
}

export function whyNotLesson(
  taker: Taker,
  { courseId, lesson }: Pick<LessonItem, 'courseId' | 'lesson'>,
): HandoverObstacle | undefined {
  const isTakersOwnDate = lesson.occurrenceTeacherId === taker.id && !lesson.moved;
  if (isTakersOwnDate) return whyNotFree(taker, lesson);
  const obstacle = whyNotMeeting(taker, { ...lesson, courseId });
  if (obstacle) return obstacle;
  const slot = slotStartingAt(taker, lesson.startsAt);
  if (slot === undefined) return 'OFF_THE_GRID';
  return offers(taker, slot, minutesOf(lesson)) ? undefined : 'SLOT_NOT_OFFERED';
}

/** Why the taker cannot hold a meeting. A group's times need not be among the offered slots. */
export function whyNotMeeting(
  taker: Taker,
  meeting: Span & { courseId: string; groupId: string | null },
): HandoverObstacle | undefined {
  if (!taker.courseIds.includes(meeting.courseId)) return 'COURSE_NOT_TAUGHT';
  const reserved = taker.reserved.filter(({ groupId }) => !groupId || groupId !== meeting.groupId);
  const kept = whyKept({ ...taker, reserved }, meeting);
  return whyNotFree(taker, meeting) ?? (kept && (kept === 'RESERVED' ? 'SLOT_TAKEN' : 'TEACHER_AWAY'));
}

export function whyNotFree({ away, meetings }: Taker, date: Span): 'TEACHER_AWAY' | 'TEACHER_BUSY' | undefined {
  if (away.some((span) => overlap(span, date))) return 'TEACHER_AWAY';
  return meetings.some((span) => overlap(span, date)) ? 'TEACHER_BUSY' : undefined;
}

function offers({ offered }: Taker, slot: number, duration: number): boolean {
  return slotsCovered(slot, duration).every((each) => offered.includes(each));
}

function minutesOf({ startsAt, endsAt }: ComingLesson): number {
  return (endsAt.getTime() - startsAt.getTime()) / MINUTE;
}
