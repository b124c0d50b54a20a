import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { isEnrolled } from '../../../../contract/transitions.ts';
import { addDays, formatDayTime, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Button } from '../../ui/button.tsx';
import { timesByTeacher } from '../../../shared/enrollment-times.ts';
import { canStart, StartButton } from '../../ui/start-button.tsx';
import { TimeList } from '../../ui/time-list.tsx';
import { useBackTo } from '../../ui/use-back.ts';
import styles from './start-bar.module.css';
import { slotsOf } from './taps.ts';
import type { Booking } from './use-booking.ts';
import { useStartPreview } from './use-start-preview.ts';

export function StartBar({ enrollment, booking }: { enrollment: Enrollment; booking: Booking }): ReactNode {
  const navigate = useNavigate();
  const goBackTo = useBackTo();
  const now = useSchool().data?.now;
  const preview = useStartPreview(enrollment, booking.saving);
  // A start that would be refused, for want of credit say, has no preview.
  const first = preview?.firstLessonDateTime ?? enrollment.nextLessonDateTime;
  return (
    <>
      <section
        className={styles.summary}
        aria-label={m.booking_summary()}
        aria-live="polite"
        aria-busy={booking.saving}
      >
        <strong>
          {enrollment.studentNickname} · {paceOf(enrollment)}
        </strong>
        <ul>
          {timesByTeacher({ ...enrollment, nextLessonDateTime: first }).map(({ teacherId, nickname, times }) => (
            <li key={teacherId}>
              <TimeList times={times} />
              {nickname}
            </li>
          ))}
        </ul>
        <p className={styles.note}>
          {canStart(enrollment) ? startNote(enrollment, first, now) : statusNote(enrollment)}
        </p>
      </section>
      {canStart(enrollment) ? (
        <StartButton
          enrollment={enrollment}
          seen={{ preview, firstLessonDateTime: booking.saving ? trialPick(enrollment, booking) : first }}
          whenReady={booking.whenSaved}
          onStarted={() => navigate({ to: '/enrollments' })}
        />
      ) : (
        <Button onClick={() => goBackTo('/enrollments')}>{m.back()}</Button>
      )}
    </>
  );
}

/** The chosen trial slot's date. Until the server answers the tap, it is the only date that the parent has seen. */
function trialPick({ id, trial }: Enrollment, { week }: Booking): string | undefined {
  if (!trial || !week.data) return undefined;
  return slotsOf(week.data).find((slot) => slot.enrollmentId === id && !slot.continuation)?.startTime;
}

function paceOf({ trial, arranges, courseName }: Enrollment): string {
  if (trial) return m.trial();
  return arranges.length > 0 ? m.booking_per_week({ count: arranges.length }) : courseName;
}

function startNote({ trial, suspendReason }: Enrollment, first: string | null, now: string | undefined): string {
  if (trial) return first ? m.booking_trial_on({ when: formatDayTime(first) }) : m.booking_trial_choose();
  if (!first) return suspendReason === 'INSUFFICIENT' ? m.booking_choose_to_restart() : m.booking_choose();
  // A group may begin later than next week, and a course that ran out of credit resumes sooner.
  const isNextWeek = now && mondayOf(first) === addDays(mondayOf(now), 7);
  return (isNextWeek ? m.booking_starts_next_week : m.booking_first_lesson)({ when: formatDayTime(first) });
}

function statusNote({ status, trial, awaitingReportDateTime: over }: Enrollment): string {
  if (!isEnrolled(status)) return m.booking_ended();
  if (trial && over) return m.enrollment_awaiting_report({ when: formatDayTime(over) });
  return trial ? m.booking_trial_booked() : m.booking_changes_next_week();
}
