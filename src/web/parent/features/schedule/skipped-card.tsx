import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { SkippedLesson } from '../../../../contract/api.ts';
import { formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { SKIP_REASON_LABELS } from '../../ui/skip-reason-labels.ts';
import { Tag } from '../../ui/tag.tsx';
import styles from './lesson.module.css';

export function SkippedCard({ skipped }: { skipped: SkippedLesson }): ReactNode {
  const here = useLocation({ select: (location) => location.href });
  const unpaid = skipped.reason === 'UNPAID' && !skipped.tooLate;
  return (
    <Card className={styles.skipped}>
      <div className={styles.row}>
        <h2 className={styles.time}>
          <strong>{formatTime(skipped.startDateTime)}</strong>
        </h2>
        <Tag tone={unpaid ? 'gold' : 'neutral'}>{unpaid ? m.schedule_not_booked() : m.schedule_skipped()}</Tag>
      </div>
      <div>
        <strong>{`${skipped.studentNickname} · ${skipped.courseName}`}</strong>
        <Note>{m.schedule_with_teacher({ teacher: skipped.teacherNickname })}</Note>
      </div>
      <p>{skipped.tooLate ? m.schedule_skip_too_late() : SKIP_REASON_LABELS[skipped.reason]()}</p>
      {unpaid && (
        <ButtonLink to="/recharge" search={{ redirect: here }} variant="tint" size="small">
          {m.add_funds()}
        </ButtonLink>
      )}
    </Card>
  );
}
