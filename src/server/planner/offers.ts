// Pure: which offers a teacher's waiting lists need now. It looks only at the present state, so it is safe to repeat.
import { isEnrolled } from '../../contract/transitions.ts';
import { nextWeek } from '../modules/enrollments/timing.ts';
import type { TeacherWeek } from '../modules/slots/teacher-week.ts';
import { slotsCovered } from '../modules/slots/week.ts';
import type { OfferedPlace, WaitlistEntry } from '../modules/waitlists/waitlists.ts';
import type { Moment } from '../platform/context.ts';
import type { WaitEnd } from '../platform/database/tables/notices.ts';
import { heldSeatsOf, heldTimesOf } from './held-places.ts';

export interface Turns {
  /** The entries that end. With no `why`, the family has left the course itself, or cannot be told. */
  ended: { entry: WaitlistEntry; why?: WaitEnd }[];
  offers: { entry: WaitlistEntry; place: OfferedPlace }[];
}

/** When an entry ends the next moves up, and may have to end too. */
export function decideTurns(moment: Moment, teacher: TeacherWeek, entries: WaitlistEntry[]): Turns {
  const places = placesHeld(teacher);
  const ended = entries.flatMap((entry) => {
    if (!isEnrolled(entry.status) || entry.locked) return { entry };
    const why = whyEnded(moment, teacher, entry, places.get(entry.id));
    return why ? { entry, why } : [];
  });
  if (ended.length === 0) {
    const offers = entries.flatMap((entry) => {
      const place = places.get(entry.id);
      return place && !entry.offeredUntil ? { entry, place } : [];
    });
    return { ended, offers };
  }

  const gone = new Set(ended.map(({ entry }) => entry.id));
  const rest = entries.filter(({ id }) => !gone.has(id));
  const next = decideTurns(moment, without(teacher, gone), rest);
  return { ...next, ended: [...ended, ...next.ended] };
}

/**
 * Why an entry must end. While a place is taken its list stays, since the teacher may offer the time again before it is
 * freed.
 */
function whyEnded(
  moment: Moment,
  teacher: TeacherWeek,
  entry: WaitlistEntry,
  place?: OfferedPlace,
): WaitEnd | undefined {
  if (entry.offeredUntil && entry.offeredUntil <= moment.now) return 'LAPSED';
  if (entry.groupId) {
    const from = nextWeek(moment, entry.zoneId).getTime();
    const group = teacher.groups.find(({ id }) => id === entry.groupId);
    if (!group?.starts.some((start) => start >= from)) return 'GROUP_ENDED';
  }
  if (!place) return undefined;
  const isOffered =
    'seat' in place ||
    (teacher.courseIds.includes(entry.courseId) && place.slots.every((slot) => teacher.offered.includes(slot)));
  return teacher.available && isOffered ? undefined : 'NOT_OFFERED';
}

/** The place held for each entry, by the entry's id. */
function placesHeld(teacher: TeacherWeek): Map<string, OfferedPlace> {
  const places = new Map<string, OfferedPlace>();
  for (const { id, slot, duration } of heldTimesOf(teacher))
    places.set(id, { teacherId: teacher.id, slots: slotsCovered(slot, duration) });
  for (const group of teacher.groups)
    for (const [{ id }, seat] of heldSeatsOf(group).held)
      places.set(id, { groupId: group.id, seat, seats: group.seats });
  return places;
}

function without(teacher: TeacherWeek, gone: Set<string>): TeacherWeek {
  const stays = ({ id }: { id: string }): boolean => !gone.has(id);
  const groups = teacher.groups.map((group) => ({
    ...group,
    waitlist: group.waitlist.filter(stays),
    takenSeats: group.takenSeats.filter((seat) => group.waitlist.every((each) => each.seat !== seat || stays(each))),
  }));
  return { ...teacher, groups, waitlist: teacher.waitlist.filter(stays) };
}
