// How single lessons come onto the schedule and leave it. Each function here, as in this whole folder, is pure.
import { randomUUID } from 'node:crypto';
import type { WithdrawalReason } from '../../../contract/enums.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { dateInTerm, termsOf } from '../../modules/slots/terms.ts';
import type { WeeklyTime } from '../../modules/slots/weekly-times.ts';
import { byStart } from '../../platform/clock.ts';
import { isSameOccurrence } from '../bookable-date.ts';
import {
  bookedOf,
  enrollmentOf,
  timesOf,
  type Family,
  type GroupMeeting,
  type Lesson,
  type ShelvedLesson,
} from '../family.ts';
import { isRepeat } from '../group-openings.ts';
import type { Opening } from '../openings.ts';

export function book(family: Family, opening: Opening): Family {
  const { enrollmentId, studentId, teacherId, slot, slotDate, startsAt, endsAt, cost, shelved, groupPlace } = opening;
  const { occurrenceTeacherId, occurrenceSlot, occurrenceDate } = opening;
  const meeting = groupPlace?.meeting;
  const lesson: Lesson = {
    ...{ enrollmentId, studentId, teacherId, slot, slotDate, startsAt, endsAt, cost },
    ...{ occurrenceTeacherId, occurrenceSlot, occurrenceDate },
    id: randomUUID(),
    meetingId: meeting?.id ?? randomUUID(),
    groupId: meeting?.groupId ?? null,
    seat: seatFor(family, opening),
    seats: meeting?.seats ?? 1,
    lessonId: meeting?.lessonId ?? null,
    round: enrollmentOf(family, enrollmentId).round,
    parentId: family.parent.id,
    status: 'BOOKED',
    charged: false,
    revision: 0,
    moved: shelved?.moved ?? false,
    makesUpId: shelved?.makesUpId ?? null,
    extraId: shelved?.extraId ?? null,
  };
  // A lesson that was withdrawn for a dearer one, and fits after all, counts as never withdrawn.
  const undone = family.withdrawals.find((withdrawal) => isSameLesson(withdrawal.lesson, lesson));
  return {
    ...family,
    lessons: [...family.lessons, undone?.lesson ?? lesson].sort(byStart),
    shelf: family.shelf.filter((each) => each !== shelved),
    withdrawals: family.withdrawals.filter((each) => each !== undone),
  };
}

/** Prefers the child's own seat number in the group, so that members planned at once do not race for the first seat. */
function seatFor(family: Family, { enrollmentId, groupPlace }: Opening): number {
  const free = groupPlace?.freeSeats.filter(
    (seat) => !bookedOf(family).some((other) => other.meetingId === groupPlace.meeting.id && other.seat === seat),
  );
  return free?.find((seat) => seat === timesOf(family, enrollmentId)[0]?.seat) ?? free?.[0] ?? 1;
}

function isSameLesson(one: Lesson, other: Lesson): boolean {
  const terms = ['teacherId', 'groupId', 'cost', 'seat', 'round', 'moved', 'makesUpId', 'extraId'] as const;
  return isSameOccurrence(one, other) && byStart(one, other) === 0 && terms.every((term) => one[term] === other[term]);
}

/**
 * Removes lessons as if they had never been booked: they leave no history, and their occurrences may be booked again.
 */
export function withdraw(family: Family, lessons: Lesson[], reason: WithdrawalReason): Family {
  if (lessons.length === 0) return family;
  return {
    ...family,
    lessons: family.lessons.filter((lesson) => !lessons.includes(lesson)),
    withdrawals: [...family.withdrawals, ...lessons.map((lesson) => ({ lesson, reason }))],
  };
}

/**
 * Withdraws lessons that lose their credit, or meet time off or leave. A weekly time books its own lessons again when
 * it can. Any other, such as a moved lesson, waits on the shelf.
 */
export function withdrawForNow(family: Family, lessons: Lesson[], reason: WithdrawalReason): Family {
  const homeless = lessons.filter((lesson) => !family.times.some((time) => wouldBook(time, lesson)));
  return shelve(withdraw(family, lessons, reason), homeless);
}

export function shelve(family: Family, lessons: Omit<ShelvedLesson, 'id'>[]): Family {
  if (lessons.length === 0) return family;
  const shelved = lessons.map((lesson) => {
    const { parentId, enrollmentId, teacherId, groupId, slot, slotDate, startsAt, endsAt, cost } = lesson;
    const { occurrenceTeacherId, occurrenceSlot, occurrenceDate, moved, makesUpId, extraId } = lesson;
    return {
      ...{ id: randomUUID(), parentId, enrollmentId, teacherId, groupId, slot, slotDate, startsAt, endsAt, cost },
      ...{ occurrenceTeacherId, occurrenceSlot, occurrenceDate, moved, makesUpId, extraId },
    };
  });
  return { ...family, shelf: [...family.shelf, ...shelved] };
}

function wouldBook(time: WeeklyTime, lesson: Lesson): boolean {
  const { enrollmentId, teacherId, startsAt } = lesson;
  if (time.enrollmentId !== enrollmentId || !time.startsFrom || time.startsFrom > startsAt) return false;
  if (lesson.groupId) return lesson.groupId === time.groupId;
  return termsOf(time).some(
    (term) => term.teacherId === teacherId && dateInTerm(term, lesson)?.getTime() === startsAt.getTime(),
  );
}

export function reviseLesson(family: Family, lesson: Lesson, changes: Partial<Lesson>): Family {
  const lessons = family.lessons.map((each) => (each === lesson ? { ...lesson, ...changes } : each));
  return { ...family, lessons: lessons.sort(byStart) };
}

/** A lesson in a group goes when its meeting is skipped, and takes its meeting's syllabus lesson. */
export function followGroups(before: Family): Family {
  let family = before;
  for (const lesson of bookedOf(before)) {
    const meeting = meetingOf(family, lesson);
    if (meeting?.live === false) family = withdraw(family, [lesson], 'SCHOOL');
    else if (meeting?.lessonId) family = assignLesson(family, lesson, meeting.lessonId);
  }
  // A group that loses a date falls behind, and may reach a lesson that a child moved in from another group has had.
  return withdrawRepeats(family);
}

/** Withdraws the lessons of a moved child's new group that she has had, or has booked, in the old one. */
export function withdrawRepeats(family: Family): Family {
  const repeats = bookedOf(family).filter((lesson) => {
    const meeting = meetingOf(family, lesson);
    return meeting && lesson.startsAt >= cutoffAt(family) && isRepeat(family, lesson.enrollmentId, meeting);
  });
  return withdraw(family, repeats, 'SCHOOL');
}

function meetingOf({ school }: Family, { groupId, meetingId }: Lesson): GroupMeeting | undefined {
  return groupId ? school.groupMeetings.get(groupId)?.find(({ id }) => id === meetingId) : undefined;
}

/** Gives a one-to-one course's booked lessons, in date order, the syllabus lessons that are not done. */
export function numberLessons(before: Family): Family {
  let family = before;
  for (const { id, round, nextLessonIds } of before.enrollments) {
    const booked = bookedOf(before, id).filter((lesson) => lesson.round === round);
    for (const [place, lesson] of booked.entries()) {
      const lessonId = nextLessonIds[place];
      if (lessonId) family = assignLesson(family, lesson, lessonId);
    }
  }
  return family;
}

function assignLesson(family: Family, lesson: Lesson, lessonId: string): Family {
  if (lesson.lessonId === lessonId) return family;
  return reviseLesson(family, lesson, { lessonId, revision: lesson.revision + (lesson.lessonId ? 1 : 0) });
}
