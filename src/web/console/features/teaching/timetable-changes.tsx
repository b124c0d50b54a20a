import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Section } from '../../ui/page.tsx';

export function TimetableChanges(): ReactNode {
  const { data: changes } = useApi('GET /console/me/timetableChanges', {}, { refetchInterval: 60_000 });
  if (!changes?.length) return null;
  return (
    <Section title={m.teaching_changes_title()}>
      {changes.map(({ id, text, createdDateTime }) => (
        <Group key={id} justify="space-between" gap={0}>
          <Text>{text}</Text>
          <Text size="xs" c="dimmed">
            {m.teaching_changes_made({ when: formatDayTime(createdDateTime) })}
          </Text>
        </Group>
      ))}
    </Section>
  );
}
