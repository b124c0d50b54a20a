import { Button, Group, Paper, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { admits } from '../../../../contract/access.ts';
import type { MeetingInFull } from '../../../../contract/api.ts';
import { dateOf, formatDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useIdParam } from '../../ui/address.ts';
import { Attendance } from '../../ui/attendance.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { formatHours, MeetingState } from '../../ui/meeting-labels.tsx';
import { Page } from '../../ui/page.tsx';
import { SubstituteDialog } from '../../ui/substitute-dialog.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { CallOffDialog } from './meeting-dialogs.tsx';
import { Classroom, CourseLine } from './meeting-parts.tsx';
import { MeetingSlides } from './meeting-slides.tsx';
import { RecordForm } from './record-form.tsx';

export function MeetingScreen(): ReactNode {
  const meetingId = useIdParam();
  // It is often opened before the lesson, and the form must appear as that starts.
  const query = useApi(
    'GET /console/teaching/meeting',
    { meetingId },
    { refetchInterval: 30_000, meta: { quiet: true } },
  );
  return <Loaded query={query}>{(meeting) => <MeetingPage key={meeting.id} meeting={meeting} />}</Loaded>;
}

function MeetingPage({ meeting }: { meeting: MeetingInFull }): ReactNode {
  const me = useMe();
  const isStaff = admits('staff', me.role);
  const { state, teacher, teacherId, startsAt, pupils } = meeting;
  const canChange = state !== 'CANCELED' && state !== 'RECORDED' && pupils.every(({ status }) => status !== 'FINISHED');

  return (
    <Page
      title={`${formatDay(startsAt)}, ${formatHours(meeting)}`}
      hint={<CourseLine meeting={meeting} />}
      actions={<MeetingState state={state} />}
    >
      {isStaff && (
        <Text>
          <TextLink to={`/teachers/${teacherId}/week`}>{m.teaching_taught_by({ teacher })}</TextLink>
        </Text>
      )}
      <Classroom meeting={meeting} />
      {meeting.attendance && (
        <Paper px="xs" maw={720}>
          <Attendance attendance={meeting.attendance} isInset={false} />
        </Paper>
      )}
      <RecordForm meeting={meeting} />
      <Group gap="xs">
        <Button variant="default" component={Link} to={`${isStaff ? '/today' : '/teach'}?date=${dateOf(startsAt)}`}>
          {m.teaching_to_the_day()}
        </Button>
        <MeetingSlides meetingId={meeting.id} />
        <DialogButton offered={canChange && isStaff} label={m.teaching_substitute()} variant="default">
          {(close) => <SubstituteDialog meetingId={meeting.id} onClose={close} />}
        </DialogButton>
        <DialogButton offered={canChange} label={m.teaching_call_off()} variant="default" c="red">
          {(close) => <CallOffDialog meeting={meeting} onClose={close} />}
        </DialogButton>
      </Group>
    </Page>
  );
}
