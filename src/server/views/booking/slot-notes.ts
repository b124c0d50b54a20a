import type { SlotNotes } from '../../../contract/api.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { firstOccurrence, occurrencesBetween } from '../../modules/slots/week.ts';
import type { Applicant } from '../../planner/bookable.ts';
import { after, before, DAY, MINUTE, overlap } from '../../platform/clock.ts';
import type { NamesOf } from '../timetable/enrollment-names.ts';
import type { SlotDate } from './slot-calendar.ts';

/** The grid's slots fall in one week, or the next for a trial's date that is spent. */
const GRID_SPAN = 15 * DAY;

/** `lastStart` is the start of a group's last meeting. A change of the clocks after it is not noted. */
export type NotesOn = (date: SlotDate, lastStart?: Date) => SlotNotes;

/** What a parent should know of a slot before booking it. */
export function slotNotes(applicant: Applicant, from: Date, namesOf: NamesOf): NotesOn {
  const { enrollment, familyTimes } = applicant;
  // Compared as instants, since the siblings' teachers may be in other zones. Times that are only held count too.
  const ofSiblings = familyTimes
    .filter(({ studentId }) => studentId !== enrollment.studentId)
    .flatMap((time) =>
      (time.trial
        ? [firstOccurrence(time, time.startsFrom ?? cutoffAt(applicant))]
        : occurrencesBetween(time, before(from, DAY), after(from, GRID_SPAN))
      ).map((lesson) => ({ ...lesson, nickname: namesOf(time.enrollmentId).studentNickname })),
    );

  return ({ startsAt, clockChange }, lastStart) => {
    const lesson = { startsAt, endsAt: after(startsAt, enrollment.lessonDuration * MINUTE) };
    const siblings = ofSiblings.filter((other) => overlap(other, lesson)).map(({ nickname }) => nickname);
    const isOverByThen = enrollment.trial || (lastStart && clockChange && new Date(clockChange.to) > lastStart);
    return {
      siblings: siblings.length > 0 ? [...new Set(siblings)].sort() : undefined,
      clockChange: isOverByThen ? undefined : clockChange,
    };
  };
}
