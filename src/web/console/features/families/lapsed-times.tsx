import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';

type LapsedTime = Enrollment['lapsedTimes'][number];

/** The times whose slot hold ended before the course was started. */
export function describeLapsed({ lapsedTimes, lapsedDateTime }: Enrollment): string | null {
  if (!lapsedDateTime || lapsedTimes.length === 0) return null;
  return m.families_lapsed({ when: formatDayTime(lapsedDateTime), times: lapsedTimes.map(nameOf).join(', ') });
}

interface Props {
  enrollment: Enrollment;
  isBusy: boolean;
  onPick: (time: LapsedTime) => void;
}

/** Offers the lapsed times again, if they are still free. */
export function LapsedTimes({ enrollment, isBusy, onPick }: Props): ReactNode {
  const lapsed = describeLapsed(enrollment);
  if (!lapsed) return null;
  return (
    <Stack gap={6}>
      <Text size="sm">{lapsed}</Text>
      <Group gap={6}>
        {enrollment.lapsedTimes.map((time) => (
          <Button
            key={`${time.teacherId} ${time.startTime}`}
            size="compact-sm"
            variant="light"
            disabled={!time.available}
            aria-disabled={!time.available || isBusy}
            onClick={onFirstClick(() => onPick(time))}
          >
            {(time.available ? m.families_pick_again : m.families_no_longer_free)({ time: nameOf(time) })}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}

function nameOf({ teacherNickname, startTime }: LapsedTime): string {
  return `${teacherNickname} · ${formatWeeklyTime(startTime)}`;
}
