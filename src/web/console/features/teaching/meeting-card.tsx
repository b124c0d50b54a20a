import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Meeting } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatHours, MeetingState } from '../../ui/meeting-labels.tsx';
import { Classroom, CourseLine, LastComment, PupilHeading } from './meeting-parts.tsx';

export function MeetingCard({ meeting }: { meeting: Meeting }): ReactNode {
  const { id, state, pupils } = meeting;
  const isDue = state === 'UNRECORDED' || state === 'UNDER_WAY';
  return (
    <Paper component="article" p="sm" bd={state === 'UNRECORDED' ? '2px solid var(--star)' : undefined}>
      <Stack gap="xs">
        <div>
          <Group gap="xs" justify="space-between">
            <Text fw={700} size="lg" td={state === 'CANCELED' ? 'line-through' : undefined}>
              {formatHours(meeting)}
            </Text>
            <MeetingState state={state} />
          </Group>
          <CourseLine meeting={meeting} />
        </div>
        {pupils.map((pupil) => (
          <Stack key={pupil.arrangementId} gap={4}>
            <PupilHeading pupil={pupil} />
            {pupil.status === 'BOOKED' && <LastComment pupil={pupil} />}
            {pupil.status === 'FINISHED' && (
              <Text size="sm" lineClamp={2} style={{ whiteSpace: 'pre-line' }}>
                {pupil.remark}
              </Text>
            )}
          </Stack>
        ))}
        <Group gap="xs">
          <Classroom meeting={meeting} />
          <Button ml="auto" variant={isDue ? 'filled' : 'subtle'} px="sm" component={Link} to={`/meetings/${id}`}>
            {isDue ? m.teaching_record() : m.teaching_details()}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
