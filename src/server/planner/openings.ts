import type { SkipReason } from '../../contract/enums.ts';
import { lessonCost } from '../modules/credits/prices.ts';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import { isInTerm, termsOf, type Term } from '../modules/slots/terms.ts';
import { occurrencesBetween, type Occurrence } from '../modules/slots/week.ts';
import { byStart, latest, overlap } from '../platform/clock.ts';
import { isSpent, whyNotOn, type WantedDate } from './bookable-date.ts';
import {
  enrollmentOf,
  groupDatesOf,
  NO_OCCURRENCE,
  timesOf,
  type Family,
  type GroupMeeting,
  type Lesson,
  type RunningTime,
  type ShelvedLesson,
} from './family.ts';
import { isRepeat, keptCostOf, unspentMeetings } from './group-openings.ts';
import { lastInSight } from './horizon.ts';

type Terms = 'enrollmentId' | 'cost' | 'slot' | 'slotDate' | `occurrence${'TeacherId' | 'Slot' | 'Date'}`;

/** A lesson outside the cutoff that could be booked: an occurrence that has never had one, or one from the shelf. */
export interface Opening extends WantedDate, Pick<Lesson, Terms> {
  shelved?: ShelvedLesson;
  blockedBy?: SkipReason;
}

/** The openings in date order, each with whatever blocks it. A group's openings run to the group's end. */
export function findOpenings(family: Family, until = lastInSight(family)): Opening[] {
  const openings = [
    ...family.shelf.flatMap((shelved) => offTheShelf(family, shelved)),
    ...family.times
      .flatMap((time) => termsOf(time).flatMap((term) => occurrencesOf(family, time, term, until)))
      .filter((date) => !isSpent(family, date)),
    ...family.enrollments.flatMap(({ id }) => meetingsOf(family, id)),
  ];
  for (const opening of openings) opening.blockedBy = whyNotOn(family, opening);
  return openings.sort(byStart);
}

function occurrencesOf(family: Family, time: RunningTime, term: Term, until: Date): Opening[] {
  const { enrollmentId, studentId, startsFrom, groupId } = time;
  const { teacherId, priceFactor } = term;
  if (!startsFrom || groupId) return [];
  const from = latest(startsFrom, cutoffAt(family));
  const cost = lessonCost(enrollmentOf(family, enrollmentId).credits, priceFactor);
  const asOpening = ({ slot, slotDate, startsAt, endsAt }: Occurrence): Opening => ({
    enrollmentId,
    studentId,
    teacherId,
    cost,
    slot,
    slotDate,
    startsAt,
    endsAt,
    occurrenceTeacherId: teacherId,
    occurrenceSlot: slot,
    occurrenceDate: slotDate,
  });
  return occurrencesBetween(term, from, until)
    .filter(({ startsAt }) => isInTerm(term, startsAt))
    .map(asOpening);
}

function meetingsOf(family: Family, enrollmentId: string): Opening[] {
  const [seat] = timesOf(family, enrollmentId);
  if (!seat?.groupId || !seat.startsFrom) return [];
  const { studentId, credits } = enrollmentOf(family, enrollmentId);
  const from = latest(seat.startsFrom, cutoffAt(family));
  return unspentMeetings(family, enrollmentId, seat.groupId, from).map((meeting) => {
    const { teacherId, slot, slotDate, startsAt, endsAt, keptPriceFactor } = meeting;
    const cost = keptCostOf(seat, meeting) ?? lessonCost(credits, keptPriceFactor ?? seat.priceFactor);
    const date = { enrollmentId, studentId, teacherId, cost, slot, slotDate, startsAt, endsAt };
    return placeIn(family, meeting, { ...date, ...NO_OCCURRENCE });
  });
}

/** The opening for a shelved lesson. A suspended course's lessons have none until it restarts. */
function offTheShelf(family: Family, shelved: ShelvedLesson): Opening[] {
  const { studentId, status } = enrollmentOf(family, shelved.enrollmentId);
  if (status === 'SUSPENDED' || shelved.startsAt < cutoffAt(family)) return [];
  const opening = { ...shelved, studentId, shelved };
  if (!shelved.groupId) return [opening];
  return groupDatesOf(family, shelved.groupId, shelved.startsAt)
    .filter((meeting) => overlap(meeting, shelved) && !isRepeat(family, shelved.enrollmentId, meeting))
    .map((meeting) => placeIn(family, meeting, opening));
}

function placeIn(family: Family, meeting: GroupMeeting, opening: Opening): Opening {
  const taken = [
    ...meeting.seated.filter(({ parentId }) => parentId !== family.parent.id),
    ...family.lessons.filter(({ meetingId, status }) => meetingId === meeting.id && status !== 'CANCELED'),
  ];
  const freeSeats = Array.from({ length: meeting.seats }, (_, index) => index + 1).filter(
    (number) => !taken.some(({ seat }) => seat === number),
  );
  return { ...opening, teacherId: meeting.teacherId, groupPlace: { meeting, freeSeats } };
}
