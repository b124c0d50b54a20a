import { Avatar, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CourseProgress, PupilCard, PupilReport } from '../../../../contract/api.ts';
import { SKILL_LEVELS } from '../../../../contract/skills.ts';
import { isRefusal } from '../../../shared/api-error.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useIdParam } from '../../ui/address.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { Notes } from './notes.tsx';

export function PupilScreen(): ReactNode {
  const query = useApi('GET /console/pupil', { studentId: useIdParam() }, { meta: { quiet: true } });
  if (isRefusal(query.error, 'NOT_FOUND'))
    return (
      <Page title={m.pupils_card()}>
        <Text>{m.pupils_card_gone()}</Text>
      </Page>
    );
  return <Loaded query={query}>{(card) => <CardPage card={card} />}</Loaded>;
}

function CardPage({ card }: { card: PupilCard }): ReactNode {
  const { id, nickname, avatar, age, family, progress, reports, notes } = card;
  const hint = (
    <Group gap="xs">
      {age !== null && m.course_age({ age })}
      {family && <TextLink to={`/families/${family.id}`}>{family.name}</TextLink>}
    </Group>
  );
  return (
    <Page title={nickname} hint={hint} actions={<Avatar src={avatar} alt="" size={56} />}>
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        <Stack>
          <Notes studentId={id} notes={notes} />
          <Section title={m.pupils_progress()}>
            {progress.length === 0 && <Text c="dimmed">{m.pupils_no_course()}</Text>}
            {progress.map((course) => (
              <CourseRow key={course.enrollmentId} course={course} />
            ))}
          </Section>
        </Stack>
        <Section title={m.pupils_reports()}>
          {reports.length === 0 && <Text c="dimmed">{m.pupils_no_reports()}</Text>}
          {reports.map((report) => (
            <Report key={report.arrangementId} report={report} />
          ))}
        </Section>
      </SimpleGrid>
    </Page>
  );
}

function CourseRow({ course }: { course: CourseProgress }): ReactNode {
  const { courseName, status, finishedLessons: done, lessonCount: total } = course;
  const state = [
    status === 'CREATED' && m.enrollment_status_created(),
    status === 'SUSPENDED' && m.enrollment_status_suspended(),
    m.enrollment_progress({ done, total }),
  ];
  return (
    <Stack gap={4}>
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{courseName}</Text>
        <Text size="sm" c="dimmed">
          {state.filter(Boolean).join(' · ')}
        </Text>
      </Group>
      <Progress value={(100 * done) / Math.max(total, 1)} aria-label={courseName} />
    </Stack>
  );
}

function Report({ report }: { report: PupilReport }): ReactNode {
  const { date, teacher, course, lesson, star, remark, skills } = report;
  return (
    <Stack component="article" gap={2}>
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{`${formatDate(date)} · ${teacher}`}</Text>
        {star && (
          <Text c="var(--star)" role="img" aria-label={m.teaching_stars_of_five({ count: star })}>
            {'★'.repeat(star)}
          </Text>
        )}
      </Group>
      <Text size="sm" c="dimmed">
        {[course, lesson].filter(Boolean).join(' · ')}
      </Text>
      {remark && <Text style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>{remark}</Text>}
      {skills.map(({ id, name, level, wording }) => (
        <Group key={id} gap="xs" wrap="nowrap" fz="sm">
          <Text inherit c="brand" flex="none" aria-hidden>
            {'●'.repeat(level).padEnd(SKILL_LEVELS.length, '○')}
          </Text>
          <Text inherit>{`${name} · ${wording}`}</Text>
        </Group>
      ))}
    </Stack>
  );
}
