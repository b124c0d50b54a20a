import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DateStepper, useDateParam } from '../../ui/date-stepper.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { formatHours, MeetingState, namePupils } from '../../ui/meeting-labels.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { SetupChecklist, UnconfirmedClaims } from '../../ui/setup-checklist.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { CallsForHelp, NeedsList } from './needs-list.tsx';

/** The screen stays open all day, so it polls. */
const LIVE = { refetchInterval: 60_000 };
/** Polls faster, because a child who has pressed Help is waiting. */
const URGENT = { refetchInterval: 10_000 };

export function TodayScreen(): ReactNode {
  const { zoneName } = useMe();
  const { date } = useDateParam();
  const needs = useApi('GET /console/today/needs', {}, URGENT);
  const meetings = useApi('GET /console/today/meetings', { date }, LIVE);

  return (
    <Page title={m.today_title()} hint={m.teaching_times_in({ zone: zoneName })}>
      {needs.data && <CallsForHelp help={needs.data.help} />}
      <SetupChecklist />
      <Loaded query={needs}>{(waiting) => <NeedsList needs={waiting} />}</Loaded>
      <Section title={m.today_lessons_on({ day: formatDay(date) })} actions={<DateStepper by="day" />}>
        <Loaded query={meetings}>
          {(rows) => (
            <DataTable
              label={m.teaching_lessons()}
              rows={rows}
              empty={m.teaching_no_lessons()}
              columns={[
                {
                  title: m.today_time(),
                  cell: (meeting) => (
                    <Text inherit textWrap="nowrap">
                      <TextLink to={`/meetings/${meeting.id}`}>{formatHours(meeting)}</TextLink>
                    </Text>
                  ),
                },
                { title: m.today_children(), cell: namePupils },
                {
                  title: m.console_role_teacher(),
                  cell: ({ teacherId, teacher }) => <TextLink to={`/teachers/${teacherId}/week`}>{teacher}</TextLink>,
                },
                { title: m.today_course(), cell: ({ course }) => course },
                { title: m.today_state(), cell: ({ state }) => <MeetingState state={state} /> },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <UnconfirmedClaims />
    </Page>
  );
}
