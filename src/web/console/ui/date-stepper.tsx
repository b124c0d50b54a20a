import { ActionIcon, Button, Group, TextInput } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays, dateOf } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useSearchParam } from './address.ts';
import { useMe } from './me.ts';

/** Whether the text is a real date. A half-typed year is not. */
export function isDate(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** The date in the address, else the school's today. */
export function useDateParam(): { date: string; today: string; setDate: (date: string) => void } {
  const today = dateOf(useMe().now);
  const [date, setDate] = useSearchParam('date', today);
  return { date: isDate(date) ? date : today, today, setDate };
}

export function DateStepper({ by }: { by: 'day' | 'week' }): ReactNode {
  const { date, today, setDate } = useDateParam();
  const [days, earlier, later] =
    by === 'day'
      ? [1, m.teaching_previous_day(), m.teaching_next_day()]
      : [7, m.teaching_previous_week(), m.teaching_next_week()];

  return (
    <Group gap={6}>
      <ActionIcon variant="default" size="input-sm" aria-label={earlier} onClick={() => setDate(addDays(date, -days))}>
        <ChevronLeft size={18} aria-hidden />
      </ActionIcon>
      <TextInput
        type="date"
        aria-label={m.teaching_date()}
        // The input is uncontrolled, because `value` would overwrite a half-typed year.
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = date;
        }}
        onChange={({ target }) => isDate(target.value) && setDate(target.value)}
      />
      <ActionIcon variant="default" size="input-sm" aria-label={later} onClick={() => setDate(addDays(date, days))}>
        <ChevronRight size={18} aria-hidden />
      </ActionIcon>
      <Button variant="default" px="sm" onClick={() => setDate(today)}>
        {m.today_title()}
      </Button>
    </Group>
  );
}
