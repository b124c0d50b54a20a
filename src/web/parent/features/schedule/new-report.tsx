import { ChevronRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { CardLink, Note } from '../../ui/card.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Stars } from '../../ui/stars.tsx';
import styles from './home-cards.module.css';
import { formatNearDay } from './near-day.ts';

export function NewReport({ lesson, now }: { lesson: Arrangement; now: string }): ReactNode {
  return (
    <CardLink to="/arrangement/$id" params={{ id: lesson.id }} search={{ tab: 'comment' }} className={styles.report}>
      <div className={styles.heading}>
        <Avatar src={lesson.studentAvatar} size={40} />
        <div>
          <h2>{m.family_new_report({ child: lesson.studentNickname })}</h2>
          <Note>{`${lesson.courseName} · ${formatNearDay(lesson.startDateTime, now)}`}</Note>
        </div>
        {lesson.star !== null && <Stars value={lesson.star} size={14} />}
      </div>
      {lesson.remark && <p className={styles.remark}>{lesson.remark}</p>}
      <span className={styles.more}>
        {m.family_read_report()}
        <ChevronRight size={18} />
      </span>
    </CardLink>
  );
}

/** Marks a report as opened, which removes it from home. If the call fails, the report stays new. */
export function useReportOpened(id: string, isOnScreen: boolean): void {
  useEffect(() => {
    if (!isOnScreen) return;
    api('PUT /arrangement/openReport', { id })
      .then(() => queryClient.invalidateQueries({ queryKey: ['GET /parent/home'], refetchType: 'all' }))
      .catch(() => undefined);
  }, [id, isOnScreen]);
}
