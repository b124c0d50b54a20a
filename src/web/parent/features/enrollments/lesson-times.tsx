import { Link } from '@tanstack/react-router';
import { CalendarClock, CalendarPlus, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { isEnrolled } from '../../../../contract/transitions.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { Note } from '../../ui/card.tsx';
import { canBookExtra, canChooseTimes, timesByTeacher } from '../../../shared/enrollment-times.ts';
import { TimeList } from '../../ui/time-list.tsx';
import styles from './enrollment-card.module.css';

export function LessonTimes({ enrollment }: { enrollment: Enrollment }): ReactNode {
  const zoneName = useParent().data?.zoneName;
  const { id: enrollmentId, status, trial, nextLessonDateTime, timesFromDateTime, heldUntil } = enrollment;
  const teachers = timesByTeacher(enrollment);
  if (!isEnrolled(status)) return <Note>{m.enrollment_times_released()}</Note>;

  return (
    <>
      <div className={styles.times}>
        <Note>
          {teachers.length === 0 ? m.enrollment_no_times() : trial ? m.enrollment_time() : m.enrollment_every_week()}
          {teachers.length > 0 && zoneName && ` · ${m.zone_time({ city: zoneName })}`}
        </Note>
        {teachers.map(({ teacherId, nickname, times }) => (
          <Link key={teacherId} to="/teacher/$id/$enrollmentId" params={{ id: teacherId, enrollmentId }}>
            <TimeList times={times} />
            <span className={styles.teacher}>{nickname}</span>
            <ChevronRight size={18} />
          </Link>
        ))}
        {canChooseTimes(enrollment) && (
          <div className={styles.additions} data-first={teachers.length === 0}>
            <Link to="/arrange/$enrollmentId" params={{ enrollmentId }}>
              <CalendarClock size={18} />
              {m.enrollment_choose_times()}
            </Link>
            {canBookExtra(enrollment) && (
              <Link to="/extra/$enrollmentId" params={{ enrollmentId }}>
                <CalendarPlus size={18} />
                {m.extra_title()}
              </Link>
            )}
          </div>
        )}
      </div>
      <div className={styles.dates}>
        {timesFromDateTime && <Note>{m.enrollment_times_from({ when: formatDayTime(timesFromDateTime) })}</Note>}
        {nextLessonDateTime && !trial && <Note>{nextLessonNote(status, formatDayTime(nextLessonDateTime))}</Note>}
        {heldUntil && <Note>{m.enrollment_held_until({ when: formatDayTime(heldUntil) })}</Note>}
      </div>
    </>
  );
}

function nextLessonNote(status: Enrollment['status'], when: string): string {
  if (status === 'STARTED') return m.enrollment_next_lesson({ when });
  if (status === 'SUSPENDED') return m.enrollment_next_lesson_if_restarted({ when });
  return m.enrollment_first_lesson_if_started({ when });
}
