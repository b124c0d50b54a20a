import type { ReactNode } from 'react';
import type { Meeting } from '../../../contract/api.ts';
import { formatTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { StatusBadge } from './status-badge.tsx';

const STATES = {
  UNDER_WAY: { color: 'brand', label: m.teaching_state_under_way },
  UNRECORDED: { color: 'orange', label: m.teaching_state_unrecorded },
  RECORDED: { color: 'green', label: m.teaching_state_recorded },
  CANCELED: { color: 'gray', label: m.teaching_state_canceled },
  EMPTY: { color: 'gray', label: m.teaching_state_empty },
};

/** A meeting's state as a badge. An upcoming meeting has none. */
export function MeetingState({ state }: Pick<Meeting, 'state'>): ReactNode {
  return state !== 'COMING' && <StatusBadge color={STATES[state].color}>{STATES[state].label()}</StatusBadge>;
}

/** `19:00–19:25` */
export function formatHours({ startsAt, endsAt }: { startsAt: string; endsAt: string }): string {
  return `${formatTime(startsAt)}–${formatTime(endsAt)}`;
}

/** The children's names. Those who cancelled are listed only if all did. */
export function namePupils({ pupils }: Meeting): string {
  const attending = pupils.filter(({ status }) => status !== 'CANCELED');
  return (attending.length > 0 ? attending : pupils).map(({ nickname }) => nickname).join(', ');
}
