import { Button, Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Enrollment, Group as Class, Slot, SlotKey } from '../../../../contract/api.ts';
import { MAX_PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { formatDay, formatDayTime, formatTime, formatWeekday, formatWeeklyTime } from '../../../shared/dates.ts';
import { placeInWeek, timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useFamily } from './family.tsx';

type Toggle = (slot: SlotKey, booked: boolean) => void;

/** Each tap takes or releases a time at once, as in the parent's app. */
export function TimesDialog({
  enrollment,
  title,
  onClose,
}: {
  enrollment: Enrollment;
  title: string;
  onClose: () => void;
}): ReactNode {
  const { id: familyId, zoneName } = useFamily();
  const teachers = useApi('POST /console/family/teacher/detail/list', {
    familyId,
    filters: { courseId: enrollment.courseId },
    sorts: [{ field: 'nickname' }],
    size: MAX_PAGE_SIZE,
  }).data?.objects;
  const [teacherId, setTeacherId] = useState(enrollment.arranges[0]?.teacherId ?? '');
  const action = useAction('PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked', { inline: true });
  const week = useApi(
    'GET /console/family/teachingTimeSlots/findByTeacherId',
    { familyId, teacherId, enrollmentId: enrollment.id },
    { enabled: teacherId !== '' },
  );
  const toggle: Toggle = ({ dayOfWeek, index }, booked) =>
    action.run({ familyId, id: teacherId, enrollmentId: enrollment.id, dayOfWeek, index, booked });

  // A teacher who takes no new pupils is still listed for the child that she has.
  const chosen = timesByTeacher(enrollment);
  const options = new Map([
    ['', ''],
    ...chosen.map((teacher) => [teacher.teacherId, teacher.nickname] as const),
    ...(teachers ?? []).map(
      ({ id, nickname, feeLessons }) => [id, m.families_teacher_cost({ nickname, cost: feeLessons })] as const,
    ),
  ]);
  return (
    <FormDialog
      title={title}
      size="xl"
      confirm={m.families_done()}
      action={action}
      onClose={onClose}
      onSubmit={onClose}
    >
      <NativeSelect
        label={m.families_teacher()}
        description={teachers?.length === 0 && m.families_no_teachers()}
        data={[...options].map(([value, label]) => ({ value, label }))}
        value={teacherId}
        onChange={(event) => setTeacherId(event.target.value)}
      />
      <Text size="sm" c="dimmed">
        {m.families_times_hint({ city: zoneName })}
      </Text>
      {teacherId && (
        <Loaded query={week}>
          {({ groups, timeSlots }) =>
            enrollment.courseType === 'GROUP' ? (
              <Groups groups={groups} onToggle={toggle} />
            ) : (
              <Slots slots={Object.values(timeSlots).flat()} enrollment={enrollment} onToggle={toggle} />
            )
          }
        </Loaded>
      )}
      {chosen.map((teacher) => (
        <Text key={teacher.teacherId} size="sm" fw={600}>
          {m.families_chosen({ teacher: teacher.nickname, times: teacher.times.join(', ') })}
        </Text>
      ))}
    </FormDialog>
  );
}

function Slots({
  slots,
  enrollment,
  onToggle,
}: {
  slots: Slot[];
  enrollment: Enrollment;
  onToggle: Toggle;
}): ReactNode {
  const isOwn = (slot: Slot): boolean => slot.enrollmentId === enrollment.id;
  // A trial is one dated lesson, and anything else is every week.
  const [orderOf, dayOf] = enrollment.trial ? [String, formatDay] : [placeInWeek, formatWeekday];
  const shown = slots
    .filter((slot) => slot.status === 'AVAILABLE' || (isOwn(slot) && !slot.continuation))
    .sort((a, b) => orderOf(a.startTime).localeCompare(orderOf(b.startTime)));
  if (shown.length === 0) return <Text>{m.slots_none()}</Text>;

  return [...new Set(shown.map(({ startTime }) => dayOf(startTime)))].map((day) => (
    <Group key={day} role="group" aria-label={day} gap="xs" wrap="nowrap" align="baseline">
      <Text size="sm" fw={600} miw={enrollment.trial ? 96 : 40}>
        {day}
      </Text>
      <Group gap={6}>
        {shown
          .filter(({ startTime }) => dayOf(startTime) === day)
          .map((slot) => (
            <Button
              key={`${slot.dayOfWeek} ${slot.index}`}
              size="compact-sm"
              variant={isOwn(slot) ? 'filled' : 'default'}
              aria-pressed={isOwn(slot)}
              onClick={() => onToggle(slot, !isOwn(slot))}
            >
              {formatTime(slot.startTime)}
            </Button>
          ))}
      </Group>
    </Group>
  ));
}

function Groups({ groups, onToggle }: { groups: Class[]; onToggle: Toggle }): ReactNode {
  if (groups.length === 0) return <Text>{m.slots_none()}</Text>;
  return (
    <Stack gap="sm">
      {groups.map(({ id, times, joined, seatsLeft, lessonsLeft, nextLessonDateTime }) => (
        <Checkbox
          key={id}
          label={times.map(({ startTime }) => formatWeeklyTime(startTime)).join(', ')}
          description={[
            seatsLeft > 0 ? m.group_seats_left({ count: seatsLeft }) : m.group_no_seats(),
            m.group_lessons_left({ count: lessonsLeft }),
            ...(nextLessonDateTime ? [m.group_from({ when: formatDayTime(nextLessonDateTime) })] : []),
          ].join(' · ')}
          checked={joined}
          disabled={!joined && seatsLeft === 0}
          onChange={() => times[0] && onToggle(times[0], !joined)}
        />
      ))}
    </Stack>
  );
}
