import { Button, Checkbox, Group, Stack, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Enrollment, Group as Class, Slot, SlotKey } from '../../../../contract/api.ts';
import type { SlotObstacle } from '../../../../contract/enums.ts';
import { formatDay, formatDayTime, formatTime, formatWeekday, formatWeeklyTime } from '../../../shared/dates.ts';
import { placeInWeek } from '../../../shared/enrollment-times.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';

const OBSTACLES: Record<SlotObstacle, () => string> = {
  WRONG_ENROLLMENT_STATUS: m.families_obstacle_status,
  TRIAL_ALREADY_BOOKED: m.families_obstacle_trial_booked,
  TEACHER_UNAVAILABLE: m.families_obstacle_teacher,
  SLOT_NOT_OFFERED: m.families_obstacle_not_offered,
  SLOT_TAKEN: m.families_obstacle_taken,
  SLOT_OVERLAPS: m.families_obstacle_overlaps,
  TOO_MANY_SLOTS: m.families_obstacle_too_many,
  ALREADY_IN_GROUP: m.families_obstacle_in_group,
  GROUP_ENDED: m.families_obstacle_group_ended,
  GROUP_FULL: m.families_obstacle_group_full,
};

interface Choosing {
  /** The last click is still under way. */
  isBusy: boolean;
  onToggle: (slot: SlotKey, booked: boolean) => void;
}

interface SlotsProps extends Choosing {
  slots: Slot[];
  enrollment: Enrollment;
}

export function Slots({ slots, enrollment, ...choosing }: SlotsProps): ReactNode {
  const isOwn = (slot: Slot): boolean => slot.enrollmentId === enrollment.id;
  // A trial is one dated lesson, and anything else is every week.
  const [orderOf, dayOf] = enrollment.trial ? [String, formatDay] : [placeInWeek, formatWeekday];
  const shown = slots
    .filter((slot) => (isOwn(slot) ? !slot.continuation : slot.status === 'AVAILABLE' || slot.obstacle))
    .sort((a, b) => orderOf(a.startTime).localeCompare(orderOf(b.startTime)));
  if (shown.length === 0) return <Text>{m.slots_none()}</Text>;

  const reasons = [...new Set(shown.map(obstacleOf).filter(Boolean))];
  return (
    <>
      {[...new Set(shown.map(({ startTime }) => dayOf(startTime)))].map((day) => (
        <Group key={day} role="group" aria-label={day} gap="xs" wrap="nowrap" align="baseline">
          <Text size="sm" fw={600} miw={enrollment.trial ? 96 : 40}>
            {day}
          </Text>
          <Group gap={6}>
            {shown
              .filter(({ startTime }) => dayOf(startTime) === day)
              .map((slot) => (
                <SlotButton key={`${slot.dayOfWeek} ${slot.index}`} slot={slot} isOwn={isOwn(slot)} {...choosing} />
              ))}
          </Group>
        </Group>
      ))}
      {reasons.length > 0 && (
        <Text size="sm" c="dimmed">
          {m.families_obstacles({ reasons: reasons.join(' · ') })}
        </Text>
      )}
    </>
  );
}

/** A time that would be refused stays focusable, so that a keyboard can ask why. */
function SlotButton({ slot, isOwn, isBusy, onToggle }: Choosing & { slot: Slot; isOwn: boolean }): ReactNode {
  const time = formatTime(slot.startTime);
  const obstacle = obstacleOf(slot);
  const label = slot.inTheWay ? `${time} ${slot.inTheWay.studentNickname}` : time;
  const button = (
    <Button
      size="compact-sm"
      variant={isOwn ? 'filled' : 'default'}
      data-disabled={(obstacle && !isOwn) || undefined}
      aria-disabled={Boolean(obstacle) || isBusy}
      aria-pressed={isOwn}
      aria-label={obstacle && `${label}: ${obstacle}`}
      c={obstacle && !isOwn ? 'dimmed' : undefined}
      fw={obstacle ? 400 : undefined}
      onClick={onFirstClick(() => !obstacle && onToggle(slot, !isOwn))}
    >
      {label}
    </Button>
  );
  if (!obstacle) return button;
  return (
    <Tooltip label={obstacle} events={{ hover: true, focus: true, touch: true }}>
      {button}
    </Tooltip>
  );
}

export function Groups({ groups, isBusy, onToggle }: Choosing & { groups: Class[] }): ReactNode {
  if (groups.length === 0) return <Text>{m.slots_none()}</Text>;
  return (
    <Stack gap="sm">
      {groups.map((group) => {
        const { id, times, joined, seatsLeft, lessonsLeft, nextLessonDateTime, obstacle } = group;
        return (
          <Checkbox
            key={id}
            label={times.map(({ startTime }) => formatWeeklyTime(startTime)).join(', ')}
            description={[
              obstacle !== 'GROUP_FULL' && obstacleOf(group),
              seatsLeft > 0 ? m.group_seats_left({ count: seatsLeft }) : m.group_no_seats(),
              m.group_lessons_left({ count: lessonsLeft }),
              nextLessonDateTime && m.group_from({ when: formatDayTime(nextLessonDateTime) }),
            ]
              .filter(Boolean)
              .join(' · ')}
            checked={joined}
            disabled={Boolean(obstacle)}
            aria-disabled={Boolean(obstacle) || isBusy}
            readOnly
            onClick={onFirstClick(() => times[0] && onToggle(times[0], !joined))}
          />
        );
      })}
    </Stack>
  );
}

function obstacleOf({ obstacle, inTheWay }: Pick<Slot, 'obstacle' | 'inTheWay'>): string | undefined {
  if (inTheWay) return m.families_in_the_way({ child: inTheWay.studentNickname, course: inTheWay.courseName });
  return obstacle && OBSTACLES[obstacle]();
}
