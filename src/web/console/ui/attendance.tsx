import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Presence } from '../../../contract/api.ts';
import { formatTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';

/** Who was in the built-in room and when, a line each. */
export function Attendance({ attendance, isInset = true }: { attendance: Presence[]; isInset?: boolean }): ReactNode {
  return (
    <Text
      component="span"
      display="block"
      size="sm"
      bg={isInset ? 'var(--page)' : undefined}
      p="xs"
      my={4}
      bdrs="md"
      style={{ overflowWrap: 'anywhere' }}
    >
      <Text span inherit c="dimmed" display="block">
        {m.room_record()}
      </Text>
      {attendance.map((presence, place) => (
        <Text key={place} span inherit display="block">
          {m.room_line({ name: nameOf(presence), presence: describePresence(presence) })}
        </Text>
      ))}
    </Text>
  );
}

function describePresence({ stays, minutes, isHere }: Presence): string {
  if (stays.length === 0) return m.room_not_entered();
  const times = stays.map(({ from, until }, place) =>
    isHere && place === stays.length - 1
      ? m.room_since({ time: formatTime(from) })
      : [...new Set([formatTime(from), formatTime(until)])].join('–'),
  );
  if (isHere) return times.join(', ');
  return (minutes > 0 ? m.room_stayed : m.room_stayed_briefly)({ times: times.join(', '), minutes });
}

function nameOf({ role, name }: Presence): string {
  if (role === 'PUPIL') return name;
  return role === 'TEACHER' ? m.room_teacher({ name }) : m.room_watcher({ name });
}
