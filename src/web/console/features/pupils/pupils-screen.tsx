import { Avatar, Badge, Group, Paper, SimpleGrid, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Smile } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedPupil } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { EmptyCard } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page } from '../../ui/page.tsx';

export function PupilsScreen(): ReactNode {
  const query = useApi('GET /console/teaching/pupils', { teacherId: useMe().teacherId ?? '' });
  return (
    <Page title={m.pupils_title()} hint={m.pupils_hint()}>
      <Loaded query={query}>
        {(pupils) =>
          pupils.length === 0 ? (
            <EmptyCard icon={Smile}>{m.pupils_none()}</EmptyCard>
          ) : (
            <SimpleGrid cols={{ base: 1, md: 2, lg: 3 }} spacing="xs">
              {pupils.map((pupil) => (
                <PupilLink key={pupil.id} pupil={pupil} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Page>
  );
}

function PupilLink({
  pupil: { id, avatar, nickname, age, nextLessonAt, noteCount },
}: {
  pupil: ListedPupil;
}): ReactNode {
  return (
    <Paper component={Link} to={`/pupils/${id}`} p="sm" c="inherit" td="none">
      <Group gap="sm" wrap="nowrap">
        <Avatar src={avatar} alt="" size={44} />
        <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
          <Text fw={600}>{age === null ? nickname : `${nickname} · ${m.course_age({ age })}`}</Text>
          <Text size="sm" c="dimmed">
            {nextLessonAt ? m.pupils_next_lesson({ when: formatDayTime(nextLessonAt) }) : m.pupils_no_lesson()}
          </Text>
        </div>
        {noteCount > 0 && <Badge flex="none">{m.pupils_note_count({ count: noteCount })}</Badge>}
      </Group>
    </Paper>
  );
}
