import { ActionIcon, Button, Fieldset, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SlotKey } from '../../../../contract/api.ts';
import { WEEKDAYS, type Weekday } from '../../../../contract/enums.ts';
import { CATALOG_LIMITS as MAX, SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { slotLabel, weekdayLabel } from '../../../shared/week-labels.ts';

export const MONDAY_EVENING: SlotKey = { dayOfWeek: 'MONDAY', index: 38 };

/** A group's weekly times, on its teacher's clock. */
export function TimesField({
  zone,
  times,
  onChange,
}: {
  zone?: string;
  times: SlotKey[];
  onChange: (times: SlotKey[]) => void;
}): ReactNode {
  const changed = (place: number, change: Partial<SlotKey>): SlotKey[] =>
    times.map((time, each) => (each === place ? { ...time, ...change } : time));
  return (
    <Fieldset legend={m.catalog_weekly_times()} variant="unstyled">
      <Stack gap="xs" align="flex-start">
        <Text size="xs" c="dimmed">
          {zone ? m.catalog_on_clock_of({ zone }) : m.catalog_on_teachers_clock()}
        </Text>
        {times.map((time, place) => (
          <Group key={place} gap="xs">
            <NativeSelect
              aria-label={m.catalog_weekday({ number: place + 1 })}
              data={WEEKDAYS.map((day) => ({ value: day, label: weekdayLabel(day, 'long') }))}
              value={time.dayOfWeek}
              onChange={(event) => onChange(changed(place, { dayOfWeek: event.target.value as Weekday }))}
            />
            <NativeSelect
              aria-label={m.catalog_time({ number: place + 1 })}
              data={Array.from({ length: SLOTS_PER_DAY }, (_, index) => ({
                value: String(index),
                label: slotLabel(index),
              }))}
              value={String(time.index)}
              onChange={(event) => onChange(changed(place, { index: Number(event.target.value) }))}
            />
            {times.length > 1 && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={m.catalog_remove_named({ name: m.catalog_time({ number: place + 1 }) })}
                onClick={() => onChange(times.filter((_, each) => each !== place))}
              >
                <X size={16} aria-hidden />
              </ActionIcon>
            )}
          </Group>
        ))}
        <Button
          variant="light"
          size="xs"
          disabled={times.length >= MAX.groupTimes}
          onClick={() => onChange([...times, times.at(-1) ?? MONDAY_EVENING])}
        >
          {m.catalog_add_time()}
        </Button>
      </Stack>
    </Fieldset>
  );
}
