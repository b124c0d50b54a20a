import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { allows } from '../../../../contract/transitions.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { canChooseTimes, timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { RowButton, useFamily } from './family.tsx';
import { PagedTable, TwoLines } from './paged-table.tsx';
import { TimesDialog } from './times-dialog.tsx';
import { useChange } from './use-change.ts';

const STATUSES = {
  CREATED: { label: m.enrollment_status_created, color: 'blue' },
  STARTED: { label: m.enrollment_status_started, color: 'green' },
  SUSPENDED: { label: m.enrollment_status_suspended, color: 'orange' },
  FINISHED: { label: m.enrollment_status_finished, color: 'gray' },
  CANCELED: { label: m.enrollment_status_canceled, color: 'gray' },
};

const OPERATIONS = {
  start: { label: m.enrollment_start, effect: m.families_start_effect },
  restart: { label: m.enrollment_restart, effect: m.families_start_effect },
  suspend: { label: m.enrollment_suspend, effect: m.families_suspend_effect },
  rearrange: { label: m.enrollment_rearrange, effect: m.families_rearrange_effect },
  cancel: { label: m.enrollment_cancel, effect: m.families_cancel_course_effect },
  recreate: { label: m.families_reopen, effect: m.families_reopen_effect },
};
type Operation = keyof typeof OPERATIONS;

export function Enrollments(): ReactNode {
  return (
    <Section title={m.families_enrollments()}>
      <PagedTable
        call="POST /console/family/enrollment/list"
        request={{ familyId: useFamily().id }}
        label={m.families_enrollments()}
        empty={m.enrollments_empty()}
        columns={[
          { title: m.enrollments_child(), cell: ({ studentNickname }) => studentNickname },
          {
            title: m.families_course(),
            cell: ({ courseName, finishedLessons: done, lessonCount: total }) => (
              <TwoLines note={m.enrollment_progress({ done, total })}>{courseName}</TwoLines>
            ),
          },
          {
            title: m.families_times(),
            cell: (enrollment) => <TwoLines note={timingOf(enrollment)}>{timesOf(enrollment)}</TwoLines>,
          },
          {
            title: m.enrollments_status(),
            cell: ({ status, suspendReason }) => (
              <TwoLines note={suspendReason === 'INSUFFICIENT' && m.families_out_of_credit()}>
                <StatusBadge color={STATUSES[status].color}>{STATUSES[status].label()}</StatusBadge>
              </TwoLines>
            ),
          },
          { title: m.console_actions(), kind: 'buttons', cell: (enrollment) => <Buttons enrollment={enrollment} /> },
        ]}
      />
    </Section>
  );
}

function timesOf(enrollment: Enrollment): string {
  const teachers = timesByTeacher(enrollment).map(({ nickname, times }) => `${nickname} · ${times.join(', ')}`);
  return teachers.join('; ') || '–';
}

function timingOf({ status, nextLessonDateTime, heldUntil }: Enrollment): string | null {
  if (heldUntil) return m.families_held_until({ when: formatDayTime(heldUntil) });
  return status === 'STARTED' && nextLessonDateTime
    ? m.enrollment_next_lesson({ when: formatDayTime(nextLessonDateTime) })
    : null;
}

function Buttons({ enrollment }: { enrollment: Enrollment }): ReactNode {
  if (enrollment.studentDeleted) return null;
  const about = `${enrollment.studentNickname}, ${enrollment.courseName}`;
  const operations = (Object.keys(OPERATIONS) as Operation[]).filter((name) => allows(enrollment.status, name));
  return (
    <>
      {canChooseTimes(enrollment) && (
        <RowButton label={m.enrollment_choose_times()} about={about}>
          {(close) => <TimesDialog enrollment={enrollment} title={about} onClose={close} />}
        </RowButton>
      )}
      {operations.map((operation) => (
        <RowButton key={operation} label={OPERATIONS[operation].label()} about={about}>
          {(close) => <OperationDialog enrollment={enrollment} operation={operation} title={about} onClose={close} />}
        </RowButton>
      ))}
    </>
  );
}

interface OperationProps {
  enrollment: Enrollment;
  operation: Operation;
  title: string;
  onClose: () => void;
}

function OperationDialog({ enrollment, operation, title, onClose }: OperationProps): ReactNode {
  const action = useChange(`PUT /console/family/enrollment/${operation}`, onClose);
  const { label, effect } = OPERATIONS[operation];
  const firstLesson = (operation === 'start' || operation === 'restart') && enrollment.nextLessonDateTime;
  return (
    <FormDialog
      title={title}
      confirm={operation === 'cancel' ? m.enrollment_cancel_confirm() : label()}
      danger={operation === 'cancel'}
      action={action}
      onClose={onClose}
      onSubmit={() => action.run({ id: enrollment.id })}
    >
      <Text>{effect()}</Text>
      {firstLesson && <Text fw={600}>{m.families_first_lesson({ when: formatDayTime(firstLesson) })}</Text>}
    </FormDialog>
  );
}
