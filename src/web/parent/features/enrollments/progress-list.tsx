import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import type { CourseProgress } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Art, Avatar } from '../../ui/pictures.tsx';
import { Tag } from '../../ui/tag.tsx';
import styles from './progress-list.module.css';
import { ProgressBar } from './progress.tsx';
import { STATUS_LOOKS } from './status-looks.ts';

interface Props {
  courses: CourseProgress[];
}

export function ProgressList({ courses }: Props): ReactNode {
  if (courses.length === 0) return null;
  return (
    <Card className={styles.list}>
      <h2 className="visually-hidden">{m.family_progress()}</h2>
      {courses.map((course) => (
        <ProgressRow key={course.enrollmentId} course={course} />
      ))}
    </Card>
  );
}

/** A course that is not running leads to where it can be started. */
function ProgressRow({ course }: { course: CourseProgress }): ReactNode {
  const { enrollmentId, status, studentAvatar, studentNickname, courseName } = course;
  const { tone, label } = STATUS_LOOKS[status];
  const content = (
    <>
      <Avatar src={studentAvatar} size={36} />
      <div>
        <div className={styles.name}>
          <strong>{`${studentNickname} · ${courseName}`}</strong>
          {status !== 'STARTED' && <Tag tone={tone}>{label()}</Tag>}
        </div>
        <ProgressBar enrollment={course} />
      </div>
    </>
  );
  return status === 'STARTED' ? (
    <Link to="/progress/$enrollmentId" params={{ enrollmentId }} className={styles.row}>
      {content}
    </Link>
  ) : (
    <Link to="/enrollments" search={{ status }} className={styles.row}>
      {content}
    </Link>
  );
}

/** Shown on home when no lesson is booked. The list has running courses first, then suspended ones. */
export function NextStep({ courses: [first] }: Props): ReactNode {
  return (
    <Card className={styles.nextStep}>
      <Art src={calendar} size={48} />
      <h2>{m.family_no_lesson()}</h2>
      {!first && <ButtonLink to="/courses">{m.featured_choose_course()}</ButtonLink>}
      {first?.status === 'STARTED' && <ButtonLink to="/schedule">{m.family_see_schedule()}</ButtonLink>}
      {first && first.status !== 'STARTED' && (
        <ButtonLink to="/enrollments" search={{ status: first.status }}>
          {m.family_go_to_course({ child: first.studentNickname, course: first.courseName })}
        </ButtonLink>
      )}
    </Card>
  );
}
