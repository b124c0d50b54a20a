import { Button, Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Availability, Input } from '../../../../contract/api.ts';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import { SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormAlert } from '../../ui/form-alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { TimeOffSection } from '../../ui/time-off.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { Closures } from './closures.tsx';
import { dayOf, rowOf } from './slots.ts';
import { WeekGrid } from './week-grid.tsx';
import { useWhose } from './whose.ts';

type TimeSlots = Input<'PUT /teachingTimeSlots/updateInfo'>['timeSlots'];
/** Whether each slot is open. */
type Week = Record<number, boolean>;

const SLOTS = Array.from({ length: WEEKDAYS.length * SLOTS_PER_DAY }, (_, slot) => slot);

export function AvailabilityScreen(): ReactNode {
  const { teacherId, isOwn } = useWhose();
  const query = useApi('GET /console/teaching/availability', { teacherId });
  return (
    <Loaded query={query}>
      {(week) => (
        <Page
          title={isOwn ? m.teaching_availability() : m.teaching_availability_of({ teacher: week.teacher })}
          hint={m.teaching_times_in({ zone: week.zoneName })}
          actions={
            !isOwn && (
              <Button variant="default" component={Link} to={`/teachers/${teacherId}/week`}>
                {m.teaching_lessons()}
              </Button>
            )
          }
        >
          <Tabs defaultValue="week" keepMountedMode="display-none">
            <Tabs.List mb="md">
              <Tabs.Tab value="week">{m.teaching_every_week()}</Tabs.Tab>
              <Tabs.Tab value="off">{m.teaching_time_off()}</Tabs.Tab>
            </Tabs.List>
            <Tabs.Panel value="week">
              <WeekEditor key={teacherId} teacherId={teacherId} week={week} />
            </Tabs.Panel>
            <Tabs.Panel value="off">
              <Stack>
                <TimeOffSection teacherId={teacherId} />
                <Closures />
              </Stack>
            </Tabs.Panel>
          </Tabs>
        </Page>
      )}
    </Loaded>
  );
}

/** Only what was painted is sent, so a colleague's change to other slots stays. With two states, a slot cannot conflict. */
function WeekEditor({ teacherId, week }: { teacherId: string; week: Availability }): ReactNode {
  const open = new Set(week.open);
  const form = useRecordForm<Week>({
    saved: Object.fromEntries(SLOTS.map((slot) => [slot, open.has(slot)])),
    send: ({ changes }) => api('PUT /teachingTimeSlots/updateInfo', { id: teacherId, timeSlots: byWeekday(changes) }),
  });

  const isTouch = useMediaQuery('(pointer: coarse)', undefined, { getInitialValueInEffect: false });
  return (
    <Section title={m.teaching_open_hours()} hint={isTouch ? m.teaching_paint_hint_touch() : m.teaching_paint_hint()}>
      <WeekGrid
        holders={new Map(week.booked.map(({ slot, holder }) => [slot, holder]))}
        isOpen={(slot) => form.values[slot] ?? false}
        isChanged={(slot) => slot in form.changes}
        onPaint={(slots, isOpen) => form.edit(Object.fromEntries(slots.map((slot) => [slot, isOpen])))}
      />
      {form.isEdited && (
        <Paper pos="sticky" bottom={8} p="xs" shadow="md" style={{ zIndex: 2 }}>
          <FormAlert form={form} />
          <Group gap="xs" wrap="nowrap">
            <Text size="sm" fw={600} flex={1} aria-live="polite">
              {m.teaching_unsaved_count({ count: Object.keys(form.changes).length })}
            </Text>
            <Button variant="default" onClick={form.discard}>
              {m.teaching_discard()}
            </Button>
            <Button loading={form.pending} onClick={form.submit}>
              {m.console_save()}
            </Button>
          </Group>
        </Paper>
      )}
    </Section>
  );
}

function byWeekday(changes: Partial<Week>): TimeSlots {
  return Object.fromEntries(
    WEEKDAYS.map((weekday, day) => [
      weekday,
      SLOTS.filter((slot) => slot in changes && dayOf(slot) === day).map((slot) => ({
        index: rowOf(slot),
        status: changes[slot] ? 'AVAILABLE' : 'FREE',
      })),
    ]),
  );
}
