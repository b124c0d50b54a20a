import { Button, SimpleGrid, Stack, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Meeting } from '../../../../contract/api.ts';
import { dateOf, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useDateParam } from '../../ui/date-stepper.tsx';

const MAX_DOTS = 4;

/** The week at a glance: a dot for each lesson. */
export function DayStrip({ days, meetings }: { days: string[]; meetings: Meeting[] }): ReactNode {
  const { date, today, setDate } = useDateParam();
  return (
    <SimpleGrid cols={7} spacing={4} maw={560}>
      {days.map((day) => {
        const count = meetings.filter(({ startsAt, state }) => dateOf(startsAt) === day && state !== 'CANCELED').length;
        const usual = day === today ? 'outline' : 'default';
        return (
          <Button
            key={day}
            variant={day === date ? 'filled' : usual}
            h={68}
            px={0}
            aria-pressed={day === date}
            onClick={() => setDate(day)}
          >
            <Stack component="span" gap={0}>
              <Text span size="xs">
                {formatWeekday(day)}
              </Text>{' '}
              <Text span fw={700}>
                {Number(day.slice(8))}
              </Text>
              <Text span size="xs" h={16} aria-hidden>
                {count > MAX_DOTS ? `•${count}` : '•'.repeat(count)}
              </Text>
            </Stack>
            <VisuallyHidden>{m.teaching_day_count({ count })}</VisuallyHidden>
          </Button>
        );
      })}
    </SimpleGrid>
  );
}
