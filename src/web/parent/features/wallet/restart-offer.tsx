import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { MAX_PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card, Note } from '../../ui/card.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { StartButton } from '../../ui/start-button.tsx';
import styles from './restart-offer.module.css';

/** Enrollments that stopped for want of credit do not restart by themselves. */
export function RestartOffer(): ReactNode {
  const stopped = useApi('POST /enrollment/list', {
    filters: { status: 'SUSPENDED', suspendReason: 'INSUFFICIENT' },
    size: MAX_PAGE_SIZE,
  }).data?.objects;
  if (!stopped?.length) return null;
  return (
    <Card className={styles.offer}>
      <h3>{m.wallet_stopped()}</h3>
      <ul className={styles.offer}>
        {stopped.map((enrollment) => (
          <StoppedEnrollment key={enrollment.id} enrollment={enrollment} />
        ))}
      </ul>
    </Card>
  );
}

function StoppedEnrollment({ enrollment }: { enrollment: Enrollment }): ReactNode {
  const next = enrollment.nextLessonDateTime;
  return (
    <li className={styles.enrollment}>
      <Avatar src={enrollment.studentAvatar} size={40} />
      <div>
        <strong>{`${enrollment.studentNickname} · ${enrollment.courseName}`}</strong>
        <Note>{next ? m.wallet_restart_from({ time: formatDayTime(next) }) : m.wallet_times_released()}</Note>
      </div>
      <StartButton enrollment={enrollment} variant="tint" size="small" />
    </li>
  );
}
