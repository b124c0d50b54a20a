// Where and when a meeting is held.
import { CLOSES_AFTER_MINUTES, MAX_ROOM_SEATS, OPENS_BEFORE_MINUTES } from '../../../contract/classroom/limits.ts';
import type { ClassroomKind } from '../../../contract/enums.ts';
import { MINUTE } from '../../platform/clock.ts';

export const OPENS_BEFORE = OPENS_BEFORE_MINUTES * MINUTE;
export const CLOSES_AFTER = CLOSES_AFTER_MINUTES * MINUTE;

/** The teacher's choice of classroom and own link, and the meeting's seats. */
export interface Venue {
  classroom: ClassroomKind;
  classroomUrl: string | null;
  seats: number;
}

/** Decided by seats and not by children, so that the classroom does not change when another child joins. */
export function classroomOf({ classroom, seats }: Omit<Venue, 'classroomUrl'>): ClassroomKind {
  return seats <= MAX_ROOM_SEATS ? classroom : 'LINK';
}

/** `id` is a child's arrangement for `room`, the meeting for `teach`, and either for `watch`. */
export function roomUrl({ publicUrl }: { publicUrl: string }, side: 'room' | 'teach' | 'watch', id: string): string {
  return `${publicUrl}/learn/${side}/${id}`;
}

export function classroomUrlOf(
  ctx: { publicUrl: string },
  venue: Venue,
  side: 'room' | 'teach',
  id: string,
): string | null {
  return classroomOf(venue) === 'BUILT_IN' ? roomUrl(ctx, side, id) : venue.classroomUrl;
}

/** Whether the built-in room takes anyone at this moment. */
export function isRoomOpen(
  now: Date,
  meeting: Omit<Venue, 'classroomUrl'> & { startsAt: Date; endsAt: Date },
): boolean {
  const isInTime =
    now.getTime() >= meeting.startsAt.getTime() - OPENS_BEFORE &&
    now.getTime() < meeting.endsAt.getTime() + CLOSES_AFTER;
  return isInTime && classroomOf(meeting) === 'BUILT_IN';
}
