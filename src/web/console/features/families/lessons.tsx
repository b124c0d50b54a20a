import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { formatDateTime, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSearchParam } from '../../ui/address.ts';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { ChangeButton, RowButton, useFamily } from './family.tsx';
import { LeaveDialog, UpcomingLeave } from './leave.tsx';
import { CancelDialog, ChargeDialog, CorrectDialog, MoveDialog } from './lesson-dialogs.tsx';
import { PagedTable, TwoLines } from './paged-table.tsx';

const STATUSES = {
  BOOKED: { label: m.schedule_status_booked, color: 'brand', direction: 'ASC' },
  FINISHED: { label: m.schedule_status_finished, color: 'green', direction: 'DESC' },
  CANCELED: { label: m.schedule_status_canceled, color: 'gray', direction: 'DESC' },
} as const;

export function Lessons(): ReactNode {
  const { id: familyId, now } = useFamily();
  const [asked, show] = useSearchParam('lessons', 'BOOKED');
  const status = asked === 'FINISHED' || asked === 'CANCELED' ? asked : 'BOOKED';
  const whenOf = ({ startDateTime }: Arrangement): string =>
    (startDateTime.startsWith(now.slice(0, 4)) ? formatDayTime : formatDateTime)(startDateTime);
  return (
    <Section
      title={m.families_lessons()}
      actions={
        <>
          <SegmentedControl
            size="xs"
            aria-label={m.schedule_status()}
            data={Object.entries(STATUSES).map(([value, { label }]) => ({ value, label: label() }))}
            value={status}
            onChange={show}
          />
          <ChangeButton label={m.families_add_leave()}>{(close) => <LeaveDialog onClose={close} />}</ChangeButton>
        </>
      }
    >
      <UpcomingLeave />
      <PagedTable
        call="POST /console/family/arrangement/list"
        request={{
          familyId,
          filters: { status },
          sorts: [{ field: 'startDateTime', direction: STATUSES[status].direction }],
        }}
        label={m.families_lessons()}
        empty={m.families_nothing_yet()}
        columns={[
          {
            title: m.families_when(),
            cell: (lesson) => (
              <TwoLines note={lesson.moved && (lesson.extra ? m.extra_tag() : m.families_moved())}>
                {whenOf(lesson)}
              </TwoLines>
            ),
          },
          { title: m.enrollments_child(), cell: ({ studentNickname }) => studentNickname },
          {
            title: m.families_course(),
            cell: ({ courseName, lessonFullName }) => <TwoLines note={lessonFullName}>{courseName}</TwoLines>,
          },
          {
            title: m.families_teacher(),
            cell: ({ teacherNickname, substitute }) => (
              <TwoLines note={substitute && m.families_substitute()}>{teacherNickname}</TwoLines>
            ),
          },
          { title: m.schedule_status(), cell: (lesson) => <Outcome lesson={lesson} /> },
          {
            title: m.families_charge(),
            kind: 'figure',
            cell: ({ cost, charged, status: own }) => (own === 'BOOKED' || charged ? cost : 0),
          },
          {
            title: m.console_actions(),
            kind: 'buttons',
            cell: (lesson) => <Buttons lesson={lesson} about={`${lesson.studentNickname}, ${whenOf(lesson)}`} />,
          },
        ]}
      />
    </Section>
  );
}

function Outcome({ lesson }: { lesson: Arrangement }): ReactNode {
  const { status, disputed, awaitingReport, cancelReason, star, remark } = lesson;
  if (awaitingReport) return <StatusBadge color="orange">{m.families_awaiting_report()}</StatusBadge>;
  const comment = star !== null && [m.stars_of_five({ count: star }), remark].filter(Boolean).join(' · ');
  return (
    <TwoLines note={cancelReason ? CANCEL_REASON_LABELS[cancelReason]() : comment}>
      <StatusBadge color={disputed ? 'orange' : STATUSES[status].color}>
        {disputed ? m.families_disputed() : STATUSES[status].label()}
      </StatusBadge>
    </TwoLines>
  );
}

function Buttons({ lesson, about }: { lesson: Arrangement; about: string }): ReactNode {
  const isBooked = lesson.status === 'BOOKED';
  const choices = [
    { isOffered: lesson.movable, label: isBooked ? m.families_move() : m.families_make_up(), Dialog: MoveDialog },
    { isOffered: isBooked, label: m.enrollment_cancel(), Dialog: CancelDialog },
    {
      isOffered: lesson.charged && (lesson.cost > 0 || lesson.status === 'CANCELED'),
      label: lesson.disputed ? m.families_decide() : m.families_waive(),
      Dialog: ChargeDialog,
    },
    { isOffered: !isBooked, label: m.families_correct(), Dialog: CorrectDialog },
  ];
  return choices
    .filter(({ isOffered }) => isOffered)
    .map(({ label, Dialog }) => (
      <RowButton key={label} label={label} about={about}>
        {(close) => <Dialog lesson={lesson} title={about} onClose={close} />}
      </RowButton>
    ));
}
