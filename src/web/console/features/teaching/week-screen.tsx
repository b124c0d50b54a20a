import { Button, Group, Paper, SegmentedControl, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Meeting } from '../../../../contract/api.ts';
import { addDays, dateOf, formatDay, formatDayTime, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { DateStepper, useDateParam } from '../../ui/date-stepper.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { namePupils } from '../../ui/meeting-labels.tsx';
import { Page } from '../../ui/page.tsx';
import { CalendarLink } from './calendar-link.tsx';
import { ClosuresInWeek } from './closures.tsx';
import { DayStrip } from './day-strip.tsx';
import { HomeworkWaiting } from './homework-waiting.tsx';
import { MeetingCard } from './meeting-card.tsx';
import { TimetableChanges } from './timetable-changes.tsx';
import { useWhose } from './whose.ts';

const LIVE = { refetchInterval: 60_000 };

export function WeekScreen(): ReactNode {
  const { zoneName, now } = useMe();
  const { teacherId, isOwn } = useWhose();
  const { date } = useDateParam();
  const [view, setView] = useSearchParam('view', isOwn ? 'day' : 'week');
  const monday = mondayOf(date);
  const days = Array.from({ length: 7 }, (_, day) => addDays(monday, day));
  const week = useApi('GET /console/teaching/week', { teacherId, date: monday }, LIVE);
  // Unrecorded lessons come with the present week, so that they stay in place while other weeks load.
  const present = useApi('GET /console/teaching/week', { teacherId, date: mondayOf(now) }, LIVE).data;

  return (
    <Page
      title={isOwn || !present ? m.teaching_my_lessons() : m.teaching_lessons_of({ teacher: present.teacher })}
      hint={m.teaching_times_in({ zone: zoneName })}
      actions={
        <>
          {!isOwn && (
            <Button variant="default" component={Link} to={`/teachers/${teacherId}/availability`}>
              {m.teaching_availability()}
            </Button>
          )}
          <SegmentedControl
            aria-label={m.teaching_view()}
            value={view}
            onChange={setView}
            data={[
              { value: 'day', label: m.teaching_day() },
              { value: 'week', label: m.teaching_week() },
            ]}
          />
        </>
      }
    >
      <Unrecorded meetings={present?.unrecorded ?? []} />
      {isOwn && <HomeworkWaiting />}
      <DateStepper by="week" />
      {view === 'day' && <DayStrip days={days} meetings={week.data?.meetings ?? []} />}
      <ClosuresInWeek monday={monday} />
      <Loaded query={week}>
        {({ meetings }) =>
          (view === 'day' ? [date] : days).map((day) => (
            <Day key={day} day={day} meetings={meetings.filter(({ startsAt }) => dateOf(startsAt) === day)} />
          ))
        }
      </Loaded>
      {isOwn && <TimetableChanges />}
      {isOwn && <CalendarLink />}
    </Page>
  );
}

function Unrecorded({ meetings }: { meetings: Meeting[] }): ReactNode {
  if (meetings.length === 0) return null;
  return (
    <Paper component="section" aria-label={m.teaching_to_record()} p="sm" bg="var(--gold-tint)" withBorder={false}>
      <Stack gap="xs">
        <Title order={2} size="h5" c="orange">
          {m.teaching_to_record()}
        </Title>
        {meetings.map((meeting) => (
          <Group key={meeting.id} justify="space-between" wrap="nowrap">
            <div>
              <Text fw={600}>{namePupils(meeting)}</Text>
              <Text size="sm">{formatDayTime(meeting.startsAt)}</Text>
            </div>
            <Button flex="none" component={Link} to={`/meetings/${meeting.id}`}>
              {m.teaching_record()}
            </Button>
          </Group>
        ))}
      </Stack>
    </Paper>
  );
}

function Day({ day, meetings }: { day: string; meetings: Meeting[] }): ReactNode {
  const isToday = day === dateOf(useMe().now);
  return (
    <Stack component="section" aria-label={formatDay(day)} gap="xs">
      <Group gap="sm" align="baseline">
        <Title order={2} size="h5" c={isToday ? 'brand' : undefined}>
          {isToday ? m.teaching_today_is({ day: formatDay(day) }) : formatDay(day)}
        </Title>
        {meetings.length === 0 && <Text c="dimmed">{m.teaching_no_lessons()}</Text>}
      </Group>
      {meetings.length > 0 && (
        <SimpleGrid cols={{ base: 1, md: 2, lg: 3 }} spacing="xs">
          {meetings.map((meeting) => (
            <MeetingCard key={meeting.id} meeting={meeting} />
          ))}
        </SimpleGrid>
      )}
    </Stack>
  );
}
