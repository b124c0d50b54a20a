import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { m } from '../../../shared/messages.ts';
import { Note } from '../../ui/card.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Stars } from '../../ui/stars.tsx';
import { Tag } from '../../ui/tag.tsx';
import { chargeLabel } from './labels.ts';
import styles from './lesson.module.css';

/** The child, the course, the lesson and the teacher. */
export function LessonSummary({ lesson }: { lesson: Arrangement }): ReactNode {
  return (
    <div className={styles.summary}>
      <Avatar src={lesson.studentAvatar} size={44} />
      <div>
        <strong>{`${lesson.studentNickname} · ${lesson.courseName}`}</strong>
        <Note>
          {lesson.lessonFullName} ·{' '}
          <span className={styles.unbroken}>{m.schedule_with_teacher({ teacher: lesson.teacherNickname })}</span>
        </Note>
        {(lesson.moved || lesson.substitute) && (
          <div className={styles.tags}>
            {lesson.moved && <Tag tone="gold">{lesson.extra ? m.extra_tag() : m.move_moved()}</Tag>}
            {lesson.substitute && <Tag tone="gold">{m.schedule_substitute()}</Tag>}
          </div>
        )}
      </div>
    </div>
  );
}

/** How a lesson ended: the teacher's comment, or why it was cancelled and at what cost. */
export function LessonOutcome({ lesson }: { lesson: Arrangement }): ReactNode {
  if (lesson.status === 'FINISHED') {
    return <Rating label={m.schedule_teacher_comment()} stars={lesson.star} text={lesson.remark} />;
  }
  if (lesson.status !== 'CANCELED' || !lesson.cancelReason) return null;
  return <p className={styles.inset}>{`${CANCEL_REASON_LABELS[lesson.cancelReason]()} · ${chargeLabel(lesson)}`}</p>;
}

export function Rating({
  label,
  stars,
  text,
}: {
  label: string;
  stars: number | null;
  text: string | null;
}): ReactNode {
  if (stars === null && !text) return null;
  return (
    <div className={styles.inset}>
      <div className={styles.row}>
        <Note>{label}</Note>
        {stars !== null && <Stars value={stars} />}
      </div>
      {text && <p className={styles.words}>{text}</p>}
    </div>
  );
}
