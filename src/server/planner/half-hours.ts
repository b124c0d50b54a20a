// Pure: how each half hour of a teacher's week stands, by the rules that a move or an extra lesson is held to.
import type { TimetableTime } from '../../contract/api.ts';
import { SLOT_MINUTES } from '../../contract/field-rules.ts';
import { after, byStart, MINUTE, overlap, type Span } from '../platform/clock.ts';
import type { Moment } from '../platform/context.ts';
import { whyNotOn } from './bookable-date.ts';
import type { Surroundings } from './family.ts';
import { bookableSpan } from './horizon.ts';
import { listOffered, whyKept, type TeacherDates } from './teacher-dates.ts';

export interface HalfHour extends Span {
  state: TimetableTime['state'];
  holder?: TeacherDates['reserved'][number];
}

/**
 * The half hours in `week` that have no meeting, and that the teacher offers or a weekly time holds. Earliest first.
 */
export function listHalfHours(
  moment: Moment,
  teacher: TeacherDates,
  school: Pick<Surroundings, 'timeOff' | 'meetings'>,
  week: Span,
): HalfHour[] {
  const bookable = bookableSpan(moment);
  const anyFamily = { school, leaves: [], lessons: [], ownMeetingIds: new Set<string>() };
  const meetings = school.meetings.get(teacher.id) ?? [];
  // Today's weekly times say nothing of who held a date that is past.
  const coming = { ...teacher, reserved: teacher.reserved.filter(({ endsAt }) => endsAt > moment.now) };

  function judge(time: Span): Omit<HalfHour, keyof Span> {
    const reason = whyNotOn(anyFamily, { ...time, teacherId: teacher.id, studentId: '' }) ?? whyKept(coming, time);
    if (reason === 'SCHOOL_CLOSED') return { state: 'CLOSED' };
    if (reason === 'RESERVED') return { state: 'HELD', holder: coming.reserved.find((date) => overlap(date, time)) };
    if (reason) return { state: 'AWAY' };
    return { state: time.startsAt >= bookable.startsAt && time.startsAt <= bookable.endsAt ? 'OPEN' : 'FREE' };
  }

  const times = [...listOffered(teacher, SLOT_MINUTES, week), ...coming.reserved.flatMap(halfHoursOf)];
  return [...new Map(times.map(({ startsAt, endsAt }) => [startsAt.getTime(), { startsAt, endsAt }])).values()]
    .filter(({ startsAt }) => startsAt >= week.startsAt && startsAt < week.endsAt)
    .filter((time) => !meetings.some((meeting) => overlap(meeting, time)))
    .map((time) => ({ ...time, ...judge(time) }))
    .sort(byStart);
}

export function halfHoursOf({ startsAt, endsAt }: Span): Span[] {
  const length = SLOT_MINUTES * MINUTE;
  return Array.from({ length: Math.ceil((endsAt.getTime() - startsAt.getTime()) / length) }, (_, step) => ({
    startsAt: after(startsAt, step * length),
    endsAt: after(startsAt, (step + 1) * length),
  }));
}
