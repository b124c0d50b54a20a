// Who may be in a room, and when. The same rule is checked on entry, and every second for everyone inside.
import { admits } from '../../../contract/access.ts';
import type { ByeReason, Role } from '../../../contract/classroom/protocol.ts';
import type { Language, StaffRole } from '../../../contract/enums.ts';
import type { RoomFacts } from './facts.ts';
import { classroomOf, CLOSES_AFTER, OPENS_BEFORE } from './venue.ts';

/** A family's login or paired device, or a login of the console. */
export type Login = { id: string; sessionId: string } & (
  { kind: 'FAMILY' } | { kind: 'STAFF'; role: StaffRole; teacherId: string | null }
);

export interface Entrant {
  login: Login;
  role: Role;
  /** The id that was asked for. For a pupil, it is the arrangement's. */
  id: string;
  language: Language;
  zoneId: string;
}

export function whyNotIn(facts: RoomFacts, entrant: Entrant, now: number): ByeReason | undefined {
  const standing = standingOf(facts, entrant);
  if (standing !== 'BOOKED') return standing;
  if (!facts.isLive || !(facts.isGroup || facts.pupils.some(({ isCanceled }) => !isCanceled))) return 'CANCELED';
  if (now >= facts.endsAt + CLOSES_AFTER) return 'CLOSED';
  if (classroomOf(facts) === 'LINK') return 'OWN_LINK';
  return now < facts.startsAt - OPENS_BEFORE ? 'NOT_OPEN' : undefined;
}

function standingOf(facts: RoomFacts, { login, role, id }: Entrant): 'BOOKED' | 'CANCELED' | 'NOT_FOUND' {
  if (login.kind === 'STAFF') {
    const isOwnLesson =
      role === 'TEACHER' ? login.teacherId === facts.teacherId : role === 'WATCHER' && admits('staff', login.role);
    return isOwnLesson ? 'BOOKED' : 'NOT_FOUND';
  }
  const seats = facts.pupils.filter(
    (seat) => seat.parentId === login.id && (role === 'WATCHER' || (role === 'PUPIL' && seat.id === id)),
  );
  if (seats.length === 0) return 'NOT_FOUND';
  return seats.some(({ isCanceled }) => !isCanceled) ? 'BOOKED' : 'CANCELED';
}
