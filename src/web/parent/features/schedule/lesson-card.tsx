import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { formatTime } from '../../../shared/dates.ts';
import { Card } from '../../ui/card.tsx';
import { LessonActions } from './lesson-actions.tsx';
import { LessonOutcome, LessonSummary } from './lesson-parts.tsx';
import styles from './lesson.module.css';
import { StatusTag } from './status-tag.tsx';

export function LessonCard({ lesson }: { lesson: Arrangement }): ReactNode {
  return (
    <Card className={styles.card}>
      <div className={styles.row}>
        <h2 className={styles.time}>
          <strong>{formatTime(lesson.startDateTime)}</strong> – {formatTime(lesson.endTime)}
        </h2>
        <StatusTag lesson={lesson} />
      </div>
      <Link to="/arrangement/$id" params={{ id: lesson.id }} className={styles.details}>
        <LessonSummary lesson={lesson} />
        <ChevronRight size={18} />
      </Link>
      <LessonOutcome lesson={lesson} />
      <LessonActions lesson={lesson} />
    </Card>
  );
}
