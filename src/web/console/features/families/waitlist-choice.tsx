import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Enrollment, TeachingTimeSlots } from '../../../../contract/api.ts';
import { formatWeeklyTime } from '../../../shared/dates.ts';
import { inWeekOrder } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { useFamily } from './family.tsx';

/** Puts the child on the waiting list of one of this teacher's taken times or full groups. */
export function WaitlistChoice({ enrollment, week }: { enrollment: Enrollment; week: TeachingTimeSlots }): ReactNode {
  const { id: familyId } = useFamily();
  const [label, setLabel] = useState('');
  const join = useAction('POST /console/family/waitlist', { success: m.waitlists_added });
  const slots = inWeekOrder(Object.values(week.timeSlots).flat(), ({ startTime }) => startTime);
  const places = (
    enrollment.courseType === 'GROUP' ? week.groups : slots.map((slot) => ({ times: [slot], waitlist: slot.waitlist }))
  ).flatMap(({ times, waitlist }) => {
    if (!waitlist || !times[0]) return [];
    const when = times.map(({ startTime }) => formatWeeklyTime(startTime)).join(', ');
    return { ...waitlist, slot: times[0], when };
  });
  const open = places.filter(({ entryId }) => !entryId);
  const chosen = open.find(({ when }) => when === label)?.slot;

  function add(): void {
    if (!chosen) return;
    const { dayOfWeek, index } = chosen;
    join.run({ familyId, enrollmentId: enrollment.id, teacherId: week.teacherId, dayOfWeek, index });
  }

  return (
    <>
      {open.length > 0 && (
        <Group align="flex-end" gap="xs">
          <NativeSelect
            label={m.waitlists_choose()}
            data={[
              '',
              ...open.map(({ when, position }) => ({ value: when, label: m.waitlists_option({ when, position }) })),
            ]}
            value={chosen ? label : ''}
            onChange={(event) => setLabel(event.target.value)}
          />
          <Button variant="light" disabled={!chosen} loading={join.pending} onClick={add}>
            {m.waitlists_add()}
          </Button>
        </Group>
      )}
      {places
        .filter(({ entryId }) => entryId)
        .map(({ when, position, heldUntil }) => (
          <Text key={when} size="sm">
            {heldUntil ? m.waitlists_is_held({ when }) : m.waitlists_is_waiting({ when, position })}
          </Text>
        ))}
    </>
  );
}
