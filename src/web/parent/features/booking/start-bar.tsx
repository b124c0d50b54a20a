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
import type { Booking } from './use-booking.ts';

export function StartBar({ enrollment, booking }: { enrollment: Enrollment; booking: Booking }): ReactNode {
  const navigate = useNavigate();
  const goBackTo = useBackTo();
  const now = useSchool().data?.now;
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
          {timesByTeacher(enrollment).map(({ teacherId, nickname, times }) => (
            <li key={teacherId}>
              <TimeList times={times} />
              {nickname}
            </li>
          ))}
        </ul>
        <p className={styles.note}>{canStart(enrollment) ? startNote(enrollment, now) : statusNote(enrollment)}</p>
      </section>
      {canStart(enrollment) ? (
        <StartButton
          enrollment={enrollment}
          whenReady={booking.whenSaved}
          onStarted={() => navigate({ to: '/enrollments' })}
        />
      ) : (
        <Button onClick={() => goBackTo('/enrollments')}>{m.back()}</Button>
      )}
    </>
  );
}

function paceOf({ trial, arranges, courseName }: Enrollment): string {
  if (trial) return m.trial();
  return arranges.length > 0 ? m.booking_per_week({ count: arranges.length }) : courseName;
}

function startNote({ trial, suspendReason, nextLessonDateTime: first }: Enrollment, now: string | undefined): string {
  if (trial) return first ? m.booking_trial_on({ when: formatDayTime(first) }) : m.booking_trial_choose();
  if (!first) return suspendReason === 'INSUFFICIENT' ? m.booking_choose_to_restart() : m.booking_choose();
  // A group may begin later than next week, and a course that ran out of credit resumes sooner.
  const isNextWeek = now && mondayOf(first) === addDays(mondayOf(now), 7);
  return (isNextWeek ? m.booking_starts_next_week : m.booking_first_lesson)({ when: formatDayTime(first) });
}

function statusNote({ status, trial }: Enrollment): string {
  if (!isEnrolled(status)) return m.booking_ended();
  return trial ? m.booking_trial_booked() : m.booking_changes_next_week();
}
