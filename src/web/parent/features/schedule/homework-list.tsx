import { Link } from '@tanstack/react-router';
import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Homework } from '../../../../contract/api.ts';
import { formatDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Card, Note } from '../../ui/card.tsx';
import { HomeworkStatus } from '../../ui/homework/homework-status.tsx';
import styles from './home-cards.module.css';

/** Each row links to its lesson's report, where the homework is handed in. */
export function HomeworkList({ homework }: { homework: Homework[] }): ReactNode {
  if (homework.length === 0) return null;
  return (
    <Card role="region" aria-label={m.homework_title()} className={styles.homework}>
      <h2>
        <NotebookPen size={20} />
        {m.homework_title()}
      </h2>
      {homework.map((each) => (
        <Link
          key={each.arrangementId}
          to="/arrangement/$id"
          params={{ id: each.arrangementId }}
          search={{ tab: 'comment' }}
        >
          <strong>{headingOf(each)}</strong>
          <HomeworkStatus status={each.status} />
          <Note>{each.text}</Note>
        </Link>
      ))}
    </Card>
  );
}

function headingOf({ studentNickname, status, dueDateTime }: Homework): string {
  if (status !== 'OPEN' || !dueDateTime) return studentNickname;
  return `${studentNickname} · ${m.homework_due({ day: formatDay(dueDateTime) })}`;
}
