import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { allows } from '../../../../contract/transitions.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { canBookExtra, canChooseTimes, timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { MoveChildDialog } from '../../ui/move-child-dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { PreviewDialog } from '../../ui/preview-dialog.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { ExtraDialog } from './extra-dialog.tsx';
import { RowAction, RowButton, useFamily } from './family.tsx';
import { describeLapsed } from './lapsed-times.tsx';
import { PagedTable, TwoLines } from './paged-table.tsx';
import { TimesDialog } from './times-dialog.tsx';

const STATUSES = {
  CREATED: { label: m.enrollment_status_created, color: 'brand' },
  STARTED: { label: m.enrollment_status_started, color: 'green' },
  SUSPENDED: { label: m.enrollment_status_suspended, color: 'orange' },
  FINISHED: { label: m.enrollment_status_finished, color: 'gray' },
  CANCELED: { label: m.enrollment_status_canceled, color: 'gray' },
};

const OPERATIONS = {
  start: { label: m.enrollment_start, done: m.families_started },
  restart: { label: m.enrollment_restart, done: m.families_started },
  suspend: { label: m.enrollment_suspend, done: m.console_saved },
  rearrange: { label: m.enrollment_rearrange, done: m.families_choose_next },
  cancel: { label: m.enrollment_cancel, done: m.console_saved },
  recreate: { label: m.families_reopen, done: m.families_choose_next },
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
            cell: (enrollment) => (
              <>
                <TwoLines note={timingOf(enrollment)}>{timesOf(enrollment)}</TwoLines>
                <ChangeGroupButton enrollment={enrollment} />
              </>
            ),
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

function timingOf(enrollment: Enrollment): string {
  const { status, nextLessonDateTime, heldUntil, awaitingReportDateTime } = enrollment;
  const nextLesson = status === 'STARTED' ? m.enrollment_next_lesson : m.families_first_if_started;
  return [
    awaitingReportDateTime && m.families_awaiting_report_of({ when: formatDayTime(awaitingReportDateTime) }),
    nextLessonDateTime && nextLesson({ when: formatDayTime(nextLessonDateTime) }),
    enrollment.timesFromDateTime && m.enrollment_times_from({ when: formatDayTime(enrollment.timesFromDateTime) }),
    heldUntil && m.families_held_until({ when: formatDayTime(heldUntil) }),
    describeLapsed(enrollment),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Shown under the child's times, since the row has no room for another button. */
function ChangeGroupButton({ enrollment }: { enrollment: Enrollment }): ReactNode {
  const { id, parentId, courseType, arranges, studentNickname: child, courseName } = enrollment;
  if (courseType !== 'GROUP') return null;
  return (
    <RowButton offered={arranges.length > 0} label={m.groups_move()} about={`${child}, ${courseName}`} px={0}>
      {(close) => <MoveChildDialog familyId={parentId} enrollmentId={id} child={child} onClose={close} />}
    </RowButton>
  );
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
      <RowButton offered={canBookExtra(enrollment)} label={m.extra_title()} about={about}>
        {(close) => <ExtraDialog enrollment={enrollment} title={about} onClose={close} />}
      </RowButton>
      {operations.map((operation) => (
        <OperationButton key={operation} enrollment={enrollment} operation={operation} about={about} />
      ))}
    </>
  );
}

interface OperationProps {
  enrollment: Enrollment;
  operation: Operation;
  about: string;
}

function OperationButton({ enrollment, operation, about }: OperationProps): ReactNode {
  const familyId = useFamily().id;
  const { id, nextLessonDateTime: shownFirst } = enrollment;
  const { label, done } = OPERATIONS[operation];
  const change = usePreviewed(`PUT /console/family/enrollment/${operation}`, {
    success: done,
    contradicts: ({ firstLessonDateTime: first }) => first !== null && shownFirst !== null && first !== shownFirst,
  });
  return (
    <>
      <RowAction label={label()} about={about} pending={change.pending} onAct={() => change.run({ familyId, id })} />
      <PreviewDialog
        change={change}
        title={about}
        confirm={operation === 'cancel' ? m.enrollment_cancel_confirm() : label()}
        danger={operation === 'cancel'}
      />
    </>
  );
}
