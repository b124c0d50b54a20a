import type { ReactNode } from 'react';
import type { Preview } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { Note } from '../card.tsx';
import { Tag } from '../tag.tsx';
import { TimeList } from '../time-list.tsx';
import { effectRows } from './effect-rows.ts';
import styles from './preview.module.css';

interface Props {
  preview: Preview;
  /** Set for a preview that has changed, since the price may be the only difference. */
  showsCost: boolean;
}

export function Effects({ preview, showsCost }: Props): ReactNode {
  const rows = effectRows(preview, showsCost);
  if (rows.length === 0) return null;
  return (
    // A long list scrolls, and has nothing else that a keyboard could reach.
    <ul className={styles.effects} aria-label={m.preview_effects()} tabIndex={0}>
      {rows.map(({ label, tone, course, times, note }, index) => (
        <li key={index}>
          <div className={styles.head}>
            <Tag tone={tone}>{label}</Tag> {course && `${course.studentNickname} · ${course.courseName} `}
          </div>
          {times.length > 0 && <TimeList times={times} />}
          {note && <Note>{note}</Note>}
        </li>
      ))}
    </ul>
  );
}
