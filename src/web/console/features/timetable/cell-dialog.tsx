import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBackCloses } from '../../../shared/back-closes.ts';
import { formatTime } from '../../../shared/dates.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';
import { formatHours } from '../../ui/meeting-labels.tsx';
import type { Entry } from './cells.ts';
import { describeEntry } from './faces.ts';
import type { Task } from './task-dialog.tsx';

interface Props {
  title: string;
  entries: Entry[];
  /** On the day that the viewer's clocks change, one time of day can be two instants. */
  showsOffset: boolean;
  onTask: (task: Task) => void;
  onClose: () => void;
}

/** All that one half hour holds, teacher by teacher, and what can be done with each. */
export function CellDialog({ title, entries, showsOffset, onTask, onClose }: Props): ReactNode {
  useBackCloses(onClose);

  return (
    // The second half of a double click lands outside, and must not close it.
    <Modal.Root opened onClose={onClose} size="lg" closeOnClickOutside={false}>
      <Modal.Overlay onClick={onFirstClick(onClose)} />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title fw={700}>{title}</Modal.Title>
          <Modal.CloseButton aria-label={m.console_close()} />
        </Modal.Header>
        <Modal.Body>
          <Stack component="ul" m={0} p={0}>
            {entries.map((entry) => {
              const { teacher, meeting, time } = entry;
              const { startsAt } = meeting ?? time;
              const hours = meeting ? formatHours(meeting) : formatTime(startsAt);
              return (
                <Group key={`${teacher.id} ${startsAt} ${meeting?.id}`} component="li" justify="space-between" gap="xs">
                  <div>
                    <Text fw={600}>
                      {[teacher.nickname, hours, showsOffset && `UTC${startsAt.slice(19)}`].filter(Boolean).join(' · ')}
                    </Text>
                    <Text size="sm">{describeEntry(entry)}</Text>
                  </div>
                  <Buttons entry={entry} onTask={onTask} />
                </Group>
              );
            })}
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

function Buttons({ entry, onTask }: { entry: Entry } & Pick<Props, 'onTask'>): ReactNode {
  const { teacher, meeting, time } = entry;
  const named = (button: string) => ({
    children: button,
    'aria-label': m.families_button_about({ button, about: teacher.nickname }),
  });
  const offer = (label: string, task: Task): ReactNode => (
    <Button variant="light" size="xs" {...named(label)} onClick={onFirstClick(() => onTask(task))} />
  );
  if (!meeting) return time.state === 'OPEN' && offer(m.timetable_book(), { kind: 'book', teacher, time });
  return (
    <Group gap={6}>
      <Button
        variant="default"
        size="xs"
        component={Link}
        to={`/meetings/${meeting.id}`}
        {...named(m.timetable_open_lesson())}
      />
      {meeting.movable && offer(m.families_move(), { kind: 'move', meeting, lesson: meeting.movable })}
      {meeting.takesSubstitute && offer(m.teaching_substitute(), { kind: 'substitute', meeting })}
    </Group>
  );
}
